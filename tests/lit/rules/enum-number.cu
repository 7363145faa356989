// RUN: %check-port
#include <cstdio>
#include <cublas_v2.h>
static_assert((cublasOperation_t)1 == CUBLAS_OP_T && cudaMemcpyKind(1) == cudaMemcpyHostToDevice, "");
// CHECK: (hipblasOperation_t)HIPBLAS_OP_T == HIPBLAS_OP_T && hipMemcpyKind(1) ==
int fine(cublasStatus_t status, cublasOperation_t op) {
  printf("%d %d\n", status, int(op));
  return status != 0 || status || op == CUBLAS_OP_N;
}
cublasOperation_t fromFlag(int transposed) { return static_cast<cublasOperation_t>(transposed); }
// FINDING: :[[@LINE-1]]:53: error: 'cublasOperation_t' is used as a number{{.*}} [enum-number]
char letter(cublasOperation_t op) { return "NTC"[op]; }
// FINDING: :[[@LINE-1]]:44: error: {{.*}} [enum-number]
int rows(cublasOperation_t op) { return op ? 1 : 2; }
// FINDING: :[[@LINE-1]]:41: error: {{.*}} [enum-number]
bool isUpper(cublasFillMode_t mode) { return mode == 1; }
// FINDING: :[[@LINE-1]]:51: error: {{.*}} [enum-number]
cublasSideMode_t side{};
// FINDING: :[[@LINE-1]]:22: error: {{.*}} [enum-number]
