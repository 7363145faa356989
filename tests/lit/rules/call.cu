// RUN: %check-port
//--- direct.cu
#include <cublas_v2.h>
#include <cuda.h>
template <class T, int N> __global__ void kernel(T*) {}
template <class K> void prepare(K k) { cudaFuncSetAttribute(k, cudaFuncAttributePreferredSharedMemoryCarveout, 1); }
// CHECK: hipFuncSetAttribute((const void*)k, hipFuncAttributePreferredSharedMemoryCarveout, 1);
#define INSPECT(k) cudaFuncGetAttributes(&attributes, k)
// CHECK: hipFuncGetAttributes(&attributes, (const void*)(k))

void run(void** arguments, int* host, const void* erased, cudaGraph_t graph, cudaMemLocation location) {
  cudaFuncAttributes attributes;
  prepare(kernel<int, 1>);
  INSPECT((kernel<int, 2>));
  cudaLaunchKernel(kernel<int, 2>, 1, 1, arguments);
  // CHECK: hipLaunchKernel((const void*)(kernel<int, 2>), 1, 1, arguments);
  cudaLaunchKernel(erased, 1, 1, arguments);
  // CHECK-NEXT: hipLaunchKernel(erased, 1, 1, arguments);
  cudaLaunchCooperativeKernel((void*)kernel<int, 2>, 1, 1, arguments);
  // CHECK-NEXT: hipLaunchCooperativeKernel((void*)kernel<int, 2>, 1, 1, arguments, 0, 0);
  cudaHostGetDevicePointer(&host, host, 0);
  // CHECK-NEXT: hipHostGetDevicePointer((void**)&host, host, 0);
  cudaEvent_t event;
  cudaEventCreate(&event), cudaEventCreate(&event, 0);
  // CHECK: hipEventCreate(&event), hipEventCreateWithFlags(&event, 0);
  cudaGraphExec_t executable;
  cudaGraphInstantiate(&executable, graph);
  // CHECK: hipGraphInstantiateWithFlags(&executable, graph, 0);
  cudaMemAdvise(host, 4, cudaMemAdviseSetReadMostly, 0), cudaMemAdvise(host, 4, cudaMemAdviseSetReadMostly, location);
  // CHECK-NEXT: hipshiftMemAdvise(host, {{.*}} hipMemAdvise_v2(host,
  cudaMemPrefetchAsync(host, 4, location, 0);
  // CHECK-NEXT: hipMemPrefetchAsync_v2(host, 4, location, 0, 0);
}

void multiply(cublasHandle_t handle, const __half* one, __half* m) {
  cublasHgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, one, m, 2, m + 4, 2, one, &m[8], 2);
  // CHECK: (const hipblasHalf*)one, (const hipblasHalf*)m, 2, (const hipblasHalf*)(m + 4), 2, (const hipblasHalf*)one, (hipblasHalf*)&m[8], 2);
}

void CUDART_CB callback(struct cudaPitchedPtr, struct float4);
// CHECK: void callback(struct hipPitchedPtr, float4);
__global__ void __maxnreg__(64) hinted(const __grid_constant__ int n) {}
// CHECK-NEXT: __global__ void hinted(const int n) {}

//--- hidden.cu
// CHECK-LABEL: //--- hidden.cu
#include <cublas_v2.h>
// CHECK-DAG: #include "hipshift/blas.h"
// CHECK-DAG: #include "hipshift/overloads.h"
#define CREATE(...) cudaEventCreate(__VA_ARGS__)
// CHECK: hipEventCreate(__VA_ARGS__)
void run(cudaEvent_t* event, cudaGraphExec_t executable, cudaGraph_t graph, cudaMemLocation location, cublasHandle_t h) {
  CREATE(event), CREATE(event, 0);
  cudaGraphExecUpdateResultInfo info;
  // CHECK: hipshift::GraphExecUpdateResultInfo info;
  cudaGraphExecUpdate(executable, graph, &info);
  cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, 0, 0, CUDA_R_16F, 1, 0, CUDA_R_16F, 1, 0, 0, CUDA_R_16F, 1, CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
#ifdef OTHER
  cudaMemAdvise(event, 4, cudaMemAdviseSetReadMostly, location);
#endif
}
#define SHAPE CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1
#define GEMM(...) cublasHgemmBatched(__VA_ARGS__)
void batched(cublasHandle_t h, __half* one, __half** all) { GEMM(h, SHAPE, one, all, 1, all, 1, one, all, 1, 1); }
#ifdef UNPORTABLE
auto pointer = &cublasHgemm;
// FINDING: hidden.cu:[[@LINE-1]]:17: error: 'cublasHgemm' takes other arguments {{.*}} [different-signature]
#endif
