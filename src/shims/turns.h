// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The lanes of a wavefront run in step, so one that has taken a lock cannot go on while its neighbour waits
// for it. These run a function for one lane, or one warp of 32 lanes, at a time.
#ifndef HIPSHIFT_TURNS_H
#define HIPSHIFT_TURNS_H

#ifdef __HIPCC__
#include <hip/hip_runtime.h>
#define HIPSHIFT_TURNS_FUNCTION __host__ __device__ __forceinline__
#else
#define HIPSHIFT_TURNS_FUNCTION inline
#endif

namespace hipshift {
namespace turns_detail {

template <unsigned Lanes, class Work> HIPSHIFT_TURNS_FUNCTION void run(Work& work) {
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)
  // All lanes vote in every round. With a test of the lane's own, Clang would move the work out of the loop.
  bool waits = true;
  while (const unsigned long long waiting = __ballot(waits)) {
    if (__lane_id() / Lanes == static_cast<unsigned>(__builtin_ctzll(waiting)) / Lanes) {
      work();
      waits = false;
    }
  }
#else
  work();
#endif
}

template <class Result> struct Turn {
  template <unsigned Lanes, class Work> static HIPSHIFT_TURNS_FUNCTION Result take(Work& work) {
    Result result{};
    auto keep = [&] { result = work(); };
    run<Lanes>(keep);
    return result;
  }
};

template <> struct Turn<void> {
  template <unsigned Lanes, class Work> static HIPSHIFT_TURNS_FUNCTION void take(Work& work) {
    run<Lanes>(work);
  }
};

} // namespace turns_detail

// No instruction, but a point that Clang cannot copy. At the top of a loop, it keeps all lanes in one loop.
HIPSHIFT_TURNS_FUNCTION void inStep() {
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)
  __builtin_amdgcn_wave_barrier();
#endif
}

template <class Work> HIPSHIFT_TURNS_FUNCTION auto inTurns(Work work) -> decltype(work()) {
  return turns_detail::Turn<decltype(work())>::template take<1>(work);
}

template <class Work> HIPSHIFT_TURNS_FUNCTION auto warpsInTurns(Work work) -> decltype(work()) {
  return turns_detail::Turn<decltype(work())>::template take<32>(work);
}

} // namespace hipshift

#undef HIPSHIFT_TURNS_FUNCTION

#endif
