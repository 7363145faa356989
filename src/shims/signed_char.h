// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The members of char1 to char4 are signed char in CUDA, and char in HIP. This gives one with CUDA's type,
// and anything else as it is.
#ifndef HIPSHIFT_SIGNED_CHAR_H
#define HIPSHIFT_SIGNED_CHAR_H

#include <hip/hip_runtime.h>

namespace hipshift {

template <class Other> __host__ __device__ constexpr Other& signed_char(Other& member) { return member; }
template <class Other> __host__ __device__ constexpr Other signed_char(const Other&& member) {
  return member;
}

__host__ __device__ inline signed char& signed_char(char& member) {
  return reinterpret_cast<signed char&>(member);
}
__host__ __device__ inline const signed char& signed_char(const char& member) {
  return reinterpret_cast<const signed char&>(member);
}
__host__ __device__ inline signed char signed_char(const char&& member) {
  return static_cast<signed char>(member);
}

} // namespace hipshift

#endif
