// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Which memory a pointer points into. AMD keeps __constant__ data in global memory, so it counts as global.
#ifndef HIPSHIFT_ADDRESS_SPACES_H
#define HIPSHIFT_ADDRESS_SPACES_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_runtime.h>

template <class = void> __device__ unsigned __isShared(const void* address) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
}
template <class = void> __device__ unsigned __isLocal(const void* address) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void*)address);
}
template <class = void> __device__ unsigned __isGlobal(const void* address) {
  return !__isShared(address) && !__isLocal(address);
}
#endif

#endif
