// RUN: %check-port --warp-size=native
// RUN: %run-on-model %t/hip | grep -x "64 2016"
// RUN: %run-on-model %t/hip --lanes 32 | grep -x "32 496"
#include <cstdio>
__global__ void sum(int* out) {
  int x = threadIdx.x;
  for (int offset = warpSize / 2; offset > 0; offset /= 2) x += __shfl_down_sync(0xffffffff, x, offset);
  // CHECK: offset = warpSize / 2; {{.*}} hipshift::native::shfl_down_sync(0xffffffff, x, offset);
  auto wide = __ballot_sync(~0u, x);
  unsigned narrow = __ballot_sync(~0u, x);
  // FINDING: :[[@LINE-1]]:21: error: this mask has 64 bits {{.*}} [warp-width]
  if (threadIdx.x == 0) *out = x;
}
int main() {
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  int* out;
  cudaMallocManaged(&out, sizeof *out);
  sum<<<1, properties.warpSize>>>(out);
  cudaDeviceSynchronize();
  printf("%d %d\n", properties.warpSize, *out);
}
