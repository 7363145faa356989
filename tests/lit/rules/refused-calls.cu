// RUN: %check-port --offload-arch=gfx1100
//--- calls.cu
#include <cuda.h>
#include <cuda_profiler_api.h>
#include <cudnn.h>
#include <cusolverRf.h>
#include <nvrtc.h>

void contexts(CUcontext context, CUdevice device, unsigned flags, CUctxCreateParams* parameters) {
  cuCtxSynchronize(), cuCtxGetFlags(&flags);
  // CHECK: hipDeviceSynchronize(), hipGetDeviceFlags(&flags);
  cuCtxCreate(&context, 0, device), cuCtxCreate(&context, parameters, 0, device), cuCtxPopCurrent(nullptr);
  // CHECK-NEXT: hipshiftCtxCreate(&context, 0, device), hipshiftCtxCreateWithParams(&context, parameters, 0, device), hipshiftCtxPopCurrent(nullptr);
}

void hints(cudaLimit limit, cusolverRfHandle_t handle) {
  cudaProfilerStart();
  // CHECK: hipshiftProfilerStart();
  cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 1), cudaDeviceSetLimit(cudaLimitStackSize, 1), cudaDeviceSetLimit(limit, 1);
  // CHECK-NEXT: hipshiftDeviceSetLimit(hipLimitPrintfFifoSize, 1), hipDeviceSetLimit(hipLimitStackSize, 1), hipshiftDeviceSetLimit(limit, 1);
  cusolverRfSetResetValuesFastMode(handle, CUSOLVERRF_RESET_VALUES_FAST_MODE_ON);
  // CHECK-NEXT: hipshiftsolverRfSetResetValuesFastMode(
}

__global__ void kernel(int) {}
void attributes(cudaLaunchConfig_t config, cudaStreamAttrValue value) {
  config.attrs->id = cudaLaunchAttributePriority;
  cudaLaunchKernelEx(&config, kernel, 1), cudaStreamSetAttribute(0, cudaStreamAttributeAccessPolicyWindow, &value);
  // CHECK: hipshiftLaunchKernelEx(&config, kernel, 1), hipshiftStreamSetAttribute(0,
  cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, 1), cudaCtxResetPersistingL2Cache();
  // CHECK-NEXT: hipshiftDeviceSetLimit(hipshiftLimitPersistingL2CacheSize, 1), hipshiftCtxResetPersistingL2Cache();
}

void others(cudaGraphNode_t to, cudaGraphNode_t from, nvrtcProgram program, char* p, cudaMemcpyKind kind) {
  cudaGraphKernelNodeCopyAttributes(to, from), nvrtcGetCUBIN(program, p);
  // CHECK: hipshiftGraphKernelNodeCopyAttributes(to, from), hiprtcGetCode(program, p);
  cudaMemcpy2DAsync(p, 1, p, 1, 1, 1, cudaMemcpyHostToDevice), cudaMemcpy2DAsync(p, 1, p, 1, 1, 1, kind, 0);
  // CHECK-NEXT: hipshiftMemcpy2DAsync({{.*}}), hipshiftMemcpy2DAsync(
  cudaMemcpy2DAsync(p, 1, p, 1, 1, 1, cudaMemcpyDeviceToHost);
  // CHECK-NEXT: hipMemcpy2DAsync(
}

void refused(int* value, cusolverRfHandle_t handle, cudaExternalSemaphore_t* semaphore) {
  cudaDeviceGetAttribute(value, cudaDevAttrMaxSurface2DWidth, 0);
  // FINDING-DAG: calls.cu:[[@LINE-1]]:{{.*}} error: 'cudaDevAttrMaxSurface2DWidth' is an attribute that HIP's query refuses
  cusolverRfBatchAnalyze(handle);
  // FINDING-DAG: calls.cu:[[@LINE-1]]:{{.*}} error: 'cusolverRfBatchAnalyze' compiles, and ROCm refuses it
  cudaImportExternalSemaphore(semaphore, nullptr);
  // FINDING-DAG: calls.cu:[[@LINE-1]]:{{.*}} error: 'cudaImportExternalSemaphore' is refused by ROCm on Linux
  *value = CUDNN_CONVOLUTION;
  // FINDING-DAG: calls.cu:[[@LINE-1]]:{{.*}} error: 'CUDNN_CONVOLUTION' flips the filter
}
//--- pasted.cpp
#include <cuda.h>
#define DRIVER(name, ...) cu##name(__VA_ARGS__)
void pop(CUcontext* context) { DRIVER(CtxPopCurrent, context); }
// CHECK: #define DRIVER(name, ...) hipshift##name(
