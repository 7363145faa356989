// Code behind a macro that only the device's pass defines needs five rewrites that depend on types.
#include <cstdio>
#include <cuda_fp16.h>
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 530
#define HAS_HALF 1
#endif
#if __has_include("cuda_bf16.h")
#define BF 2
#else
#define BF 0
#endif
__device__ float2 operator*(float2 a, float s) { return make_float2(a.x * s, a.y); }
__global__ void k(float* o) {
#if HAS_HALF
  half2 a = __floats2half2_rn(NAN, 1), b = __floats2half2_rn(1, 2);
  float4 v = {1};
  dim3 d = threadIdx; uint3 u = blockDim;
  o[0] = (a <= b) + v.y + u.x + d.x; o[1] = (make_float2(1, 2) * 3).y + BF;
#endif
}
int main() { float *d, h[2]; cudaMalloc(&d, 8); k<<<1, 1>>>(d); cudaMemcpy(h, d, 8, cudaMemcpyDeviceToHost); printf("%g %g\n", h[0], h[1]); }
