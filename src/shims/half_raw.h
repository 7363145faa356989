// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The members of __half2_raw are integers in CUDA, and each is a __half_raw in HIP.
#ifndef HIPSHIFT_HALF_RAW_H
#define HIPSHIFT_HALF_RAW_H

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

namespace hipshift {

// raw_bits gives a member as the integer, and raw_member makes a member of one.
template <class Other> __host__ __device__ constexpr Other& raw_bits(Other& member) { return member; }
template <class Other> __host__ __device__ constexpr Other raw_bits(const Other&& member) { return member; }

#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
__host__ __device__ constexpr unsigned short& raw_bits(__half_raw& member) { return member.x; }
__host__ __device__ constexpr const unsigned short& raw_bits(const __half_raw& member) { return member.x; }
__host__ __device__ constexpr unsigned short raw_bits(const __half_raw&& member) { return member.x; }
__host__ __device__ constexpr __half_raw raw_member(unsigned short bits) { return {.x = bits}; }
#else
__host__ __device__ constexpr unsigned short raw_member(unsigned short bits) { return bits; }
#endif

} // namespace hipshift

#endif
