// An overload that the project's own path for AMD calls keeps its name, as that path is left alone.
// RUN: %check-port
struct Pair { float value; int index; };
__device__ Pair __shfl_up(Pair p, unsigned) { return p; }
// CHECK: __device__ Pair __shfl_up(Pair p
#ifdef __HIP_PLATFORM_AMD__
#define UP(value) __shfl_up (value, 1)
#else
#define UP(value) value
#endif
__global__ void kernel(Pair* p) { *p = UP(*p), *p = __shfl_up(*p, 2); }
// CHECK: *p = __shfl_up(*p, 2);
