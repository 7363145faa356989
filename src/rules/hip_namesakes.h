#pragma once

#include "index/evidence.h"

// What the AST says of words that HIP's headers declare and CUDA's do not. owners_in_ast.cpp records it.
namespace hipshift {

/// What such a word names.
enum class Referent : std::uint8_t {
  /// The toolkit's, or a third party's.
  Foreign,
  /// The project's local, parameter or member.
  Inner,
  /// The project's, in the global scope or in a namespace.
  Outer,
};

/// The project's declaration of such a word.
struct Namesake {
  StringRef name;
  /// Whether it and HIP's cannot both be found by one lookup.
  bool conflicts = false;
  /// The namespace or class that it lies in. Empty if a global lookup finds it, or if it is local.
  StringRef scopeName;
  /// Whether other units may refer to it through the linker, and whether this one defines it.
  bool isLinked = false;
  bool isDefined = false;

  auto fields() { return std::tie(name, conflicts, scopeName, isLinked, isDefined); }
};

namespace topic {
constexpr Topic<Referent> kReferent{"referent"};
constexpr Topic<Namesake> kNamesake{"namesake"};
} // namespace topic

} // namespace hipshift
