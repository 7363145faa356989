// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Hints that HIP refuses on AMD's GPUs. Here they succeed and do nothing. C can include this too.
#ifndef HIPSHIFT_HINTS_H
#define HIPSHIFT_HINTS_H

#include <hip/hip_runtime_api.h>

// HIP has no names for these limits, and no others with their numbers.
#define hipshiftLimitMaxL2FetchGranularity ((enum hipLimit_t)5)
#define hipshiftLimitPersistingL2CacheSize ((enum hipLimit_t)6)

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipshiftCtxResetPersistingL2Cache() hipCUDAErrorTohipError(cudaCtxResetPersistingL2Cache())
#define hipshiftProfilerStart hipProfilerStart
#define hipshiftProfilerStop hipProfilerStop
#define hipshiftDeviceSetLimit hipDeviceSetLimit
#define hipshiftDeviceGetLimit hipDeviceGetLimit
#else
// AMD's profilers record the whole run.
static inline hipError_t hipshiftProfilerStart(void) { return hipSuccess; }
static inline hipError_t hipshiftProfilerStop(void) { return hipSuccess; }

// AMD's caches take no such advice, so these limits read as 0.
static inline hipError_t hipshiftCtxResetPersistingL2Cache(void) { return hipSuccess; }
static inline int hipshiftIsCacheLimit(enum hipLimit_t limit) {
  return limit == hipshiftLimitMaxL2FetchGranularity || limit == hipshiftLimitPersistingL2CacheSize;
}

// AMD's printf has no buffer that could overflow. The size is kept only to be read back, from any unit.
// NOLINTNEXTLINE(misc-definitions-in-headers)
__attribute__((weak)) size_t hipshiftPrintfFifoSize = 1 << 20;

static inline hipError_t hipshiftDeviceSetLimit(enum hipLimit_t limit, size_t value) {
  if (hipshiftIsCacheLimit(limit))
    return hipSuccess;
  if (limit != hipLimitPrintfFifoSize)
    return hipDeviceSetLimit(limit, value);
  __atomic_store_n(&hipshiftPrintfFifoSize, value, __ATOMIC_RELAXED);
  return hipSuccess;
}

static inline hipError_t hipshiftDeviceGetLimit(size_t* value, enum hipLimit_t limit) {
  if ((limit != hipLimitPrintfFifoSize && !hipshiftIsCacheLimit(limit)) || value == NULL)
    return hipDeviceGetLimit(value, limit);
  *value = hipshiftIsCacheLimit(limit) ? 0 : __atomic_load_n(&hipshiftPrintfFifoSize, __ATOMIC_RELAXED);
  return hipSuccess;
}
#endif

#endif
