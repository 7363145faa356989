// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Arithmetic on the two halfwords or the four bytes of a word, and their dot products.
#ifndef HIPSHIFT_PACKED_H
#define HIPSHIFT_PACKED_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_runtime.h>

namespace hipshift {
namespace packed {

template <class Lane> __device__ int lane(unsigned word, unsigned index) {
  return static_cast<Lane>(word >> (sizeof(Lane) * 8 * index));
}

template <class Lane> __device__ int saturated(int value) {
  const int count = 1 << 8 * sizeof(Lane), least = static_cast<Lane>(-1) < 0 ? -count / 2 : 0;
  return value < least ? least : value >= least + count ? least + count - 1 : value;
}

template <class Lane, class Operation> __device__ unsigned each(unsigned a, unsigned b, Operation operation) {
  const unsigned width = 8 * sizeof(Lane), mask = (1u << width) - 1;
  unsigned result = 0;
#pragma unroll
  for (unsigned i = 0; i < 32 / width; ++i)
    result |= (operation(lane<Lane>(a, i), lane<Lane>(b, i)) & mask) << (i * width);
  return result;
}

// Each halfword of `a` times a byte of `b`, from byte `first` on. The sum wraps.
template <class Lane, class Byte>
__device__ unsigned dot(unsigned a, unsigned b, unsigned sum, unsigned first) {
  return sum + lane<Lane>(a, 0) * lane<Byte>(b, first) + lane<Lane>(a, 1) * lane<Byte>(b, first + 1);
}

template <class Vector> __device__ unsigned word(Vector vector) {
  return __builtin_bit_cast(unsigned, vector);
}

} // namespace packed
} // namespace hipshift

// `result` is one lane's, from the operands' lanes x and y.
#define HIPSHIFT_LANES(name, Type, result)                                                                   \
  template <class = void> __device__ unsigned name(unsigned a, unsigned b) {                                 \
    using namespace hipshift::packed;                                                                        \
    using Lane = Type;                                                                                       \
    return each<Lane>(a, b, [](int x, int y) { return result; });                                            \
  }
#define HIPSHIFT_SIGNED(name, result)                                                                        \
  HIPSHIFT_LANES(name##2, short, result) HIPSHIFT_LANES(name##4, signed char, result)
#define HIPSHIFT_UNSIGNED(name, result)                                                                      \
  HIPSHIFT_LANES(name##2, unsigned short, result) HIPSHIFT_LANES(name##4, unsigned char, result)
#define HIPSHIFT_BOTH(name, result) HIPSHIFT_SIGNED(name##s, result) HIPSHIFT_UNSIGNED(name##u, result)
#define HIPSHIFT_ORDER(name, holds)                                                                          \
  HIPSHIFT_BOTH(__vcmp##name, (holds) ? -1 : 0) HIPSHIFT_BOTH(__vset##name, (holds) ? 1 : 0)
#define HIPSHIFT_FROM_ZERO(name, binary)                                                                     \
  template <class = void> __device__ unsigned name##2(unsigned a) { return binary##2(0u, a); }               \
  template <class = void> __device__ unsigned name##4(unsigned a) { return binary##4(0u, a); }
#define HIPSHIFT_DISTANCE(sign)                                                                              \
  template <class = void> __device__ unsigned __vsad##sign##2(unsigned a, unsigned b) {                      \
    return __dp2a_lo(__vabsdiff##sign##2(a, b), 0x0101u, 0u);                                                \
  }                                                                                                          \
  template <class = void> __device__ unsigned __vsad##sign##4(unsigned a, unsigned b) {                      \
    return __dp4a(__vabsdiff##sign##4(a, b), 0x01010101u, 0u);                                               \
  }
#define HIPSHIFT_BYTE_DOT(Sum, Bytes)                                                                        \
  template <class = void> __device__ Sum __dp4a(Bytes a, Bytes b, Sum sum) {                                 \
    return amd_mixed_dot(a, b, sum, false);                                                                  \
  }                                                                                                          \
  template <class = void> __device__ Sum __dp4a(Sum a, Sum b, Sum sum) {                                     \
    return __dp4a(__builtin_bit_cast(Bytes, a), __builtin_bit_cast(Bytes, b), sum);                          \
  }
#define HIPSHIFT_DOT(name, Sum, Lane, Lanes, Byte, Bytes, first)                                             \
  template <class = void> __device__ Sum name(Sum a, Sum b, Sum sum) {                                       \
    return hipshift::packed::dot<Lane, Byte>(a, b, sum, first);                                              \
  }                                                                                                          \
  template <class = void> __device__ Sum name(Lanes a, Bytes b, Sum sum) {                                   \
    using namespace hipshift::packed;                                                                        \
    return dot<Lane, Byte>(word(a), word(b), sum, first);                                                    \
  }

// clang-format off
HIPSHIFT_UNSIGNED(__vadd, x + y)
HIPSHIFT_UNSIGNED(__vsub, x - y)
HIPSHIFT_SIGNED(__vaddss, saturated<Lane>(x + y))
HIPSHIFT_SIGNED(__vsubss, saturated<Lane>(x - y))
HIPSHIFT_UNSIGNED(__vaddus, saturated<Lane>(x + y))
HIPSHIFT_UNSIGNED(__vsubus, saturated<Lane>(x - y))
HIPSHIFT_UNSIGNED(__vhaddu, (x + y) >> 1)
HIPSHIFT_BOTH(__vavg, (x + y + (x + y >= 0)) >> 1) // halves round away from zero
HIPSHIFT_BOTH(__vabsdiff, x < y ? y - x : x - y)
HIPSHIFT_BOTH(__vmax, x < y ? y : x)
HIPSHIFT_BOTH(__vmin, x < y ? x : y)
HIPSHIFT_UNSIGNED(__vcmpeq, x == y ? -1 : 0)
HIPSHIFT_UNSIGNED(__vcmpne, x != y ? -1 : 0)
HIPSHIFT_UNSIGNED(__vseteq, x == y ? 1 : 0)
HIPSHIFT_UNSIGNED(__vsetne, x != y ? 1 : 0)
HIPSHIFT_ORDER(lt, x < y)
HIPSHIFT_ORDER(le, x <= y)
HIPSHIFT_ORDER(gt, x > y)
HIPSHIFT_ORDER(ge, x >= y)
HIPSHIFT_FROM_ZERO(__vabs, __vabsdiffs)
HIPSHIFT_FROM_ZERO(__vneg, __vsub)
HIPSHIFT_FROM_ZERO(__vnegss, __vsubss)
HIPSHIFT_BYTE_DOT(int, char4)
HIPSHIFT_BYTE_DOT(unsigned, uchar4)
HIPSHIFT_DOT(__dp2a_lo, int, short, short2, signed char, char4, 0)
HIPSHIFT_DOT(__dp2a_lo, unsigned, unsigned short, ushort2, unsigned char, uchar4, 0)
HIPSHIFT_DOT(__dp2a_hi, int, short, short2, signed char, char4, 2)
HIPSHIFT_DOT(__dp2a_hi, unsigned, unsigned short, ushort2, unsigned char, uchar4, 2)
HIPSHIFT_DISTANCE(s)
HIPSHIFT_DISTANCE(u)
// clang-format on

template <class = void> __device__ unsigned __vabsss2(unsigned a) { return __vmaxs2(a, __vnegss2(a)); }
template <class = void> __device__ unsigned __vabsss4(unsigned a) { return __vmaxs4(a, __vnegss4(a)); }

#undef HIPSHIFT_LANES
#undef HIPSHIFT_SIGNED
#undef HIPSHIFT_UNSIGNED
#undef HIPSHIFT_BOTH
#undef HIPSHIFT_ORDER
#undef HIPSHIFT_FROM_ZERO
#undef HIPSHIFT_DISTANCE
#undef HIPSHIFT_BYTE_DOT
#undef HIPSHIFT_DOT
#endif

#endif
