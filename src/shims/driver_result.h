// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// HIP has one type for the runtime's errors and the driver's. This one keeps an overload for the driver's
// apart.
#ifndef HIPSHIFT_DRIVER_RESULT_H
#define HIPSHIFT_DRIVER_RESULT_H

#include <hip/hip_runtime_api.h>

namespace hipshift {

struct DriverResult {
  constexpr explicit DriverResult(hipError_t status) : status(status) {}
  constexpr operator hipError_t() const { return status; }
  // The only member, so that printf's %d reads it as it read the enumeration.
  hipError_t status;
};

} // namespace hipshift

#endif
