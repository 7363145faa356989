// Runtime functions that are passed, and not called.
// RUN: %check-port
//--- passed.cu
// CHECK: #include "hipshift/overloads.h"
template <cudaError_t (*Allocate)(void**, size_t)> struct Buffer { void* data; Buffer() { Allocate(&data, 8); } };
Buffer<cudaMallocHost> pinned;
// CHECK: Buffer<hipHostMalloc> pinned;
cudaError_t (*withFlags)(void**, size_t, unsigned) = cudaMallocHost;
template <class F, class... A> void call(F f, A... arguments) { f(arguments...); }
void run(void* p, float* q, size_t pitch) {
  call(cudaHostAlloc<void>, &p, 8, 0), call(cudaMallocManaged<float>, &q, 8, 1), call(cudaMallocPitch<float>, &q, &pitch, 8, 8);
  cudaMallocHost(&p, 8), cudaMallocHost(&q, 8);
}
#ifdef UNPORTABLE
cudaError_t (*launch)(const void*, dim3, dim3, void**, size_t, cudaStream_t) = cudaLaunchCooperativeKernel;
// FINDING: passed.cu:[[@LINE-1]]:80: error: HIP lacks this form of {{.*}} [different-signature]
#endif
//--- called.cu
// CHECK: //--- called.cu
// CHECK-NOT: overloads.h
#define PIN cudaMallocHost
void pin(float* p) { PIN(&p, 8), cudaMallocHost<float>(&p, 8); }
