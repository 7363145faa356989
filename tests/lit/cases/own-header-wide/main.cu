// The project's own header maps CUDA's names to HIP's, for warps of 64 lanes.
#include <cstdio>
#include "vendor.h"
__global__ void k(int* o) {
  int s = 1;
  for (int d = WARP / 2; d; d /= 2) s += __shfl_xor_sync(0xffffffff, s, d, WARP);
  if (!threadIdx.x) *o = s - WARP;
}
int main() { int *d, h; cudaMalloc(&d, 4); k<<<1, WARP>>>(d); cudaMemcpy(&h, d, 4, cudaMemcpyDeviceToHost); printf("%d\n", h); }
