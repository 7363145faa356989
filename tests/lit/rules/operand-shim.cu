// The expected line is what this program prints on an NVIDIA H200.
// RUN: %check-port
// RUN: %run-on-model %t/hip | grep -x "0 0 1 0 1 0 0 1 0 0 3"
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
// CHECK: #include "hipshift/atomic_overloads.h"
// CHECK: #include "hipshift/comparisons.h"

template <class T> __device__ bool atMost(T a, T b) { return a <= b; }

__global__ void compare(float nan, float2* sum) {
  const __half one = 1.0f, none = nan;
  const __half2 low = __floats2half2_rn(1, 2), mixed = __floats2half2_rn(1, 3), high = __floats2half2_rn(2, 3);
  const __nv_bfloat162 a = __floats2bfloat162_rn(1, 5), b = __floats2bfloat162_rn(2, 3), c = __floats2bfloat162_rn(6, 6);
  atomicAdd(sum, make_float2(1, 2));
  printf("%d %d %d %d %d %d %d %d %d %d %g\n", atMost(one, none), none >= one, atMost(1, 2), low != mixed, low != high,
         __floats2half2_rn(1, 4) <= high, a < b, a < c, a <= b, b > a, sum->x + sum->y);
}

int main() {
  float2* sum;
  cudaMalloc(&sum, sizeof *sum);
  cudaMemset(sum, 0, sizeof *sum);
  compare<<<1, 1>>>(NAN, sum);
  cudaDeviceSynchronize();
}
__device__ float bessel(float x) {
  static_assert(sizeof(exp10(x) + j0(x) + j1(x) + jn(2, x) + y0(x) + y1(x) + yn(2, x)) == sizeof(float), "");
  static_assert(sizeof(exp10(2.0)) == sizeof(double), "");
  return exp10(x) + jn(2, x);
}
