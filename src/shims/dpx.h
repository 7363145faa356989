// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The dynamic-programming intrinsics: minima and maxima with a sum, a third operand or a floor of zero.
#ifndef HIPSHIFT_DPX_H
#define HIPSHIFT_DPX_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_runtime.h>

namespace hipshift {
namespace dpx {

// Clang's vectors, so that one formula serves a word and a pair of halfwords.
typedef int s32 __attribute__((ext_vector_type(1)));
typedef unsigned u32 __attribute__((ext_vector_type(1)));
typedef short s16x2 __attribute__((ext_vector_type(2)));
typedef unsigned short u16x2 __attribute__((ext_vector_type(2)));

template <class Lanes> __host__ __device__ Lanes lanes(unsigned word) {
  return __builtin_bit_cast(Lanes, word);
}
template <class Lanes> __host__ __device__ unsigned word(Lanes all) {
  return __builtin_bit_cast(unsigned, all);
}

template <class Lanes> __host__ __device__ unsigned pick_max(unsigned a, unsigned b) {
  return word(__builtin_elementwise_max(lanes<Lanes>(a), lanes<Lanes>(b)));
}
template <class Lanes> __host__ __device__ unsigned pick_min(unsigned a, unsigned b) {
  return word(__builtin_elementwise_min(lanes<Lanes>(a), lanes<Lanes>(b)));
}
// Sums wrap, so they are formed without a sign.
template <class Lanes> __host__ __device__ unsigned sum(unsigned a, unsigned b) {
  return sizeof(Lanes{}.x) == 4 ? a + b : word(lanes<u16x2>(a) + lanes<u16x2>(b));
}

} // namespace dpx
} // namespace hipshift

#define HIPSHIFT_PLAIN(pick, Lanes, Word)                                                                    \
  template <class = void> __host__ __device__ Word __vi##pick##3_##Lanes(Word a, Word b, Word c) {           \
    using hipshift::dpx::pick_##pick;                                                                        \
    return pick_##pick<hipshift::dpx::Lanes>(pick_##pick<hipshift::dpx::Lanes>(a, b), c);                    \
  }                                                                                                          \
  template <class = void> __host__ __device__ Word __viadd##pick##_##Lanes(Word a, Word b, Word c) {         \
    return hipshift::dpx::pick_##pick<hipshift::dpx::Lanes>(hipshift::dpx::sum<hipshift::dpx::Lanes>(a, b),  \
                                                            c);                                              \
  }
#define HIPSHIFT_RELU(pick, Lanes, Word)                                                                     \
  template <class = void> __host__ __device__ Word __vi##pick##3_##Lanes##_relu(Word a, Word b, Word c) {    \
    return hipshift::dpx::pick_max<hipshift::dpx::Lanes>(__vi##pick##3_##Lanes(a, b, c), 0);                 \
  }                                                                                                          \
  template <class = void> __host__ __device__ Word __viadd##pick##_##Lanes##_relu(Word a, Word b, Word c) {  \
    return hipshift::dpx::pick_max<hipshift::dpx::Lanes>(__viadd##pick##_##Lanes(a, b, c), 0);               \
  }                                                                                                          \
  template <class = void> __host__ __device__ Word __vi##pick##_##Lanes##_relu(Word a, Word b) {             \
    return __vi##pick##3_##Lanes##_relu(a, b, b);                                                            \
  }
// These also say whether the first operand was picked, which it is on a tie.
#define HIPSHIFT_TELLING(pick, sign, Word)                                                                   \
  template <class = void> __host__ __device__ Word __vib##pick##_##sign##32(Word a, Word b, bool* first) {   \
    const Word picked = __vi##pick##3_##sign##32(a, b, b);                                                   \
    *first = picked == a;                                                                                    \
    return picked;                                                                                           \
  }                                                                                                          \
  template <class = void>                                                                                    \
  __host__ __device__ unsigned __vib##pick##_##sign##16x2(unsigned a, unsigned b, bool* high, bool* low) {   \
    const unsigned picked = __vi##pick##3_##sign##16x2(a, b, b);                                             \
    *high = (picked ^ a) >> 16 == 0;                                                                         \
    *low = (picked ^ a) << 16 == 0;                                                                          \
    return picked;                                                                                           \
  }
// clang-format off
#define HIPSHIFT_FAMILY(pick)                                                                                \
  HIPSHIFT_PLAIN(pick, s32, int)      HIPSHIFT_PLAIN(pick, s16x2, unsigned)                                  \
  HIPSHIFT_PLAIN(pick, u32, unsigned) HIPSHIFT_PLAIN(pick, u16x2, unsigned)                                  \
  HIPSHIFT_RELU(pick, s32, int)       HIPSHIFT_RELU(pick, s16x2, unsigned)                                   \
  HIPSHIFT_TELLING(pick, s, int)      HIPSHIFT_TELLING(pick, u, unsigned)
// clang-format on
HIPSHIFT_FAMILY(max)
HIPSHIFT_FAMILY(min)

#undef HIPSHIFT_PLAIN
#undef HIPSHIFT_RELU
#undef HIPSHIFT_TELLING
#undef HIPSHIFT_FAMILY
#endif

#endif
