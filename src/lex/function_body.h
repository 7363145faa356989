#pragma once

#include "lex/source_file.h"

// Functions and lambdas as tokens show them, in any branch.
namespace hipshift {

/// The `{` of the innermost function or lambda around the tokens inside `open`, or `kNoToken`.
TokenIndex enclosingBody(const TokenList& tokens, TokenIndex open);

/// Whether the word is among those before the body's `{`.
bool headHas(const TokenList& tokens, TokenIndex body, StringRef word);

/// The `{` of the lambda that this `[` begins, or `kNoToken` if it begins none.
TokenIndex lambdaBody(const TokenList& tokens, TokenIndex bracket);

} // namespace hipshift
