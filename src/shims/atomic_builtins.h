// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// nvcc's __nv_atomic_* functions, on Clang's scoped atomics. Values have at most 8 bytes.
#ifndef HIPSHIFT_ATOMIC_BUILTINS_H
#define HIPSHIFT_ATOMIC_BUILTINS_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_runtime.h>
#include <type_traits>

enum {
  __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

namespace hipshift {

// AMD has no clusters, and the device is the next wider scope.
__device__ constexpr int memory_scope(int scope) {
  return scope <= __NV_THREAD_SCOPE_BLOCK    ? __MEMORY_SCOPE_WRKGRP
         : scope <= __NV_THREAD_SCOPE_DEVICE ? __MEMORY_SCOPE_DEVICE
                                             : __MEMORY_SCOPE_SYSTEM;
}

} // namespace hipshift

// Without this, Clang may pick instructions that do not work on the host's memory or a peer's.
#if __has_extension(clang_atomic_attributes)
#define HIPSHIFT_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
#else
#define HIPSHIFT_ANY_MEMORY
#endif

// Each is inlined, so that the order and the scope are constants where the instruction is chosen.
#define HIPSHIFT_ATOMIC(Result, name, ...)                                                                   \
  template <class Stored, class Value = std::remove_cv_t<Stored>>                                            \
  __device__ __forceinline__ Result __nv_atomic_##name(Stored* address, __VA_ARGS__,                         \
                                                       int scope = __NV_THREAD_SCOPE_SYSTEM)
#define HIPSHIFT_CALL(name, ...)                                                                             \
  HIPSHIFT_ANY_MEMORY { return __scoped_atomic_##name(address, __VA_ARGS__, hipshift::memory_scope(scope)); }
#define HIPSHIFT_UPDATE(with_result, without)                                                                \
  HIPSHIFT_ATOMIC(Value, with_result, std::decay_t<Value> value, int order) {                                \
    HIPSHIFT_CALL(with_result, value, order)                                                                 \
  }                                                                                                          \
  template <class Stored>                                                                                    \
  __device__ __forceinline__ void without(Stored* address, std::decay_t<Stored> value, int order,            \
                                          int scope = __NV_THREAD_SCOPE_SYSTEM) {                            \
    __nv_atomic_##with_result(address, value, order, scope);                                                 \
  }

// clang-format off
HIPSHIFT_UPDATE(fetch_add, __nv_atomic_add)
HIPSHIFT_UPDATE(fetch_sub, __nv_atomic_sub)
HIPSHIFT_UPDATE(fetch_and, __nv_atomic_and)
HIPSHIFT_UPDATE(fetch_or, __nv_atomic_or)
HIPSHIFT_UPDATE(fetch_xor, __nv_atomic_xor)
HIPSHIFT_UPDATE(fetch_min, __nv_atomic_min)
HIPSHIFT_UPDATE(fetch_max, __nv_atomic_max)
HIPSHIFT_ATOMIC(Value, load_n, int order) { HIPSHIFT_CALL(load_n, order) }
HIPSHIFT_ATOMIC(void, load, Value* result, int order) { HIPSHIFT_CALL(load, result, order) }
HIPSHIFT_ATOMIC(void, store_n, std::decay_t<Value> value, int order) { HIPSHIFT_CALL(store_n, value, order) }
HIPSHIFT_ATOMIC(void, store, Value* value, int order) { HIPSHIFT_CALL(store, value, order) }
HIPSHIFT_ATOMIC(Value, exchange_n, std::decay_t<Value> value, int order) {
  HIPSHIFT_CALL(exchange_n, value, order)
}
HIPSHIFT_ATOMIC(void, exchange, Value* value, Value* result, int order) {
  HIPSHIFT_CALL(exchange, value, result, order)
}
// As in CUDA, a weak exchange is as strong as the other.
HIPSHIFT_ATOMIC(bool, compare_exchange_n, Value* expected, std::decay_t<Value> value, bool, int won,
                int lost) {
  HIPSHIFT_CALL(compare_exchange_n, expected, value, false, won, lost)
}
HIPSHIFT_ATOMIC(bool, compare_exchange, Value* expected, Value* value, bool, int won, int lost) {
  HIPSHIFT_CALL(compare_exchange, expected, value, false, won, lost)
}
// clang-format on

template <class = void>
__device__ __forceinline__ void __nv_atomic_thread_fence(int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __scoped_atomic_thread_fence(order, hipshift::memory_scope(scope));
}

#undef HIPSHIFT_ANY_MEMORY
#undef HIPSHIFT_ATOMIC
#undef HIPSHIFT_CALL
#undef HIPSHIFT_UPDATE
#endif

#endif
