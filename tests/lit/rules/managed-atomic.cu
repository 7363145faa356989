// RUN: %check-port
// RUN: %compile %t/hip/managed-atomic.cu --every-gpu
// RUN: %run-on-model %t/hip | FileCheck %s --check-prefix=ANSWER
// In global memory gfx90a is left with no atomic that PCIe lacks.
// RUN: %python -c "import rocm; print(rocm.clang('--cuda-device-only', '-S', '-o-', '%t/hip/managed-atomic.cu'))" > %t/gfx90a.s
// RUN: grep -E "_atomic_cmpswap" %t/gfx90a.s && grep ds_max_ %t/gfx90a.s
// RUN: not grep -E "(global|flat)_atomic_([su]m|and|x?or|inc|dec)" %t/gfx90a.s
// Without such memory they stay.
// RUN: sed 's/cudaMallocManaged/cudaMalloc/' %s > %t/plain.cu && hipshift %t/plain.cu -o - | grep -F "  atomicMin(&v->least"
#include <cstdio>
struct Values {
  int least = 5, inBlock = 0;
  unsigned long long most = 0;
  unsigned both = ~0u, either = 0, odd = 0, up = 0, down = 0, count = 0, tickets = 0;
  float own = 0;
};
__device__ void atomicMax(float* at, float value) { *at = value; }
__global__ void gather(Values* v) {
  __shared__ int most;
  const int i = threadIdx.x;
  atomicMin(&v->least, 50 - i), ::atomicMax(&v->most, 1ull << (i % 40));
  // CHECK: hipshift::managed::atomicMin(&v->least, 50 - i), ::hipshift::managed::atomicMax(
  atomicAnd(&v->both, ~(1u << i % 8)), atomicOr(&v->either, 1u << i % 5), atomicXor(&v->odd, i + 1);
  atomicInc(&v->up, 6), atomicDec(&v->down, 6);
  atomicAdd(&v->tickets, atomicInc(&v->count, ~0u));
  atomicMax(&v->own, 2.f);
  // CHECK: {{^}}  atomicMax(&v->own, 2.f);
  most = 0;
  __syncthreads();
  atomicMax(&most, i);
  __syncthreads();
  v->inBlock = most;
}
int main() {
  Values* v;
  cudaMallocManaged(&v, sizeof *v);
  *v = Values();
  gather<<<1, 100>>>(v);
  cudaDeviceSynchronize();
  printf("%d %llx %x %x %u %u %u %u %u %d\n", v->least, v->most, v->both, v->either, v->odd, v->up, v->down, v->count,
         v->tickets, v->inBlock);
  // ANSWER: -49 8000000000 ffffff00 1f 100 2 5 100 4950 99
}
