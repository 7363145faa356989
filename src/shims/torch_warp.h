// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// PyTorch's helpers for warps and blocks, with a warp of 32 lanes. For ROCm, its own span a wavefront.
#ifndef HIPSHIFT_TORCH_WARP_H
#define HIPSHIFT_TORCH_WARP_H

#include "warp.h"

#ifdef __HIPCC__
#include <limits>

namespace hipshift {

__device__ __forceinline__ unsigned ACTIVE_MASK() { return activemask(); }
__device__ __forceinline__ void WARP_SYNC(unsigned mask = 0xffffffff) { syncwarp(mask); }
__device__ __forceinline__ unsigned WARP_BALLOT(int predicate, unsigned mask = 0xffffffff) {
  return ballot_sync(mask, predicate);
}

#define HIPSHIFT_TORCH_SHUFFLE(name, shuffle, Lane)                                                          \
  template <class T>                                                                                         \
  __device__ __forceinline__ T name(HIPSHIFT_MAYBE_UNSET T value, Lane lane, int width = 32,                 \
                                    unsigned = 0xffffffff) {                                                 \
    return static_cast<T>(hipshift::shuffle(value, lane, width));                                            \
  }
HIPSHIFT_TORCH_SHUFFLE(WARP_SHFL, shfl, int)
HIPSHIFT_TORCH_SHUFFLE(WARP_SHFL_XOR, shfl_xor, int)
HIPSHIFT_TORCH_SHUFFLE(WARP_SHFL_UP, shfl_up, unsigned)
HIPSHIFT_TORCH_SHUFFLE(WARP_SHFL_DOWN, shfl_down, unsigned)
#undef HIPSHIFT_TORCH_SHUFFLE

constexpr int kCUDABlockReduceMaxThreads() { return 32 * 32; }

struct Block1D {
  static __device__ int Tid() { return static_cast<int>(threadIdx.x); }
  static __device__ int Warps() { return static_cast<int>(blockDim.x / 32); }
};

struct Block2D {
  static __device__ int Tid() { return static_cast<int>(threadIdx.x + threadIdx.y * blockDim.x); }
  static __device__ int Warps() { return static_cast<int>(blockDim.x * blockDim.y / 32); }
};

namespace torch_detail {

struct Shuffling {
  template <class T> __device__ T warp_shfl_down(T value, int distance) const {
    return hipshift::WARP_SHFL_DOWN(value, distance);
  }
};

struct Sum : Shuffling {
  template <class T> __device__ T combine(T a, T b) const { return a += b; }
};

// A NaN wins.
struct Greatest : Shuffling {
  template <class T> __device__ T combine(T a, T b) const { return a != a || a > b ? a : b; }
};

} // namespace torch_detail

// The result is the first lane's, or the first thread's.

template <class T, class Operation> __device__ inline T WarpReduce(T value, const Operation& operation) {
#pragma unroll
  for (int distance = 16; distance != 0; distance /= 2)
    value = operation.combine(value, operation.warp_shfl_down(value, distance));
  return value;
}

template <class T, class Operation, class Block = Block1D>
__device__ inline T BlockReduce(T value, const Operation& operation, const T& neutral, T* ofWarps) {
  const int thread = Block::Tid();
  const T ofWarp = hipshift::WarpReduce(value, operation);
  // An earlier call may still be reading.
  __syncthreads();
  if (thread % 32 == 0)
    ofWarps[thread / 32] = ofWarp;
  __syncthreads();
  const T own = thread < Block::Warps() ? ofWarps[thread] : neutral;
  return thread < 32 ? hipshift::WarpReduce(own, operation) : own;
}

template <class T> __device__ inline T WarpReduceSum(T value) {
  return hipshift::WarpReduce(value, torch_detail::Sum());
}

template <class T> __device__ inline T WarpReduceMax(T value) {
  return hipshift::WarpReduce(value, torch_detail::Greatest());
}

template <class T, class Block = Block1D> __device__ inline T BlockReduceSum(T value, T* ofWarps) {
  return hipshift::BlockReduce<T, torch_detail::Sum, Block>(value, {}, T(0), ofWarps);
}

template <class T, class Block = Block1D> __device__ inline T BlockReduceMax(T value, T* ofWarps) {
  return hipshift::BlockReduce<T, torch_detail::Greatest, Block>(value, {}, std::numeric_limits<T>::lowest(),
                                                                 ofWarps);
}

} // namespace hipshift
#endif

#endif
