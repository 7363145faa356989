#pragma once

#include "edit/changes.h"
#include "lex/launch_syntax.h"

namespace hipshift {

struct LaunchRewrite {
  LaunchSyntax syntax;
  /// After macros are expanded.
  unsigned parameters = 0;
  bool wrapKernel = false;
};

/// Whether the parameter would be several arguments to a macro.
bool needsParentheses(const TokenList& tokens, TokenRange parameter);

/// Makes `{x, y}` into `dim3(x, y)`, whether or not the chevrons stay.
std::vector<Edit> editsForBracedParameters(const Passage& passage, const LaunchSyntax& syntax);

/// Edits to the launch's punctuation alone, so that comments stay and other rules' edits do not collide.
std::vector<Edit> editsForMacroCall(const Passage& passage, const LaunchRewrite& rewrite);

/// Closes up `<< <` and `>> >`, which nvcc takes and Clang does not.
std::vector<Edit> editsToJoinChevrons(const Passage& passage, const LaunchSyntax& syntax);

} // namespace hipshift
