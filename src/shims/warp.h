// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUDA's warp functions, with a warp of 32 lanes. A wavefront of 64 lanes holds two warps, and each sees only
// its own half. A wavefront runs in step, so the lanes that a mask names must reach the same call together.
#ifndef HIPSHIFT_WARP_H
#define HIPSHIFT_WARP_H

namespace hipshift {
constexpr int warpSize = 32;
} // namespace hipshift

#if defined(__HIP_PLATFORM_NVIDIA__) && defined(__CUDACC__)

namespace hipshift {

#define HIPSHIFT_FORWARD(name, call)                                                                         \
  template <class... T> __device__ __forceinline__ auto name(T... arguments) { return call; }
#define HIPSHIFT_SAME(name) HIPSHIFT_FORWARD(name, __##name(arguments...))
#define HIPSHIFT_SAME_AND_LEGACY(name)                                                                       \
  HIPSHIFT_SAME(name##_sync) HIPSHIFT_FORWARD(name, __##name##_sync(__activemask(), arguments...))
// clang-format off
HIPSHIFT_SAME_AND_LEGACY(shfl) HIPSHIFT_SAME_AND_LEGACY(shfl_up) HIPSHIFT_SAME_AND_LEGACY(shfl_down)
HIPSHIFT_SAME_AND_LEGACY(shfl_xor) HIPSHIFT_SAME_AND_LEGACY(ballot) HIPSHIFT_SAME_AND_LEGACY(any)
HIPSHIFT_SAME_AND_LEGACY(all) HIPSHIFT_SAME(uni_sync) HIPSHIFT_SAME(activemask) HIPSHIFT_SAME(syncwarp)
HIPSHIFT_SAME(match_any_sync) HIPSHIFT_SAME(match_all_sync) HIPSHIFT_SAME(reduce_add_sync)
HIPSHIFT_SAME(reduce_min_sync) HIPSHIFT_SAME(reduce_max_sync) HIPSHIFT_SAME(reduce_and_sync)
HIPSHIFT_SAME(reduce_or_sync) HIPSHIFT_SAME(reduce_xor_sync)
#undef HIPSHIFT_SAME_AND_LEGACY
#undef HIPSHIFT_SAME
#undef HIPSHIFT_FORWARD

__device__ __forceinline__ unsigned laneId() {
  // clang-format on
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

} // namespace hipshift

#elif defined(__HIPCC__)

#include <hip/hip_runtime.h>

// Often only the source lane has set a shuffle's operand. Without this, Clang takes the others for
// unreachable.
#define HIPSHIFT_MAYBE_UNSET __attribute__((maybe_undef))

namespace hipshift {

__device__ __forceinline__ unsigned laneId() { return __lane_id() & 31; }

namespace warp_detail {

// The overloads that CUDA has. A value that converts to none of them, or to several, keeps its type.
__device__ int overload(int);
__device__ unsigned overload(unsigned);
__device__ long overload(long);
__device__ unsigned long overload(unsigned long);
__device__ long long overload(long long);
__device__ unsigned long long overload(unsigned long long);
__device__ float overload(float);
__device__ double overload(double);
template <class T> __device__ auto operand(T* value, int) -> decltype(warp_detail::overload(*value));
template <class T> __device__ T operand(T*, long);
template <class T> struct OperandOf {
  using Type = decltype(warp_detail::operand(static_cast<T*>(nullptr), 0));
};
template <class T> using Operand = typename OperandOf<T>::Type;

__device__ __forceinline__ unsigned ownHalf(unsigned long long wavefront) {
  return static_cast<unsigned>(wavefront >> (__lane_id() & 32));
}

// The value that a lane of the wavefront holds.
template <class T> __device__ __forceinline__ T read(T value, unsigned lane) {
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, static_cast<void*>(&value), sizeof(T));
#pragma unroll
  for (int& word : words)
    word = __builtin_amdgcn_ds_bpermute(static_cast<int>(lane << 2), word);
  __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
  return value;
}

// The bits of a lane's number that count within a section of `width` lanes.
__device__ __forceinline__ unsigned within(int width) { return static_cast<unsigned>(width - 1) & 31; }

template <class T> __device__ __forceinline__ unsigned long long bitsOf(T value) {
  static_assert(sizeof(T) <= 8, "a match compares at most 64 bits");
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, static_cast<void*>(&value), sizeof(T));
  return bits;
}

template <int Pattern, class T> __device__ __forceinline__ T inRow(T value) {
  return static_cast<T>(__builtin_amdgcn_update_dpp(0, static_cast<int>(value), Pattern, 15, 15, true));
}

// After each step, every member holds the result for a section twice as large as before.
template <class T, class Combine> __device__ __forceinline__ T fold(unsigned mask, T value, Combine combine) {
  const unsigned members = ownHalf(__ballot(1)) & mask;
  if (members == 0xffffffff) {
    // The hardware's fixed patterns: lane ^ 1, ^ 2, ^ 7, ^ 15 and ^ 16.
    value = combine(value, inRow<0xb1>(value));
    value = combine(value, inRow<0x4e>(value));
    value = combine(value, inRow<0x141>(value));
    value = combine(value, inRow<0x140>(value));
    return combine(value, static_cast<T>(__builtin_amdgcn_ds_swizzle(static_cast<int>(value), 0x401f)));
  }
#pragma nounroll
  for (unsigned size = 1; size < 32; size *= 2) {
    const unsigned start = (__lane_id() ^ size) & ~(size - 1);
    const unsigned others = members >> (start & 31) & ((1u << size) - 1);
    const T other = warp_detail::read(value, start + __ffs(others) - 1);
    value = others ? combine(value, other) : value;
  }
  return value;
}

} // namespace warp_detail

// As on NVIDIA's hardware, only the low five bits of a lane, a distance or a lane mask count.

template <class T>
__device__ __forceinline__ warp_detail::Operand<T> shfl(HIPSHIFT_MAYBE_UNSET T value, int lane,
                                                        int width = 32) {
  const unsigned low = warp_detail::within(width);
  return warp_detail::read<warp_detail::Operand<T>>(value, (__lane_id() & ~low) |
                                                               (static_cast<unsigned>(lane) & low));
}

template <class T>
__device__ __forceinline__ warp_detail::Operand<T> shfl_up(HIPSHIFT_MAYBE_UNSET T value, unsigned distance,
                                                           int width = 32) {
  const unsigned self = __lane_id(), step = distance & 31;
  return warp_detail::read<warp_detail::Operand<T>>(
      value, (self & warp_detail::within(width)) >= step ? self - step : self);
}

template <class T>
__device__ __forceinline__ warp_detail::Operand<T> shfl_down(HIPSHIFT_MAYBE_UNSET T value, unsigned distance,
                                                             int width = 32) {
  const unsigned self = __lane_id(), step = distance & 31;
  return warp_detail::read<warp_detail::Operand<T>>(
      value, (~self & warp_detail::within(width)) >= step ? self + step : self);
}

// A lane may read an earlier section, and not a later one.
template <class T>
__device__ __forceinline__ warp_detail::Operand<T> shfl_xor(HIPSHIFT_MAYBE_UNSET T value, int laneMask,
                                                            int width = 32) {
  const unsigned self = __lane_id(), low = warp_detail::within(width),
                 flip = static_cast<unsigned>(laneMask) & 31;
  return warp_detail::read<warp_detail::Operand<T>>(value,
                                                    flip <= low || (self ^ flip) < self ? self ^ flip : self);
}

template <class T>
__device__ __forceinline__ warp_detail::Operand<T> shfl_sync(unsigned, HIPSHIFT_MAYBE_UNSET T value, int lane,
                                                             int width = 32) {
  return hipshift::shfl(value, lane, width);
}

template <class T>
__device__ __forceinline__ warp_detail::Operand<T> shfl_up_sync(unsigned, HIPSHIFT_MAYBE_UNSET T value,
                                                                unsigned distance, int width = 32) {
  return hipshift::shfl_up(value, distance, width);
}

template <class T>
__device__ __forceinline__ warp_detail::Operand<T> shfl_down_sync(unsigned, HIPSHIFT_MAYBE_UNSET T value,
                                                                  unsigned distance, int width = 32) {
  return hipshift::shfl_down(value, distance, width);
}

template <class T>
__device__ __forceinline__ warp_detail::Operand<T> shfl_xor_sync(unsigned, HIPSHIFT_MAYBE_UNSET T value,
                                                                 int laneMask, int width = 32) {
  return hipshift::shfl_xor(value, laneMask, width);
}

// Lanes that have returned do not vote, whatever the mask says.

__device__ __forceinline__ unsigned ballot(int predicate) {
  return warp_detail::ownHalf(__ballot(predicate));
}
__device__ __forceinline__ unsigned activemask() { return ballot(1); }
__device__ __forceinline__ int any(int predicate) { return ballot(predicate) != 0; }
__device__ __forceinline__ int all(int predicate) { return ballot(!predicate) == 0; }
__device__ __forceinline__ unsigned ballot_sync(unsigned mask, int predicate) {
  return ballot(predicate) & mask;
}
__device__ __forceinline__ int any_sync(unsigned mask, int predicate) {
  return ballot_sync(mask, predicate) != 0;
}
__device__ __forceinline__ int all_sync(unsigned mask, int predicate) {
  return ballot_sync(mask, !predicate) == 0;
}

__device__ __forceinline__ int uni_sync(unsigned mask, int predicate) {
  const unsigned yes = ballot_sync(mask, predicate), no = ballot_sync(mask, !predicate);
  return yes == 0 || no == 0;
}

__device__ __forceinline__ void syncwarp(unsigned = 0xffffffff) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// A match compares bits: a NaN matches itself, and 0.0 does not match -0.0.

template <class T> __device__ __forceinline__ unsigned match_any_sync(unsigned mask, T value) {
  const unsigned long long bits = warp_detail::bitsOf<warp_detail::Operand<T>>(value);
  unsigned long long peers = 0;
  for (unsigned long long left = __ballot(1); left != 0;) {
    const int first = __builtin_ctzll(left);
    bool same = __builtin_amdgcn_readlane(static_cast<int>(bits), first) == static_cast<int>(bits);
    if (sizeof(warp_detail::Operand<T>) > 4)
      same &= __builtin_amdgcn_readlane(static_cast<int>(bits >> 32), first) == static_cast<int>(bits >> 32);
    const unsigned long long found = __ballot(same);
    peers = same ? found : peers;
    left &= ~found;
  }
  return warp_detail::ownHalf(peers) & mask;
}

template <class T> __device__ __forceinline__ unsigned match_all_sync(unsigned mask, T value, int* same) {
  const warp_detail::Operand<T> own = value;
  const unsigned members = ballot_sync(mask, 1);
  *same = all_sync(mask, warp_detail::bitsOf(own) ==
                             warp_detail::bitsOf(hipshift::shfl(own, __builtin_ctz(members))));
  return *same ? members : 0;
}

#define HIPSHIFT_REDUCTION(name, T, result)                                                                  \
  __device__ __forceinline__ T name(unsigned mask, T value) {                                                \
    return warp_detail::fold(mask, value, [](T a, T b) { return result; });                                  \
  }
HIPSHIFT_REDUCTION(reduce_add_sync, unsigned, a + b)
HIPSHIFT_REDUCTION(reduce_add_sync, int,
                   static_cast<int>(static_cast<unsigned>(a) + static_cast<unsigned>(b)))
HIPSHIFT_REDUCTION(reduce_min_sync, unsigned, a < b ? a : b)
HIPSHIFT_REDUCTION(reduce_min_sync, int, a < b ? a : b)
HIPSHIFT_REDUCTION(reduce_max_sync, unsigned, a < b ? b : a)
HIPSHIFT_REDUCTION(reduce_max_sync, int, a < b ? b : a)
HIPSHIFT_REDUCTION(reduce_and_sync, unsigned, (a & b))
HIPSHIFT_REDUCTION(reduce_or_sync, unsigned, a | b)
HIPSHIFT_REDUCTION(reduce_xor_sync, unsigned, a ^ b)
#undef HIPSHIFT_REDUCTION

} // namespace hipshift

#endif
#endif
