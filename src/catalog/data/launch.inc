// With no toolkit's version to go by, Clang turns a launch's parameters into a call of this.
extern "C" cudaError_t cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
// The device has the placement forms too.
__device__ void* operator new(size_t, void*) noexcept;
__device__ void* operator new[](size_t, void*) noexcept;
