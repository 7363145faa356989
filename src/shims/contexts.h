// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The driver's contexts. On AMD's GPUs a context is a device, and HIP's calls that create, pop and destroy
// one leave the current device as it was. These make it follow the stack of contexts. C can include this too.
#ifndef HIPSHIFT_CONTEXTS_H
#define HIPSHIFT_CONTEXTS_H

#include <hip/hip_runtime_api.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

// Puts the current device on top of the stack, where hipSetDevice does not, so that a pop returns to it.
static inline void hipshiftRememberDevice(void) {
#ifndef __HIP_PLATFORM_NVIDIA__
  hipCtx_t current = NULL;
  if (hipCtxGetCurrent(&current) == hipSuccess)
    (void)hipCtxSetCurrent(current);
#endif
}

// Makes the top of the stack current. Only a pop shows it, and that fails on an empty stack.
static inline hipError_t hipshiftFollowStack(hipError_t status) {
#ifndef __HIP_PLATFORM_NVIDIA__
  const hipError_t earlier = hipPeekAtLastError();
  hipCtx_t top = NULL;
  if (status == hipSuccess && hipCtxPopCurrent(&top) == hipSuccess)
    return hipCtxPushCurrent(top);
  if (status == hipSuccess && earlier == hipSuccess)
    (void)hipGetLastError();
#endif
  return status;
}

static inline hipError_t hipshiftCtxCreate(hipCtx_t* context, unsigned flags, hipDevice_t device) {
  hipshiftRememberDevice();
  const hipError_t status = hipCtxCreate(context, flags, device);
  return status == hipSuccess ? hipCtxSetCurrent(*context) : status;
}

// CUDA 13's form. What could fill its parameters has no counterpart, and is reported where it is named.
static inline hipError_t hipshiftCtxCreateWithParams(hipCtx_t* context, const void* parameters,
                                                     unsigned flags, hipDevice_t device) {
  (void)parameters;
  return hipshiftCtxCreate(context, flags, device);
}

#ifdef __cplusplus
static inline hipError_t hipshiftCtxCreate(hipCtx_t* context, const void* parameters, unsigned flags,
                                           hipDevice_t device) {
  return hipshiftCtxCreateWithParams(context, parameters, flags, device);
}
#endif

static inline hipError_t hipshiftCtxPushCurrent(hipCtx_t context) {
  hipshiftRememberDevice();
  return hipCtxPushCurrent(context);
}

static inline hipError_t hipshiftCtxPopCurrent(hipCtx_t* context) {
  hipshiftRememberDevice();
  return hipshiftFollowStack(hipCtxPopCurrent(context));
}

static inline hipError_t hipshiftCtxDestroy(hipCtx_t context) {
  hipshiftRememberDevice();
  return hipshiftFollowStack(hipCtxDestroy(context));
}

static inline hipError_t hipshiftDeviceOfContext(hipDevice_t* device, hipCtx_t context) {
  const hipError_t pushed = hipshiftCtxPushCurrent(context);
  if (pushed != hipSuccess)
    return pushed;
  const hipError_t status = hipGetDevice(device);
  const hipError_t popped = hipshiftCtxPopCurrent(&context);
  return status != hipSuccess ? status : popped;
}

// HIP's calls of these two names succeed, and do nothing.
static inline hipError_t hipshiftCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  hipDevice_t device = 0;
  const hipError_t status = hipshiftDeviceOfContext(&device, peer);
  return status == hipSuccess ? hipDeviceEnablePeerAccess(device, flags) : status;
}

static inline hipError_t hipshiftCtxDisablePeerAccess(hipCtx_t peer) {
  hipDevice_t device = 0;
  const hipError_t status = hipshiftDeviceOfContext(&device, peer);
  return status == hipSuccess ? hipDeviceDisablePeerAccess(device) : status;
}

static inline hipError_t hipshiftDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  int current = 0;
  hipError_t status = hipGetDevice(&current);
  if (status == hipSuccess)
    status = hipSetDevice(device);
  if (status != hipSuccess)
    return status;
  status = hipSetDeviceFlags(flags);
  const hipError_t restored = hipSetDevice(current);
  return status != hipSuccess ? status : restored;
}

// The interface with 64-bit sizes, which is the only one that HIP has, is CUDA 3.2's.
static inline hipError_t hipshiftCtxGetApiVersion(hipCtx_t context, unsigned* version) {
  (void)context;
  if (version == NULL)
    return hipErrorInvalidValue;
  *version = 3020;
  return hipSuccess;
}

#pragma GCC diagnostic pop

#endif
