// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Warp functions as wide as the wavefront, for code that was written for any width. A mask of 32 ones means
// all lanes, and masks that come back have 64 bits.
#ifndef HIPSHIFT_NATIVE_WARP_H
#define HIPSHIFT_NATIVE_WARP_H

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

namespace hipshift {
namespace native {

#ifdef __HIP_PLATFORM_NVIDIA__
template <class Mask> __device__ inline unsigned lanes(Mask mask) { return mask; }
#else
// HIP wants exactly the lanes that take part, so those that have returned are left out.
template <class Mask> __device__ inline unsigned long long lanes(Mask mask) {
  if (sizeof(Mask) == 8)
    return mask & __activemask();
  return static_cast<unsigned>(mask) == ~0U ? __activemask() : static_cast<unsigned>(mask) & __activemask();
}
#endif

#define HIPSHIFT_WITH_MASK(name)                                                                             \
  template <class Mask, class... Rest> __device__ inline auto name(Mask mask, Rest... rest) {                \
    return __##name(lanes(mask), rest...);                                                                   \
  }
HIPSHIFT_WITH_MASK(shfl_sync)
HIPSHIFT_WITH_MASK(shfl_up_sync)
HIPSHIFT_WITH_MASK(shfl_down_sync)
HIPSHIFT_WITH_MASK(shfl_xor_sync)
HIPSHIFT_WITH_MASK(ballot_sync)
HIPSHIFT_WITH_MASK(any_sync)
HIPSHIFT_WITH_MASK(all_sync)
HIPSHIFT_WITH_MASK(match_any_sync)
HIPSHIFT_WITH_MASK(match_all_sync)
HIPSHIFT_WITH_MASK(reduce_add_sync)
HIPSHIFT_WITH_MASK(reduce_min_sync)
HIPSHIFT_WITH_MASK(reduce_max_sync)
HIPSHIFT_WITH_MASK(reduce_and_sync)
HIPSHIFT_WITH_MASK(reduce_or_sync)
HIPSHIFT_WITH_MASK(reduce_xor_sync)
HIPSHIFT_WITH_MASK(syncwarp)
#undef HIPSHIFT_WITH_MASK

__device__ inline void syncwarp() { __syncwarp(); }

} // namespace native
} // namespace hipshift
#endif

#endif
