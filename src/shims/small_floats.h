// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The functions that half and bfloat16 share, as a macro that half.h and bfloat16.h each expand for their
// types. They are overloads and not templates on the type, so that arguments convert as they do in CUDA.
#ifndef HIPSHIFT_SMALL_FLOATS_H
#define HIPSHIFT_SMALL_FLOATS_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include "encoding.h"

namespace hipshift {
namespace small_floats {

// Each type supplies these, since a build may turn its implicit conversions off.
template <class One> __host__ __device__ float widened(One a);
template <class One> __host__ __device__ One narrowed(float x);

// A NaN loses to a number, and -0 is less than +0.
template <class One> __host__ __device__ One extreme(One a, One b, bool greatest) {
  const float x = widened(a), y = widened(b);
  const bool less = x == y ? __builtin_signbit(x) != 0 : x < y;
  return y != y || (x == x && less != greatest) ? a : b;
}

template <class One> __host__ __device__ One saturated(One a) {
  const float x = widened(a);
  return x > 0 && x < 1 ? a : narrowed<One>(x > 0);
}

template <class Word, class Value, class Next> __device__ Value update(Value* address, Next next) {
  Word* word = reinterpret_cast<Word*>(address);
  Word seen = __scoped_atomic_load_n(word, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  while (!__scoped_atomic_compare_exchange_n(
      word, &seen, encoding::same_bits<Word>(next(encoding::same_bits<Value>(seen))), false, __ATOMIC_RELAXED,
      __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)) {
  }
  return encoding::same_bits<Value>(seen);
}

} // namespace small_floats
} // namespace hipshift

// clang-format off
// A function of one value and its twin for pairs. `head` is what stands before the result's type.
#define HIPSHIFT_UNARY(head, One, Two, name, twin, result)                                                   \
  head One name(One a) { return result; }                                                                    \
  head Two twin(Two a) { return Two(name(a.x), name(a.y)); }
#define HIPSHIFT_BINARY(head, One, Two, name, twin, result)                                                  \
  head One name(One a, One b) { return result; }                                                             \
  head Two twin(Two a, Two b) { return Two(name(a.x, b.x), name(a.y, b.y)); }
#define HIPSHIFT_TERNARY(head, One, Two, name, twin, result)                                                 \
  head One name(One a, One b, One c) { return result; }                                                      \
  head Two twin(Two a, Two b, Two c) { return Two(name(a.x, b.x, c.x), name(a.y, b.y, c.y)); }

// A comparison of pairs gives ones and zeros, or whether both halves hold, or a mask.
#define HIPSHIFT_EACH_HOLDS(head, One, Two, name, test)                                                      \
  head Two name(Two a, Two b) {                                                                              \
    using hipshift::small_floats::narrowed;                                                                  \
    return Two(narrowed<One>(test(a.x, b.x)), narrowed<One>(test(a.y, b.y)));                                \
  }
#define HIPSHIFT_BOTH_HOLD(Two, name, test)                                                                  \
  HIPSHIFT_MENDED bool name(Two a, Two b) { return test(a.x, b.x) && test(a.y, b.y); }
#define HIPSHIFT_MASK(Two, name, test)                                                                       \
  HIPSHIFT_MISSING unsigned name(Two a, Two b) {                                                             \
    return (test(a.x, b.x) ? 0xffffu : 0) | (test(a.y, b.y) ? 0xffff0000u : 0);                              \
  }
#define HIPSHIFT_RELATION(One, Two, relation, ordered)                                                       \
  namespace hipshift { HIPSHIFT_BOTH_HOLD(Two, hb##relation##u2, __h##relation##u) }                         \
  HIPSHIFT_EACH_HOLDS(HIPSHIFT_MISSING, One, Two, __h##relation##u2, __h##relation##u)                       \
  HIPSHIFT_MASK(Two, __h##relation##u2_mask, __h##relation##u)                                               \
  HIPSHIFT_MASK(Two, __h##relation##2_mask, ordered)

#define HIPSHIFT_MENDED __host__ __device__ inline
#define HIPSHIFT_MISSING template <class = void> __host__ __device__
#define HIPSHIFT_MISSING_ON_DEVICE template <class = void> __device__

// The type's widened, narrowed and hfma must be declared first.
#define HIPSHIFT_SMALL_FLOAT(One, Two)                                                                       \
  namespace hipshift {                                                                                       \
  HIPSHIFT_MENDED bool hne(One a, One b) { return __hlt(a, b) || __hgt(a, b); }                              \
  HIPSHIFT_MENDED int hisinf(One a) { return __hisinf(a) ? (small_floats::widened(a) < 0 ? -1 : 1) : 0; }    \
  HIPSHIFT_EACH_HOLDS(HIPSHIFT_MENDED, One, Two, hne2, hne)                                                  \
  HIPSHIFT_EACH_HOLDS(HIPSHIFT_MENDED, One, Two, hgt2, __hgt)                                                \
  HIPSHIFT_BOTH_HOLD(Two, hbne2, hne)                                                                        \
  HIPSHIFT_BINARY(HIPSHIFT_MENDED, One, Two, hmax, hmax2, small_floats::extreme(a, b, true))                 \
  HIPSHIFT_BINARY(HIPSHIFT_MENDED, One, Two, hmin, hmin2, small_floats::extreme(a, b, false))                \
  HIPSHIFT_BINARY(HIPSHIFT_MENDED, One, Two, hmax_nan, hmax2_nan,                                            \
                  __hisnan(a) ? a : __hisnan(b) ? b : hmax(a, b))                                            \
  HIPSHIFT_BINARY(HIPSHIFT_MENDED, One, Two, hmin_nan, hmin2_nan,                                            \
                  __hisnan(a) ? a : __hisnan(b) ? b : hmin(a, b))                                            \
  HIPSHIFT_BINARY(HIPSHIFT_MENDED, One, Two, hadd_sat, hadd2_sat, small_floats::saturated(__hadd(a, b)))     \
  HIPSHIFT_BINARY(HIPSHIFT_MENDED, One, Two, hsub_sat, hsub2_sat, small_floats::saturated(__hsub(a, b)))     \
  HIPSHIFT_BINARY(HIPSHIFT_MENDED, One, Two, hmul_sat, hmul2_sat, small_floats::saturated(__hmul(a, b)))     \
  HIPSHIFT_TERNARY(__device__ inline, One, Two, hfma_sat, hfma2_sat, small_floats::saturated(hfma(a, b, c))) \
  }                                                                                                          \
  HIPSHIFT_RELATION(One, Two, eq, __heq)                                                                     \
  HIPSHIFT_RELATION(One, Two, ne, hipshift::hne)                                                             \
  HIPSHIFT_RELATION(One, Two, lt, __hlt)                                                                     \
  HIPSHIFT_RELATION(One, Two, le, __hle)                                                                     \
  HIPSHIFT_RELATION(One, Two, gt, __hgt)                                                                     \
  HIPSHIFT_RELATION(One, Two, ge, __hge)                                                                     \
  namespace hipshift { HIPSHIFT_MENDED Two hisnan2(Two a) { return __hneu2(a, a); } }                        \
  HIPSHIFT_TERNARY(HIPSHIFT_MISSING_ON_DEVICE, One, Two, __hfma_relu, __hfma2_relu,                          \
                   hipshift::hmax_nan(hipshift::hfma(a, b, c), hipshift::small_floats::narrowed<One>(0)))    \
  HIPSHIFT_UNARY(HIPSHIFT_MISSING_ON_DEVICE, One, Two, htanh, h2tanh,                                        \
                 hipshift::small_floats::narrowed<One>(tanhf(hipshift::small_floats::widened(a))))           \
  HIPSHIFT_UNARY(HIPSHIFT_MISSING_ON_DEVICE, One, Two, htanh_approx, h2tanh_approx, htanh(a))                \
  HIPSHIFT_MISSING_ON_DEVICE Two __hcmadd(Two a, Two b, Two c) {                                             \
    return Two(hipshift::hfma(__hneg(a.y), b.y, hipshift::hfma(a.x, b.x, c.x)),                              \
               hipshift::hfma(a.y, b.x, hipshift::hfma(a.x, b.y, c.y)));                                     \
  }                                                                                                          \
  HIPSHIFT_MISSING_ON_DEVICE One atomicAdd(One* address, One value) {                                        \
    using hipshift::small_floats::update;                                                                    \
    return update<unsigned short>(address, [=](One old) { return __hadd(old, value); });                     \
  }                                                                                                          \
  HIPSHIFT_MISSING_ON_DEVICE Two atomicAdd(Two* address, Two value) {                                        \
    return hipshift::small_floats::update<unsigned>(address, [=](Two old) { return __hadd2(old, value); });  \
  }
// clang-format on
#endif

#endif
