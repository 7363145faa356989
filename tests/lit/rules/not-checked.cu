// Where types are missing, a construct gets a rewrite that suits every type, or an error.
// RUN: %check-port
//--- any-type.cu
#include <cuda_fp16.h>
// CHECK: #include "hipshift/comparisons.h"
#ifdef UNPORTABLE
#include <sdk.h>
// FINDING: any-type.cu:[[@LINE-1]]:11: warning: 'sdk.h' was not found{{.*}} [partial-parse]
__device__ bool less(Sdk a) { return min(a.x, 1) <= a.y; }
// CHECK: return hipshift::min(a.x, 1) <= a.y;
#endif
//--- no-rewrite.cu
#ifdef UNPORTABLE
#include <sdk.h>
template <class T> T max(T, T, T = {});
__device__ float2 operator*(float2, float);
__global__ void k(Sdk a, int* lock) {
  dim3 grid{a.x};
  // FINDING: no-rewrite.cu:[[@LINE-1]]:3: error: Clang could not resolve this line, and HIP takes other values in these braces than CUDA [not-checked]
  while (atomicCAS(a.lock, 0, 1)) {}
  // FINDING: no-rewrite.cu:[[@LINE-1]]:10: error: {{.*}} lock [not-checked]
  float2 v = make_float2(1, 2) * a.x;
  // FINDING: no-rewrite.cu:[[@LINE-1]]:32: error: {{.*}} operators for vectors{{.*}} [not-checked]
  a.call(*lock);
}
int most(Sdk a) { return max(a.x, 1); }
// FINDING: no-rewrite.cu:[[@LINE-1]]:26: error: the types of this call are not known{{.*}} [not-checked]
#endif
//--- with-std.cu
#include <algorithm>
using namespace std;
#ifdef UNPORTABLE
#include <sdk.h>
double most(Sdk a) { return max(a.x, 0.5); }
// CHECK: return hipshift::or_std::max(a.x, 0.5);
#endif
