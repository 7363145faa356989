#pragma once

#include "index/evidence.h"

#include <llvm/ADT/DenseSet.h>

#include <map>
#include <optional>

namespace clang {
class FunctionDecl;
class SourceLocation;
} // namespace clang

// nvcc checks fewer bodies of functions than Clang does: none of device code in the host's pass, and none of
// a template until it is instantiated. Whether an error in one counts is known only when all parses are in.
namespace hipshift {

class ParsedUnit;

/// A function's body, and what one parse did with it.
struct BodyInParse {
  enum class Use : std::uint8_t { DeviceCodeInHostPass, NeverInstantiated, Checked };

  Use use = Use::Checked;
  /// The braces, in the file of the error.
  Offset open = 0;
  Offset close = 0;
  bool returnsValue = false;
  /// The `:` of a constructor that is defined in its class, or 0.
  Offset initializers = 0;

  auto fields() { return std::tie(use, open, close, returnsValue, initializers); }
};

struct ErrorInBody {
  BodyInParse body;
  /// Empty unless it would be a finding in a body that nvcc checks.
  StringRef message;

  auto fields() { return std::tie(body, message); }
};

namespace topic {
/// At an error in a template's body, or in device code of a unit whose passes differ.
constexpr Topic<ErrorInBody> kErrorInBody{"error-in-body"};
} // namespace topic

class UncheckedBodies {
public:
  explicit UncheckedBodies(ParsedUnit& unit);

  /// Nothing in other functions, and in one whose braces come from a macro.
  std::optional<BodyInParse> around(clang::SourceLocation location) const;

private:
  ParsedUnit& unit_;
  /// Those that are written, and lie in no other, by the raw locations of their closing braces.
  std::map<std::uint32_t, const clang::FunctionDecl*> definitions_;
  /// The first declaration of each template that is named.
  llvm::DenseSet<const clang::FunctionDecl*> instantiated_;
};

} // namespace hipshift
