#pragma once

#include "support.h"

#include <string>
#include <vector>

namespace hipshift {

/// Something that Clang saw at a place in the project's text. A rule names its own topics, and says what
/// their numbers and texts mean.
struct Fact {
  std::string topic;
  Place place;
  std::int64_t number = 0;
  std::string text;

  auto operator<=>(const Fact&) const = default;
};

/// The facts of all units, each once, in an order that does not depend on which unit finished first.
class Evidence {
public:
  Evidence() = default;
  explicit Evidence(std::vector<Fact> facts);

  ArrayRef<Fact> all(StringRef topic) const;
  ArrayRef<Fact> at(StringRef topic, Place place) const;

private:
  std::vector<Fact> facts_;
};

/// For the pipe from a worker.
std::string encodeFacts(std::vector<Fact> facts);
Expected<std::vector<Fact>> decodeFacts(StringRef encoded);

/// The parser's own topics.
namespace topic {
/// A unit's first error in the project's text, and its message. The number is a `ParseErrorCause`.
constexpr llvm::StringLiteral kParseError("parse-error");
/// An `#include` that leads nowhere, in a unit that has errors or is listed; the text is its name. The
/// number is `Unit::isListed`.
constexpr llvm::StringLiteral kMissingHeader("missing-header");
/// At the start of a unit that Clang did not finish; the text says why.
constexpr llvm::StringLiteral kParserFailed("parser-failed");
} // namespace topic

enum class ParseErrorCause : std::uint8_t {
  /// Nothing that hipshift left out explains it.
  Source,
  /// The unit is a header, which may need what its includer declares.
  LoneHeader,
};

} // namespace hipshift
