// RUN: %check-port
#include <cuda.h>
#include <dlfcn.h>
void find(void** f, const char* name) {
  cudaGetDriverEntryPoint("cuMemAddressReserve", f, cudaEnableDefault);
  // CHECK: hipGetDriverEntryPoint("hipMemAddressReserve", f,
  cuGetProcAddress("cuTensorMapEncodeTiled", f, 12000, 0, nullptr);
  // FINDING: :[[@LINE-1]]:20: error: HIP has no function that can be looked up in place of "cuTensorMapEncodeTiled"
  cuGetProcAddress("cuCtxPopCurrent", f, 12000, 0, nullptr);
  // FINDING: :[[@LINE-1]]:20: error: HIP has no function
  cudaGetDriverEntryPoint(name, f, cudaEnableDefault);
  // FINDING: :[[@LINE-1]]:3: error: the name that is looked up here stays CUDA's
  void* library = dlopen("libcuda.so.1", RTLD_NOW);
  // FINDING: :[[@LINE-1]]:26: error: "libcuda.so.1" is NVIDIA's library {{.*}}[runtime-source]
  *f = dlsym(library, "cuInit");
  // FINDING: :[[@LINE-1]]:23: error: ROCm's libraries have no "cuInit"
  *f = dlsym(dlopen("libcudaplugin.so", RTLD_NOW), "cudaPluginMain");
  name = "cannot open libcuda.so.1";
}
