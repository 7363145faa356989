// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Questions to the runtime that HIP answers in another way than CUDA. C can include this too.
#ifndef HIPSHIFT_QUERIES_H
#define HIPSHIFT_QUERIES_H

#include <hip/hip_runtime_api.h>
#include <string.h>

// The ported kernels have warps of 32 lanes, whatever the width of a wavefront.
static inline hipError_t hipshiftDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize)
    *value = 32;
  return status;
}

// HIP may fail on ordinary host memory, which CUDA calls unregistered.
static inline hipError_t hipshiftPointerGetAttributes(hipPointerAttribute_t* attributes,
                                                      const void* pointer) {
  const hipError_t status = hipPointerGetAttributes(attributes, pointer);
#ifndef __HIP_PLATFORM_NVIDIA__
  if (status == hipErrorInvalidValue && attributes != NULL) {
    (void)hipGetLastError();
    memset(attributes, 0, sizeof *attributes);
    attributes->type = hipMemoryTypeUnregistered;
    attributes->device = hipInvalidDeviceId;
    return hipSuccess;
  }
#endif
  return status;
}

#endif
