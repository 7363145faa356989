// CUB's warp scan comes in by a using-directive, and its result goes into min with an int.
#include <cstdio>
#include <cub/cub.cuh>
using namespace cub;
template <class T> using Scan = WarpScan<T>;
__global__ void k(float* out, int cap) {
  __shared__ typename Scan<unsigned>::TempStorage s[2];
  unsigned sum;
  Scan<unsigned>(s[threadIdx.x / 32]).InclusiveSum(1u, sum);
  out[threadIdx.x] = ::min(sum, cap) / 2;
}
int main() { float *d, h[64]; cudaMalloc(&d, sizeof h); k<<<1, 64>>>(d, 21); cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost); printf("%g %g %g\n", h[2], h[34], h[63]); }
