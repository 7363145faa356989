#pragma once
#if defined(__HIPCC__)
#include <hip/hip_runtime.h>
#define cudaMalloc hipMalloc
#define cudaMemcpy hipMemcpy
#define cudaMemcpyDeviceToHost hipMemcpyDeviceToHost
#define __shfl_xor_sync(mask, v, d, w) __shfl_xor(v, d, w)
#define WARP 64
#else
#include <cuda_runtime.h>
#define WARP 32
#endif
