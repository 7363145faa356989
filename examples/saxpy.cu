// y = a * x + y, launched through a macro as many projects do.
#include <cstdio>
#include <cuda_runtime.h>
#include <vector>

#define CHECK(call)                                                          \
  do {                                                                       \
    const cudaError_t status = (call);                                       \
    if (status != cudaSuccess) {                                             \
      fprintf(stderr, "line %d: %s\n", __LINE__, cudaGetErrorString(status)); \
      exit(1);                                                               \
    }                                                                        \
  } while (0)

#define LAUNCH(kernel, count, ...) kernel<<<((count) + 255) / 256, 256>>>(__VA_ARGS__)

template <class T> __global__ void saxpy(int count, T a, const T* x, T* y) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    y[i] = a * x[i] + y[i];
}

int main() {
  const int count = 1000;
  const size_t bytes = count * sizeof(float);
  std::vector<float> x(count, 1.0f), y(count, 2.0f);

  float *deviceX, *deviceY;
  CHECK(cudaMalloc(&deviceX, bytes));
  CHECK(cudaMalloc(&deviceY, bytes));
  CHECK(cudaMemcpy(deviceX, x.data(), bytes, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpy(deviceY, y.data(), bytes, cudaMemcpyHostToDevice));

  LAUNCH(saxpy<float>, count, count, 3.0f, deviceX, deviceY);

  CHECK(cudaMemcpy(y.data(), deviceY, bytes, cudaMemcpyDeviceToHost));
  printf("y[0] = %g\n", y[0]);
  CHECK(cudaFree(deviceX));
  CHECK(cudaFree(deviceY));
}
