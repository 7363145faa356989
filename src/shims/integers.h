// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Integer intrinsics that HIP lacks, or gives another sign.
#ifndef HIPSHIFT_INTEGERS_H
#define HIPSHIFT_INTEGERS_H

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

namespace hipshift {

// HIP's results have the other signedness, which changes the comparisons and shifts around them.
__device__ inline int popc(unsigned x) { return __popc(x); }
__device__ inline int popcll(unsigned long long x) { return __popcll(x); }
__device__ inline unsigned umul24(unsigned a, unsigned b) { return __umul24(a, b); }
__device__ inline unsigned fns(unsigned mask, unsigned base, int offset) { return __fns(mask, base, offset); }

} // namespace hipshift

#ifndef __HIP_PLATFORM_NVIDIA__
// HIP has a signed and an unsigned overload, so that any other type, such as uint64_t, is ambiguous.
template <class Integer> __device__ int __ffsll(Integer x) { return __ffsll(static_cast<long long>(x)); }

template <class = void> __host__ __device__ unsigned umin(unsigned a, unsigned b) { return a < b ? a : b; }
template <class = void> __host__ __device__ unsigned umax(unsigned a, unsigned b) { return a < b ? b : a; }
template <class = void> __host__ __device__ long long llmin(long long a, long long b) {
  return a < b ? a : b;
}
template <class = void> __host__ __device__ long long llmax(long long a, long long b) {
  return a < b ? b : a;
}
template <class = void>
__host__ __device__ unsigned long long ullmin(unsigned long long a, unsigned long long b) {
  return a < b ? a : b;
}
template <class = void>
__host__ __device__ unsigned long long ullmax(unsigned long long a, unsigned long long b) {
  return a < b ? b : a;
}

template <class = void> __host__ __device__ unsigned short __nv_bswap16(unsigned short x) {
  return __builtin_bswap16(x);
}
template <class = void> __host__ __device__ unsigned __nv_bswap32(unsigned x) { return __builtin_bswap32(x); }
template <class = void> __host__ __device__ unsigned long long __nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}
#endif
#endif

#endif
