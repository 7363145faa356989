#pragma once

#include "index/parsed_unit.h"

namespace hipshift {

/// Finds the statements that Clang could make no sense of. It reports an error only once, and is silent about
/// whatever then uses the broken declaration, so the AST is searched too.
class RecoveredText {
public:
  /// Adds its matchers to the unit's.
  explicit RecoveredText(ParsedUnit& unit);

  /// To be called after the matchers have run.
  std::map<FileId, std::vector<Span>> finish();

private:
  void add(clang::SourceLocation location);
  void addDroppedStatements();

  ParsedUnit& unit_;
  std::vector<Place> places_;
  /// The tokens that some node of the AST starts at, or is named by.
  llvm::DenseSet<clang::SourceLocation> inTree_;
};

} // namespace hipshift
