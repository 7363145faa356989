// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// E8M0, the 8-bit scale factor: a power of two with no sign. The types round up, as those of CUDA 13 do.
#ifndef HIPSHIFT_FP8_SCALES_H
#define HIPSHIFT_FP8_SCALES_H

#ifdef __HIP_PLATFORM_NVIDIA__
#include "forward.h"

#include <hip/hip_fp8.h>

namespace hipshift {

using nv_fp8_e8m0 = __nv_fp8_e8m0;
using nv_fp8x2_e8m0 = __nv_fp8x2_e8m0;
using nv_fp8x4_e8m0 = __nv_fp8x4_e8m0;
// clang-format off
HIPSHIFT_FORWARD(nv_cvt_float_to_e8m0) HIPSHIFT_FORWARD(nv_cvt_float2_to_e8m0x2)
HIPSHIFT_FORWARD(nv_cvt_double_to_e8m0) HIPSHIFT_FORWARD(nv_cvt_double2_to_e8m0x2)
HIPSHIFT_FORWARD(nv_cvt_bfloat16raw_to_e8m0) HIPSHIFT_FORWARD(nv_cvt_bfloat162raw_to_e8m0x2)
HIPSHIFT_FORWARD(nv_cvt_e8m0_to_bf16raw) HIPSHIFT_FORWARD(nv_cvt_e8m0x2_to_bf162raw)
// clang-format on

} // namespace hipshift
#elif defined(__clang__)
#include "fp8_types.h"

// hipRoundMode, which only the headers for FP4 and FP6 include.
#include <hip/amd_detail/amd_hip_mx_common.h>

namespace hipshift {
namespace eight_bits {

struct Scale {
  // CUDA rounds a scale either up or towards zero.
  template <class Real>
  __host__ __device__ static unsigned char encode(Real x, __hip_saturation_t saturation = __HIP_SATFINITE,
                                                  hipRoundMode mode = hipRoundPosInf) {
    const int limit = saturation == __HIP_SATFINITE && x == x ? 254 : 255;
    if (!__builtin_isfinite(x))
      return limit;
    int exponent;
    const Real fraction = encoding::magnitude(encoding::fraction(x, &exponent));
    const int code = exponent + 126 + (mode == hipRoundPosInf && 2 * fraction > 1);
    return x == 0 || code < 0 ? 0 : code <= 254 ? code : mode == hipRoundPosInf ? limit : 254;
  }

  __host__ __device__ static float decode(unsigned char code) {
    return code == 255 ? __builtin_nanf("") : encoding::scaled(1.0f, code - 127);
  }
};

} // namespace eight_bits

using nv_fp8_e8m0 = eight_bits::One<eight_bits::Scale>;
using nv_fp8x2_e8m0 = eight_bits::Two<eight_bits::Scale>;
using nv_fp8x4_e8m0 = eight_bits::Four<eight_bits::Scale>;

#define HIPSHIFT_ENCODERS(name, One, twin, Two, value)                                                       \
  __host__ __device__ inline __hip_fp8_storage_t name(One x, __hip_saturation_t saturation,                  \
                                                      hipRoundMode mode) {                                   \
    return eight_bits::Scale::encode(value, saturation, mode);                                               \
  }                                                                                                          \
  __host__ __device__ inline __hip_fp8x2_storage_t twin(Two v, __hip_saturation_t saturation,                \
                                                        hipRoundMode mode) {                                 \
    return name(One{v.x}, saturation, mode) | name(One{v.y}, saturation, mode) << 8;                         \
  }
HIPSHIFT_ENCODERS(nv_cvt_float_to_e8m0, float, nv_cvt_float2_to_e8m0x2, float2, x)
HIPSHIFT_ENCODERS(nv_cvt_double_to_e8m0, double, nv_cvt_double2_to_e8m0x2, double2, x)
HIPSHIFT_ENCODERS(nv_cvt_bfloat16raw_to_e8m0, __hip_bfloat16_raw, nv_cvt_bfloat162raw_to_e8m0x2,
                  __hip_bfloat162_raw, __bfloat162float(x))
#undef HIPSHIFT_ENCODERS

__host__ __device__ inline __hip_bfloat16_raw nv_cvt_e8m0_to_bf16raw(__hip_fp8_storage_t code) {
  return __float2bfloat16(eight_bits::Scale::decode(code));
}
__host__ __device__ inline __hip_bfloat162_raw nv_cvt_e8m0x2_to_bf162raw(__hip_fp8x2_storage_t codes) {
  return {nv_cvt_e8m0_to_bf16raw(codes).x, nv_cvt_e8m0_to_bf16raw(codes >> 8).x};
}

} // namespace hipshift
#endif

#endif
