// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUDA's shuffles of numbers, under the names that the port gives to the program's own overloads, for a
// template or a macro that calls both kinds. Each is a template, so that the program's own for the same type
// wins.
#ifndef HIPSHIFT_OWN_SHUFFLES_H
#define HIPSHIFT_OWN_SHUFFLES_H

#include "warp.h"

#if defined(__HIPCC__) || defined(__CUDACC__)

#define HIPSHIFT_SHUFFLE(T, name, Lane)                                                                      \
  template <class = void> __device__ T __##name##_(T value, Lane lane, int width = 32) {                     \
    return hipshift::name(value, lane, width);                                                               \
  }                                                                                                          \
  template <class = void> __device__ T __##name##_sync_(unsigned mask, T value, Lane lane, int width = 32) { \
    return hipshift::name##_sync(mask, value, lane, width);                                                  \
  }
#define HIPSHIFT_SHUFFLES(T)                                                                                 \
  HIPSHIFT_SHUFFLE(T, shfl, int)                                                                             \
  HIPSHIFT_SHUFFLE(T, shfl_up, unsigned)                                                                     \
  HIPSHIFT_SHUFFLE(T, shfl_down, unsigned)                                                                   \
  HIPSHIFT_SHUFFLE(T, shfl_xor, int)

HIPSHIFT_SHUFFLES(int)
HIPSHIFT_SHUFFLES(unsigned)
HIPSHIFT_SHUFFLES(long)
HIPSHIFT_SHUFFLES(unsigned long)
HIPSHIFT_SHUFFLES(long long)
HIPSHIFT_SHUFFLES(unsigned long long)
HIPSHIFT_SHUFFLES(float)
HIPSHIFT_SHUFFLES(double)

#undef HIPSHIFT_SHUFFLES
#undef HIPSHIFT_SHUFFLE

#endif
#endif
