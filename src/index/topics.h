#pragma once

#include "index/evidence.h"

// The facts that every parse records about itself. A rule declares its own topics.
namespace hipshift {

/// How well Clang saw a piece of text. The best is first.
enum class Sight : std::uint8_t {
  Resolved,
  /// Clang went past an error here, and an error finding says why.
  Failed,
  /// The same, for a cause that is no fault of the port, such as a header that is missing.
  Unresolved,
  /// No parse took the branch.
  Skipped,
};

/// What one parse made of one file.
struct FileRead {
  /// The macros were those of the project's build, and of no further configuration.
  bool isBuilt = false;
  /// The unit was one that `mayBeSpared`.
  bool isOfHost = false;
  std::vector<Span> skipped;
  /// The statements that have errors, or that use something which has.
  std::vector<Span> recovered;
  Sight ofRecovered = Sight::Unresolved;

  auto fields() { return std::tie(isBuilt, isOfHost, skipped, recovered, ofRecovered); }
};

/// A macro that an `#if` of the unit tests, as it is at the unit's end.
struct TestedMacro {
  enum class Origin : std::uint8_t { Undefined, Flag, Text };

  StringRef name;
  Origin origin = Origin::Undefined;
  bool isNumber = false;
  std::int64_t number = 0;

  auto fields() { return std::tie(name, origin, isNumber, number); }
};

struct Rejection {
  /// The unit is a header, which may need what its includer declares.
  bool isInLoneHeader = false;
  bool lacksDeclaration = false;
  StringRef message;

  auto fields() { return std::tie(isInLoneHeader, lacksDeclaration, message); }
};

struct MissingHeader {
  /// The flags are the unit's own, so its build does not find the header either.
  bool isMissingInBuild = false;
  StringRef name;

  auto fields() { return std::tie(isMissingInBuild, name); }
};

struct UnknownMember {
  StringRef library;
  /// With its namespace or class.
  StringRef name;

  auto fields() { return std::tie(library, name); }
};

namespace topic {
/// At the start of the file.
constexpr Topic<FileRead> kFileRead{"file-read"};
/// At a file's start: a name that it declares, by which other text can meet the toolkit's types and functions
/// without naming them. Empty for an operator or a `using namespace`, which need no name to be used.
constexpr Topic<StringRef> kCarrier{"carrier"};
/// At the start of the unit.
constexpr Topic<TestedMacro> kTestedMacro{"tested-macro"};
/// At an error that nothing which hipshift left out explains.
constexpr Topic<Rejection> kRejection{"rejection"};
/// At an `#include` that leads nowhere, if it is in quotes, or its unit has errors or is listed.
constexpr Topic<MissingHeader> kMissingHeader{"missing-header"};
/// At a name in a library's namespace or class that neither the declarations nor the catalog have.
constexpr Topic<UnknownMember> kUnknownMember{"unknown-member"};
/// At the start of a unit that Clang did not finish, with the reason.
constexpr Topic<StringRef> kParserFailed{"parser-failed"};
} // namespace topic

} // namespace hipshift
