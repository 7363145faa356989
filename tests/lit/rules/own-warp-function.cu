// The program's overloads of warp functions, which HIP's templates would beat.
// RUN: %check-port
#include <cuda_fp16.h>
struct Pair { float value; int index; };
__device__ Pair __shfl_xor_sync(unsigned mask, const Pair& p, unsigned lanes) {
  // CHECK: __device__ Pair __shfl_xor_sync_(unsigned mask
  return {__shfl_xor_sync(mask, p.value, lanes), __shfl_xor_sync(mask, p.index, lanes)};
  // CHECK-NEXT: return {hipshift::shfl_xor_sync(mask, p.value, lanes), hipshift::shfl_xor_sync(
}
__device__ constexpr int __shfl_down_sync(unsigned, double2, int) { return 7; }
// CHECK: __device__ constexpr int __shfl_down_sync_(
template <class T> __device__ constexpr auto down(T value) { return __shfl_down_sync(~0u, value, 1); }
// CHECK-NEXT: { return __shfl_down_sync_(~0u, value, 1); }

__global__ void kernel(Pair* p) {
  *p = __shfl_xor_sync(~0u, *p, 1);
  // CHECK: *p = __shfl_xor_sync_(~0u, *p, 1);
  static_assert(down(double2{1, 2}) == 7 && sizeof(down('a')) == 4 && sizeof(down(1.0)) == 8, "");
  p[threadIdx.x].value = down(p[threadIdx.x].value);
}

#ifdef UNPORTABLE
__device__ Pair __shfl_up_sync(unsigned, Pair p, unsigned) { return p; }
template <class T> __device__ T across(T value) { return __shfl_up_sync(~0u, value, 1); }
// FINDING: :[[@LINE-1]]:58: error: {{.*}} [ambiguous-name]
__global__ void halves(Pair* p, __half* h) { *p = across(*p), *h = across(*h); }
#endif
