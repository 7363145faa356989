// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Loads and stores with a cache hint. A hint that only affects speed is dropped. One that goes past the first
// cache lets threads exchange values, so it becomes a relaxed atomic access, which stays in its loop.
#ifndef HIPSHIFT_CACHE_HINTS_H
#define HIPSHIFT_CACHE_HINTS_H

#ifdef __HIPCC__
#include <hip/hip_runtime.h>
#include <type_traits>

#ifdef __HIP_PLATFORM_NVIDIA__
#include "forward.h"

namespace hipshift {
HIPSHIFT_FORWARD(ldcg)
}
#else
namespace hipshift {
namespace cache {

// A value as the words that an atomic access can move. One of 16 bytes takes two accesses.
template <class Value> struct Words {
  using Word = std::conditional_t<alignof(Value) >= 4,
                                  std::conditional_t<alignof(Value) >= 8, unsigned long long, unsigned>,
                                  std::conditional_t<alignof(Value) == 2, unsigned short, unsigned char>>;
  static constexpr unsigned count = sizeof(Value) / sizeof(Word);
  Word words[count];
};

template <int Scope, class Value> __device__ Value load(const Value* address) {
  Words<Value> loaded;
  const auto* words = reinterpret_cast<const typename Words<Value>::Word*>(address);
  for (unsigned i = 0; i < loaded.count; ++i)
    loaded.words[i] = __scoped_atomic_load_n(words + i, __ATOMIC_RELAXED, Scope);
  Value value;
  __builtin_memcpy(static_cast<void*>(&value), &loaded, sizeof value);
  return value;
}

template <int Scope, class Value> __device__ void store(Value* address, Value value) {
  Words<Value> stored;
  __builtin_memcpy(&stored, static_cast<const void*>(&value), sizeof value);
  auto* words = reinterpret_cast<typename Words<Value>::Word*>(address);
  for (unsigned i = 0; i < stored.count; ++i)
    __scoped_atomic_store_n(words + i, stored.words[i], __ATOMIC_RELAXED, Scope);
}

} // namespace cache

// HIP's own __ldcg, which it has for half precision, is a plain load.
template <class Value> __device__ Value ldcg(const Value* address) {
  return cache::load<__MEMORY_SCOPE_DEVICE>(address);
}

} // namespace hipshift

template <class Value> __device__ Value __ldca(const Value* address) { return *address; }
template <class Value> __device__ Value __ldcs(const Value* address) { return *address; }
template <class Value> __device__ Value __ldlu(const Value* address) { return *address; }
template <class Value> __device__ Value __ldcv(const Value* address) {
  return hipshift::cache::load<__MEMORY_SCOPE_SYSTEM>(address);
}
template <class = void> __device__ ushort4 __ldg(const ushort4* address) { return *address; }

// The address alone decides the type, and the value converts to it.
template <class Value> __device__ void __stwb(Value* address, std::decay_t<Value> value) { *address = value; }
template <class Value> __device__ void __stcs(Value* address, std::decay_t<Value> value) { *address = value; }
template <class Value> __device__ void __stcg(Value* address, std::decay_t<Value> value) {
  hipshift::cache::store<__MEMORY_SCOPE_DEVICE>(address, value);
}
template <class Value> __device__ void __stwt(Value* address, std::decay_t<Value> value) {
  hipshift::cache::store<__MEMORY_SCOPE_SYSTEM>(address, value);
}
#endif
#endif

#endif
