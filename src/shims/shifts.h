// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// x << anyCount(n) shifts as NVIDIA's GPUs do: a count of the type's width or more moves every bit out.
#ifndef HIPSHIFT_SHIFTS_H
#define HIPSHIFT_SHIFTS_H

#if defined(__HIPCC__) || defined(__CUDACC__)
#define HIPSHIFT_SHIFT_FUNCTION __attribute__((host, device)) constexpr
#else
#define HIPSHIFT_SHIFT_FUNCTION constexpr
#endif

namespace hipshift {

struct ShiftCount {
  unsigned value;

  template <class T> HIPSHIFT_SHIFT_FUNCTION bool clears() const {
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
    return value >= 8 * sizeof(T);
#else
    // The host's compiler folds a constant in the same way, and its processor takes the low bits.
    return __builtin_constant_p(value) && value >= 8 * sizeof(T);
#endif
  }
};

template <class Count> HIPSHIFT_SHIFT_FUNCTION ShiftCount anyCount(Count count) {
  return {static_cast<unsigned>(count)};
}

template <class T> HIPSHIFT_SHIFT_FUNCTION auto operator<<(T x, ShiftCount count) -> decltype(x << 1) {
  return count.clears<decltype(x << 1)>() ? 0 : x << count.value % (8 * sizeof(x << 1));
}

template <class T> HIPSHIFT_SHIFT_FUNCTION auto operator>>(T x, ShiftCount count) -> decltype(x >> 1) {
  return count.clears<decltype(x >> 1)>() ? x >> (8 * sizeof(x >> 1) - 1) >> 1
                                          : x >> count.value % (8 * sizeof(x >> 1));
}

template <class T> HIPSHIFT_SHIFT_FUNCTION T& operator<<=(T& x, ShiftCount count) {
  x = static_cast<T>(x << count);
  return x;
}

template <class T> HIPSHIFT_SHIFT_FUNCTION T& operator>>=(T& x, ShiftCount count) {
  x = static_cast<T>(x >> count);
  return x;
}

} // namespace hipshift

#undef HIPSHIFT_SHIFT_FUNCTION

#endif
