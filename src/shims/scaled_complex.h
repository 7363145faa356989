// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// A complex number's size, and the quotient of two. HIP's square the parts as they are, which overflows or
// underflows for half of the exponents. This file is C too.
#ifndef HIPSHIFT_SCALED_COMPLEX_H
#define HIPSHIFT_SCALED_COMPLEX_H

#include <hip/hip_complex.h>
#include <math.h>

#if defined(__HIPCC__) || defined(__CUDACC__)
#define HIPSHIFT_ANYWHERE __host__ __device__ static inline __attribute__((unused))
#else
#define HIPSHIFT_ANYWHERE static inline
#endif

// The quotient is that of p and q, each divided by the sum of the sizes of q's parts.
#define HIPSHIFT_COMPLEX(Complex, Real, f)                                                                   \
  HIPSHIFT_ANYWHERE Real hipshiftCabs##f(Complex z) {                                                        \
    return z.x != z.x || z.y != z.y ? z.x + z.y : hypot##f(z.x, z.y);                                        \
  }                                                                                                          \
  HIPSHIFT_ANYWHERE Complex hipshiftCdiv##f(Complex p, Complex q) {                                          \
    const Real scale = 1 / (fabs##f(q.x) + fabs##f(q.y));                                                    \
    p = make_##Complex(p.x * scale, p.y * scale);                                                            \
    q = make_##Complex(q.x * scale, q.y * scale);                                                            \
    return hipCdiv##f(p, q);                                                                                 \
  }

HIPSHIFT_COMPLEX(hipFloatComplex, float, f)
HIPSHIFT_COMPLEX(hipDoubleComplex, double, )

#undef HIPSHIFT_COMPLEX
#undef HIPSHIFT_ANYWHERE

#endif
