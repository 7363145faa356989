// What the parts of the modelled HIP runtime share. Every call completes before it returns.
#pragma once

#include <hip/hip_runtime_api.h>

namespace wave64 {

constexpr size_t deviceBytes = size_t{4} << 30;

/// Keeps an error for hipGetLastError, and returns it.
hipError_t fail(hipError_t error);

template <class T, class Value> hipError_t give(T* result, Value value) {
  if (!result)
    return fail(hipErrorInvalidValue);
  *result = static_cast<T>(value);
  return hipSuccess;
}

} // namespace wave64
