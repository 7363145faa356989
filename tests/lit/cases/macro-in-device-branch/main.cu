// A macro with min is used only in the device's pass of a function for both sides.
#include <cstdio>
#define CLAMP(a, b) min(a, b)
__host__ __device__ float half_of(unsigned n, int cap) {
#ifdef __CUDA_ARCH__
  return CLAMP(n, cap) / 2 + __popc(0);
#else
  return (n < (unsigned)cap ? n : cap) / 2;
#endif
}
__global__ void k(float* o) { *o = half_of(9, 7); }
int main() { float *d, h; cudaMalloc(&d, 4); k<<<1, 1>>>(d); cudaMemcpy(&h, d, 4, cudaMemcpyDeviceToHost); printf("%g %g\n", h, half_of(9, 7)); }
