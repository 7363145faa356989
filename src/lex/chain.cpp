#include "lex/chain.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

StringRef keywordOf(const SourceFile& source, const Directive& directive) {
  return StringRef(source.text)
      .slice(directive.begin, directive.end)
      .drop_until(llvm::isAlpha)
      .take_while(llvm::isAlpha);
}

bool namesHipMacro(const Branch& branch) {
  return llvm::any_of(branch.test->passage.tokens, [](const Token& token) {
    return token.text.starts_with("__HIP") || token.text.starts_with("__AMDGCN") ||
           token.text.starts_with("HIP_VERSION");
  });
}

} // namespace

std::vector<Chain> findChains(const SourceFile& source) {
  std::vector<Chain> open;
  std::vector<Chain> closed;
  for (const Directive& directive : source.directives) {
    if (directive.kind == DirectiveKind::If) {
      const Token& before = source.code.tokens[directive.nextCode - 1];
      open.emplace_back().open = before.opens() ? directive.nextCode - 1 : before.parent;
    } else if (open.empty() ||
               (directive.kind != DirectiveKind::Else && directive.kind != DirectiveKind::Endif)) {
      continue;
    } else {
      open.back().branches.back().next = &directive;
    }
    if (directive.kind == DirectiveKind::Endif) {
      open.back().knowsHip = llvm::any_of(open.back().branches, namesHipMacro);
      closed.push_back(std::move(open.back()));
      open.pop_back();
    } else {
      open.back().branches.push_back({&directive, nullptr, keywordOf(source, directive)});
    }
  }
  return closed;
}

std::optional<bool> evaluate(const Branch& branch, MacroLookup lookUp) {
  const TokenRef first{&branch.test->passage, 0};
  if (!branch.hasCondition())
    return true;
  if (branch.testsOneName()) {
    const std::optional<bool> defined = first->isWord() ? lookUp(first).defined : std::nullopt;
    return defined ? std::optional(*defined != branch.keyword.ends_with("ndef")) : std::nullopt;
  }
  const Number value = evaluateCondition(*first.passage, lookUp);
  return value ? std::optional(*value != 0) : std::nullopt;
}

Selection selectBy(const Chain& chain, llvm::function_ref<std::optional<bool>(const Branch&)> truth) {
  Selection selection;
  bool undecided = true;
  for (const Branch& branch : chain.branches) {
    const std::optional<bool> holds = truth(branch);
    selection.push_back(undecided && holds != false);
    undecided &= holds != true;
  }
  selection.push_back(undecided);
  return selection;
}

} // namespace hipshift
