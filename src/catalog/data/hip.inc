// What HIP has beside the runtime's names.
#define hipLaunchKernelGGL(kernel, grid, block, bytes, stream, ...)                                          \
  do { (kernel)<<<(grid), (block), (bytes), (stream)>>>(__VA_ARGS__); } while (0)
#define HIP_KERNEL_NAME(...) __VA_ARGS__
// Earlier ports call these. A context's flags and configurations are numbers here, as the driver is not declared.
cudaError_t hipCtxSynchronize(), hipCtxGetFlags(unsigned*), hipCtxGetCacheConfig(void*), hipCtxSetCacheConfig(int),
    hipCtxSetSharedMemConfig(int);
