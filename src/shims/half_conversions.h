// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Conversions of half precision. HIP's ignore the rounding in their names, do not clamp, or are device-only.
#ifndef HIPSHIFT_HALF_CONVERSIONS_H
#define HIPSHIFT_HALF_CONVERSIONS_H

#include <hip/hip_fp16.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#include "forward.h"
#define HIPSHIFT_TO_HALF(name, Source) HIPSHIFT_FORWARD_DIRECTED(name)
#define HIPSHIFT_FROM_HALF(name, Integer) HIPSHIFT_FORWARD_ROUNDINGS(name)
#else
#include "encoding.h"

namespace hipshift {
namespace encoding {

template <class Source> __host__ __device__ __half to_half(Source x, Rounding mode) {
  return same_bits<__half>(to_16_bits<10>(x, mode));
}
template <class Integer> __host__ __device__ Integer from_half(__half x, Rounding mode) {
  return to_integer<Integer>(__half2float(x), mode);
}

} // namespace encoding
} // namespace hipshift

template <class = void> __host__ __device__ __half __double2half(double x) {
  return hipshift::encoding::to_half(x, hipshift::encoding::rn);
}
template <class = void> __host__ __device__ signed char __half2char_rz(__half x) {
  return hipshift::encoding::from_half<signed char>(x, hipshift::encoding::rz);
}
template <class = void> __host__ __device__ unsigned char __half2uchar_rz(__half x) {
  return hipshift::encoding::from_half<unsigned char>(x, hipshift::encoding::rz);
}

// HIP has these on the device. An integer that float must round is infinite as a half.
#define HIPSHIFT_ON_HOST(name, Integer)                                                                      \
  template <class = void> __half name(Integer x) { return __float2half(static_cast<float>(x)); }
HIPSHIFT_ON_HOST(__short2half_rn, short)
HIPSHIFT_ON_HOST(__ushort2half_rn, unsigned short)
HIPSHIFT_ON_HOST(__uint2half_rn, unsigned)
HIPSHIFT_ON_HOST(__ll2half_rn, long long)
HIPSHIFT_ON_HOST(__ull2half_rn, unsigned long long)
#undef HIPSHIFT_ON_HOST

#define HIPSHIFT_TO_HALF(name, Source)                                                                       \
  __host__ __device__ inline __half name##_rd(Source x) { return encoding::to_half(x, encoding::rd); }       \
  __host__ __device__ inline __half name##_ru(Source x) { return encoding::to_half(x, encoding::ru); }       \
  __host__ __device__ inline __half name##_rz(Source x) { return encoding::to_half(x, encoding::rz); }
#define HIPSHIFT_FROM_HALF(name, Integer)                                                                    \
  __host__ __device__ inline Integer name##_rn(__half x) {                                                   \
    return encoding::from_half<Integer>(x, encoding::rn);                                                    \
  }                                                                                                          \
  __host__ __device__ inline Integer name##_rd(__half x) {                                                   \
    return encoding::from_half<Integer>(x, encoding::rd);                                                    \
  }                                                                                                          \
  __host__ __device__ inline Integer name##_ru(__half x) {                                                   \
    return encoding::from_half<Integer>(x, encoding::ru);                                                    \
  }                                                                                                          \
  __host__ __device__ inline Integer name##_rz(__half x) {                                                   \
    return encoding::from_half<Integer>(x, encoding::rz);                                                    \
  }
#endif

namespace hipshift {

HIPSHIFT_TO_HALF(float2half, float)
HIPSHIFT_TO_HALF(short2half, short)
HIPSHIFT_TO_HALF(ushort2half, unsigned short)
HIPSHIFT_TO_HALF(int2half, int)
HIPSHIFT_TO_HALF(uint2half, unsigned)
HIPSHIFT_TO_HALF(ll2half, long long)
HIPSHIFT_TO_HALF(ull2half, unsigned long long)
HIPSHIFT_FROM_HALF(half2short, short)
HIPSHIFT_FROM_HALF(half2ushort, unsigned short)
HIPSHIFT_FROM_HALF(half2int, int)
HIPSHIFT_FROM_HALF(half2uint, unsigned)
HIPSHIFT_FROM_HALF(half2ll, long long)
HIPSHIFT_FROM_HALF(half2ull, unsigned long long)

} // namespace hipshift

#undef HIPSHIFT_TO_HALF
#undef HIPSHIFT_FROM_HALF

#endif
