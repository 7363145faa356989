// Lanes of one warp compete for locks, written in the usual ways. Each kernel counts its 128 threads.
#include <cstdio>

__device__ void acquire(int* lock) { while (atomicCAS(lock, 0, 1) != 0) __nanosleep(8); __threadfence(); }
__device__ void release(int* lock) { __threadfence(); atomicExch(lock, 0); }

__global__ void ticket(int* state, volatile int* count) {
  const int mine = atomicAdd(&state[0], 1);
  while (((volatile int*)state)[1] != mine) {}
  *count = *count + 1;
  __threadfence();
  atomicAdd(&state[1], 1);
}

__global__ void testThenSet(int* lock, volatile int* count) {
  for (;;) {
    while (*(volatile int*)lock != 0) {}
    if (atomicExch(lock, 1) == 0) break;
  }
  *count = *count + 1;
  release(lock);
}

struct Guard {
  int* lock;
  __device__ explicit Guard(int* lock) : lock(lock) { acquire(lock); }
  __device__ ~Guard() { release(lock); }
};
__global__ void guarded(int* lock, volatile int* count) {
  Guard guard(lock);
  *count = *count + 1;
}

template <class T> __device__ T take(int* lock, volatile T* count) {
  acquire(lock);
  T before = *count;
  if (before < 0) {
    release(lock);
    return before;
  }
  *count = before + 1;
  release(lock);
  return before;
}
__global__ void withResult(int* lock, volatile int* count) { atomicMax(lock + 1, take(lock, count)); }

__global__ void twoAtOnce(int* locks, volatile int* count) {
  for (int round = 0; round < 3; ++round) {
    if (round != threadIdx.x % 3) continue;
    int* second = locks + 1 + threadIdx.x % 2;
    acquire(locks);
    acquire(second);
    *count = *count + 1;
    release(locks);
    release(second);
  }
}

__global__ void byBit(int* bits, volatile int* count) {
  while (atomicOr(bits, 4) & 4) {}
  *count = *count + 1;
  __threadfence();
  atomicAnd(bits, ~4);
}

#define LOCKED(lock, work) do { while (atomicCAS(lock, 0, 1)) {} work; release(lock); } while (0)
__global__ void inMacro(int* lock, volatile int* count) { LOCKED(lock, *count = *count + 1); }

__global__ void wholeWarp(int* lock, volatile int* count) {
  if (threadIdx.x % 32 == 0) acquire(lock);
  __syncwarp();
  const int votes = __popc(__ballot_sync(0xffffffff, true));
  if (threadIdx.x % 32 == 31) *count = *count + votes;
  __syncwarp();
  if (threadIdx.x % 32 == 0) release(lock);
}

__global__ void withBreak(int* lock, volatile int* count) {
  while (true) {
    if (atomicCAS(lock, 0, 1) == 0) {
      *count = *count + 1;
      release(lock);
      break;
    }
  }
}

__global__ void byLeader(int* lock, volatile int* count) {
  bool has = false;
  do has = threadIdx.x % 32 == 0 && atomicCAS(lock, 0, 1) == 0;
  while (!__shfl_sync(0xffffffff, has, 0));
  if (threadIdx.x % 32 == 5) *count = *count + 32;
  __syncwarp();
  if (threadIdx.x % 32 == 0) release(lock);
}

__global__ void fromPool(int* slots, volatile int* count) {
  int slot = threadIdx.x % 4;
  while (atomicCAS(&slots[slot], 0, 1) != 0) slot = (slot + 1) % 4;
  atomicAdd((int*)count, 1);
  release(&slots[slot]);
}

__global__ void firstFills(int* state, volatile int* count) {
  if (atomicCAS(state, 0, 1) == 0) {
    state[1] = 1;
    __threadfence();
    atomicExch(state, 2);
  } else {
    while (atomicAdd(state, 0) != 2) {}
  }
  __threadfence();
  atomicAdd((int*)count, ((volatile int*)state)[1]);
}

int main() {
  int* memory;
  cudaMallocManaged(&memory, 8 * sizeof *memory);
  for (auto kernel : {ticket, testThenSet, guarded, withResult, twoAtOnce, byBit, inMacro, wholeWarp, withBreak,
                      byLeader, fromPool, firstFills}) {
    cudaMemset(memory, 0, 8 * sizeof *memory);
    kernel<<<1, 128>>>(memory, memory + 7);
    cudaDeviceSynchronize();
    printf("%d ", memory[7]);
  }
  printf("\n");
}
