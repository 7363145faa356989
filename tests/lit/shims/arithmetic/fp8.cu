// 8-bit floats.
// RUN: %python %S/check.py %s %t
#include "log.h"

#include <cuda_fp8.h>

__host__ __device__ Bits bits(__half x) { return bits(__half2float(x)); }
__host__ __device__ Bits bits(__half2 x) { return bits(__half22float2(x)); }

// Makes one of the several codes for a NaN, which are those above `last`.
__host__ __device__ Bits codes(unsigned packed, unsigned last) {
  for (int shift = 0; shift < 32; shift += 8) {
    if ((packed >> shift & 0x7f) > last)
      packed |= 0xffu << shift;
  }
  return packed;
}

template <class One, class Two, class Four>
__host__ __device__ void log_types(Log& log, const Operands& in, unsigned last) {
  const float4 singles = make_float4(in.single[0], in.single[1], in.single[2], -in.single[0]);
  const __half2 halves(as<__half>(in.half_bits[0]), as<__half>(in.half_bits[1]));
  const __nv_bfloat162 brains(as<__nv_bfloat16>(in.brain_bits[0]), as<__nv_bfloat16>(in.brain_bits[1]));
  log("from float", codes(One(in.single[0]).__x, last));
  log("from double", codes(One(in.dual[0]).__x, last));
  log("from half", codes(One(halves.x).__x, last));
  log("from bfloat16", codes(One(brains.x).__x, last));
  log("from short", One(static_cast<short>(in.word[0])).__x);
  log("from unsigned", One(in.word[0]).__x);
  log("from long long", One(static_cast<long long>(in.wide[0])).__x);
  log("from float2", codes(Two(make_float2(in.single[0], in.single[1])).__x, last));
  log("from double2", codes(Two(make_double2(in.dual[0], in.dual[1])).__x, last));
  log("from half2", codes(Two(halves).__x, last));
  log("from bfloat162", codes(Two(brains).__x, last));
  log("from float4", codes(Four(singles).__x, last));
  log("from double4", codes(Four(make_double4_32a(in.dual[0], in.dual[1], in.dual[2], 1)).__x, last));
  log("from two half2", codes(Four(halves, __lowhigh2highlow(halves)).__x, last));
  log("from two bfloat162", codes(Four(brains, __lowhigh2highlow(brains)).__x, last));

  const One one = as<One>(static_cast<__nv_fp8_storage_t>(log.index));
  const Two two = as<Two>(static_cast<__nv_fp8x2_storage_t>(in.word[0]));
  log("to float", static_cast<float>(one));
  log("to double", static_cast<double>(one));
  log("to half", static_cast<__half>(one));
  log("to bfloat16", __bfloat162float(static_cast<__nv_bfloat16>(one)));
  log("to bool", static_cast<bool>(one));
  log("to signed char", static_cast<signed char>(one));
  log("to unsigned char", static_cast<unsigned char>(one));
  log("to short", static_cast<short>(one));
  log("to int", static_cast<int>(one));
  log("to unsigned", static_cast<unsigned>(one));
  log("to long long", static_cast<long long>(one));
  log("to unsigned long", static_cast<unsigned long>(one));
  log("to float2", static_cast<float2>(two));
  log("to half2", static_cast<__half2>(two));
  log("to float4", static_cast<float4>(as<Four>(static_cast<__nv_fp8x4_storage_t>(in.word[0]))));
  log("layout", sizeof(One) << 20 | alignof(One) << 16 | sizeof(Two) << 12 | alignof(Two) << 8 |
                    sizeof(Four) << 4 | alignof(Four));
}

__host__ __device__ __noinline__ void log_functions(Log& log, const Operands& in, __nv_saturation_t limit,
                                                    __nv_fp8_interpretation_t format) {
  const unsigned last = format == __NV_E4M3 ? 0x7e : 0x7c;
  const unsigned halves = in.half_bits[0] | static_cast<unsigned>(in.half_bits[1]) << 16;
  const unsigned brains = in.brain_bits[0] | static_cast<unsigned>(in.brain_bits[1]) << 16;
  log("float_to_fp8", codes(__nv_cvt_float_to_fp8(in.single[0], limit, format), last));
  log("double_to_fp8", codes(__nv_cvt_double_to_fp8(in.dual[0], limit, format), last));
  log("halfraw_to_fp8", codes(__nv_cvt_halfraw_to_fp8(as<__half_raw>(in.half_bits[0]), limit, format), last));
  log("bfloat16raw_to_fp8",
      codes(__nv_cvt_bfloat16raw_to_fp8(as<__nv_bfloat16_raw>(in.brain_bits[0]), limit, format), last));
  log("float2_to_fp8x2",
      codes(__nv_cvt_float2_to_fp8x2(make_float2(in.single[0], in.single[1]), limit, format), last));
  log("double2_to_fp8x2",
      codes(__nv_cvt_double2_to_fp8x2(make_double2(in.dual[0], in.dual[1]), limit, format), last));
  log("halfraw2_to_fp8x2", codes(__nv_cvt_halfraw2_to_fp8x2(as<__half2_raw>(halves), limit, format), last));
  log("bfloat16raw2_to_fp8x2",
      codes(__nv_cvt_bfloat16raw2_to_fp8x2(as<__nv_bfloat162_raw>(brains), limit, format), last));
  log("fp8_to_halfraw", __half(__nv_cvt_fp8_to_halfraw(log.index, format)));
  log("fp8x2_to_halfraw2", __half2(__nv_cvt_fp8x2_to_halfraw2(in.word[0], format)));
}

__host__ __device__ __noinline__ void log_scales(Log& log, const Operands& in, __nv_saturation_t limit,
                                                 cudaRoundMode mode) {
  const unsigned brains = in.brain_bits[0] | static_cast<unsigned>(in.brain_bits[1]) << 16;
  log("float_to_e8m0", __nv_cvt_float_to_e8m0(in.single[0], limit, mode));
  log("double_to_e8m0", __nv_cvt_double_to_e8m0(in.dual[0], limit, mode));
  log("bfloat16raw_to_e8m0",
      __nv_cvt_bfloat16raw_to_e8m0(as<__nv_bfloat16_raw>(in.brain_bits[0]), limit, mode));
  log("float2_to_e8m0x2", __nv_cvt_float2_to_e8m0x2(make_float2(in.single[0], in.single[1]), limit, mode));
  log("double2_to_e8m0x2", __nv_cvt_double2_to_e8m0x2(make_double2(in.dual[0], in.dual[1]), limit, mode));
  log("bfloat162raw_to_e8m0x2", __nv_cvt_bfloat162raw_to_e8m0x2(as<__nv_bfloat162_raw>(brains), limit, mode));
}

__host__ __device__ void on_both(Log& log, const Operands& in) {
  log_types<__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3>(log, in, 0x7e);
  log_functions(log, in, __NV_SATFINITE, __NV_E4M3);
  log_functions(log, in, __NV_NOSAT, __NV_E4M3);
  log_types<__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2>(log, in, 0x7c);
  log_functions(log, in, __NV_SATFINITE, __NV_E5M2);
  log_functions(log, in, __NV_NOSAT, __NV_E5M2);
  log_types<__nv_fp8_e8m0, __nv_fp8x2_e8m0, __nv_fp8x4_e8m0>(log, in, 0xff);
  log_scales(log, in, __NV_SATFINITE, cudaRoundZero);
  log_scales(log, in, __NV_NOSAT, cudaRoundZero);
  log_scales(log, in, __NV_NOSAT, cudaRoundPosInf);
  log("e8m0_to_bf16raw", __bfloat162float(__nv_cvt_e8m0_to_bf16raw(log.index)));
  log("e8m0x2_to_bf162raw", __bfloat1622float2(__nv_cvt_e8m0x2_to_bf162raw(in.word[0])));
}

__device__ void on_device(Log&, const Operands&) {}

int main(int count, char**) { return run(count > 1); }
