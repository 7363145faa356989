// RUN: %check-port
namespace outer::inner {
struct Cell {};
__global__ void bump(Cell) {}
template <class T> __global__ void generic(T) {}
__global__ void closer(Cell) {}
void beside() { bump<<<1, 1>>>(Cell{}); }
// CHECK: void beside() { hipLaunchKernelGGL(bump,
}
namespace other {
struct Thing {};
__global__ void bump(Thing) {}
}
template <class T> __global__ void closer(T) {}
#define RUN(k, x) k<<<1, 1>>>(x)

void run(outer::inner::Cell cell) {
  bump<<<1, 1>>>(cell);
  // CHECK: hipLaunchKernelGGL(outer::inner::bump, 1, 1, 0, 0, cell);
  RUN(bump, other::Thing{});
  // CHECK-NEXT: RUN(other::bump, other::Thing{});
  generic<outer::inner::Cell><<<1, 1>>>(cell);
  // CHECK-NEXT: hipLaunchKernelGGL(outer::inner::generic<outer::inner::Cell>,
  closer<<<1, 1>>>(cell);
  // FINDING: :[[@LINE-1]]:3: error: nvcc also looks {{.*}} [kernel-lookup]
#ifdef OTHER
  generic<<<1, 1>>>(cell);
  // CHECK: hipLaunchKernelGGL(outer::inner::generic, 1, 1, 0, 0, cell);
#endif
}
