// The values are tested in shims/arithmetic/types.cu.
// RUN: %check-port
#include <cstdint>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
// CHECK: #include "hipshift/half_raw.h"
// CHECK: #include "hipshift/small_float_casts.h"

#define QUANTIZE(x) static_cast<int8_t>(x)
// CHECK: #define QUANTIZE(x) static_cast<int8_t>(hipshift::saturating(x))
#define AS(T, x) ((T)(x))
// CHECK: #define AS(T, x) (hipshift::convert<T>((x)))

template <class T> __global__ void mean(T* sum, size_t n, int small) {
  *sum = *sum / static_cast<T>(n) / T(n) / (T)n / T(small) / AS(T, n);
  // CHECK: *sum = *sum / hipshift::convert<T>(n) / hipshift::convert<T>(n) / hipshift::convert<T>(n) / T(small) / AS(T, n);
  sum[1] = n;
  // CHECK: hipshift::assignable(sum[1]) = n;
#ifdef UNPORTABLE
  T count = n;
  // FINDING: :[[@LINE-1]]:13: error: HIP's 16-bit floats have no conversion from this type [different-type]
#endif
}
template __global__ void mean(__nv_bfloat16*, size_t, int);
template __global__ void mean(__half*, size_t, int);
template __global__ void mean(double*, size_t, int);

__host__ __device__ void clear(__half& x) { x = 0; }
// CHECK: { hipshift::assignable(x) = 0; }

__global__ void convert(__half* h, __nv_bfloat16* b, int* out, long n) {
  out[0] = QUANTIZE(h[0]) + QUANTIZE(b[0]) + QUANTIZE(1.5f);
  out[1] = h[1];
  // CHECK: out[1] = hipshift::saturating(h[1]);
  h[2] = static_cast<bool>(h[0]) ? static_cast<float>(b[0]) : 0;
  // CHECK-NEXT: {{^}}  h[2] = static_cast<bool>(h[0]) ? static_cast<float>(b[0]) : 0;
  h[3] = 1;
  // CHECK-NEXT: {{^}}  h[3] = 1;
  b[1] /= n;
  // CHECK-NEXT: b[1] /= hipshift::convert<__hip_bfloat16>(n);
  h[4] = __half(b[2]);
  // CHECK-NEXT: h[4] = hipshift::convert<__half>(b[2]);
}

constexpr __half_raw one = {0x3c00}, zero = {0}, named = {.x = 1}, table[] = {0x4000, 0x4200};
// CHECK: one = {.x = 0x3c00}, zero = {0}, named = {.x = 1}, table[] = {{[{][{]}}.x = 0x4000}, {.x = 0x4200}};
constexpr __nv_bfloat16_raw brain = {0x3f80};
// CHECK-NEXT: brain = {0x3f80};
__device__ unsigned short low(unsigned short bits) {
  __half2_raw pair = {bits, 0x3c00};
  // CHECK: pair = {.x = hipshift::raw_member(bits), .y = hipshift::raw_member(0x3c00)};
  return pair.x;
  // CHECK-NEXT: return hipshift::raw_bits(pair.x);
}
__device__ constexpr nv_bfloat16 lowest() { return nv_bfloat16(__nv_bfloat16_raw{0xff7f}); }
__device__ __half_raw polled(volatile __half* value) { return *value; }
