// RUN: %check-port --roc --miopen --experimental
#include <cublas_v2.h>
// CHECK: #include <rocblas/rocblas.h>
#include <cusparse.h>
const cusparseOrder_t columns = CUSPARSE_ORDER_COL, rows = CUSPARSE_ORDER_ROW;
// CHECK: columns = rocsparse_order_column, rows = rocsparse_order_row;
const cublasStatus_t lacking = CUBLAS_STATUS_NOT_SUPPORTED, full = CUBLAS_STATUS_ALLOC_FAILED;
// CHECK-NEXT: lacking = rocblas_status_not_implemented, full = rocblas_status_memory_error;
cublasStatus_t run(cublasHandle_t handle, float* f, cuComplex* c) {
  // CHECK: rocblas_status run(rocblas_handle handle, float* f, hipComplex* c) {
  cublasCscal(handle, 1, c, c, 1);
  // CHECK-NEXT: rocblas_cscal(handle, 1, (const rocblas_float_complex*)c, (rocblas_float_complex*)c, 1);
  cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH);
  // CHECK-NEXT: rocblas_set_math_mode(handle, rocblas_default_math);
  return cublasSgemv(handle, CUBLAS_OP_N, 1, 1, f, f, 1, f, 1, f, f, 1);
  // CHECK-NEXT: return rocblas_sgemv(handle, rocblas_operation_none,
}
