// A project's own copy of a header that hides its functions behind the toolkit's include guards.
// RUN: %check-port
//--- helper.h
#ifdef __DRIVER_TYPES_H__
// CHECK: #ifdef HIP_INCLUDE_HIP_DRIVER_TYPES_H
inline const char* describe(cudaError_t status) { return cudaGetErrorName(status); }
#endif
#ifdef CUBLAS_API_H_
// CHECK: #ifdef HIPBLAS_H
inline const char* describe(cublasStatus_t status) {
  switch (status) {
  case CUBLAS_STATUS_SUCCESS:
    return "fine";
  case CUBLAS_STATUS_LICENSE_ERROR:
    return "licence";
  default:
    return "other";
  }
  // CHECK: return "fine";
  // CHECK-NEXT: default:
}
#endif
#ifdef NV_NPPIDEFS_H
inline const char* describe(NppStatus status) { return status == NPP_SUCCESS ? "fine" : "other"; }
#endif
//--- main.cu
#include <cublas_v2.h>
#include "helper.h"
bool isFatal(cudaError_t status) {
  switch (status) {
  case cudaErrorMisalignedAddress: case cudaErrorIllegalAddress: return *describe(status) == *describe(CUBLAS_STATUS_SUCCESS);
  // CHECK: {{^ *}}case hipErrorIllegalAddress: return
  default: return false;
  }
}
