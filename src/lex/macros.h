#pragma once

#include "lex/syntax.h"
#include "lex/word_index.h"

#include <llvm/ADT/DenseMap.h>

#include <functional>

namespace hipshift {

/// A token's place in a macro call.
struct MacroArgument {
  /// The macro's name in the call.
  TokenRef call;
  /// Counts the commas before the token, so it may be past a variadic macro's last parameter.
  unsigned position = 0;
};

/// Every definition and use of the project's macros, in every branch. It answers for all of them at once,
/// which no one run of the preprocessor can.
class MacroIndex {
public:
  /// `related` says whether two files can be part of one translation unit.
  MacroIndex(ArrayRef<const SourceFile*> files, const WordIndex& words,
             std::function<bool(FileId, FileId)> related);

  /// The definitions that a word may refer to; none if it names a macro parameter.
  llvm::SmallVector<const Directive*, 2> definitions(TokenRef word) const;
  llvm::SmallVector<const Directive*, 2> definitions(StringRef name, FileId seenFrom) const;
  std::vector<TokenRef> uses(const Directive& macro) const;
  /// The innermost call of one of the project's macros that the token is directly an argument of.
  std::optional<MacroArgument> argumentAround(TokenRef token) const;
  /// The places in the macro's definitions where the argument is substituted.
  std::vector<TokenRef> substitutions(const MacroArgument& argument) const;

  /// Whether the tokens are a whole statement, but for its `;`, wherever macros put them.
  Answer isStatement(TokenRef first, TokenRef last) const;
  /// How many commas outside parentheses the range's macros and parameters expand to, if that is always the
  /// same. The range's own commas do not count.
  std::optional<unsigned> expandedCommas(const Passage& passage, TokenRange range) const;
  /// Whether the word is an argument that is only ever turned into a string or pasted to another word.
  bool isOnlyQuotedOrPasted(TokenRef word) const;

private:
  class Search;

  std::function<bool(FileId, FileId)> related_;
  llvm::DenseMap<StringRef, llvm::SmallVector<const Directive*, 1>> definitions_;
  llvm::DenseMap<StringRef, std::vector<TokenRef>> uses_;
};

/// The tokens that a use passes for one of the macro's parameters.
TokenRange argumentFor(const Directive& macro, TokenRef use, unsigned parameter);

bool isPasteOperand(TokenRef token);

} // namespace hipshift
