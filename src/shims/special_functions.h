// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Mathematical functions that nvcc also offers on the host, and their overloads for float.
#ifndef HIPSHIFT_SPECIAL_FUNCTIONS_H
#define HIPSHIFT_SPECIAL_FUNCTIONS_H

#ifndef __HIP_PLATFORM_NVIDIA__
#ifdef __HIPCC__
#include <hip/hip_runtime.h>
#endif
#include <math.h>

namespace hipshift {
namespace special {

// The work is done in long double, whose extra digits absorb the errors of these plain methods.
using Wide = long double;
inline Wide half_turn() { return acosl(-1); }

inline Wide sine(Wide x) {
  const Wide turn = remainderl(x, 2), size = fabsl(turn);
  return size == 0 || size == 1 ? copysignl(0, x)
                                : copysignl(sinl(half_turn() * fminl(size, 1 - size)), turn);
}
inline Wide cosine(Wide x) { return sinl(half_turn() * (0.5L - fabsl(remainderl(x, 2)))); }

// Newton's method: on erf near zero, and on the logarithm of erfc in the tail.
inline Wide central_inverse(Wide y) {
  Wide x = y;
  for (int step = 0; step < 6 && y != 0; ++step)
    x -= (erfl(x) - y) * expl(x * x) * sqrtl(half_turn()) / 2;
  return x;
}
inline Wide tail_inverse(Wide y) {
  Wide x = sqrtl(-logl(y));
  for (int step = 0; step < 7 && y != 0; ++step)
    x += logl(erfcl(x) / y) * erfcl(x) * expl(x * x) * sqrtl(half_turn()) / 2;
  return x;
}
inline Wide inverse_erf(Wide y) {
  return fabsl(y) <= 0.5L ? central_inverse(y) : copysignl(tail_inverse(1 - fabsl(y)), y);
}
inline Wide inverse_erfc(Wide y) { return y < 0.5L ? tail_inverse(y) : inverse_erf(1 - y); }

inline Wide scaled_erfc(Wide x) {
  if (x < 10)
    return expl(x * x) * erfcl(x);
  Wide continued_fraction = x;
  for (int depth = 20; depth > 0; --depth)
    continued_fraction = x + depth / (2 * continued_fraction);
  return 1 / (continued_fraction * sqrtl(half_turn()));
}

} // namespace special
} // namespace hipshift

// HIP has name(double) and namef(float) on the device. name(float) would go through double there.
#ifdef __HIPCC__
#define HIPSHIFT_FLOAT_OVERLOAD template <class = void> __host__ __device__
#else
#define HIPSHIFT_FLOAT_OVERLOAD template <class = void>
#endif
#define HIPSHIFT_FUNCTION(name, result)                                                                      \
  template <class = void> double name(double x) { return static_cast<double>(result); }                      \
  template <class = void> float name##f(float x) {                                                           \
    return static_cast<float>(name(static_cast<double>(x)));                                                 \
  }                                                                                                          \
  HIPSHIFT_FLOAT_OVERLOAD float name(float x) { return name##f(x); }

HIPSHIFT_FUNCTION(rcbrt, 1 / cbrtl(x))
HIPSHIFT_FUNCTION(sinpi, hipshift::special::sine(x))
HIPSHIFT_FUNCTION(cospi, hipshift::special::cosine(x))
HIPSHIFT_FUNCTION(erfinv, hipshift::special::inverse_erf(x))
HIPSHIFT_FUNCTION(erfcinv, hipshift::special::inverse_erfc(x))
HIPSHIFT_FUNCTION(erfcx, hipshift::special::scaled_erfc(x))
HIPSHIFT_FUNCTION(normcdf, erfcl(-x / sqrtl(2)) / 2)
HIPSHIFT_FUNCTION(normcdfinv, -sqrtl(2) * hipshift::special::inverse_erfc(2.0L * x))

template <class = void> void sincospi(double x, double* sine, double* cosine) {
  *sine = sinpi(x);
  *cosine = cospi(x);
}
template <class = void> void sincospif(float x, float* sine, float* cosine) {
  *sine = sinpif(x);
  *cosine = cospif(x);
}
HIPSHIFT_FLOAT_OVERLOAD void sincospi(float x, float* sine, float* cosine) { sincospif(x, sine, cosine); }
HIPSHIFT_FLOAT_OVERLOAD void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }

#ifdef __HIPCC__
template <class = void> __device__ float __tanhf(float x) { return tanhf(x); }
#endif

#undef HIPSHIFT_FLOAT_OVERLOAD
#undef HIPSHIFT_FUNCTION
#endif

#endif
