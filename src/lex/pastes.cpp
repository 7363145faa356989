#include "lex/pastes.h"

namespace hipshift {
namespace {

/// Preprocessor metaprogramming pastes without end, and none of it makes API names.
constexpr unsigned kDeepestTrace = 8;
constexpr std::size_t kMostIndirectSteps = 20000;

bool isParameter(TokenRef token) { return token.passage->parameterAt(token.index).has_value(); }

class Tracer {
public:
  Tracer(const MacroIndex& macros, std::vector<Paste>& found) : macros_(macros), found_(found) {}

  void trace(const Paste& paste, unsigned depth) {
    if (depth > kDeepestTrace || (depth > 1 && ++indirectSteps_ > kMostIndirectSteps))
      return;
    const auto* parameter = llvm::find_if(paste.pieces, isParameter);
    if (parameter == paste.pieces.end()) {
      found_.push_back(paste);
      return;
    }
    const Directive& macro = *parameter->passage->directive;
    const std::vector<TokenRef> uses = macros_.uses(macro);
    if (uses.empty() && parameter != paste.pieces.begin()) {
      found_.push_back(paste);
      found_.back().complete = false;
    }
    for (const TokenRef use : uses)
      substitute(paste, macro, use, depth);
  }

private:
  void substitute(const Paste& paste, const Directive& macro, TokenRef use, unsigned depth) {
    Paste next{.site = paste.site, .pieces = {}};
    llvm::SmallVector<std::size_t, 2> expandable;
    for (const TokenRef piece : paste.pieces) {
      const std::optional<unsigned> parameter = piece.passage->parameterAt(piece.index);
      if (!parameter || piece.passage != &macro.passage) {
        next.pieces.push_back(piece);
        continue;
      }
      const TokenRange argument = argumentFor(macro, use, *parameter);
      if (argument.empty())
        continue;
      const bool isFirst = next.pieces.empty();
      // An argument is expanded on its way in, unless the parameter is itself beside a `##`.
      if (!isPasteOperand(piece))
        expandable.push_back(next.pieces.size());
      next.pieces.push_back(use.at(isFirst ? argument.end - 1 : argument.begin));
      const auto isSameParameter = [&](const Token& token) { return token.is(piece->text); };
      next.ownsLastPiece = depth == 0 && piece.index == paste.pieces.back().index &&
                           llvm::count_if(macro.passage.tokens, isSameParameter) == 1 &&
                           !isParameter(next.pieces.back());
    }
    if (!next.pieces.empty())
      expandThenTrace(next, expandable, depth + 1);
  }

  void expandThenTrace(const Paste& paste, ArrayRef<std::size_t> expandable, unsigned depth) {
    if (expandable.empty()) {
      trace(paste, depth);
      return;
    }
    const auto definitions = macros_.definitions(paste.pieces[expandable.front()]);
    if (definitions.empty())
      expandThenTrace(paste, expandable.drop_front(), depth);
    for (const Directive* macro : definitions) {
      if (macro->functionLike || macro->passage.tokens.size() != 1)
        continue;
      Paste expanded = paste;
      expanded.pieces[expandable.front()] = {&macro->passage, 0};
      expandThenTrace(expanded, expandable.drop_front(), depth);
    }
  }

  const MacroIndex& macros_;
  std::vector<Paste>& found_;
  std::size_t indirectSteps_ = 0;
};

} // namespace

std::string Paste::word() const {
  std::string word;
  for (const TokenRef piece : pieces)
    word += piece->text;
  return word;
}

std::vector<Paste> findPastes(const SourceFile& file, const MacroIndex& macros) {
  std::vector<Paste> found;
  for (const Passage* passage : file.passages()) {
    if (!passage->isMacroBody())
      continue;
    for (TokenRef token{passage, 0}; token.index < passage->tokens.size(); ++token.index) {
      if (!token->isWord() || !token.after().is("##"))
        continue;
      Paste paste{.site = token, .pieces = {token}};
      while (token.after().is("##") && !token.after(2).text.empty()) {
        token.index += 2;
        paste.pieces.push_back(token);
      }
      Tracer(macros, found).trace(paste, 0);
    }
  }
  return found;
}

} // namespace hipshift
