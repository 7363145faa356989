// What HIP has beside the runtime's names.
#define hipLaunchKernelGGL(kernel, grid, block, bytes, stream, ...)                                          \
  do { (kernel)<<<(grid), (block), (bytes), (stream)>>>(__VA_ARGS__); } while (0)
#define HIP_KERNEL_NAME(...) __VA_ARGS__
