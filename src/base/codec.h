#pragma once

#include "base/support.h"

#include <llvm/Support/Endian.h>

#include <tuple>

// Plain values as bytes, for the pipe from a worker. A value is a number, an enumerator, a text, a vector of
// values, or a struct whose `fields()` ties its values together. Numbers keep their order as bytes.
namespace hipshift::codec {

template <class T> constexpr bool kIsNumber = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T> constexpr bool kIsText = std::is_convertible_v<T, StringRef>;
constexpr std::uint64_t kSignBit = 1ULL << 63U;

template <class T> void write(std::string& out, T& value) {
  if constexpr (kIsNumber<T>) {
    out.resize(out.size() + sizeof kSignBit);
    llvm::support::endian::write64be(&out[out.size() - sizeof kSignBit],
                                     static_cast<std::uint64_t>(value) ^ kSignBit);
  } else if constexpr (requires { value.fields(); }) {
    std::apply([&](auto&... fields) { (write(out, fields), ...); }, value.fields());
  } else if constexpr (!std::is_empty_v<T>) {
    std::size_t size = value.size();
    write(out, size);
    if constexpr (kIsText<T>) {
      out += value;
    } else {
      for (auto& element : value)
        write(out, element);
    }
  }
}

/// False if the bytes end too early. A `StringRef` in the value refers to them.
template <class T> bool read(StringRef& in, T& value) {
  if constexpr (kIsNumber<T>) {
    if (in.size() < sizeof kSignBit)
      return false;
    value = static_cast<T>(llvm::support::endian::read64be(in.begin()) ^ kSignBit);
    in = in.drop_front(sizeof kSignBit);
  } else if constexpr (requires { value.fields(); }) {
    return std::apply([&](auto&... fields) { return (read(in, fields) && ...); }, value.fields());
  } else if constexpr (!std::is_empty_v<T>) {
    std::size_t size = 0;
    if (!read(in, size) || size > in.size())
      return false;
    if constexpr (kIsText<T>) {
      value = T(in.take_front(size));
      in = in.drop_front(size);
    } else {
      value.resize(size);
      return llvm::all_of(value, [&](auto& element) { return read(in, element); });
    }
  }
  return true;
}

template <class T> std::string encode(T value) {
  std::string bytes;
  write(bytes, value);
  return bytes;
}

} // namespace hipshift::codec
