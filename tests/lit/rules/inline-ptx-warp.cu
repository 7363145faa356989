// The rows of the PTX table that span a warp or copy to shared memory, on two warps. The .out file is what this program printed on an
// NVIDIA H200, built by CUDA 13.0 with `nvcc -arch=sm_90`.
//
// RUN: rm -rf %t && mkdir -p %t/cuda && cp %s %t/cuda
// RUN: hipshift %t/cuda -o-dir %t/hip 2>&1 | grep ' 0 errors'
// RUN: hipshift %t/hip -o-dir %t/again && diff -r %t/hip %t/again
// RUN: %compile %t/hip/inline-ptx-warp.cu --every-gpu
// RUN: %run-on-model --lanes both %t/hip | diff %S/inline-ptx-warp.out -
#include <cstdio>

constexpr int kCases = 23;

#define CASE(...) { __VA_ARGS__; hashes[number] = hashes[number] * 31 + r; ++number; }

__device__ uint4 source[2] = {{1, 2, 3, 4}, {0x55667788, 0x11223344, 7, 8}};

__global__ void exercise(unsigned* all) {
  __shared__ uint4 copies[64];
  uint4& copy = copies[threadIdx.x];
  const unsigned to = __cvta_generic_to_shared(&copy);
  __shared__ unsigned board[64];
  unsigned* hashes = all + kCases * threadIdx.x;
  const unsigned steps[] = {0, 1, 5, 16, 31, 33}, limits[] = {0, 0x1f, 7, 0x1800, 0x181f, 0x101f, 0x1003, 0x0a15};
  for (const unsigned step : steps) {
    for (const unsigned limit : limits) {
      const unsigned a = (threadIdx.x + limit) * 0x9e3779b9;
      float f = a;
      unsigned r;
      int number = 0;
      CASE(asm volatile("shfl.sync.up.b32 %0, %1, %2, %3, -1;" : "=r"(r) : "r"(a), "r"(step), "r"(limit)));
      CASE(asm volatile("shfl.sync.down.b32 %0, %1, %2, %3, -1;" : "=r"(r) : "r"(a), "r"(step), "r"(limit)));
      CASE(asm volatile("shfl.sync.bfly.b32 %0, %0, %1, %2, 0xffffffff;" : "+f"(f) : "r"(step), "r"(limit)); r = __float_as_uint(f));
      CASE(asm volatile("shfl.sync.idx.b32 %0, %1, %2, %3, -1;" : "=r"(r) : "r"(a), "r"(step + threadIdx.x / 3), "r"(limit)));
      CASE(asm volatile("{ .reg .pred p; shfl.sync.up.b32 %0|p, %1, %2, %3, -1; @p add.u32 %0, %0, %1; }" : "=&r"(r) : "r"(a), "r"(step), "r"(limit)));
      CASE(r = step; asm volatile("{ .reg .pred p; shfl.sync.down.b32 %0|p, %1, %0, %2, -1; @!p not.b32 %0, %0; }" : "+r"(r) : "r"(a), "r"(limit)));
      CASE(asm volatile("{ .reg .pred p; setp.lt.s32 p, %1, 0; vote.sync.ballot.b32 %0, !p, -1; }" : "=r"(r) : "r"(a)));
      CASE(asm volatile("{ .reg .pred p; .reg .u32 t; mov.u32 t, %%tid.x; setp.lt.u32 p, t, %1; vote.sync.all.pred p, p, -1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "r"(step)));
      CASE(asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, %2; vote.sync.any.pred p, p, -1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "r"(threadIdx.x), "r"(step)));
      CASE(asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, %2; vote.sync.uni.pred p, p, -1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "r"(threadIdx.x), "r"(step)));
      CASE(asm volatile("match.any.sync.b32 %0, %1, -1;" : "=r"(r) : "r"(a >> 30)));
      CASE(asm volatile("match.any.sync.b64 %0, %1, -1;" : "=r"(r) : "l"((a >> 29) * 0x100000000ull)));
      CASE(asm volatile("redux.sync.add.u32 %0, %1, -1;" : "=r"(r) : "r"(a)));
      CASE(asm volatile("redux.sync.min.s32 %0, %1, -1;" : "=r"(r) : "r"(a)));
      CASE(asm volatile("redux.sync.max.u32 %0, %1, -1;" : "=r"(r) : "r"(a)));
      CASE(asm volatile("redux.sync.xor.b32 %0, %1, -1;" : "=r"(r) : "r"(a)));
      CASE(r = 0; if (threadIdx.x % 32 < 8) asm volatile("redux.sync.or.b32 %0, %1, 0xff;" : "=r"(r) : "r"(a >> 27)));
      CASE(board[threadIdx.x] = a; asm volatile("bar.warp.sync -1;" ::: "memory"); r = board[threadIdx.x ^ 9]);
      CASE(asm volatile("bar.warp.sync %0;" :: "r"(~0u) : "memory"); asm volatile("activemask.b32 %0;" : "=r"(r)));
      CASE(asm volatile("mov.u32 %0, %%lanemask_lt;" : "=r"(r)));
      CASE(asm volatile("cp.async.cg.shared.global [%0], [%1], 16; cp.async.wait_all;" :: "r"(to), "l"(source + step % 2) : "memory"); r = copy.x + copy.w);
      CASE(asm volatile("cp.async.ca.shared.global.L2::128B [%0+8], [%1], %2, %3;" :: "r"(to), "l"(source + 1), "n"(8), "r"(step % 9)); asm volatile("cp.async.commit_group;"); asm volatile("cp.async.wait_group %0;" :: "n"(0) : "memory"); r = copy.x + copy.z * 3 + copy.w);
      CASE(asm volatile("{ .reg .pred p; setp.ne.b32 p, %0, 0; @p cp.async.ca.shared.global [%1], [%2], 4; cp.async.wait_all; }" :: "r"(limit & 1), "r"(to), "l"(&source[0].z) : "memory"); r = *static_cast<unsigned*>(__cvta_shared_to_generic(to)));
    }
  }
}

int main() {
  unsigned *all, host[64][kCases];
  cudaMalloc(&all, sizeof host);
  cudaMemset(all, 0, sizeof host);
  exercise<<<1, 64>>>(all);
  if (cudaMemcpy(host, all, sizeof host, cudaMemcpyDeviceToHost) != cudaSuccess)
    return 1;
  for (int number = 0; number < kCases; ++number) {
    unsigned hash = 0;
    for (const auto& hashes : host)
      hash = (hash ^ hash >> 15) * 0x9e3779b9 + hashes[number];
    printf("%d %08x\n", number, hash);
  }
}
