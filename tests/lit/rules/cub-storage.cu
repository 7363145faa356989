// Barriers between two uses of a collective's storage, scratch space that may not be aligned, and shapes that fail.
// RUN: %check-port
// The expected line follows from the program: it runs no device algorithm.
// RUN: %run-on-model %t/hip | grep -x "8128 16256 24384 32512"
#include <cstdio>
#include <cub/cub.cuh>
// CHECK: #include "hipshift/cub_scratch.h"

using Reduce = cub::BlockReduce<int, 128>;

__device__ int total(int x) {
  __shared__ Reduce::TempStorage storage;
  return Reduce(storage).Sum(x);
  // CHECK: {{^}}  __syncthreads();
  // CHECK-NEXT: {{^}}  return Reduce(storage).Sum(x);
}

__global__ void twice(int* out) {
  __shared__ Reduce::TempStorage storage;
  const int x = threadIdx.x;
  const int first = Reduce(storage).Sum(x);
  // CHECK: const int x = threadIdx.x;
  // CHECK-NEXT: const int first =
  const int second = Reduce(storage).Sum(2 * x) + 0;
  // CHECK-NEXT: const int second = (__syncthreads(), Reduce(storage).Sum(2 * x)) + 0;
  int more[2];
  for (int i = 0; i < 2; ++i)
    more[i] = total((3 + i) * x);
  if (x == 0)
    printf("%d %d %d %d\n", first, second, more[0], more[1]);
}

__global__ void safe(int* out) {
  // CHECK: void safe(
  // CHECK-NOT: __syncthreads
  using Load = cub::BlockLoad<int, 128, 2>;
  using OneWarp = cub::BlockReduce<int, 32>;
  __shared__ Reduce::TempStorage one, other;
  __shared__ Load::TempStorage unused;
  __shared__ OneWarp::TempStorage small;
  int items[2];
  for (int i = 0; i < 4; ++i) {
    Load(unused).Load(out, items);
    Load(unused).Load(out + 256, items);
    if (out[0] != 0)
      out[1] = Reduce(one).Sum(items);
    else
      out[2] = Reduce(one).Sum(i);
    out[3] = Reduce(other).Sum(items);
    if (threadIdx.x < 32)
      out[4] = OneWarp(small).Sum(i) + OneWarp(small).Sum(1);
    __syncthreads(); // The program's own.
    // CHECK: __syncthreads(); // The program's own.
    // CHECK-NOT: __syncthreads
  }
#ifdef UNPORTABLE
  __shared__ cub::WarpReduce<int, 7>::TempStorage odd;
  // FINDING: :[[@LINE-1]]:19: error: at this width hipCUB serves only the first warp
  cub::BlockRadixSort<int, 16, 2, cub::NullType, 4, true, cub::BLOCK_SCAN_WARP_SCANS, cudaSharedMemBankSizeFourByte, 8>()
      .Sort(items);
  // FINDING: :[[@LINE-1]]:8: error: hipCUB's BlockRadixSort sorts wrongly in a block of several rows
#endif
}

// A template that is not instantiated for AMD, since a device algorithm takes long to compile.
template <class T> void scans(T* data, int n, char* arena, void* given) {
  void* own = nullptr;
  size_t bytes = 0;
  cub::DeviceScan::InclusiveSum(own, bytes, data, data, n);
  // CHECK: InclusiveSum(own, bytes,
  cudaMalloc(&own, bytes);
  cub::DeviceScan::InclusiveSum(own, bytes, data, data, n);
  // CHECK: InclusiveSum(own, bytes,
  void* carved = arena + n;
  cub::DeviceScan::ExclusiveSum(carved, bytes, data, data, n);
  // CHECK: ExclusiveSum(HIPSHIFT_ALIGNED(carved, bytes), data,
  CubDebug(cub::DeviceSelect::Unique(given, bytes, data, data, data, n));
  // CHECK: Unique(HIPSHIFT_ALIGNED(given, bytes), data,
}
#ifdef UNPORTABLE
template void scans(int*, int, char*, void*);
#endif

int main() {
  twice<<<1, 128>>>(nullptr);
  cudaDeviceSynchronize();
}
