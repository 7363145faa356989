// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Conversions that CUDA defines for every value. HIP's are undefined out of range, or let a NaN through.
#ifndef HIPSHIFT_CONVERSIONS_H
#define HIPSHIFT_CONVERSIONS_H

#ifdef __HIPCC__
#ifdef __HIP_PLATFORM_NVIDIA__
#include "forward.h"

#include <hip/hip_runtime.h>
#define HIPSHIFT_CONVERSIONS(name, Integer, Real) HIPSHIFT_FORWARD_ROUNDINGS(name)
#else
#include "encoding.h"
#define HIPSHIFT_CONVERSIONS(name, Integer, Real)                                                            \
  __device__ inline Integer name##_rn(Real x) { return encoding::to_integer<Integer>(x, encoding::rn); }     \
  __device__ inline Integer name##_rd(Real x) { return encoding::to_integer<Integer>(x, encoding::rd); }     \
  __device__ inline Integer name##_ru(Real x) { return encoding::to_integer<Integer>(x, encoding::ru); }     \
  __device__ inline Integer name##_rz(Real x) { return encoding::to_integer<Integer>(x, encoding::rz); }
#endif

namespace hipshift {

HIPSHIFT_CONVERSIONS(float2int, int, float)
HIPSHIFT_CONVERSIONS(float2uint, unsigned, float)
HIPSHIFT_CONVERSIONS(float2ll, long long, float)
HIPSHIFT_CONVERSIONS(float2ull, unsigned long long, float)
HIPSHIFT_CONVERSIONS(double2int, int, double)
HIPSHIFT_CONVERSIONS(double2uint, unsigned, double)
HIPSHIFT_CONVERSIONS(double2ll, long long, double)
HIPSHIFT_CONVERSIONS(double2ull, unsigned long long, double)

#ifdef __HIP_PLATFORM_NVIDIA__
HIPSHIFT_FORWARD(saturatef)
#else
__device__ inline float saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
#endif

} // namespace hipshift

#undef HIPSHIFT_CONVERSIONS
#endif

#endif
