// HIP defines `__noinline__` as a macro, which breaks or erases GNU's attribute of that spelling.

#include "rules/rule.h"

namespace hipshift {
namespace {

constexpr unsigned kDeepestMacro = 16;

/// Whether the word ends up in an attribute's list, and nowhere else.
bool isAttribute(const MacroIndex& macros, TokenRef word, unsigned depth) {
  const TokenList& tokens = word.tokens();
  const TokenIndex open = word->parent;
  if (tokens[open].is("(") && tokens[open - 1].is("(") && tokens[open - 2].is("__attribute__", "__attribute"))
    return true;
  if ((tokens[open].is("(") && tokens[open - 1].is("__has_attribute")) ||
      (word.before().is("::") && word.before(2).is("gnu", "__gnu__")))
    return true;

  std::vector<TokenRef> next;
  if (const std::optional<MacroArgument> argument = macros.argumentAround(word))
    next = macros.substitutions(*argument);
  else if (word.passage->isMacroBody() && open == kNoToken && !word.passage->parameterAt(word.index))
    next = macros.uses(*word.passage->directive);
  return !next.empty() && depth < kDeepestMacro &&
         llvm::all_of(next, [&](TokenRef token) { return isAttribute(macros, token, depth + 1); });
}

void rewrite(const Program& program, Changes& changes) {
  program.project.words.forEach({"__noinline__"}, [&](TokenRef word) {
    if (isAttribute(program.macros, word, 0))
      changes.groups.push_back({{replacing(word, "noinline")}, {}, /*isNeeded=*/false});
  });
}

} // namespace

constexpr Rule kNoinlineRule{nullptr, rewrite};

} // namespace hipshift
