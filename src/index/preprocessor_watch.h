#pragma once

#include "index/parse_errors.h"

#include <clang/Lex/PPCallbacks.h>

namespace hipshift {

/// What the preprocessor did in the project's files.
struct Preprocessed {
  ExpandedTokens expanded;
  Gaps gaps;
  /// For each time that a file was entered, the branches that were left out.
  std::map<clang::FileID, std::pair<FileId, std::vector<Span>>> skipped;
  bool isInProjectFile = false;
  std::vector<std::string> notFound;
  /// What the project's lines have included, and what a `StepwiseParser` has ahead of them.
  std::set<std::pair<const clang::FileEntry*, clang::SrcMgr::CharacteristicKind>> includedByProject,
      includedBySteps;
  /// Called before each `(` of the project is parsed.
  std::function<void()> onParenthesis;
};

/// Makes the preprocessor fill in `result`.
void watchPreprocessor(clang::Preprocessor& preprocessor, Locator& locator, const Environment& environment,
                       Preprocessed& result);

/// Adds to the gaps where the unit includes the headers that were not found.
void placeMissingHeaders(const Project& project, const Unit& unit, Preprocessed& result);

/// Records each macro that an `#if` in the unit's files names.
void recordTestedMacros(ParsedUnit& unit);

} // namespace hipshift
