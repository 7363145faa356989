// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// ROCm makes these handles all `void*`. Here each is a pointer of its own again, for a program that overloads
// or specialises on them. It converts to ROCm's by itself.
#ifndef HIPSHIFT_HANDLES_H
#define HIPSHIFT_HANDLES_H

namespace hipshift {

using blasHandle_t = struct BlasHandle*;
using blasLtHandle_t = struct BlasLtHandle*;
using ExternalMemory_t = struct ExternalMemory*;
using ExternalSemaphore_t = struct ExternalSemaphore*;
using solverDnParams_t = struct SolverDnParams*;
using solverGesvdjInfo_t = struct SolverGesvdjInfo*;
using solverHandle_t = struct SolverHandle*;
using solverRfHandle_t = struct SolverRfHandle*;
using solverSpHandle_t = struct SolverSpHandle*;
using solverSyevjInfo_t = struct SolverSyevjInfo*;
using sparseColorInfo_t = struct SparseColorInfo*;
using sparseDnMatDescr_t = struct SparseDnMatDescr*;
using sparseDnVecDescr_t = struct SparseDnVecDescr*;
using sparseHandle_t = struct SparseHandle*;
using sparseMatDescr_t = struct SparseMatDescr*;
using sparseSpVecDescr_t = struct SparseSpVecDescr*;
using sparseConstDnMatDescr_t = const SparseDnMatDescr*;
using sparseConstDnVecDescr_t = const SparseDnVecDescr*;
using sparseConstSpVecDescr_t = const SparseSpVecDescr*;

} // namespace hipshift

#endif
