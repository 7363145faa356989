// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The device's math functions that HIP answers otherwise for some operands. Each stands beside HIP's own, and
// is the one that a call chooses.
#ifndef HIPSHIFT_MATH_EDGES_H
#define HIPSHIFT_MATH_EDGES_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include "encoding.h"
#include "preferred.h"

#include <climits>
#include <cmath>

namespace hipshift {
namespace edges {

template <class Real> __device__ int exponent_of(Real x) {
  int exponent;
  encoding::fraction(x, &exponent);
  return x == 0 || x != x ? INT_MIN : __builtin_isinf(x) ? INT_MAX : exponent - 1;
}

// A step from one order to the next, in either direction, of both kinds of Bessel function.
template <class Real> __device__ void step(int order, Real x, Real& current, Real& last) {
  const Real next = 2 * static_cast<Real>(order) / x * current - last;
  last = current;
  current = next;
}

template <class Real> __device__ Real upward(int n, Real x, Real zeroth, Real first) {
  for (int order = 1; order < n && __builtin_isfinite(first); ++order)
    step(order, x, first, zeroth);
  return n < 0 ? NAN : n == 0 ? zeroth : first;
}

// HIP always steps up, which loses every digit once the order passes x. From there the ratio of each order to
// the one below it is a continued fraction.
template <class Real> __device__ Real first_kind(int n, Real x) {
  if (n < 2 || !(encoding::magnitude(x) < n))
    return upward<Real>(n, x, j0(x), j1(x));
  const int stable = static_cast<int>(encoding::magnitude(x));
  Real ratio = 0, product = 1;
  for (int order = n + 16 + static_cast<int>(8 * cbrtf(n)); order > stable; --order) {
    ratio = x / (2 * static_cast<Real>(order) - x * ratio);
    product *= order <= n ? ratio : 1;
  }
  return product * upward<Real>(stable, x, j0(x), j1(x));
}

// The length of a vector, or its reciprocal, with no overflow on the way.
template <class Real> __device__ Real length(int count, const Real* parts, bool reciprocal) {
  Real largest = 0, sum = 0;
  for (int i = 0; i < count; ++i)
    largest = fmax(largest, encoding::magnitude(parts[i]));
  if (__builtin_isinf(largest))
    return reciprocal ? 0 : largest;
  int exponent;
  encoding::fraction(largest, &exponent);
  for (int i = 0; i < count; ++i) {
    const Real part = encoding::scaled(parts[i], -exponent);
    sum += part * part;
  }
  return reciprocal ? encoding::scaled(1 / sqrt(sum), -exponent) : encoding::scaled(sqrt(sum), exponent);
}

} // namespace edges
} // namespace hipshift

#define HIPSHIFT_INSTEAD(Result) __device__ inline Result HIPSHIFT_PREFERRED
#define HIPSHIFT_TO_INTEGER(Integer, name, Real, whole)                                                      \
  HIPSHIFT_INSTEAD(Integer) name(Real x) {                                                                   \
    return hipshift::encoding::to_integer<Integer>(whole(x), hipshift::encoding::rz);                        \
  }
// clang-format off
#define HIPSHIFT_STANDARD(Real, f)                                                                           \
  HIPSHIFT_INSTEAD(int) ilogb##f(Real x) { return hipshift::edges::exponent_of(x); }                         \
  HIPSHIFT_TO_INTEGER(long, lrint##f, Real, rint)                                                            \
  HIPSHIFT_TO_INTEGER(long, lround##f, Real, round)                                                          \
  HIPSHIFT_TO_INTEGER(long long, llrint##f, Real, rint)                                                      \
  HIPSHIFT_TO_INTEGER(long long, llround##f, Real, round)
#define HIPSHIFT_FURTHER(Real, f)                                                                            \
  HIPSHIFT_INSTEAD(Real) jn##f(int n, Real x) { return hipshift::edges::first_kind(n, x); }                  \
  HIPSHIFT_INSTEAD(Real) yn##f(int n, Real x) { return hipshift::edges::upward(n, x, y0##f(x), y1##f(x)); }  \
  HIPSHIFT_INSTEAD(Real) norm##f(int n, const Real* p) { return hipshift::edges::length(n, p, false); }      \
  HIPSHIFT_INSTEAD(Real) rnorm##f(int n, const Real* p) { return hipshift::edges::length(n, p, true); }

HIPSHIFT_STANDARD(double, )
HIPSHIFT_STANDARD(float, f)
HIPSHIFT_STANDARD(float, )
HIPSHIFT_FURTHER(double, )
HIPSHIFT_FURTHER(float, f)
// clang-format on

// HIP's stays in float, where C++ and CUDA go to double.
HIPSHIFT_INSTEAD(double) pow(float x, int n) { return pow(static_cast<double>(x), n); }
// HIP's is a NaN for large negative numbers.
HIPSHIFT_INSTEAD(double) cyl_bessel_i1(double x) { return copysign(__ocml_i1_f64(fabs(x)), x); }
HIPSHIFT_INSTEAD(float) cyl_bessel_i1(float x) { return cyl_bessel_i1f(x); }
// CUDA multiplies by a reciprocal, which is zero for the largest divisors.
HIPSHIFT_INSTEAD(float) __fdividef(float x, float y) {
  return fabsf(y) > __builtin_ldexpf(1, 126) ? x * copysignf(0, y) : x / y;
}
// HIP's takes a denormal for zero.
HIPSHIFT_INSTEAD(float) __log2f(float x) { return __builtin_log2f(x); }
// CUDA defines it so, which makes a NaN of a negative base.
HIPSHIFT_INSTEAD(float) __powf(float x, float y) { return __builtin_exp2f(y * __builtin_log2f(x)); }

// Clang's headers bring the device's functions into std in the same way.
// NOLINTBEGIN(bugprone-std-namespace-modification)
namespace std {
using ::ilogb;
using ::ilogbf;
using ::llrint;
using ::llrintf;
using ::llround;
using ::llroundf;
using ::lrint;
using ::lrintf;
using ::lround;
using ::lroundf;
using ::pow;
} // namespace std
// NOLINTEND(bugprone-std-namespace-modification)

#undef HIPSHIFT_FURTHER
#undef HIPSHIFT_STANDARD
#undef HIPSHIFT_TO_INTEGER
#undef HIPSHIFT_INSTEAD
#endif

#endif
