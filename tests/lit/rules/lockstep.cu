// RUN: %check-port
__device__ void lock(int* mutex) { while (atomicCAS(mutex, 0, 1) != 0) {} }
// FINDING: :[[@LINE-1]]:36: error: if two lanes of one wavefront {{.*}} [lockstep]
__device__ void forTheBlock(int* mutex) { if (threadIdx.x == 0) { while (atomicExch(mutex, 1)) {} } }
__device__ void retry(int* value) { int old = *value; while (atomicCAS(value, old, old + 1) != old) old = *value; }
__device__ void probe(int* slots, int i) { while (atomicExch(&slots[i], 1) == 1) i = (i + 1) % 64; }

__device__ int meet(int x) {
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  if (lane < 16) x = __shfl_xor_sync(0xffffffff, x, 16); else x = __shfl_xor_sync(0xffffffff, -x, 16);
  // FINDING: :[[@LINE-1]]:3: error: the lanes of a warp cannot meet {{.*}} [lockstep]
  if (lane < 16) x = __shfl_xor_sync(0xffff, x, 1); else x = __shfl_xor_sync(0xffff0000, x, 2);
  if (warp == 0) x = __shfl_xor_sync(~0u, x, 1); else x = __shfl_xor_sync(~0u, x, 2);
  if (warp == 0) { __syncthreads(); } else { ++x; __syncthreads(); }
  // FINDING: :[[@LINE-1]]:3: error: a wavefront that takes both sides {{.*}} [lockstep]
  return x;
}

__device__ void sums(int* out, int x) {
#pragma unroll
  for (int step = 16; step > 0; step /= 2) x += __shfl_down_sync(~0u, x, step);
  out[threadIdx.y] = x;
  // FINDING: :[[@LINE-1]]:3: error: every lane stores here {{.*}} [lockstep]
  for (int step = 16; step > 0; step /= 2) x += __shfl_down_sync(~0u, x, step);
  out[threadIdx.x] = x;
}
