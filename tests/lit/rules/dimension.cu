// RUN: %check-port
__global__ void kernel(uint3* out) {
  uint3 thread = threadIdx;
  dim3 block = blockIdx;
  // CHECK: uint3 thread = hipshift::toUint3(threadIdx);
  // CHECK-NEXT: dim3 block = blockIdx;
  out[0] = blockIdx, out[1] = blockDim;
}
void run(uint3 size) {
  dim3 grid;
  grid = make_uint3(1, 2, 3);
  // CHECK: grid = hipshift::toDim3(make_uint3(1, 2, 3));
  kernel<<<size, grid>>>(nullptr);
  // CHECK-NEXT: hipLaunchKernelGGL(kernel, hipshift::toDim3(size), grid, 0, 0, nullptr);
  size = grid;
}
__device__ unsigned flat(const uint3& index) { return index.y * 8 + index.x; }
__global__ void bound(unsigned* out) { const uint3& block = blockIdx; out[flat(threadIdx)] = block.x; }
// CHECK: block = hipshift::toUint3(blockIdx); out[flat(hipshift::toUint3(threadIdx))]
