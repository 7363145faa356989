// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Choices of an algorithm that hipSOLVER refuses. Here they succeed, and it keeps its own. C can include this
// too.
#ifndef HIPSHIFT_SOLVER_HINTS_H
#define HIPSHIFT_SOLVER_HINTS_H

#include <hipsolver/hipsolver.h>

static inline hipsolverStatus_t hipshiftsolverDnSetAdvOptions(hipsolverDnParams_t parameters,
                                                              hipsolverDnFunction_t function,
                                                              hipsolverAlgMode_t algorithm) {
  (void)parameters, (void)function, (void)algorithm;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipshiftsolverRfSetAlgs(hipsolverRfHandle_t handle,
                                                        hipsolverRfFactorization_t factorization,
                                                        hipsolverRfTriangularSolve_t solve) {
  (void)handle, (void)factorization, (void)solve;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t
hipshiftsolverRfSetResetValuesFastMode(hipsolverRfHandle_t handle, hipsolverRfResetValuesFastMode_t mode) {
  (void)handle, (void)mode;
  return HIPSOLVER_STATUS_SUCCESS;
}

#endif
