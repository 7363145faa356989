// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// cuBLAS's modes that only permit speed, or forbid it, are refused on AMD's GPUs. The plain mode computes in
// the full precision, which is right for all of them. C can include this too.
#ifndef HIPSHIFT_PLAIN_MODES_H
#define HIPSHIFT_PLAIN_MODES_H

#include <hipblas/hipblas.h>

static inline hipblasMath_t hipshiftPlainMath(hipblasMath_t mode) {
  (void)mode;
  return HIPBLAS_DEFAULT_MATH;
}

static inline hipblasComputeType_t hipshiftPlainCompute(hipblasComputeType_t type) {
  switch (type) {
  case HIPBLAS_COMPUTE_16F_PEDANTIC:
    return HIPBLAS_COMPUTE_16F;
  case HIPBLAS_COMPUTE_32F_PEDANTIC:
  case HIPBLAS_COMPUTE_32F_FAST_16F:
  case HIPBLAS_COMPUTE_32F_FAST_16BF:
  case HIPBLAS_COMPUTE_32F_FAST_TF32:
    return HIPBLAS_COMPUTE_32F;
  case HIPBLAS_COMPUTE_64F_PEDANTIC:
    return HIPBLAS_COMPUTE_64F;
  case HIPBLAS_COMPUTE_32I_PEDANTIC:
    return HIPBLAS_COMPUTE_32I;
  default:
    return type;
  }
}

#ifdef __cplusplus
// cuBLAS also takes a data type in that place.
static inline hipDataType hipshiftPlainCompute(hipDataType type) { return type; }
#endif

#endif
