// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Stopping and pausing a thread.
#ifndef HIPSHIFT_CONTROL_H
#define HIPSHIFT_CONTROL_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_runtime.h>

template <class = void> [[noreturn]] __device__ __forceinline__ void __trap() { __builtin_trap(); }
template <class = void> __device__ __forceinline__ void __brkpt() { __builtin_debugtrap(); }

// CUDA promises between none and twice the time, and a millisecond at most. One step is 64 clock cycles,
// which is 64 ns or less from 1 GHz up. The whole wavefront sleeps.
template <class = void> __device__ void __nanosleep(unsigned nanoseconds) {
  for (int left = nanoseconds < 1000000 ? nanoseconds : 1000000; left > 0; left -= 64)
    __builtin_amdgcn_s_sleep(1);
}
#endif

#endif
