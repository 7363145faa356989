// A fragment's element is compared as a half, and its size goes into min, through an alias of the namespace.
#include <cstdio>
#include <mma.h>
namespace w = nvcuda::wmma;
__global__ void k(float* o) {
  w::fragment<w::accumulator, 16, 16, 16, __half> c;
  w::fill_fragment(c, __float2half(NAN));
  o[0] = c.x[0] >= __float2half(0.f);
  o[1] = min(blockDim.x, c.num_elements - 1) / 2;
}
int main() { float *d, h[2]; cudaMalloc(&d, 8); k<<<1, 32>>>(d); cudaMemcpy(h, d, 8, cudaMemcpyDeviceToHost); printf("%g %g\n", h[0], h[1]); }
