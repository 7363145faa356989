// The program's macros, and the build's, must not rewrite ROCm's headers or a shim.
// RUN: %check-port -DMASK1=3 -DinRow=5
//--- flags.cu
#include <cuda_runtime.h>
static_assert(MASK1 == 3 && inRow == 5, "");
__global__ void kernel(int* value) { *value = __shfl_sync(~0u, *value, inRow); }
// CHECK-LABEL: //--- flags.cu
// CHECK: #pragma push_macro("MASK1")
// CHECK-NEXT: #undef MASK1
// CHECK-NEXT: #include <hip/hip_runtime.h>
// CHECK-NEXT: #pragma pop_macro("MASK1")
// CHECK: #undef inRow
// CHECK-NEXT: #include "hipshift/warp.h"
// CHECK: #pragma pop_macro("inRow")
//--- sizes.h
#define AP 7
#define HARMLESS 8
#define batchCount(all) (all)
//--- library.cu
#include "sizes.h"
#include <cublas_v2.h>
#include <cublas_api.h>
static_assert(AP == 7, "");
// CHECK-LABEL: //--- library.cu
// CHECK: #include "sizes.h"
// CHECK-NEXT: #pragma push_macro("AP")
// CHECK-NEXT: #undef AP
// CHECK-NEXT: #include <hipblas/hipblas.h>
// CHECK-NEXT: #pragma pop_macro("AP")
// CHECK-NEXT: static_assert
