// RUN: %check-port
#include <algorithm>
float host(float a, size_t n, int i) { return min(a, 1.5f) + max(n, n) + min(i, 1) + std::min(a, a); }
// CHECK: return hipshift::min(a, 1.5f) + hipshift::max(n, n) + min(i, 1) + std::min(a, a);
__device__ float device(float a, int i, unsigned u) { return min(a, a) + min(i, u); }
// CHECK: return min(a, a) + hipshift::min(i, u);
__host__ __device__ float both(unsigned u, int i) {
#ifdef __CUDA_ARCH__
  return min(__brev(u), i) / 2;
  // CHECK: return hipshift::min(__brev(u), i) / 2;
#endif
  return 0;
}
#ifdef OTHER
double skipped(double a) { return max(a, a); }
// CHECK: return hipshift::max(a, a);
#endif
