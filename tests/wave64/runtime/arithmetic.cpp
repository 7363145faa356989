// AMD's own arithmetic instructions. Those that approximate are computed exactly here.
#include "machine.h"

#include <algorithm>
#include <bit>
#include <cfenv>
#include <cmath>
#include <cstring>
#include <numbers>

namespace wave64 {
namespace {

template <class T> T as(Word word) {
  T value;
  std::memcpy(&value, &word, sizeof value);
  return value;
}

template <class T> Word bits(T value) {
  Word word = 0;
  std::memcpy(&word, &value, sizeof value);
  return word;
}

template <class Element> Word dotProduct(Word a, Word b, std::int64_t sum, bool clamp) {
  using Vector = std::array<Element, 4 / sizeof(Element)>;
  using Limits = std::numeric_limits<std::conditional_t<std::is_signed_v<Element>, int, unsigned>>;
  for (std::size_t index = 0; index < Vector().size(); ++index)
    sum += std::int64_t{as<Vector>(a)[index]} * as<Vector>(b)[index];
  return clamp ? std::clamp<std::int64_t>(sum, Limits::min(), Limits::max()) : sum;
}

} // namespace

INSTRUCTION("amdgcn.rcp.f16", reciprocal16, Word x) { return bits<_Float16>(1 / as<_Float16>(x)); }
INSTRUCTION("amdgcn.rcp.f32", reciprocal32, Word x) { return bits(1 / as<float>(x)); }
INSTRUCTION("amdgcn.rcp.f64", reciprocal64, Word x) { return bits(1 / as<double>(x)); }
INSTRUCTION("amdgcn.rsq.f32", inverseRoot32, Word x) {
  return bits<float>(1 / std::sqrt(double{as<float>(x)}));
}
INSTRUCTION("amdgcn.rsq.f64", inverseRoot64, Word x) { return bits(1 / std::sqrt(as<double>(x))); }
INSTRUCTION("amdgcn.sqrt.f32", root32, Word x) { return bits(std::sqrt(as<float>(x))); }
INSTRUCTION("amdgcn.log.f32", logarithm32, Word x) { return bits(std::log2(as<float>(x))); }
INSTRUCTION("amdgcn.exp2.f32", exponential32, Word x) { return bits(std::exp2(as<float>(x))); }

INSTRUCTION("amdgcn.sin.f32", sine32, Word turns) {
  return bits<float>(std::sin(2 * std::numbers::pi * as<float>(turns)));
}

INSTRUCTION("amdgcn.cos.f32", cosine32, Word turns) {
  return bits<float>(std::cos(2 * std::numbers::pi * as<float>(turns)));
}

INSTRUCTION("amdgcn.fmed3.f32", median32, Word first, Word second, Word third) {
  const auto a = as<float>(first);
  const auto b = as<float>(second);
  const auto c = as<float>(third);
  if (std::isnan(a) || std::isnan(b) || std::isnan(c))
    return bits(std::fmin(std::fmin(a, b), c));
  return bits(std::clamp(c, std::min(a, b), std::max(a, b)));
}

INSTRUCTION("amdgcn.ubfe.i32", unsignedField, Word value, Word offset, Word width) {
  return value >> offset % 32 & ((Word{1} << width % 32) - 1);
}

INSTRUCTION("amdgcn.sbfe.i32", signedField, Word value, Word offset, Word width) {
  const std::int64_t field = as<std::int32_t>(value) >> offset % 32;
  return width % 32 ? field << (64 - width % 32) >> (64 - width % 32) : 0;
}

INSTRUCTION("amdgcn.alignbyte", alignBytes, Word high, Word low, Word count) {
  return (high << 32 | low) >> count % 4 * 8;
}

INSTRUCTION("amdgcn.perm", pickBytes, Word high, Word low, Word selectors) {
  const Word source = high << 32 | low;
  Word result = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    const unsigned selector = selectors >> shift & 255;
    Word byte = selector == 12 ? 0 : 255;
    if (selector < 8)
      byte = source >> selector * 8 & 255;
    else if (selector < 12)
      byte = (source >> ((selector - 8) * 16 + 15) & 1) * 255;
    result |= byte << shift;
  }
  return result;
}

INSTRUCTION("amdgcn.sdot4", signedDot4, Word a, Word b, Word sum, Word clamp) {
  return dotProduct<std::int8_t>(a, b, as<std::int32_t>(sum), clamp);
}
INSTRUCTION("amdgcn.udot4", unsignedDot4, Word a, Word b, Word sum, Word clamp) {
  return dotProduct<std::uint8_t>(a, b, as<std::uint32_t>(sum), clamp);
}
INSTRUCTION("amdgcn.sdot2", signedDot2, Word a, Word b, Word sum, Word clamp) {
  return dotProduct<std::int16_t>(a, b, as<std::int32_t>(sum), clamp);
}
INSTRUCTION("amdgcn.udot2", unsignedDot2, Word a, Word b, Word sum, Word clamp) {
  return dotProduct<std::uint16_t>(a, b, as<std::uint32_t>(sum), clamp);
}

/// The device library sets the rounding mode around each operation with directed rounding.
INSTRUCTION("amdgcn.s.setreg", setRounding, Word field, Word mode) {
  constexpr Word singleRounding = 0x801;
  constexpr Word doubleRounding = 0x881;
  if (field != singleRounding && field != doubleRounding)
    stop("the model has no such hardware register");
  return std::fesetround(std::array{FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}[mode % 4]);
}

} // namespace wave64
