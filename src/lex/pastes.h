#pragma once

#include "lex/macros.h"

namespace hipshift {

/// One word that `##` makes, traced to the tokens where its parts are spelled.
struct Paste {
  /// The first operand, in the macro that pastes.
  TokenRef site;
  llvm::SmallVector<TokenRef, 2> pieces;
  /// False if the last piece is a parameter of a macro that nothing uses.
  bool complete = true;
  /// Whether the last piece is an argument that becomes part of this word and of nothing else.
  bool ownsLastPiece = false;

  std::string word() const;
};

/// What the file's macros paste, for each of their uses in any branch. Uses that tokens cannot follow, such
/// as those of a macro that is passed to another, are missing.
std::vector<Paste> findPastes(const SourceFile& file, const MacroIndex& macros);

} // namespace hipshift
