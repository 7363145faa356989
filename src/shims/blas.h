// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// cuBLAS takes a data type where hipBLAS takes only a compute type.
#ifndef HIPSHIFT_BLAS_H
#define HIPSHIFT_BLAS_H

#include <hipblas/hipblas.h>

namespace hipshift {

// Passes the compute type that a data type stands for to `gemm`.
template <class Gemm> hipblasStatus_t withComputeType(hipDataType type, Gemm gemm) {
  switch (type) {
  case HIP_R_16F:
    return gemm(HIPBLAS_COMPUTE_16F);
  case HIP_R_32F:
  case HIP_C_32F:
    return gemm(HIPBLAS_COMPUTE_32F);
  case HIP_R_64F:
  case HIP_C_64F:
    return gemm(HIPBLAS_COMPUTE_64F);
  case HIP_R_32I:
    return gemm(HIPBLAS_COMPUTE_32I);
  default:
    return HIPBLAS_STATUS_NOT_SUPPORTED;
  }
}

} // namespace hipshift

template <class = void>
hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB, int m,
                              int n, int k, const void* alpha, const void* a, hipDataType typeA, int lda,
                              const void* b, hipDataType typeB, int ldb, const void* beta, void* c,
                              hipDataType typeC, int ldc, hipDataType type, hipblasGemmAlgo_t algorithm) {
  return hipshift::withComputeType(type, [&](hipblasComputeType_t compute) {
    return hipblasGemmEx(handle, opA, opB, m, n, k, alpha, a, typeA, lda, b, typeB, ldb, beta, c, typeC, ldc,
                         compute, algorithm);
  });
}

// cuBLAS also takes arrays of constant pointers.
template <class = void>
hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB,
                                     int m, int n, int k, const void* alpha, const void* const* a,
                                     hipDataType typeA, int lda, const void* const* b, hipDataType typeB,
                                     int ldb, const void* beta, void* const* c, hipDataType typeC, int ldc,
                                     int count, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {
  return hipblasGemmBatchedEx(handle, opA, opB, m, n, k, alpha, const_cast<const void**>(a), typeA, lda,
                              const_cast<const void**>(b), typeB, ldb, beta, const_cast<void**>(c), typeC,
                              ldc, count, compute, algorithm);
}

template <class = void>
hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB,
                                     int m, int n, int k, const void* alpha, const void* const* a,
                                     hipDataType typeA, int lda, const void* const* b, hipDataType typeB,
                                     int ldb, const void* beta, void* const* c, hipDataType typeC, int ldc,
                                     int count, hipDataType type, hipblasGemmAlgo_t algorithm) {
  return hipshift::withComputeType(type, [&](hipblasComputeType_t compute) {
    return hipblasGemmBatchedEx(handle, opA, opB, m, n, k, alpha, a, typeA, lda, b, typeB, ldb, beta, c,
                                typeC, ldc, count, compute, algorithm);
  });
}

template <class = void>
hipblasStatus_t
hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB, int m,
                            int n, int k, const void* alpha, const void* a, hipDataType typeA, int lda,
                            long long strideA, const void* b, hipDataType typeB, int ldb, long long strideB,
                            const void* beta, void* c, hipDataType typeC, int ldc, long long strideC,
                            int count, hipDataType type, hipblasGemmAlgo_t algorithm) {
  return hipshift::withComputeType(type, [&](hipblasComputeType_t compute) {
    return hipblasGemmStridedBatchedEx(handle, opA, opB, m, n, k, alpha, a, typeA, lda, strideA, b, typeB,
                                       ldb, strideB, beta, c, typeC, ldc, strideC, count, compute, algorithm);
  });
}

#endif
