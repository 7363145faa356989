// RUN: %check-port
//--- bare.cu
/* A heading. */

/// Documents the kernel.
__global__ void kernel(int* v) { *v = threadIdx.x; }
int length(const char* text) { return strlen(text); }
// CHECK-LABEL: /* A heading. */
// CHECK-EMPTY:
// CHECK-NEXT: #include <hip/hip_runtime.h>
// CHECK-NEXT: #include <string.h>
// CHECK-NEXT: /// Documents the kernel.
//--- guarded.cuh
#ifndef GUARDED
#define GUARDED // the guard
__device__ inline int lane() { return threadIdx.x; }
#endif
// CHECK: #define GUARDED // the guard
// CHECK-NEXT: #include <hip/hip_runtime.h>
//--- body.cuh
v = threadIdx.x;
// CHECK-LABEL: //--- body.cuh
// CHECK-NOT: #include
//--- shared.h
#ifdef __CUDACC__
__host__ __device__
#endif
inline int both() { return 1; }
//--- late.cu
// CHECK-LABEL: //--- late.cu
#include "guarded.cuh"
#include "shared.h"
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK-NEXT: #include "guarded.cuh"
__global__ void late(int v) {
#include "body.cuh"
}
//--- early.cu
// CHECK-LABEL: //--- early.cu
// CHECK-NOT: hip_runtime
#include <cstring>
#include <cuda.h>
// CHECK: #include <cstring>
// CHECK-NEXT: #include <hip/hip_runtime.h>
// CHECK-NOT: #include <
__global__ void early() {}
void clear(int* v) { memset(v, 0, 4); }
//--- math.cu
// CHECK-LABEL: //--- math.cu
// CHECK: #include <math.h>
static_assert(sizeof(sqrt(1.0f)) == sizeof(float), "");
bool usable(float x) { return isfinite(x); }
//--- macro.cpp
#define T int
#include <cuda_runtime.h>
#include "shuffle.h"
T value = cudaSuccess;
//--- shuffle.h
#ifdef __CUDACC__
__device__ inline T first(T x) { return __shfl_sync(~0u, x, 0); }
#endif
//--- host.cpp
#include "shared.h"
int host() { return both(); }
//--- plain.cu
int plain() { return 1; }
