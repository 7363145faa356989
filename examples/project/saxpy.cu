// y = a * x + y, and the sum of the result by warps.
#include <cstdio>
#include <cuda_runtime.h>

__global__ void saxpyAndSum(int count, float a, const float* x, float* y, float* sum) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  float value = i < count ? y[i] = a * x[i] + y[i] : 0;
  for (int offset = warpSize / 2; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  if (threadIdx.x % 32 == 0)
    atomicAdd(sum, value);
}

int main() {
  const int count = 1000;
  float* memory;
  if (cudaMallocManaged(&memory, (2 * count + 1) * sizeof(float)) != cudaSuccess)
    return 1;
  float *x = memory, *y = x + count, *sum = y + count;
  for (int i = 0; i < count; ++i)
    x[i] = 1, y[i] = 2;
  *sum = 0;

  saxpyAndSum<<<(count + 255) / 256, 256>>>(count, 3.0f, x, y, sum);

  if (cudaDeviceSynchronize() != cudaSuccess)
    return 1;
  printf("sum = %g\n", *sum);
  return cudaFree(memory) != cudaSuccess;
}
