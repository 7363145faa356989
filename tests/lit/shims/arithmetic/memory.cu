// Cache hints, atomics and address spaces.
// RUN: %python %S/check.py %s %t
#include "log.h"

template <class Value> __device__ Bits bytes(Value value) {
  Bits parts[2] = {};
  memcpy(parts, static_cast<void*>(&value), sizeof value);
  return parts[0] + 3 * parts[1];
}

// Each store is of other bytes than the one before it.
template <class Value>
__device__ __noinline__ void log_hints(Log& log, const char* name, const Operands& in) {
  Value values[4], *cell = static_cast<Value*>(log.scratch);
  memcpy(static_cast<void*>(values), &in, sizeof values);
  __stwb(cell, values[0]);
  Bits seen = bytes(__ldca(cell));
  __stcg(cell, values[1]);
  seen = 5 * seen + bytes(__ldcg(cell));
  __stcs(cell, values[2]);
  seen = 5 * seen + bytes(__ldcs(cell));
  __stwt(cell, values[3]);
  seen = 5 * seen + bytes(__ldcv(cell));
  log(name, 5 * seen + bytes(__ldlu(cell)));
}

// Logs what the operation returns and what it leaves.
#define ATOMIC(name, ...) (*cell = a, log(name, __VA_ARGS__), log(name " leaves", *cell))

template <class Value> __device__ void log_sums(Log& log, Value a, Value b) {
  Value* cell = static_cast<Value*>(log.scratch);
  ATOMIC("add_block", atomicAdd_block(cell, b));
  ATOMIC("add_system", atomicAdd_system(cell, b));
}

template <class Value> __device__ void log_bits(Log& log, Value a, Value b) {
  Value* cell = static_cast<Value*>(log.scratch);
  ATOMIC("min_block", atomicMin_block(cell, b));
  ATOMIC("max_block", atomicMax_block(cell, b));
  ATOMIC("and_block", atomicAnd_block(cell, b));
  ATOMIC("or_block", atomicOr_block(cell, b));
  ATOMIC("xor_block", atomicXor_block(cell, b));
  ATOMIC("and", atomicAnd(cell, b));
  ATOMIC("or", atomicOr(cell, b));
  ATOMIC("xor", atomicXor(cell, b));
  ATOMIC("and_system", atomicAnd_system(cell, b));
  ATOMIC("or_system", atomicOr_system(cell, b));
  ATOMIC("xor_system", atomicXor_system(cell, b));
}

template <class Value> __device__ void log_builtins(Log& log, Value a, Value b) {
  Value *cell = static_cast<Value*>(log.scratch), seen = 0;
  ATOMIC("fetch_add", __nv_atomic_fetch_add(cell, b, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_THREAD));
  __nv_atomic_add(cell, a / 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  log("add", *cell);
  ATOMIC("fetch_sub", __nv_atomic_fetch_sub(cell, b, __NV_ATOMIC_CONSUME, __NV_THREAD_SCOPE_BLOCK));
  __nv_atomic_sub(cell, a / 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  log("sub", *cell);
  ATOMIC("fetch_and", __nv_atomic_fetch_and(cell, b, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_CLUSTER));
  __nv_atomic_and(cell, a / 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  log("and", *cell);
  ATOMIC("fetch_or", __nv_atomic_fetch_or(cell, b, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE));
  __nv_atomic_or(cell, a / 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  log("or", *cell);
  ATOMIC("fetch_xor", __nv_atomic_fetch_xor(cell, b, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_SYSTEM));
  __nv_atomic_xor(cell, a / 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  log("xor", *cell);
  ATOMIC("fetch_min", __nv_atomic_fetch_min(cell, b, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_BLOCK));
  __nv_atomic_min(cell, a / 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  log("min", *cell);
  ATOMIC("fetch_max", __nv_atomic_fetch_max(cell, b, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE));
  __nv_atomic_max(cell, a / 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  log("max", *cell);
  __nv_atomic_store_n(cell, a, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
  log("load_n", __nv_atomic_load_n(cell, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE));
  __nv_atomic_store(cell, &b, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_load(cell, &seen, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  log("load", seen);
  ATOMIC("exchange_n", __nv_atomic_exchange_n(cell, b, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE));
  ATOMIC("exchange",
         (__nv_atomic_exchange(cell, &b, &seen, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE), seen));
  seen = a | (b & 1);
  ATOMIC("compare_exchange_n", __nv_atomic_compare_exchange_n(cell, &seen, b, true, __NV_ATOMIC_RELAXED,
                                                              __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE));
  log("expected", seen);
  seen = a | (b & 2);
  ATOMIC("compare_exchange", __nv_atomic_compare_exchange(cell, &seen, &b, false, __NV_ATOMIC_RELAXED,
                                                          __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE));
  log("expected", seen);
}

__device__ void log_unsigned(Log& log, unsigned a, unsigned b) {
  unsigned* cell = static_cast<unsigned*>(log.scratch);
  ATOMIC("sub_block", atomicSub_block(cell, b));
  ATOMIC("exch_block", atomicExch_block(cell, b));
  ATOMIC("inc_block", atomicInc_block(cell, b));
  ATOMIC("dec_block", atomicDec_block(cell, b));
  ATOMIC("inc_system", atomicInc_system(cell, b));
  ATOMIC("dec_system", atomicDec_system(cell, b));
  ATOMIC("cas_block", atomicCAS_block(cell, a | (b & 1), b));
}

__device__ __noinline__ unsigned space(const void* address) {
  return 100 * __isGlobal(address) + 10 * __isShared(address) + __isLocal(address);
}

__host__ __device__ void on_both(Log&, const Operands&) {}

__device__ void on_device(Log& log, const Operands& in) {
  log_hints<char>(log, "char", in);
  log_hints<unsigned short>(log, "unsigned short", in);
  log_hints<int>(log, "int", in);
  log_hints<unsigned long>(log, "unsigned long", in);
  log_hints<float>(log, "float", in);
  log_hints<double>(log, "double", in);
  log_hints<char2>(log, "char2", in);
  log_hints<uchar4>(log, "uchar4", in);
  log_hints<short4>(log, "short4", in);
  log_hints<int2>(log, "int2", in);
  log_hints<uint4>(log, "uint4", in);
  log_hints<longlong2>(log, "longlong2", in);
  log_hints<float2>(log, "float2", in);
  log_hints<float4>(log, "float4", in);
  log_hints<double2>(log, "double2", in);
  log("ldg", bytes(__ldg(reinterpret_cast<const ushort4*>(in.wide))));

  // Whole numbers, since NVIDIA's atomic sums flush subnormal floats.
  const float x = static_cast<int>(in.word[0]), y = static_cast<int>(in.word[1]);
  log_sums<int>(log, in.word[0], in.word[1]);
  log_sums<double>(log, x, y);
  log_sums(log, make_float2(x, y), make_float2(y, 1));
  log_sums(log, make_float4(x, y, 1, 2), make_float4(y, 3, x, y));
  log_bits<unsigned>(log, in.word[0], in.word[1]);
  log_bits<long long>(log, in.wide[0], in.wide[1]);
  log_unsigned(log, in.word[0], in.word[1]);
  log_builtins<int>(log, in.word[0], in.word[1]);
  log_builtins<unsigned long long>(log, in.wide[0], in.wide[1]);
  float* cell = static_cast<float*>(log.scratch);
  const float a = x;
  ATOMIC("fetch_add of float", __nv_atomic_fetch_add(cell, y, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_SYSTEM));

  __shared__ int in_block;
  int in_thread = 0;
  log("global", space(log.scratch));
  log("shared", space(&in_block));
  log("local", space(&in_thread));
}

// The first thread polls until the last one, in another wavefront, has stored.
__global__ void contend(unsigned* counts) {
  atomicInc_system(&counts[0], 99);
  atomicDec_system(&counts[1], 99);
  atomicAdd_block(&counts[2], threadIdx.x);
  if (threadIdx.x == 255)
    __stcg(&counts[3], 7u);
  if (threadIdx.x == 0) {
    while (__ldcg(&counts[3]) == 0)
      __nanosleep(100);
    counts[4] = __ldcv(&counts[3]);
  }
}

int main(int count, char**) {
  unsigned counts[5], *shared = zeroed<unsigned>(5);
  contend<<<1, 256>>>(shared);
  cudaMemcpy(counts, shared, sizeof counts, cudaMemcpyDeviceToHost);
  printf("contended: %u %u %u %u\n", counts[0], counts[1], counts[2], counts[4]);
  return run(count > 1);
}
