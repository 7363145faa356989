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

float flushed(float x) { return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0F, x) : x; }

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
// LLVM's IntrinsicsAMDGPU.td says of these two that they do not handle denormals.
INSTRUCTION("amdgcn.log.f32", logarithm32, Word x) { return bits(std::log2(flushed(as<float>(x)))); }
INSTRUCTION("amdgcn.exp2.f32", exponential32, Word x) { return bits(flushed(std::exp2(as<float>(x)))); }

/// 53 of the first 1201 bits of 2/pi, from where they matter to the sine of `x`.
INSTRUCTION("amdgcn.trig.preop.f64", segmentOfTwoOverPi, Word x, Word segment) {
  constexpr std::array<Word, 19> twoOverPi{
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0,
      0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
      0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
      0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b0000};
  const int exponent = static_cast<int>(x >> 52 & 0x7ff);
  const int first = static_cast<int>(segment % 32 * 53) + std::max(exponent - 1077, 0);
  Word digits = 0;
  for (std::size_t bit = first; bit < first + 53UL; ++bit)
    digits = digits << 1 | (bit / 64 < twoOverPi.size() ? twoOverPi[bit / 64] >> (63 - bit % 64) & 1 : 0);
  return bits(std::ldexp(static_cast<double>(digits), (exponent >= 1968 ? 128 : 0) - 53 - first));
}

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
