// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Where ROCm has one type for two of CUDA's, this keeps an overload for the second apart.
#ifndef HIPSHIFT_DISTINCT_H
#define HIPSHIFT_DISTINCT_H

namespace hipshift {

template <class Type> struct Distinct {
  constexpr explicit Distinct(Type value) : value(value) {}
  constexpr operator Type() const { return value; }
  // The only member, so that printf reads it as it read the type itself.
  Type value;
};

} // namespace hipshift

#endif
