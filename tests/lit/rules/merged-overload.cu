// RUN: %check-port
#include <cuda.h>
constexpr int side(cudaError_t) { return 1; }
constexpr int side(CUresult) { return 2; }
// CHECK: constexpr int side(hipError_t)
// CHECK-NEXT: constexpr int side(hipshift::DriverResult)
template <class T> constexpr int check(T result) { return result ? side(result) : 0; }
#define CHECKED(call) check((call))
static_assert(side(cudaErrorInvalidValue) == 1 && side(CUDA_ERROR_INVALID_VALUE) == 2, "");
static_assert(CHECKED(cudaErrorInvalidValue) == 1 && CHECKED(CUDA_ERROR_INVALID_VALUE) == 2, "");
int run() { return CHECKED(cuInit(0)) + CHECKED(cudaFree(0)); }
// CHECK: CHECKED(hipshift::DriverResult(hipInit(0))) + CHECKED(hipFree(0));
