// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Arithmetic that rounds down, up or towards zero. Each operation takes the nearest result, finds on which
// side of it the exact one lies, and steps to the neighbour if it must. That needs IEEE arithmetic: no
// -ffast-math.
#ifndef HIPSHIFT_ROUNDING_H
#define HIPSHIFT_ROUNDING_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include "encoding.h"
#include "nearest.h"

namespace hipshift {
namespace directed {

using namespace encoding;

__device__ inline float fused(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
__device__ inline double fused(double a, double b, double c) { return __builtin_fma(a, b, c); }
__device__ inline float nearest_root(float x) { return __builtin_sqrtf(x); }
__device__ inline double nearest_root(double x) { return __builtin_sqrt(x); }

// `excess` has the sign of the exact result minus `nearest`. It is zero or NaN where nothing was rounded.
template <class Real> __device__ Real adjusted(Real nearest, Real excess, Rounding mode) {
  using Bits = std::conditional_t<sizeof(Real) == 4, unsigned, unsigned long long>;
  const bool negative = __builtin_signbit(nearest);
  const bool up = mode == ru || (mode == rz && negative);
  if (!(up ? excess > 0 : excess < 0))
    return nearest;
  return same_bits<Real>(same_bits<Bits>(nearest) + static_cast<Bits>(up == negative ? -1 : 1));
}

// Exactly a + b - sum, where sum is the nearest to a + b.
template <class Real> __device__ Real lost(Real a, Real b, Real sum) {
#pragma clang fp contract(off)
  return magnitude(a) < magnitude(b) ? (b - sum) + a : (a - sum) + b;
}

template <class Real> __device__ Real sum(Real a, Real b, Rounding mode) {
#pragma clang fp contract(off)
  const Real nearest = a + b;
  // Terms that cancel give -0 when rounding down.
  return nearest == 0 && mode == rd ? -(-a - b) : adjusted(nearest, lost(a, b, nearest), mode);
}

// From here on the operands are scaled to about 1, where the excess cannot underflow.
template <class Real> __device__ Real product(Real a, Real b, Rounding mode) {
#pragma clang fp contract(off)
  int of_a, of_b;
  const Real nearest = a * b, x = fraction(a, &of_a), y = fraction(b, &of_b);
  return adjusted(nearest, fused(x, y, -scaled(nearest, -of_a - of_b)), mode);
}

template <class Real> __device__ Real quotient(Real a, Real b, Rounding mode) {
#pragma clang fp contract(off)
  int of_a, of_b;
  const Real nearest = a / b, x = fraction(a, &of_a), y = fraction(b, &of_b);
  const Real remainder = fused(-scaled(nearest, of_b - of_a), y, x);
  return adjusted(nearest, b < 0 ? -remainder : remainder, mode);
}

template <class Real> __device__ Real root(Real a, Rounding mode) {
  int exponent;
  const Real nearest = nearest_root(a), x = fraction(nearest, &exponent);
  return adjusted(nearest, fused(-x, x, scaled(a, -2 * exponent)), mode);
}

template <class Real> __device__ Real product_sum(Real a, Real b, Real c, Rounding mode) {
#pragma clang fp contract(off)
  constexpr int far = 2 * std::numeric_limits<Real>::digits + 4;
  int of_a, of_b, of_c;
  const Real nearest = fused(a, b, c), x = fraction(a, &of_a), y = fraction(b, &of_b), z = fraction(c, &of_c);
  const Real high = x * y, low = fused(x, y, -high);
  const int gap = of_c - of_a - of_b;
  Real excess = 0;
  if (high != 0 && __builtin_isfinite(high) && __builtin_isfinite(c)) {
    if (c != 0 && gap > far) {
      excess = high;
    } else {
      // Of an addend far below the product, only the sign counts.
      const Real addend = scaled(z, gap < -far ? -far : gap), tail = addend + low, head = high + tail;
      excess = ((head - scaled(nearest, -of_a - of_b)) + lost(high, tail, head)) + lost(addend, low, tail);
    }
  }
  return nearest == 0 && excess == 0 && mode == rd ? -fused(-a, b, -c) : adjusted(nearest, excess, mode);
}

} // namespace directed
} // namespace hipshift

#define HIPSHIFT_OPERATIONS(Real, prefix, fma_name, mode)                                                    \
  template <class = void> __device__ Real prefix##add_##mode(Real a, Real b) {                               \
    return hipshift::directed::sum(a, b, hipshift::encoding::mode);                                          \
  }                                                                                                          \
  template <class = void> __device__ Real prefix##sub_##mode(Real a, Real b) {                               \
    return prefix##add_##mode(a, -b);                                                                        \
  }                                                                                                          \
  template <class = void> __device__ Real prefix##mul_##mode(Real a, Real b) {                               \
    return hipshift::directed::product(a, b, hipshift::encoding::mode);                                      \
  }                                                                                                          \
  template <class = void> __device__ Real prefix##div_##mode(Real a, Real b) {                               \
    return hipshift::directed::quotient(a, b, hipshift::encoding::mode);                                     \
  }                                                                                                          \
  template <class = void> __device__ Real prefix##rcp_##mode(Real a) { return prefix##div_##mode(1, a); }    \
  template <class = void> __device__ Real prefix##sqrt_##mode(Real a) {                                      \
    return hipshift::directed::root(a, hipshift::encoding::mode);                                            \
  }                                                                                                          \
  template <class = void> __device__ Real fma_name##_##mode(Real a, Real b, Real c) {                        \
    return hipshift::directed::product_sum(a, b, c, hipshift::encoding::mode);                               \
  }
#define HIPSHIFT_VARIANTS(mode, add, multiply)                                                               \
  template <class = void> __device__ float __fmaf_ieee_##mode(float a, float b, float c) {                   \
    return __fmaf_##mode(a, b, c);                                                                           \
  }                                                                                                          \
  template <class = void> __device__ float2 __fadd2_##mode(float2 a, float2 b) {                             \
    return make_float2(add(a.x, b.x), add(a.y, b.y));                                                        \
  }                                                                                                          \
  template <class = void> __device__ float2 __fmul2_##mode(float2 a, float2 b) {                             \
    return make_float2(multiply(a.x, b.x), multiply(a.y, b.y));                                              \
  }                                                                                                          \
  template <class = void> __device__ float2 __ffma2_##mode(float2 a, float2 b, float2 c) {                   \
    return make_float2(__fmaf_##mode(a.x, b.x, c.x), __fmaf_##mode(a.y, b.y, c.y));                          \
  }
#define HIPSHIFT_DIRECTION(mode)                                                                             \
  HIPSHIFT_OPERATIONS(float, __f, __fmaf, mode)                                                              \
  HIPSHIFT_OPERATIONS(double, __d, __fma, mode)                                                              \
  HIPSHIFT_VARIANTS(mode, __fadd_##mode, __fmul_##mode)

HIPSHIFT_DIRECTION(rd)
HIPSHIFT_DIRECTION(ru)
HIPSHIFT_DIRECTION(rz)
HIPSHIFT_VARIANTS(rn, hipshift::fadd_rn, hipshift::fmul_rn)

#undef HIPSHIFT_OPERATIONS
#undef HIPSHIFT_VARIANTS
#undef HIPSHIFT_DIRECTION
#endif

#endif
