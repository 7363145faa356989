#pragma once

#include "lex/source_file.h"

#include <llvm/ADT/SmallVector.h>

// What a token's neighbours say about it, for text that Clang did not parse.
namespace hipshift {

/// Ordered so that the greater of two is the answer for both.
enum class Answer : std::uint8_t { Yes, Unknown, No };

/// The first token after the `;` or the brace that comes before this one.
TokenIndex statementStart(const TokenList& tokens, TokenIndex index);
bool isTypeKeyword(const Token& token);
/// A keyword that an expression may follow and that is no part of it, such as `return` and `else`.
bool isStatementKeyword(const Token& token);
/// Whether this is the `)` of `if (...)`, `for (...)` and their like.
bool closesStatementHead(const TokenList& tokens, TokenIndex index);
bool closesVoidCast(const TokenList& tokens, TokenIndex index);
/// Whether a statement may begin after this token.
Answer precedesStatement(const TokenList& tokens, TokenIndex index);

/// The neighbours that a token has when its own branch of an `#if` is taken.
TokenIndex previousInBranch(TokenRef token);
TokenIndex nextInBranch(TokenRef token);

/// Whether the word is plainly the name in a declaration, as `b` is in `int* b = 0`. `isType` knows the
/// type names that are not keywords.
bool isDeclaredName(TokenRef word, llvm::function_ref<bool(StringRef)> isType);
/// The name of the function whose declaration goes on from this token; a `;` or `{` if it declares none.
TokenIndex declaredFunction(const TokenList& tokens, TokenIndex index);
/// The tokens that a declaration of this word is in scope for.
TokenRange scopeOf(TokenRef declaredName);
/// Whether the token lies in no brackets other than those of `extern "C"`.
bool isAtFileScope(TokenRef token);
/// Whether a `using` anywhere in the file may bring in the namespace's names.
bool mentionsInUsing(const SourceFile& file, StringRef scopeName);
/// The namespaces and classes around the token, also those that qualify the function it is in.
/// The outermost is first.
llvm::SmallVector<StringRef, 4> enclosingScopeNames(TokenRef token);

} // namespace hipshift
