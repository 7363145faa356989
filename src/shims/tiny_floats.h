// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Conversions of 4-bit and 6-bit floats, in software. HIP's ignore the rounding that they are given, keep the
// sign of a NaN, and turn -0 into the half 32768.
#ifndef HIPSHIFT_TINY_FLOATS_H
#define HIPSHIFT_TINY_FLOATS_H

#ifdef __HIP_PLATFORM_NVIDIA__
#include "forward.h"

#include <cuda_fp4.h>
#include <cuda_fp6.h>
// clang-format off
#define HIPSHIFT_ENCODE(one, two, width, One, Two)                                                           \
  HIPSHIFT_FORWARD(nv_cvt_##one##_to_fp##width) HIPSHIFT_FORWARD(nv_cvt_##two##_to_fp##width##x2)
#define HIPSHIFT_DECODE(width)                                                                               \
  HIPSHIFT_FORWARD(nv_cvt_fp##width##_to_halfraw) HIPSHIFT_FORWARD(nv_cvt_fp##width##x2_to_halfraw2)
// clang-format on
#elif defined(__clang__)
#include "encoding.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace hipshift {
namespace tiny {

// Formats and roundings come as numbers, since ROCm's headers for the two widths cannot be included together.
constexpr int towards_zero = 1;
template <int Width> __host__ __device__ constexpr bool is_e3m2(int format) {
  return Width == 6 && format == 0;
}

// No format has an infinity or a NaN.
template <int Width, class Real> __host__ __device__ unsigned encode(Real x, int format, int rounding) {
  const unsigned sign = 1 << (Width - 1), greatest = sign - 1;
  if (x != x)
    return greatest;
  const encoding::Rounding mode = rounding == towards_zero ? encoding::rz : encoding::rn;
  const unsigned bits = __builtin_isinf(x)       ? greatest
                        : is_e3m2<Width>(format) ? encoding::magnitude_bits<2, 3>(x, mode)
                                                 : encoding::magnitude_bits<Width - 3, 1>(x, mode);
  return (__builtin_signbit(x) ? sign : 0) | (bits < greatest ? bits : greatest);
}

template <int Width> __host__ __device__ __half decode(unsigned code, int format) {
  const unsigned sign = 1 << (Width - 1), mantissa = is_e3m2<Width>(format) ? 2 : Width - 3;
  // Moved into a half's fields, the number is too small by the difference of the biases.
  const unsigned short moved = (code & sign ? 0x8000 : 0) | (code & (sign - 1)) << (10 - mantissa);
  return __float2half(__half2float(encoding::same_bits<__half>(moved)) *
                      (is_e3m2<Width>(format) ? 1 << 12 : 1 << 14));
}

__host__ __device__ inline float widened(__half_raw x) { return __half2float(x); }
__host__ __device__ inline float widened(unsigned short bfloat16) {
  return __bfloat162float(__ushort_as_bfloat16(bfloat16));
}
__host__ __device__ inline float widened(__hip_bfloat16_raw x) { return widened(x.x); }
__host__ __device__ inline float widened(float x) { return x; }
__host__ __device__ inline double widened(double x) { return x; }
__host__ __device__ inline float2 parts(float2 x) { return x; }
__host__ __device__ inline double2 parts(double2 x) { return x; }
__host__ __device__ inline float2 parts(__half2_raw x) { return __half22float2(x); }
__host__ __device__ inline float2 parts(__hip_bfloat162_raw x) {
  return make_float2(widened(x.x), widened(x.y));
}

// Two of 4 bits share a byte, and two of 6 have one each.
template <int Width> using Pair = std::conditional_t<Width == 4, unsigned char, unsigned short>;
template <int Width> constexpr int second = 4 * sizeof(Pair<Width>);

} // namespace tiny
} // namespace hipshift

#define HIPSHIFT_ENCODE(one, two, width, One, Two)                                                           \
  __host__ __device__ inline unsigned char nv_cvt_##one##_to_fp##width(One x, int format, int rounding) {    \
    return tiny::encode<width>(tiny::widened(x), format, rounding);                                          \
  }                                                                                                          \
  __host__ __device__ inline tiny::Pair<width> nv_cvt_##two##_to_fp##width##x2(Two x, int format,            \
                                                                               int rounding) {               \
    return tiny::encode<width>(tiny::parts(x).x, format, rounding) |                                         \
           tiny::encode<width>(tiny::parts(x).y, format, rounding) << tiny::second<width>;                   \
  }
#define HIPSHIFT_DECODE(width)                                                                               \
  __host__ __device__ inline __half_raw nv_cvt_fp##width##_to_halfraw(unsigned char code, int format) {      \
    return tiny::decode<width>(code, format);                                                                \
  }                                                                                                          \
  __host__ __device__ inline __half2_raw nv_cvt_fp##width##x2_to_halfraw2(tiny::Pair<width> codes,           \
                                                                          int format) {                      \
    return __half2(tiny::decode<width>(codes, format),                                                       \
                   tiny::decode<width>(codes >> tiny::second<width>, format));                               \
  }
#endif

#ifdef HIPSHIFT_ENCODE
namespace hipshift {

HIPSHIFT_ENCODE(float, float2, 4, float, float2)
HIPSHIFT_ENCODE(float, float2, 6, float, float2)
HIPSHIFT_ENCODE(double, double2, 4, double, double2)
HIPSHIFT_ENCODE(double, double2, 6, double, double2)
HIPSHIFT_ENCODE(halfraw, halfraw2, 4, __half_raw, __half2_raw)
HIPSHIFT_ENCODE(halfraw, halfraw2, 6, __half_raw, __half2_raw)
HIPSHIFT_ENCODE(bfloat16raw, bfloat16raw2, 4, __hip_bfloat16_raw, __hip_bfloat162_raw)
HIPSHIFT_ENCODE(bfloat16raw, bfloat16raw2, 6, __hip_bfloat16_raw, __hip_bfloat162_raw)
HIPSHIFT_DECODE(4)
HIPSHIFT_DECODE(6)

} // namespace hipshift

#undef HIPSHIFT_ENCODE
#undef HIPSHIFT_DECODE
#endif

#endif
