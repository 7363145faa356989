// RUN: %check-port --roc --miopen --experimental
#include <cublas_v2.h>
// CHECK: #include <rocblas/rocblas.h>
cublasStatus_t run(cublasHandle_t handle, float* f, cuComplex* c) {
  // CHECK: rocblas_status run(rocblas_handle handle, float* f, hipComplex* c) {
  cublasCscal(handle, 1, c, c, 1);
  // CHECK-NEXT: rocblas_cscal(handle, 1, (const rocblas_float_complex*)c, (rocblas_float_complex*)c, 1);
  return cublasSgemv(handle, CUBLAS_OP_N, 1, 1, f, f, 1, f, 1, f, f, 1);
  // CHECK-NEXT: return rocblas_sgemv(handle, rocblas_operation_none,
}
