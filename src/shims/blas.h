// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// cuBLAS takes a data type where hipBLAS takes only a compute type, and __half where it takes 16-bit
// integers.
#ifndef HIPSHIFT_BLAS_H
#define HIPSHIFT_BLAS_H

#include <hip/hip_fp16.h>
#include <hipblas/hipblas.h>

namespace hipshift {

// Passes the compute type that a data type stands for to `gemm`. cuBLAS refuses the same other types.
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

template <class T> T asLibraryHalf(T other) { return other; }
inline hipblasHalf* asLibraryHalf(__half* p) { return (hipblasHalf*)p; }
inline const hipblasHalf* asLibraryHalf(const __half* p) { return (const hipblasHalf*)p; }
inline hipblasHalf* const* asLibraryHalf(__half* const* p) { return (hipblasHalf* const*)p; }
inline hipblasHalf* const* asLibraryHalf(__half** p) { return (hipblasHalf* const*)p; }
inline const hipblasHalf* const* asLibraryHalf(const __half* const* p) {
  return (const hipblasHalf* const*)p;
}
inline const hipblasHalf* const* asLibraryHalf(const __half** p) { return (const hipblasHalf* const*)p; }

} // namespace hipshift

#ifndef HIPBLAS_USE_HIP_HALF
#define HIPSHIFT_WITH_HALVES(gemm)                                                                           \
  template <class... Rest>                                                                                   \
  hipblasStatus_t gemm(hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB, int64_t m,    \
                       int64_t n, int64_t k, const __half* alpha, Rest... rest) {                            \
    return gemm(handle, opA, opB, m, n, k, hipshift::asLibraryHalf(alpha),                                   \
                hipshift::asLibraryHalf(rest)...);                                                           \
  }
HIPSHIFT_WITH_HALVES(hipblasHgemm)
HIPSHIFT_WITH_HALVES(hipblasHgemm_64)
HIPSHIFT_WITH_HALVES(hipblasHgemmBatched)
HIPSHIFT_WITH_HALVES(hipblasHgemmBatched_64)
HIPSHIFT_WITH_HALVES(hipblasHgemmStridedBatched)
HIPSHIFT_WITH_HALVES(hipblasHgemmStridedBatched_64)
#undef HIPSHIFT_WITH_HALVES
#endif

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
