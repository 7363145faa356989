// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUDA 13's vectors of four 64-bit values, whose names give their alignment.
#ifndef HIPSHIFT_VECTORS_H
#define HIPSHIFT_VECTORS_H

#ifndef __HIP_PLATFORM_NVIDIA__
#include <hip/hip_runtime.h>

#define HIPSHIFT_VECTOR(Vector, Element, alignment)                                                          \
  struct alignas(alignment) Vector {                                                                         \
    Element x, y, z, w;                                                                                      \
  };                                                                                                         \
  template <class = void>                                                                                    \
  __host__ __device__ Vector make_##Vector(Element x, Element y, Element z, Element w) {                     \
    return {x, y, z, w};                                                                                     \
  }
#define HIPSHIFT_VECTORS(name, Element)                                                                      \
  HIPSHIFT_VECTOR(name##_16a, Element, 16) HIPSHIFT_VECTOR(name##_32a, Element, 32)

HIPSHIFT_VECTORS(double4, double)
HIPSHIFT_VECTORS(long4, long)
HIPSHIFT_VECTORS(ulong4, unsigned long)
HIPSHIFT_VECTORS(longlong4, long long)
HIPSHIFT_VECTORS(ulonglong4, unsigned long long)

#undef HIPSHIFT_VECTOR
#undef HIPSHIFT_VECTORS
#endif

#endif
