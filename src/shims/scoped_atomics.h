// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The _block and _system atomic functions that HIP lacks.
#ifndef HIPSHIFT_SCOPED_ATOMICS_H
#define HIPSHIFT_SCOPED_ATOMICS_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include "atomic_overloads.h"

#include <type_traits>

// What is atomic for the device is atomic for a block.
#define HIPSHIFT_BLOCK(name)                                                                                 \
  template <class Value> __device__ Value name##_block(Value* address, std::decay_t<Value> value) {          \
    return name(address, value);                                                                             \
  }
HIPSHIFT_BLOCK(atomicAdd)
HIPSHIFT_BLOCK(atomicSub)
HIPSHIFT_BLOCK(atomicExch)
HIPSHIFT_BLOCK(atomicMin)
HIPSHIFT_BLOCK(atomicMax)
HIPSHIFT_BLOCK(atomicInc)
HIPSHIFT_BLOCK(atomicDec)
HIPSHIFT_BLOCK(atomicAnd)
HIPSHIFT_BLOCK(atomicOr)
HIPSHIFT_BLOCK(atomicXor)
#undef HIPSHIFT_BLOCK

template <class Value>
__device__ Value atomicCAS_block(Value* address, std::decay_t<Value> expected, std::decay_t<Value> value) {
  return atomicCAS(address, expected, value);
}

namespace hipshift {

// PCIe has no wrapping increment, but it can compare and swap.
template <class Next> __device__ unsigned update_system_wide(unsigned* address, Next next) {
  unsigned seen = __scoped_atomic_load_n(address, __ATOMIC_RELAXED, __MEMORY_SCOPE_SYSTEM), expected;
  do {
    expected = seen;
    seen = atomicCAS_system(address, expected, next(expected));
  } while (seen != expected);
  return seen;
}

} // namespace hipshift

template <class = void> __device__ unsigned atomicInc_system(unsigned* address, unsigned limit) {
  return hipshift::update_system_wide(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}
template <class = void> __device__ unsigned atomicDec_system(unsigned* address, unsigned limit) {
  return hipshift::update_system_wide(
      address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}
#endif

#endif
