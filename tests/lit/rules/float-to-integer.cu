// RUN: %check-port
#include <cfloat>
#include <cmath>
template <class T> __device__ T largest() { return T(INFINITY); }
// CHECK: return hipshift::clampedCast<T>(INFINITY);
__device__ int orElse(bool has, float x, float otherwise = FLT_MAX) { return (int)(has ? x : otherwise); }
// CHECK: return hipshift::clampedCast<int>(has ? x : otherwise);
__device__ void differ(double x, long long* wide, unsigned char* pixel, int* narrow) {
  wide[0] = x * 2;
  // CHECK: wide[0] = hipshift::clampedCast<long long>(x * 2);
  wide[1] = (unsigned long long)x + static_cast<long>(x);
  // CHECK: wide[1] = hipshift::clampedCast<unsigned long long>(x) + hipshift::clampedCast<long>(x);
  wide[2] *= x;
  // CHECK: hipshift::clamping(wide[2]) *= x;
  *pixel = x;
  // CHECK: *pixel = hipshift::clampedCast<unsigned char>(x);
  *narrow = largest<int>() + (largest<double>() > x) + orElse(x > 0, x);
  // CHECK: *narrow = largest<int>()
}

// CHECK: __device__ void agree(
// CHECK-NOT: hipshift::clamp
__device__ void agree(double x, long long* wide, unsigned char* pixel, int* narrow) {
  *narrow = (int)x + (unsigned)x + (short)x + (int)2.5;
  *wide = fmin(fmax(x, -1e9), 1e9);
  pixel[0] = fmax(x, 0.0);
  pixel[1] = x < 0 ? 0 : x;
}
long long onHost(double x) { return x; }
