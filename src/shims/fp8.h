// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// 8-bit floats in the OCP encodings, converted in software. HIP's own types are host-only on gfx942, whose
// hardware has another encoding.
#ifndef HIPSHIFT_FP8_H
#define HIPSHIFT_FP8_H

#ifdef __HIP_PLATFORM_NVIDIA__
#include "forward.h"

#include <hip/hip_fp8.h>

namespace hipshift {

using nv_fp8_e4m3 = __nv_fp8_e4m3;
using nv_fp8_e5m2 = __nv_fp8_e5m2;
using nv_fp8x2_e4m3 = __nv_fp8x2_e4m3;
using nv_fp8x2_e5m2 = __nv_fp8x2_e5m2;
using nv_fp8x4_e4m3 = __nv_fp8x4_e4m3;
using nv_fp8x4_e5m2 = __nv_fp8x4_e5m2;
// clang-format off
HIPSHIFT_FORWARD(nv_cvt_float_to_fp8) HIPSHIFT_FORWARD(nv_cvt_float2_to_fp8x2)
HIPSHIFT_FORWARD(nv_cvt_double_to_fp8) HIPSHIFT_FORWARD(nv_cvt_double2_to_fp8x2)
HIPSHIFT_FORWARD(nv_cvt_halfraw_to_fp8) HIPSHIFT_FORWARD(nv_cvt_halfraw2_to_fp8x2)
HIPSHIFT_FORWARD(nv_cvt_bfloat16raw_to_fp8) HIPSHIFT_FORWARD(nv_cvt_bfloat16raw2_to_fp8x2)
HIPSHIFT_FORWARD(nv_cvt_fp8_to_halfraw) HIPSHIFT_FORWARD(nv_cvt_fp8x2_to_halfraw2)
// clang-format on

} // namespace hipshift
#elif defined(__clang__)
#include "fp8_types.h"

namespace hipshift {
namespace eight_bits {

using Format = __hip_fp8_interpretation_t;

// E4M3 has no infinity: the code after its greatest number is its NaN.
template <class Real>
__host__ __device__ unsigned char encode(Real x, __hip_saturation_t saturation, Format format) {
  if (x != x)
    return 0x7f;
  const unsigned limit = (format == __HIP_E4M3 ? 0x7e : 0x7b) + (saturation == __HIP_NOSAT);
  const unsigned bits = __builtin_isinf(x)     ? limit
                        : format == __HIP_E4M3 ? encoding::magnitude_bits<3, 7>(x, encoding::rn)
                                               : encoding::magnitude_bits<2, 15>(x, encoding::rn);
  return (__builtin_signbit(x) ? 0x80 : 0) | (bits < limit ? bits : limit);
}

template <class Real>
__host__ __device__ unsigned short encode(Real x, Real y, __hip_saturation_t saturation, Format format) {
  return encode(x, saturation, format) | encode(y, saturation, format) << 8;
}

// E5M2 is the upper byte of a half. E4M3, moved into a half's fields, is 256 times too small.
__host__ __device__ inline float decode(unsigned char code, Format format) {
  if (format == __HIP_E5M2)
    return __half2float(encoding::same_bits<__half>(static_cast<unsigned short>(code << 8)));
  const unsigned short moved = (code & 0x7f) == 0x7f ? 0x7fff : (code & 0x80) << 8 | (code & 0x7f) << 7;
  return 256 * __half2float(encoding::same_bits<__half>(moved));
}

template <Format Kind> struct Saturating {
  template <class Real> __host__ __device__ static unsigned char encode(Real x) {
    return eight_bits::encode(x, __HIP_SATFINITE, Kind);
  }
  __host__ __device__ static float decode(unsigned char code) { return eight_bits::decode(code, Kind); }
};

} // namespace eight_bits

using nv_fp8_e4m3 = eight_bits::One<eight_bits::Saturating<__HIP_E4M3>>;
using nv_fp8_e5m2 = eight_bits::One<eight_bits::Saturating<__HIP_E5M2>>;
using nv_fp8x2_e4m3 = eight_bits::Two<eight_bits::Saturating<__HIP_E4M3>>;
using nv_fp8x2_e5m2 = eight_bits::Two<eight_bits::Saturating<__HIP_E5M2>>;
using nv_fp8x4_e4m3 = eight_bits::Four<eight_bits::Saturating<__HIP_E4M3>>;
using nv_fp8x4_e5m2 = eight_bits::Four<eight_bits::Saturating<__HIP_E5M2>>;

#define HIPSHIFT_ENCODER(Storage, name, Source, ...)                                                         \
  __host__ __device__ inline Storage name(Source v, __hip_saturation_t saturation,                           \
                                          eight_bits::Format format) {                                       \
    return eight_bits::encode(__VA_ARGS__, saturation, format);                                              \
  }
HIPSHIFT_ENCODER(__hip_fp8_storage_t, nv_cvt_float_to_fp8, float, v)
HIPSHIFT_ENCODER(__hip_fp8_storage_t, nv_cvt_double_to_fp8, double, v)
HIPSHIFT_ENCODER(__hip_fp8_storage_t, nv_cvt_halfraw_to_fp8, __half_raw, __half2float(v))
HIPSHIFT_ENCODER(__hip_fp8_storage_t, nv_cvt_bfloat16raw_to_fp8, __hip_bfloat16_raw, __bfloat162float(v))
HIPSHIFT_ENCODER(__hip_fp8x2_storage_t, nv_cvt_float2_to_fp8x2, float2, v.x, v.y)
HIPSHIFT_ENCODER(__hip_fp8x2_storage_t, nv_cvt_double2_to_fp8x2, double2, v.x, v.y)
HIPSHIFT_ENCODER(__hip_fp8x2_storage_t, nv_cvt_halfraw2_to_fp8x2, __half2_raw, __low2float(__half2(v)),
                 __high2float(__half2(v)))
HIPSHIFT_ENCODER(__hip_fp8x2_storage_t, nv_cvt_bfloat16raw2_to_fp8x2, __hip_bfloat162_raw,
                 __low2float(__hip_bfloat162(v)), __high2float(__hip_bfloat162(v)))
#undef HIPSHIFT_ENCODER

__host__ __device__ inline __half_raw nv_cvt_fp8_to_halfraw(__hip_fp8_storage_t code,
                                                            eight_bits::Format format) {
  return __float2half(eight_bits::decode(code, format));
}
__host__ __device__ inline __half2_raw nv_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t codes,
                                                                eight_bits::Format format) {
  return __floats2half2_rn(eight_bits::decode(codes, format), eight_bits::decode(codes >> 8, format));
}

} // namespace hipshift
#endif

#endif
