// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Operations that are rounded once, to the nearest. HIP fuses its sums and products, and approximates its
// roots.
#ifndef HIPSHIFT_NEAREST_H
#define HIPSHIFT_NEAREST_H

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#include "forward.h"
#define HIPSHIFT_UNFUSED(name, Real, operation) HIPSHIFT_FORWARD(name)
#else
#define HIPSHIFT_UNFUSED(name, Real, operation)                                                              \
  __device__ inline Real name(Real a, Real b) {                                                              \
    _Pragma("clang fp contract(off) reassociate(off)") return a operation b;                                 \
  }
#endif

namespace hipshift {

HIPSHIFT_UNFUSED(fadd_rn, float, +)
HIPSHIFT_UNFUSED(fsub_rn, float, -)
HIPSHIFT_UNFUSED(fmul_rn, float, *)
HIPSHIFT_UNFUSED(dadd_rn, double, +)
HIPSHIFT_UNFUSED(dsub_rn, double, -)
HIPSHIFT_UNFUSED(dmul_rn, double, *)

#ifdef __HIP_PLATFORM_NVIDIA__
HIPSHIFT_FORWARD(fsqrt_rn)
HIPSHIFT_FORWARD(frsqrt_rn)
#else
__device__ inline float fsqrt_rn(float x) { return __builtin_sqrtf(x); }
// No float has a reciprocal root so near a tie that the roundings in double could cross it.
__device__ inline float frsqrt_rn(float x) {
#pragma clang fp contract(off)
  return static_cast<float>(1 / __builtin_sqrt(x));
}
#endif

} // namespace hipshift

#undef HIPSHIFT_UNFUSED
#endif

#endif
