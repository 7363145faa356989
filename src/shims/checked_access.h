// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// `checked(array).at(index)` is `array.at(index)` for a `std::array` on the GPU, where an index out of range
// stops the kernel. On the host it throws as before.
#ifndef HIPSHIFT_CHECKED_ACCESS_H
#define HIPSHIFT_CHECKED_ACCESS_H

#include <array>
#include <cstddef>

namespace hipshift {

template <class Array> struct Checked {
  Array& array;

  constexpr auto at(std::size_t index) const -> decltype(array[index]) {
#ifdef __HIP_DEVICE_COMPILE__
    return index < array.size() ? array[index] : (__builtin_trap(), array[0]);
#else
    return array.at(index);
#endif
  }
  constexpr const Checked* operator->() const { return this; }
};

template <class T, std::size_t N> constexpr Checked<std::array<T, N>> checked(std::array<T, N>& array) {
  return {array};
}
template <class T, std::size_t N> constexpr Checked<std::array<T, N>> checked(std::array<T, N>&& array) {
  return {array};
}
template <class T, std::size_t N>
constexpr Checked<const std::array<T, N>> checked(const std::array<T, N>& array) {
  return {array};
}
template <class T, std::size_t N> constexpr Checked<std::array<T, N>> checked(std::array<T, N>* array) {
  return {*array};
}
template <class T, std::size_t N>
constexpr Checked<const std::array<T, N>> checked(const std::array<T, N>* array) {
  return {*array};
}
/// For a template that is given other containers too.
template <class Other> constexpr Other&& checked(Other&& other) { return static_cast<Other&&>(other); }

} // namespace hipshift

#endif
