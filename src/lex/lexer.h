#pragma once

#include "lex/token.h"

#include <deque>
#include <string>

namespace hipshift {

/// Reports every token of the text, with no preprocessing; comments are left out. The text of a token that
/// holds a line continuation is added to `joinedSpellings`. Returns `SourceFile::headingEnd`.
Offset lex(const std::string& text, std::deque<std::string>& joinedSpellings,
           llvm::function_ref<void(const Token&, bool startsLine)> report);

/// The tokens and comments that hold a line end, in order.
std::vector<Span> findTokensOfSeveralLines(const std::string& text);

/// The offset after any line continuations at this one. Clang counts them as part of the next token.
Offset skipContinuations(StringRef text, Offset offset);

/// Whether the text is `<<`, `<<<`, `>>` or `>>>`.
bool isChevronRun(StringRef text);

} // namespace hipshift
