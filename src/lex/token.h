#pragma once

#include "base/support.h"

#include <limits>
#include <vector>

namespace hipshift {

using TokenIndex = std::uint32_t;
constexpr TokenIndex kNoToken = std::numeric_limits<TokenIndex>::max();

enum class TokenKind : std::uint8_t { Word, Literal, Punctuation };

/// A run of `<` or of `>` is one token for each character, so `<<<` and `<< <` look alike.
struct Token {
  /// Without line continuations.
  StringRef text;
  Offset begin = 0;
  /// No source is longer than these bits count, and a token then takes 32 bytes.
  Offset end : 30 = 0;
  TokenKind kind : 2 = TokenKind::Punctuation;
  /// The bracket that matches this one.
  TokenIndex partner = kNoToken;
  /// The innermost open bracket around this token.
  TokenIndex parent = kNoToken;

  bool isWord() const { return kind == TokenKind::Word; }
  template <class... Texts> bool is(const Texts&... texts) const { return ((text == texts) || ...); }
  bool opens() const { return is("(", "[", "{"); }
  bool closes() const { return is(")", "]", "}"); }
};

/// The tokens from `begin` up to, and without, `end`.
struct TokenRange {
  TokenIndex begin = 0;
  TokenIndex end = 0;

  bool empty() const { return begin == end; }
  TokenIndex size() const { return end - begin; }
};

/// Tokens in order, with their brackets linked.
class TokenList {
public:
  void append(Token token);
  /// Gives back the room for more, as all files' tokens are held at once.
  void shrink() { tokens_.shrink_to_fit(); }

  /// An index before the start or past the end gives a token with no text, so neighbours need no check.
  const Token& operator[](TokenIndex index) const {
    return index < tokens_.size() ? tokens_[index] : kAbsent;
  }
  TokenIndex size() const { return static_cast<TokenIndex>(tokens_.size()); }
  bool empty() const { return tokens_.empty(); }
  auto begin() const { return tokens_.begin(); }
  auto end() const { return tokens_.end(); }

  /// The first token that begins at or after the offset.
  TokenIndex firstFrom(Offset offset) const;
  /// The next token, or the one after the closing bracket if this one opens.
  TokenIndex skip(TokenIndex index) const;
  /// What lies between an opening bracket and its partner, split at commas as a macro call would be.
  std::vector<TokenRange> arguments(TokenIndex open) const;

  /// Each branch of an `#if` starts with the same brackets open.
  TokenIndex openBracket() const { return open_; }
  void resumeAt(TokenIndex openBracket) { open_ = openBracket; }

private:
  static constexpr Token kAbsent{};
  std::vector<Token> tokens_;
  TokenIndex open_ = kNoToken;
};

} // namespace hipshift
