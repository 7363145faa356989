#include "lex/token.h"

namespace hipshift {
namespace {

bool match(const Token& open, const Token& close) {
  return (open.is("(") && close.is(")")) || (open.is("[") && close.is("]")) ||
         (open.is("{") && close.is("}"));
}

} // namespace

void TokenList::append(Token token) {
  if (token.kind == TokenKind::Punctuation && token.closes()) {
    // A brace ends whatever a slip left open inside its block.
    while (token.is("}") && (*this)[open_].is("(", "["))
      open_ = tokens_[open_].parent;
    if (match((*this)[open_], token)) {
      token.partner = open_;
      tokens_[open_].partner = size();
      open_ = tokens_[open_].parent;
    }
  }
  token.parent = open_;
  if (token.kind == TokenKind::Punctuation && token.opens())
    open_ = size();
  tokens_.push_back(token);
}

TokenIndex TokenList::firstFrom(Offset offset) const {
  const auto found = llvm::partition_point(tokens_, [&](const Token& token) { return token.begin < offset; });
  return static_cast<TokenIndex>(found - tokens_.begin());
}

TokenIndex TokenList::skip(TokenIndex index) const {
  const TokenIndex partner = (*this)[index].partner;
  return (partner != kNoToken && partner > index ? partner : index) + 1;
}

std::vector<TokenRange> TokenList::arguments(TokenIndex open) const {
  const TokenIndex close = (*this)[open].partner;
  if (close == kNoToken || close < open)
    return {};
  std::vector<TokenRange> ranges{{open + 1, close}};
  for (TokenIndex index = open + 1; index < close; index = tokens_[index].is("(") ? skip(index) : index + 1) {
    if (tokens_[index].is(",")) {
      ranges.back().end = index;
      ranges.push_back({index + 1, close});
    }
  }
  return ranges;
}

} // namespace hipshift
