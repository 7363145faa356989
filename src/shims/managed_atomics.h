// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Integer atomics for a program with managed or mapped memory. That may lie in the host's, and PCIe carries
// only add, swap and compare-and-swap: most of AMD's GPUs lose any other atomic there. These are built from
// compare-and-swap, except in shared memory and on the GPUs that need no such help.
#ifndef HIPSHIFT_MANAGED_ATOMICS_H
#define HIPSHIFT_MANAGED_ATOMICS_H

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

namespace hipshift {
namespace managed {

#ifdef __HIP_PLATFORM_NVIDIA__
using ::atomicAnd;
using ::atomicDec;
using ::atomicInc;
using ::atomicMax;
using ::atomicMin;
using ::atomicOr;
using ::atomicXor;
#else
__device__ inline bool hasEveryAtomic(const void* address) {
#if defined(__gfx942__) || defined(__gfx950__) || defined(__GFX12__)
  (void)address;
  return true;
#else
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
#endif
}

// A value that would stay is not written, which keeps a contended minimum or maximum quick.
template <class T, class Next> __device__ T update(T* address, Next next) {
  T old = __hip_atomic_load(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  while (next(old) != old &&
         !__hip_atomic_compare_exchange_strong(address, &old, next(old), __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                               __HIP_MEMORY_SCOPE_AGENT)) {
  }
  return old;
}

#define HIPSHIFT_ATOMIC(T, name, builtin, next)                                                              \
  __device__ inline T name(T* address, T value) {                                                            \
    return hasEveryAtomic(address) ? builtin(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)     \
                                   : update(address, [value](T old) { return next; });                       \
  }
#define HIPSHIFT_ATOMICS(T)                                                                                  \
  HIPSHIFT_ATOMIC(T, atomicMin, __hip_atomic_fetch_min, (value < old ? value : old))                         \
  HIPSHIFT_ATOMIC(T, atomicMax, __hip_atomic_fetch_max, (value > old ? value : old))                         \
  HIPSHIFT_ATOMIC(T, atomicAnd, __hip_atomic_fetch_and, (old & value))                                       \
  HIPSHIFT_ATOMIC(T, atomicOr, __hip_atomic_fetch_or, (old | value))                                         \
  HIPSHIFT_ATOMIC(T, atomicXor, __hip_atomic_fetch_xor, (old ^ value))
HIPSHIFT_ATOMICS(int)
HIPSHIFT_ATOMICS(unsigned)
HIPSHIFT_ATOMICS(long long)
HIPSHIFT_ATOMICS(unsigned long long)
#undef HIPSHIFT_ATOMICS
#undef HIPSHIFT_ATOMIC

// With the largest limit, counting wraps as addition does.
__device__ inline unsigned atomicInc(unsigned* address, unsigned limit) {
  if (hasEveryAtomic(address))
    return ::atomicInc(address, limit);
  return limit == ~0U ? ::atomicAdd(address, 1U)
                      : update(address, [limit](unsigned old) { return old >= limit ? 0 : old + 1; });
}

__device__ inline unsigned atomicDec(unsigned* address, unsigned limit) {
  if (hasEveryAtomic(address))
    return ::atomicDec(address, limit);
  return limit == ~0U
             ? ::atomicAdd(address, ~0U)
             : update(address, [limit](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}
#endif

} // namespace managed
} // namespace hipshift
#endif

#endif
