// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUB's device algorithms take scratch space at any address, and hipCUB's need it aligned. HIPSHIFT_ALIGNED
// stands for their first two arguments. Space that is not aligned is replaced for the one call, which then
// waits for the device.
#ifndef HIPSHIFT_CUB_SCRATCH_H
#define HIPSHIFT_CUB_SCRATCH_H

#ifdef __HIP_PLATFORM_NVIDIA__
#define HIPSHIFT_ALIGNED(space, bytes) space, bytes
#else
#include <cstdint>
#include <hip/hip_runtime_api.h>

#define HIPSHIFT_ALIGNED(space, bytes) hipshift::AlignedScratch(space, bytes).get(), bytes

namespace hipshift {

class AlignedScratch {
public:
  AlignedScratch(void* space, size_t& bytes) : given_(space) {
    // Where there is no memory, the algorithm is told that it has none, and returns an error.
    if (reinterpret_cast<std::uintptr_t>(space) % 16 != 0 && hipMalloc(&own_, bytes) != hipSuccess)
      bytes = 0;
  }
  AlignedScratch(const AlignedScratch&) = delete;
  AlignedScratch& operator=(const AlignedScratch&) = delete;
  ~AlignedScratch() {
    if (own_ != nullptr)
      static_cast<void>(hipFree(own_));
  }

  void* get() const { return own_ != nullptr ? own_ : given_; }

private:
  void* given_;
  void* own_ = nullptr;
};

} // namespace hipshift
#endif

#endif
