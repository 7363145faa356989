// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUDA's comparisons of 16-bit floats, where HIP's give another answer: on NaN, or for one half of a pair.
// A pair compares true only if both its halves do.
#ifndef HIPSHIFT_COMPARISONS_H
#define HIPSHIFT_COMPARISONS_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include "preferred.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#define HIPSHIFT_COMPARE_PAIRS(Pair, op)                                                                     \
  __host__ __device__ inline bool HIPSHIFT_PREFERRED operator op(const Pair& a, const Pair& b) {             \
    return __low2float(a) op __low2float(b) && __high2float(a) op __high2float(b);                           \
  }

#ifndef __HIP_NO_HALF_OPERATORS__
__host__ __device__ inline bool HIPSHIFT_PREFERRED operator<=(const __half& a, const __half& b) {
  return __half2float(a) <= __half2float(b);
}
__host__ __device__ inline bool HIPSHIFT_PREFERRED operator>=(const __half& a, const __half& b) {
  return __half2float(a) >= __half2float(b);
}
HIPSHIFT_COMPARE_PAIRS(__half2, !=)
HIPSHIFT_COMPARE_PAIRS(__half2, <=)
HIPSHIFT_COMPARE_PAIRS(__half2, >=)
#endif
HIPSHIFT_COMPARE_PAIRS(__hip_bfloat162, !=)
HIPSHIFT_COMPARE_PAIRS(__hip_bfloat162, <)
HIPSHIFT_COMPARE_PAIRS(__hip_bfloat162, <=)
HIPSHIFT_COMPARE_PAIRS(__hip_bfloat162, >)
HIPSHIFT_COMPARE_PAIRS(__hip_bfloat162, >=)
#undef HIPSHIFT_COMPARE_PAIRS
#endif

#endif
