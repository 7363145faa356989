#pragma once

#include "lex/source_file.h"

#include <optional>
#include <string>

// Reads `kernel<<<parameters>>>(arguments)` from tokens, as they are spelled or as they were expanded.
namespace hipshift {

constexpr TokenIndex kChevronLength = 3;

/// Any part but the opening chevrons may be missing, as in a macro that holds part of a launch.
struct LaunchSyntax {
  /// Equal to `open` if no kernel comes before it.
  TokenIndex kernel = 0;
  /// The first of the three tokens of `<<<`, and of `>>>`.
  TokenIndex open = 0;
  TokenIndex close = kNoToken;
  /// The parentheses around the arguments.
  TokenIndex argumentsOpen = kNoToken;
  TokenIndex argumentsClose = kNoToken;

  bool hasParameters() const { return close != kNoToken; }
  bool isComplete() const { return kernel != open && argumentsClose != kNoToken; }
  TokenRange parameters() const { return {open + kChevronLength, close}; }
};

std::vector<LaunchSyntax> findLaunches(const TokenList& tokens);

/// The first token of the postfix expression that ends just before `end`; `end` if there is none.
TokenIndex postfixStart(const TokenList& tokens, TokenIndex end);

/// The `>` that matches a `<`, or none.
TokenIndex templateClose(const TokenList& tokens, TokenIndex open);

/// Splits at the commas that separate expressions, which those in template arguments and braces do not.
std::vector<TokenRange> splitExpressions(const TokenList& tokens, TokenRange range);

/// Whether a macro call would see more than one argument here: only parentheses hide a comma from it.
bool hasBareComma(const TokenList& tokens, TokenRange range);

/// The launch parameters that are written `{x, y}`, which nvcc takes and Clang does not.
std::vector<TokenRange> bracedParameters(const TokenList& tokens, const LaunchSyntax& launch);

/// The file's text with each `<< <` and `>> >` of a launch closed up, parentheses for a parameter's braces,
/// and every other token at its offset. Nothing if that changes nothing.
std::optional<std::string> withLaunchesAsClangTakesThem(const SourceFile& file);

/// Whether the three tokens that start here touch.
bool isJoined(const TokenList& tokens, TokenIndex first);

} // namespace hipshift
