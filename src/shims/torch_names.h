// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// PyTorch's names for streams, guards and checks, where its hipify is of version 1. Such a PyTorch for ROCm
// has them under other names. The build puts this file before each source.
#ifndef HIPSHIFT_TORCH_NAMES_H
#define HIPSHIFT_TORCH_NAMES_H

#if defined(__cplusplus) && __cplusplus >= 201402L
struct ihipStream_t;

namespace c10 {
namespace hip {
class HIPStreamMasqueradingAsCUDA;
inline HIPStreamMasqueradingAsCUDA getStreamFromPoolMasqueradingAsCUDA(bool, signed char);
inline HIPStreamMasqueradingAsCUDA getStreamFromPoolMasqueradingAsCUDA(int, signed char);
inline HIPStreamMasqueradingAsCUDA getStreamFromExternalMasqueradingAsCUDA(ihipStream_t*, signed char);
} // namespace hip

namespace cuda {
using namespace hip;

// PyTorch's headers use these two names for other functions, so they get no macro.
template <class Priority = bool> auto getStreamFromPool(Priority priority = false, signed char device = -1) {
  return hip::getStreamFromPoolMasqueradingAsCUDA(priority, device);
}
template <class Stream> auto getStreamFromExternal(Stream stream, signed char device) {
  return hip::getStreamFromExternalMasqueradingAsCUDA(stream, device);
}
} // namespace cuda
} // namespace c10

namespace at {
namespace cuda {
using c10::cuda::getStreamFromExternal;
using c10::cuda::getStreamFromPool;
} // namespace cuda
} // namespace at
#endif

#define C10_CUDA_CHECK C10_HIP_CHECK
#define C10_CUDA_CHECK_WARN C10_HIP_CHECK_WARN
#define C10_CUDA_CLEAR_ERROR C10_HIP_CLEAR_ERROR
#define C10_CUDA_ERROR_HANDLED C10_HIP_ERROR_HANDLED
#define C10_CUDA_IGNORE_ERROR C10_HIP_IGNORE_ERROR
#define C10_CUDA_KERNEL_LAUNCH_CHECK C10_HIP_KERNEL_LAUNCH_CHECK

#define CUDAAllocator HIPAllocator
#define CUDAAllocatorConfig HIPAllocatorConfig
#define CUDACachingAllocator HIPCachingAllocator
#define CUDAStreamCaptureModeGuard HIPStreamCaptureModeGuard

#define CUDAGuard HIPGuardMasqueradingAsCUDA
#define CUDAMultiStreamGuard HIPMultiStreamGuardMasqueradingAsCUDA
#define CUDAStream HIPStreamMasqueradingAsCUDA
#define CUDAStreamGuard HIPStreamGuardMasqueradingAsCUDA
#define OptionalCUDAGuard OptionalHIPGuardMasqueradingAsCUDA
#define OptionalCUDAStreamGuard OptionalHIPStreamGuardMasqueradingAsCUDA
#define getCurrentCUDAStream getCurrentHIPStreamMasqueradingAsCUDA
#define getDefaultCUDAStream getDefaultHIPStreamMasqueradingAsCUDA
#define setCurrentCUDAStream setCurrentHIPStreamMasqueradingAsCUDA

#endif
