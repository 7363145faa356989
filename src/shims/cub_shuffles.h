// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUB's shuffles keep a lane's value where its source lies before a first lane, or after a last. hipCUB's
// ignore that lane, so these stand beside them and are chosen.
#ifndef HIPSHIFT_CUB_SHUFFLES_H
#define HIPSHIFT_CUB_SHUFFLES_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include "preferred.h"

#include <hipcub/hipcub.hpp>

BEGIN_HIPCUB_NAMESPACE

template <int Width, class T>
__device__ T HIPSHIFT_PREFERRED ShuffleUp(T value, int offset, int first, unsigned /*mask*/) {
  const T moved = ::rocprim::warp_shuffle_up(value, offset, Width);
  return static_cast<int>(::rocprim::lane_id() % Width) - offset >= (first & (Width - 1)) ? moved : value;
}

template <int Width, class T>
__device__ T HIPSHIFT_PREFERRED ShuffleDown(T value, int offset, int last, unsigned /*mask*/) {
  const T moved = ::rocprim::warp_shuffle_down(value, offset, Width);
  return static_cast<int>(::rocprim::lane_id() % Width) + offset <= (last & (Width - 1)) ? moved : value;
}

END_HIPCUB_NAMESPACE
#endif

#endif
