#pragma once

#include "flow/uses.h"

#include <array>
#include <cmath>

namespace hipshift {

/// The numbers that an expression can have. An end is infinite if the code does not show one.
struct Range {
  double low = -HUGE_VAL;
  double high = HUGE_VAL;

  bool isOneNumber() const { return low == high; }
};

/// Bounds from constants, arithmetic, the tests around a use, and the unit's own calls. The order of
/// assignments does not count. Get it from `ParsedUnit::shared`.
class Ranges {
public:
  explicit Ranges(ParsedUnit& unit, bool trustsFields = false) : unit_(unit), trustsFields_(trustsFields) {}

  Range of(const clang::Expr& expression);
  /// Of the three members of a `dim3`.
  std::array<Range, 3> ofDimensions(const clang::Expr& expression);
  /// The value, if the compiler can fold it. It may be infinite, or no number.
  std::optional<double> constantOf(const clang::Expr& expression) const;

private:
  Range compute(const clang::Expr& expression);
  Range ofVariable(const clang::DeclRefExpr& use, const clang::VarDecl& variable);
  Range ofField(const clang::FieldDecl& field);
  Range ofMember(const clang::MemberExpr& member);
  Range ofCall(const clang::CallExpr& call);
  Range ofOrigins(const clang::Expr& expression);
  Range underTests(const clang::Expr& use, Range range);
  Range assuming(const clang::Expr& test, bool holds, const clang::Expr& use, Range range);

  ParsedUnit& unit_;
  bool trustsFields_;
  llvm::DenseMap<const clang::Expr*, Range> known_;
  unsigned depth_ = 0;
};

/// Ranges that also take a member to have only the values that this unit gives it. That is good enough to
/// report a size, and not to leave out a rewrite.
struct Estimates : Ranges {
  explicit Estimates(ParsedUnit& unit) : Ranges(unit, /*trustsFields=*/true) {}
};

} // namespace hipshift
