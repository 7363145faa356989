// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// PTX's video instructions. They work on words, halves or bytes, with more bits than those have.
#ifndef HIPSHIFT_PTX_VIDEO_H
#define HIPSHIFT_PTX_VIDEO_H

#include "ptx.h"

#ifdef __HIPCC__

namespace hipshift {
namespace ptx {
namespace video {

typedef long long exact;
typedef exact (*operation)(exact, exact);

HIPSHIFT_PTX exact add(exact a, exact b) { return a + b; }
HIPSHIFT_PTX exact sub(exact a, exact b) { return a - b; }
HIPSHIFT_PTX exact absdiff(exact a, exact b) { return magnitude(a - b); }
HIPSHIFT_PTX exact lesser(exact a, exact b) { return least(a, b); }
HIPSHIFT_PTX exact greater(exact a, exact b) { return greatest(a, b); }
// NVIDIA's GPUs take a clamped sum of 2^31 or more to be greater than any word.
HIPSHIFT_PTX exact compared(unsigned sum) { return sum + (exact(sum >> 31) << 32); }
// A half rounds away from zero.
HIPSHIFT_PTX exact avrg(exact a, exact b) { return (a + b + (a + b >= 0)) >> 1; }

HIPSHIFT_PTX exact set_eq(exact a, exact b) { return a == b; }
HIPSHIFT_PTX exact set_ne(exact a, exact b) { return a != b; }
HIPSHIFT_PTX exact set_lt(exact a, exact b) { return a < b; }
HIPSHIFT_PTX exact set_le(exact a, exact b) { return a <= b; }
HIPSHIFT_PTX exact set_gt(exact a, exact b) { return a > b; }
HIPSHIFT_PTX exact set_ge(exact a, exact b) { return a >= b; }

// The result has 34 bits.
HIPSHIFT_PTX exact shl_clamp(exact a, exact count) { return bfe(shl(a, least<exact>(count, 32)), 0, 34); }
HIPSHIFT_PTX exact shr_clamp(exact a, exact count) { return a >> least<exact>(count, 32); }
HIPSHIFT_PTX exact shl_wrap(exact a, exact count) { return shl_clamp(a, count % 32); }
HIPSHIFT_PTX exact shr_wrap(exact a, exact count) { return shr_clamp(a, count % 32); }

template <class Result, bool Saturates>
HIPSHIFT_PTX unsigned mad(exact a, exact b, Result c, bool subtracts, unsigned extra, unsigned scale) {
  const __int128_t sum =
      (__int128_t(a) * b + (subtracts ? exact(Result(~c)) + 1 : exact(c)) + extra) >> scale;
  return Saturates ? saturate<Result>(sum) : Result(sum);
}

// The lanes that the mask leaves out are those of `rest`. A result is clamped to the range of `Limit`.
template <unsigned Lanes, class Limit = exact, class A, class B>
HIPSHIFT_PTX unsigned each_lane(operation apply, A a, B b, unsigned rest, unsigned mask = 15) {
  const unsigned bits = 32 / Lanes;
#pragma unroll
  for (unsigned lane = 0; lane < Lanes; ++lane) {
    const Limit result = saturate<Limit>(apply(bfe(a, lane * bits, bits), bfe(b, lane * bits, bits)));
    if (mask >> lane & 1)
      rest = bfi<unsigned>(result, rest, lane * bits, bits);
  }
  return rest;
}

template <unsigned Lanes, class A, class B>
HIPSHIFT_PTX unsigned sum_lanes(operation apply, A a, B b, unsigned sum, unsigned mask = 15) {
  const unsigned bits = 32 / Lanes;
#pragma unroll
  for (unsigned lane = 0; lane < Lanes; ++lane) {
    if (mask >> lane & 1)
      sum += unsigned(apply(bfe(a, lane * bits, bits), bfe(b, lane * bits, bits)));
  }
  return sum;
}

} // namespace video
} // namespace ptx
} // namespace hipshift

#endif
#endif
