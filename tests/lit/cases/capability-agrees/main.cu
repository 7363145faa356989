// The host picks a block size by the compute capability, and the kernel by __CUDA_ARCH__.
#include <cstdio>
__global__ void k(int* out) {
#if __CUDA_ARCH__ >= 1000
  *out = 3;
#elif __CUDA_ARCH__ >= 800
  *out = 2;
#else
  *out = 1;
#endif
}
int main() {
  cudaDeviceProp p;
  cudaGetDeviceProperties(&p, 0);
  int minor, *d, h;
  cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, 0);
  cudaMalloc(&d, 4);
  k<<<1, 1>>>(d);
  cudaMemcpy(&h, d, 4, cudaMemcpyDeviceToHost);
  printf("%d %d %d\n", h, p.major >= 10 ? 3 : p.major >= 8 ? 2 : 1, minor);
}
