// One template makes a float2 and a struct from the same two values, and zeroes three kinds of type.
#include <cstdio>
struct Pair { float x, y; };
template <class T> __host__ __device__ T make(float a) { T v = {a, 2 * a}; return v; }
template <class T> __host__ __device__ T none() { return T{0.0f}; }
__global__ void k(float* o) { o[0] = make<float2>(1).y + make<Pair>(2).y; o[1] = none<float3>().z + none<Pair>().y + none<float>(); }
int main() { float *d, h[2]; cudaMalloc(&d, 8); k<<<1, 1>>>(d); cudaMemcpy(h, d, 8, cudaMemcpyDeviceToHost); printf("%g %g\n", h[0], h[1]); }
