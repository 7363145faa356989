// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// HIP numbers AMD's generations where CUDA has the compute capability. These give the host the capability
// that the ported kernels were taken from, so that both sides choose alike. C can include this too.
#ifndef HIPSHIFT_CAPABILITY_H
#define HIPSHIFT_CAPABILITY_H

#include "cuda_macros.h"

#include <hip/hip_runtime_api.h>

static inline hipError_t hipshiftGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  const hipError_t status = hipGetDeviceProperties(properties, device);
#ifndef __HIP_PLATFORM_NVIDIA__
  if (status == hipSuccess) {
    properties->major = HIPSHIFT_CAPABILITY / 100;
    properties->minor = HIPSHIFT_CAPABILITY / 10 % 10;
  }
#endif
  return status;
}

static inline hipError_t hipshiftDeviceGetCapability(int* value, hipDeviceAttribute_t attribute, int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
#ifndef __HIP_PLATFORM_NVIDIA__
  if (status == hipSuccess && attribute == hipDeviceAttributeComputeCapabilityMajor)
    *value = HIPSHIFT_CAPABILITY / 100;
  if (status == hipSuccess && attribute == hipDeviceAttributeComputeCapabilityMinor)
    *value = HIPSHIFT_CAPABILITY / 10 % 10;
#endif
  return status;
}

static inline hipError_t hipshiftDeviceComputeCapability(int* major, int* minor, int device) {
  const hipError_t status =
      hipshiftDeviceGetCapability(major, hipDeviceAttributeComputeCapabilityMajor, device);
  return status != hipSuccess
             ? status
             : hipshiftDeviceGetCapability(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

#endif
