// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// When an asynchronous copy from pageable memory returns, CUDA has read the source, which may be changed or
// freed. HIP's plain copy has too, but its copies of rows and arrays are only queued. These wait for such a
// copy, and for no other. C can include this too.
#ifndef HIPSHIFT_STAGED_COPIES_H
#define HIPSHIFT_STAGED_COPIES_H

#include "queries.h"

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
#define HIPSHIFT_OR_DEFAULT = nullptr
#else
#define HIPSHIFT_OR_DEFAULT
#endif

static inline hipError_t hipshiftAwaitPageable(hipError_t status, const void* source, hipStream_t stream) {
#ifdef __HIP_PLATFORM_NVIDIA__
  (void)source, (void)stream;
  return status;
#else
  hipPointerAttribute_t attributes;
  if (status != hipSuccess || source == NULL ||
      hipshiftPointerGetAttributes(&attributes, source) != hipSuccess ||
      attributes.type != hipMemoryTypeUnregistered)
    return status;
  // A captured copy reads its source when the graph runs.
  hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
  status = hipStreamIsCapturing(stream, &capture);
  return status == hipSuccess && capture == hipStreamCaptureStatusNone ? hipStreamSynchronize(stream)
                                                                       : status;
#endif
}

static inline hipError_t hipshiftMemcpy2DAsync(void* to, size_t toPitch, const void* from, size_t fromPitch,
                                               size_t width, size_t height, hipMemcpyKind kind,
                                               hipStream_t stream HIPSHIFT_OR_DEFAULT) {
  return hipshiftAwaitPageable(hipMemcpy2DAsync(to, toPitch, from, fromPitch, width, height, kind, stream),
                               from, stream);
}

static inline hipError_t hipshiftMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void* from,
                                                      size_t pitch, size_t width, size_t height,
                                                      hipMemcpyKind kind,
                                                      hipStream_t stream HIPSHIFT_OR_DEFAULT) {
  return hipshiftAwaitPageable(hipMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, stream),
                               from, stream);
}

static inline hipError_t hipshiftMemcpy3DAsync(const hipMemcpy3DParms* copy,
                                               hipStream_t stream HIPSHIFT_OR_DEFAULT) {
  const hipError_t status = hipMemcpy3DAsync(copy, stream);
  return status == hipSuccess ? hipshiftAwaitPageable(status, copy->srcPtr.ptr, stream) : status;
}

static inline hipError_t hipshiftMemcpyHtoAAsync(hipArray_t to, size_t offset, const void* from, size_t bytes,
                                                 hipStream_t stream) {
  return hipshiftAwaitPageable(hipMemcpyHtoAAsync(to, offset, from, bytes, stream), from, stream);
}

static inline hipError_t hipshiftMemcpyParam2DAsync(const hip_Memcpy2D* copy, hipStream_t stream) {
  const hipError_t status = hipMemcpyParam2DAsync(copy, stream);
  return status == hipSuccess && copy->srcMemoryType == hipMemoryTypeHost
             ? hipshiftAwaitPageable(status, copy->srcHost, stream)
             : status;
}

static inline hipError_t hipshiftDrvMemcpy3DAsync(const HIP_MEMCPY3D* copy, hipStream_t stream) {
  const hipError_t status = hipDrvMemcpy3DAsync(copy, stream);
  return status == hipSuccess && copy->srcMemoryType == hipMemoryTypeHost
             ? hipshiftAwaitPageable(status, copy->srcHost, stream)
             : status;
}

#undef HIPSHIFT_OR_DEFAULT

#endif
