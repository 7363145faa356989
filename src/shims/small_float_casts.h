// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Casts from and to half and bfloat16. These functions leave any other type to the language, so they suit a
// template.
#ifndef HIPSHIFT_SMALL_FLOAT_CASTS_H
#define HIPSHIFT_SMALL_FLOAT_CASTS_H

#include <hip/hip_runtime.h>
#include <type_traits>

#ifndef __HIP_PLATFORM_NVIDIA__
#include "encoding.h"

#include <hip/hip_fp16.h>
#ifdef __clang__
#include <hip/hip_bf16.h>
#endif
#endif

namespace hipshift {

// The same number, but a conversion of it to an integer clamps. HIP's is undefined out of range.
// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the result is converted at once.
template <class Other> __host__ __device__ constexpr const Other& saturating(const Other& x) { return x; }

namespace casts {

template <class To, class From, class = void> struct Cast {
  __host__ __device__ static To of(const From& x) { return static_cast<To>(x); }
};

#ifndef __HIP_PLATFORM_NVIDIA__
__host__ __device__ inline float widened(const __half& x) { return __half2float(x); }

#ifdef __clang__
__host__ __device__ inline float widened(const __hip_bfloat16& x) { return __bfloat162float(x); }

template <class From> struct Cast<__hip_bfloat16, From, std::enable_if_t<std::is_integral<From>::value>> {
  __host__ __device__ static __hip_bfloat16 of(From x) {
    return __ushort_as_bfloat16(encoding::to_16_bits<7>(x, encoding::rn));
  }
};
template <class From>
struct Cast<__hip_bfloat16, From, std::enable_if_t<std::is_base_of<__half, From>::value>> {
  __host__ __device__ static __hip_bfloat16 of(const From& x) { return __float2bfloat16(widened(x)); }
};
template <class From>
struct Cast<__half, From, std::enable_if_t<std::is_base_of<__hip_bfloat16, From>::value>> {
  __host__ __device__ static __half of(const From& x) { return __float2half(widened(x)); }
};
#endif

template <class Small> struct Saturating : Small {
  __host__ __device__ explicit Saturating(const Small& x) : Small(x) {}

#define HIPSHIFT_CLAMP_TO(Integer)                                                                           \
  __host__ __device__ operator Integer() const {                                                             \
    return encoding::to_integer<Integer>(widened(*this), encoding::rz);                                      \
  }
  HIPSHIFT_CLAMP_TO(char)
  HIPSHIFT_CLAMP_TO(signed char)
  HIPSHIFT_CLAMP_TO(unsigned char)
  HIPSHIFT_CLAMP_TO(short)
  HIPSHIFT_CLAMP_TO(unsigned short)
  HIPSHIFT_CLAMP_TO(int)
  HIPSHIFT_CLAMP_TO(unsigned)
  HIPSHIFT_CLAMP_TO(long)
  HIPSHIFT_CLAMP_TO(unsigned long)
  HIPSHIFT_CLAMP_TO(long long)
  HIPSHIFT_CLAMP_TO(unsigned long long)
#undef HIPSHIFT_CLAMP_TO
};
#endif

} // namespace casts

#ifndef __HIP_PLATFORM_NVIDIA__
__host__ __device__ inline casts::Saturating<__half> saturating(const __half& x) {
  return casts::Saturating<__half>(x);
}
#ifdef __clang__
__host__ __device__ inline casts::Saturating<__hip_bfloat16> saturating(const __hip_bfloat16& x) {
  return casts::Saturating<__hip_bfloat16>(x);
}
#endif
#endif

// A static_cast that also has what HIP lacks: bfloat16 from a 64-bit integer, and from half and back.
template <class To, class From> __host__ __device__ To convert(const From& x) {
  return casts::Cast<typename std::remove_cv<To>::type, From>::of(x);
}

// The same variable, but an assignment to it converts in that way. HIP assigns an integer to a half only on
// the device.
template <class Other> __host__ __device__ constexpr Other&& assignable(Other&& target) {
  return static_cast<Other&&>(target);
}

#ifndef __HIP_PLATFORM_NVIDIA__
namespace casts {
template <class Small> struct Target {
  Small& target;
  template <class From> __host__ __device__ Small& operator=(const From& x) const {
    return target = convert<Small>(x);
  }
};
} // namespace casts

__host__ __device__ inline casts::Target<__half> assignable(__half& target) { return {target}; }
#ifdef __clang__
__host__ __device__ inline casts::Target<__hip_bfloat16> assignable(__hip_bfloat16& target) {
  return {target};
}
#endif
#endif

} // namespace hipshift

#endif
