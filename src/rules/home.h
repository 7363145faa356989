#pragma once

#include <clang/Basic/SourceManager.h>

namespace hipshift {

/// The text that holds a token: a file, or one expansion of a macro's body. The token may have gone from
/// there through the arguments of other macros. Edits that belong together are all made in one such text.
class Home {
public:
  Home(const clang::SourceManager& sources, clang::SourceLocation token);

  /// The token of the home text that gave this one: itself, a parameter, or the name of a macro. Invalid if
  /// it did not come from there by the way that the first token did.
  clang::SourceLocation origin(clang::SourceLocation location) const;

private:
  const clang::SourceManager& sources_;
  llvm::SmallVector<clang::SourceLocation, 2> route_;
  clang::FileID text_;
};

} // namespace hipshift
