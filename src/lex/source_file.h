#pragma once

#include "lex/token.h"

#include <llvm/ADT/SmallVector.h>

#include <deque>
#include <optional>
#include <string>

namespace hipshift {

struct SourceFile;
struct Directive;

/// Tokens that read as one text: all of a file's code, one macro's body, or one other directive's operands.
struct Passage {
  const SourceFile* file = nullptr;
  /// Null for code.
  const Directive* directive = nullptr;
  TokenList tokens;

  bool isMacroBody() const;
  /// The position of the macro parameter that the token names.
  std::optional<unsigned> parameterAt(TokenIndex index) const;
};

enum class DirectiveKind : std::uint8_t { Include, Define, Undef, If, Else, Endif, Pragma, Other };

struct Directive {
  DirectiveKind kind = DirectiveKind::Other;
  /// From the `#` to the end of the last token.
  Offset begin = 0;
  Offset end = 0;
  /// The first token of code after the directive.
  TokenIndex nextCode = 0;
  /// Whether the text after it lies inside an `#if`. An include guard does not count.
  bool conditional = false;
  /// For `#else` and `#elif`: the positions of their `#if` and `#endif` among the directives.
  std::uint32_t opener = 0;
  std::uint32_t closer = 0;

  /// The macro that is defined, or the header that is included, without its delimiters.
  Token name;
  bool angled = false;
  bool functionLike = false;
  /// The last parameter takes all the remaining arguments.
  bool variadic = false;
  llvm::SmallVector<StringRef, 2> parameters;
  Passage passage;
};

/// A file's text and all its tokens, whichever `#if` they lie in. It stays where it was made.
struct SourceFile {
  /// `findFenced` gives spans of the text, in order, whose tokens are left out.
  SourceFile(FileId id, std::string text,
             llvm::function_ref<std::vector<std::pair<Offset, Offset>>(StringRef)> findFenced = {});
  SourceFile(const SourceFile&) = delete;
  SourceFile& operator=(const SourceFile&) = delete;

  /// The code, then each directive that has tokens of interest.
  std::vector<const Passage*> passages() const;
  bool isConditional(Offset offset) const;
  /// The directives that begin in the span.
  ArrayRef<Directive> directivesIn(Offset begin, Offset end) const;
  /// Where the directive's line ends, after any comment on it.
  Offset lineEndAfter(const Directive& directive) const;
  /// The line end that the file uses.
  StringRef newline() const;

  const FileId id;
  const std::string text;
  Passage code;
  std::vector<Directive> directives;
  /// Each `using` in the code that defines no alias.
  std::vector<TokenIndex> usings;
  /// How many of the first directives are an include guard or `#pragma once`.
  unsigned guardDirectives = 0;
  /// After the byte order mark and the comments that stand apart from the first token.
  Offset headingEnd = 0;
  /// Backs the text of tokens that hold a line continuation.
  std::deque<std::string> joinedSpellings;
};

/// A token with its surroundings.
struct TokenRef {
  const Passage* passage = nullptr;
  TokenIndex index = 0;

  const Token& operator*() const { return passage->tokens[index]; }
  const Token* operator->() const { return &**this; }
  const Token& before(TokenIndex count = 1) const { return passage->tokens[index - count]; }
  const Token& after(TokenIndex count = 1) const { return passage->tokens[index + count]; }
  const TokenList& tokens() const { return passage->tokens; }
  TokenRef at(TokenIndex other) const { return {passage, other}; }
  Place place() const { return {passage->file->id, (**this).begin}; }
};

/// The token that begins at the offset.
std::optional<TokenRef> tokenAt(const SourceFile& file, Offset offset);

/// Whether a token begins before the offset and ends after it.
bool isInToken(const SourceFile& file, Offset offset);

} // namespace hipshift
