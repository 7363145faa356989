// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Questions to the runtime that HIP answers in another way than CUDA.
#ifndef HIPSHIFT_QUERIES_H
#define HIPSHIFT_QUERIES_H

#include <hip/hip_runtime_api.h>

namespace hipshift {

// The ported kernels have warps of 32 lanes, whatever the width of a wavefront.
inline hipError_t deviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize)
    *value = 32;
  return status;
}

// HIP may fail on ordinary host memory, which CUDA calls unregistered.
inline hipError_t pointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
  const hipError_t status = hipPointerGetAttributes(attributes, pointer);
#ifndef __HIP_PLATFORM_NVIDIA__
  if (status == hipErrorInvalidValue && attributes != nullptr) {
    (void)hipGetLastError();
    *attributes = hipPointerAttribute_t();
    attributes->type = hipMemoryTypeUnregistered;
    attributes->device = hipInvalidDeviceId;
    return hipSuccess;
  }
#endif
  return status;
}

} // namespace hipshift

#endif
