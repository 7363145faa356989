// RUN: %check-port
// RUN: hipshift %t/cuda/spelled.cu -o - | not grep hipshiftPlain
//--- spelled.cu
#include <cublas_v2.h>
void spelled(cublasHandle_t h, cublasMath_t saved, float* p) {
  cublasSetMathMode(h, CUBLAS_TF32_TENSOR_OP_MATH);
  // CHECK: hipblasSetMathMode(h, HIPBLAS_DEFAULT_MATH);
  cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, p, p, CUDA_R_32F, 1, p, CUDA_R_32F, 1, p, p, CUDA_R_32F, 1,
               CUBLAS_COMPUTE_32F_FAST_16F, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
  // CHECK: HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
  cublasSetMathMode(h, saved);
}
//--- variable.cu
#include <cublasLt.h>
#include <cublas_v2.h>
#define CALL(function, ...) function(__VA_ARGS__)
bool chosen(cublasHandle_t h, cublasLtMatmulDesc_t* description, bool fast, float* p, cudaDataType data) {
  cublasComputeType_t type = fast ? CUBLAS_COMPUTE_32F_FAST_TF32 : CUBLAS_COMPUTE_32F;
  // CHECK: type = fast ? HIPBLAS_COMPUTE_32F_FAST_TF32 : HIPBLAS_COMPUTE_32F;
  cublasLtMatmulDescCreate(description, type, CUDA_R_32F);
  // CHECK-NEXT: (description, hipshiftPlainCompute(type), HIP_R_32F);
  cublasSetMathMode(h, fast ? CUBLAS_TF32_TENSOR_OP_MATH : CUBLAS_DEFAULT_MATH);
  // CHECK-NEXT: (h, hipshiftPlainMath(fast ? HIPBLAS_TF32_TENSOR_OP_MATH : HIPBLAS_DEFAULT_MATH));
  cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, p, p, data, 1, p, data, 1, p, p, data, 1, data, CUBLAS_GEMM_ALGO3);
  CALL(cublasSetMathMode, h, CUBLAS_PEDANTIC_MATH);
  // FINDING: variable.cu:[[@LINE-1]]:8: error: 'cublasSetMathMode' may get a mode that ROCm refuses
  return type == CUBLAS_COMPUTE_32F_FAST_TF32;
  // CHECK: return type == HIPBLAS_COMPUTE_32F_FAST_TF32;
}
