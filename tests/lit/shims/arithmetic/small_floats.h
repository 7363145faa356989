// Lets a test log half and bfloat16.
#ifndef SMALL_FLOATS_H
#define SMALL_FLOATS_H

#include "log.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

__host__ __device__ inline Bits bits(__half x) { return bits(__half2float(x)); }
__host__ __device__ inline Bits bits(__half2 x) { return bits(x.x) << 32 | bits(x.y); }
__host__ __device__ inline Bits bits(__nv_bfloat16 x) { return bits(__bfloat162float(x)); }
__host__ __device__ inline Bits bits(__nv_bfloat162 x) { return bits(x.x) << 32 | bits(x.y); }

#endif
