// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Overloads that HIP's atomic functions lack.
#ifndef HIPSHIFT_ATOMIC_OVERLOADS_H
#define HIPSHIFT_ATOMIC_OVERLOADS_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_runtime.h>

// As in CUDA, each element is atomic, and the vector as a whole is not.
#define HIPSHIFT_VECTORS(name)                                                                               \
  template <class = void> __device__ float2 name(float2* address, float2 value) {                            \
    return make_float2(name(&address->x, value.x), name(&address->y, value.y));                              \
  }                                                                                                          \
  template <class = void> __device__ float4 name(float4* address, float4 value) {                            \
    return make_float4(name(&address->x, value.x), name(&address->y, value.y), name(&address->z, value.z),   \
                       name(&address->w, value.w));                                                          \
  }
#define HIPSHIFT_SIGNED(name)                                                                                \
  template <class = void> __device__ long long name(long long* address, long long value) {                   \
    return name(reinterpret_cast<unsigned long long*>(address), static_cast<unsigned long long>(value));     \
  }

HIPSHIFT_VECTORS(atomicAdd)
HIPSHIFT_VECTORS(atomicAdd_system)
HIPSHIFT_SIGNED(atomicAnd)
HIPSHIFT_SIGNED(atomicAnd_system)
HIPSHIFT_SIGNED(atomicOr)
HIPSHIFT_SIGNED(atomicOr_system)
HIPSHIFT_SIGNED(atomicXor)
HIPSHIFT_SIGNED(atomicXor_system)

#undef HIPSHIFT_VECTORS
#undef HIPSHIFT_SIGNED
#endif

#endif
