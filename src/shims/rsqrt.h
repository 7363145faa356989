// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The reciprocal square root on the host, and its overload for float. HIP's would go through double.
#ifndef HIPSHIFT_RSQRT_H
#define HIPSHIFT_RSQRT_H

#ifndef __HIP_PLATFORM_NVIDIA__
#include <math.h>

template <class = void> double rsqrt(double x) { return 1 / sqrt(x); }
template <class = void> float rsqrtf(float x) { return static_cast<float>(1 / sqrt(static_cast<double>(x))); }
#ifdef __HIPCC__
#include <hip/hip_runtime.h>

template <class = void> __host__ __device__ float rsqrt(float x) { return rsqrtf(x); }
#else
template <class = void> float rsqrt(float x) { return rsqrtf(x); }
#endif
#endif

#endif
