// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUDA converts between dim3 and uint3, and its threadIdx and blockIdx are uint3. In HIP they are three
// types.
#ifndef HIPSHIFT_DIMENSIONS_H
#define HIPSHIFT_DIMENSIONS_H

#include <hip/hip_runtime.h>

namespace hipshift {

__host__ __device__ inline dim3 toDim3(uint3 size) { return dim3(size.x, size.y, size.z); }
__host__ __device__ inline uint3 toUint3(dim3 size) { return make_uint3(size.x, size.y, size.z); }

} // namespace hipshift

#endif
