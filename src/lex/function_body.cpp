#include "lex/function_body.h"

#include "lex/syntax.h"

namespace hipshift {
namespace {

bool isFunctionBody(const TokenList& tokens, TokenIndex brace) {
  if (tokens[brace - 1].is(")") && closesStatementHead(tokens, brace - 1))
    return false;
  bool hasParameters = false;
  for (TokenIndex index = statementStart(tokens, brace); index < brace; index = tokens.skip(index)) {
    if (lambdaBody(tokens, index) == brace)
      return true;
    hasParameters |= tokens[index].is("(");
    // The parentheses of an attribute do not make a class a function.
    if (tokens[index].is("struct", "class", "union", "namespace") && !tokens[brace - 1].is(")", "const") &&
        !tokens[index - 1].is("<", ","))
      return false;
  }
  return hasParameters && !tokens[brace - 1].is("else", "do", "try", ":", "=");
}

} // namespace

TokenIndex enclosingBody(const TokenList& tokens, TokenIndex open) {
  TokenIndex body = kNoToken;
  for (; open != kNoToken; open = tokens[open].parent) {
    if (!tokens[open].is("{") || !isFunctionBody(tokens, open))
      continue;
    for (TokenIndex index = statementStart(tokens, open); index < open; index = tokens.skip(index)) {
      if (lambdaBody(tokens, index) == open)
        return body == kNoToken || !headHas(tokens, body, "__device__") ? open : body;
    }
    // `LOOP(i) {` looks like a function, and is a block of the one around it.
    if (body == kNoToken || !headHas(tokens, body, "__device__"))
      body = open;
  }
  return body;
}

bool headHas(const TokenList& tokens, TokenIndex body, StringRef word) {
  for (TokenIndex index = statementStart(tokens, body); index < body; index = tokens.skip(index)) {
    if (tokens[index].is(word))
      return true;
  }
  return false;
}

TokenIndex lambdaBody(const TokenList& tokens, TokenIndex bracket) {
  const Token& before = tokens[bracket - 1];
  const bool isSubscript = (before.kind != TokenKind::Punctuation && !isStatementKeyword(before)) ||
                           before.is("]", "[") ||
                           (before.is(")") && !closesStatementHead(tokens, bracket - 1));
  if (!tokens[bracket].is("[") || tokens[bracket].partner == kNoToken || isSubscript ||
      tokens[bracket + 1].is("["))
    return kNoToken;
  // Past the parameters, the qualifiers and the result type.
  TokenIndex index = tokens.skip(bracket);
  while (index < tokens.size() && !tokens[index].is("{", ";", "=", ":") && !tokens[index].closes())
    index = tokens.skip(index);
  return tokens[index].is("{") ? index : kNoToken;
}

} // namespace hipshift
