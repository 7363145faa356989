// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// PyTorch for ROCm gives AMD's numbers for the compute capability. This gives a copy of its properties with
// the capability that the ported kernels were taken from.
#ifndef HIPSHIFT_TORCH_CAPABILITY_H
#define HIPSHIFT_TORCH_CAPABILITY_H

#include "cuda_macros.h"

#include <hip/hip_runtime_api.h>
#include <map>
#include <mutex>

namespace hipshift {

// Each ported package has its own, as their capabilities may differ.
static inline hipDeviceProp_t* withCapability(const hipDeviceProp_t* properties) {
  static std::mutex mutex;
  static std::map<const hipDeviceProp_t*, hipDeviceProp_t> copies;
  const std::lock_guard<std::mutex> lock(mutex);
  const auto copy = copies.emplace(properties, *properties);
  if (copy.second) {
    copy.first->second.major = HIPSHIFT_CAPABILITY / 100;
    copy.first->second.minor = HIPSHIFT_CAPABILITY / 10 % 10;
  }
  return &copy.first->second;
}

} // namespace hipshift

#endif
