// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Advice on managed memory for a device's number. Later releases of ROCm give the name hipMemAdvise to the
// form that takes a location. C can include this too.
#ifndef HIPSHIFT_ADVICE_H
#define HIPSHIFT_ADVICE_H

#include <hip/hip_runtime_api.h>

static inline hipError_t hipshiftMemAdvise(const void* memory, size_t bytes, hipMemoryAdvise advice,
                                           int device) {
#if HIP_VERSION_MAJOR == 7 && HIP_VERSION_MINOR == 0
  return hipMemAdvise(memory, bytes, advice, device);
#else
  hipMemLocation location;
  location.type = device == hipCpuDeviceId ? hipMemLocationTypeHost : hipMemLocationTypeDevice;
  location.id = device;
  return hipMemAdvise_v2(memory, bytes, advice, location);
#endif
}

#if defined(__cplusplus) && (HIP_VERSION_MAJOR > 7 || HIP_VERSION_MINOR > 0)
static inline hipError_t hipshiftMemAdvise(const void* memory, size_t bytes, hipMemoryAdvise advice,
                                           hipMemLocation location) {
  return hipMemAdvise_v2(memory, bytes, advice, location);
}
#endif

#endif
