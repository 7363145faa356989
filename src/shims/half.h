// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Arithmetic, comparisons and atomic sums of half precision that HIP lacks, or that treat NaN or -0
// otherwise.
#ifndef HIPSHIFT_HALF_H
#define HIPSHIFT_HALF_H

#ifdef __HIP_PLATFORM_NVIDIA__
#include "forward.h"

#include <hip/hip_fp16.h>

namespace hipshift {
// clang-format off
HIPSHIFT_FORWARD(hne) HIPSHIFT_FORWARD(hne2) HIPSHIFT_FORWARD(hbne2) HIPSHIFT_FORWARD(hgt2)
HIPSHIFT_FORWARD(hbequ2) HIPSHIFT_FORWARD(hbneu2) HIPSHIFT_FORWARD(hbltu2)
HIPSHIFT_FORWARD(hbleu2) HIPSHIFT_FORWARD(hbgtu2) HIPSHIFT_FORWARD(hbgeu2)
HIPSHIFT_FORWARD(hisinf) HIPSHIFT_FORWARD(hisnan2) HIPSHIFT_FORWARD(hfma) HIPSHIFT_FORWARD(hfma2)
HIPSHIFT_FORWARD(hmax) HIPSHIFT_FORWARD(hmax2) HIPSHIFT_FORWARD(hmax_nan) HIPSHIFT_FORWARD(hmax2_nan)
HIPSHIFT_FORWARD(hmin) HIPSHIFT_FORWARD(hmin2) HIPSHIFT_FORWARD(hmin_nan) HIPSHIFT_FORWARD(hmin2_nan)
HIPSHIFT_FORWARD(hadd_sat) HIPSHIFT_FORWARD(hadd2_sat) HIPSHIFT_FORWARD(hsub_sat) HIPSHIFT_FORWARD(hsub2_sat)
HIPSHIFT_FORWARD(hmul_sat) HIPSHIFT_FORWARD(hmul2_sat) HIPSHIFT_FORWARD(hfma_sat) HIPSHIFT_FORWARD(hfma2_sat)
// clang-format on
} // namespace hipshift
#elif defined(__HIPCC__)
#include "small_floats.h"

#include <hip/hip_fp16.h>

namespace hipshift {

template <> __host__ __device__ inline float small_floats::widened(__half a) { return __half2float(a); }
template <> __host__ __device__ inline __half small_floats::narrowed(float x) { return __float2half(x); }

// HIP's are right for half. These stand beside bfloat16's, since one name serves both types.
__device__ inline __half hfma(__half a, __half b, __half c) { return __hfma(a, b, c); }
__device__ inline __half2 hfma2(__half2 a, __half2 b, __half2 c) { return __hfma2(a, b, c); }

} // namespace hipshift

HIPSHIFT_SMALL_FLOAT(__half, __half2)
#endif

#endif
