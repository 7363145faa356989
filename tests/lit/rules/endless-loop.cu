// RUN: %check-port
// RUN: rm -rf %t.work && hipshift %S/../cases/persistent-warps -o-dir %t.work --fail-on error
// RUN: timeout 300 %run-on-model %t.work -O3 | diff - %S/../cases/persistent-warps/answer
__device__ int next(int* counter) {
  __shared__ int item;
  if (threadIdx.x == 0) item = atomicAdd(counter, 1);
  __syncthreads();
  return item;
}
__global__ void byBlock(int* counter, int* out) {
  for (;;) {
    const int item = next(counter);
    if (item > 99) break;
    __syncthreads();
    if (threadIdx.x == 0) out[item] = 1;
  }
}
// CHECK: for (;;) {
// CHECK-NEXT: {{^}}    hipshift::inStep();
// CHECK-NEXT: {{^}}    const int item = next(counter);

// CHECK-NOT: inStep
__global__ void whole(int* counter, int* out, int n) {
  for (int i = 0; i < n; ++i) { if (threadIdx.x == 0) out[i] = 0; __syncthreads(); }
  while (true) { if (n-- == 0) break; __syncthreads(); }
  while (true) { __syncthreads(); if (threadIdx.x == *counter) ++*out; if (*out > n) break; }
}
__global__ void halve(int* sums) {
  for (int i = 128; i != 0;) { if (threadIdx.x < i) sums[threadIdx.x] += sums[threadIdx.x + i]; __syncthreads(); i /= 2; }
}
void onHost(int* sums) { while (*sums) { halve<<<1, 256>>>(sums); cudaDeviceSynchronize(); } }
