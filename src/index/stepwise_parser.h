#pragma once

#include "base/support.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Parse/Parser.h>
#include <clang/Sema/EnterExpressionEvaluationContext.h>

namespace hipshift {

/// Clang's parser, given one file after another as one translation unit. It stops between them, where a
/// process can be copied. The compiler's own input must be `Environment::emptyInput`.
class StepwiseParser {
public:
  explicit StepwiseParser(clang::CompilerInstance& compiler);

  /// Reads the line as if it stood in a file of that folder.
  void readInclusion(StringRef line, StringRef folder);
  /// Reads the file, and ends the unit.
  void finishWith(clang::FileEntryRef file);
  /// False once a step has ended within a declaration. Nothing more may then be read.
  bool canGoOn() const { return canGoOn_; }
  /// Whether the file was made to hold a line of `readInclusion`.
  static bool isStep(clang::OptionalFileEntryRef file);

private:
  clang::FileID enter(clang::FileEntryRef file);
  void readToEnd(clang::FileID step);

  clang::CompilerInstance& compiler_;
  clang::Parser parser_;
  clang::EnterExpressionEvaluationContext evaluated_;
  clang::Sema::ModuleImportState imports_ = clang::Sema::ModuleImportState::NotACXX20Module;
  int steps_ = 0;
  bool canGoOn_ = true;
};

} // namespace hipshift
