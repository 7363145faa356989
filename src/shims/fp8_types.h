// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The types that hold one, two or four 8-bit floats. A Codec has encode(float or double) and decode(byte).
#ifndef HIPSHIFT_FP8_TYPES_H
#define HIPSHIFT_FP8_TYPES_H

#if defined(__clang__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include "encoding.h"

#include <hip/hip_fp8.h>

namespace hipshift {
namespace eight_bits {

template <class Number> using IfInteger = std::enable_if_t<std::is_integral<Number>::value, int>;

template <class Codec> struct One {
  __hip_fp8_storage_t __x;

  One() = default;
  __host__ __device__ explicit One(float x) : __x(Codec::encode(x)) {}
  __host__ __device__ explicit One(double x) : __x(Codec::encode(x)) {}
  __host__ __device__ explicit One(__half x) : One(__half2float(x)) {}
  __host__ __device__ explicit One(__hip_bfloat16 x) : One(__bfloat162float(x)) {}
  template <class Integer, IfInteger<Integer> = 0>
  __host__ __device__ explicit One(Integer x) : One(encoding::to_double(x)) {}

  __host__ __device__ explicit operator float() const { return Codec::decode(__x); }
  __host__ __device__ explicit operator double() const { return Codec::decode(__x); }
  __host__ __device__ explicit operator __half() const { return __float2half(Codec::decode(__x)); }
  __host__ __device__ explicit operator __hip_bfloat16() const {
    return __float2bfloat16(Codec::decode(__x));
  }
  __host__ __device__ explicit operator bool() const { return Codec::decode(__x) != 0; }
  template <class Integer, IfInteger<Integer> = 0> __host__ __device__ explicit operator Integer() const {
    return encoding::to_integer<Integer>(Codec::decode(__x), encoding::rz);
  }
};

template <class Codec> struct Two {
  __hip_fp8x2_storage_t __x;

  Two() = default;
  __host__ __device__ explicit Two(float2 v) : __x(Codec::encode(v.x) | Codec::encode(v.y) << 8) {}
  __host__ __device__ explicit Two(double2 v) : __x(Codec::encode(v.x) | Codec::encode(v.y) << 8) {}
  __host__ __device__ explicit Two(__half2 v) : Two(__half22float2(v)) {}
  __host__ __device__ explicit Two(__hip_bfloat162 v) : Two(__bfloat1622float2(v)) {}

  __host__ __device__ explicit operator float2() const {
    return make_float2(Codec::decode(__x), Codec::decode(__x >> 8));
  }
  __host__ __device__ explicit operator __half2() const { return __float22half2_rn(operator float2()); }
  __host__ __device__ explicit operator __hip_bfloat162() const {
    return __float22bfloat162_rn(operator float2());
  }
};

template <class Codec> struct Four {
  __hip_fp8x4_storage_t __x;

  Four() = default;
  __host__ __device__ explicit Four(__half2 low, __half2 high) : __x(joined(low, high)) {}
  __host__ __device__ explicit Four(__hip_bfloat162 low, __hip_bfloat162 high) : __x(joined(low, high)) {}
  __host__ __device__ explicit Four(float4 v) : __x(joined(make_float2(v.x, v.y), make_float2(v.z, v.w))) {}
  // double4, or one of its aligned forms
  template <class Doubles, class = decltype(Doubles::w)>
  __host__ __device__ explicit Four(const Doubles& v)
      : __x(joined(make_double2(v.x, v.y), make_double2(v.z, v.w))) {}

  __host__ __device__ explicit operator float4() const {
    return make_float4(Codec::decode(__x), Codec::decode(__x >> 8), Codec::decode(__x >> 16),
                       Codec::decode(__x >> 24));
  }

private:
  template <class Pair> __host__ __device__ static unsigned joined(Pair low, Pair high) {
    return Two<Codec>(low).__x | static_cast<unsigned>(Two<Codec>(high).__x) << 16;
  }
};

} // namespace eight_bits
} // namespace hipshift
#endif

#endif
