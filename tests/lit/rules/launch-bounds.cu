// RUN: %check-port
#define BOUNDS(threads, blocks) __launch_bounds__(threads, blocks)
// CHECK: #define BOUNDS(threads, blocks) __launch_bounds__(threads)
template <int A, int B> constexpr int sum = A + B;
__global__ void __launch_bounds__((sum<64, 64>), 2, 1) three() {}
// CHECK: __launch_bounds__((sum<64, 64>)) three()
__global__ void __launch_bounds__(128) one() {}
// CHECK: __launch_bounds__(128) one()
__global__ void BOUNDS(64, 4) two() {}
