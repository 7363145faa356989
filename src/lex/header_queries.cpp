#include "lex/header_queries.h"

#include <llvm/ADT/DenseSet.h>

namespace hipshift {
namespace {

/// The tokens must be one name in its delimiters.
std::optional<Span> nameIn(const Token& first, const Token& last) {
  const bool isQuoted = &first == &last && first.text.size() > 1 && first.text.starts_with("\"");
  return isQuoted || (first.is("<") && last.is(">")) ? std::optional(Span{first.begin + 1, last.end - 1U})
                                                     : std::nullopt;
}

} // namespace

std::vector<Span> findHeaderQueries(const SourceFile& source) {
  std::vector<Span> names;
  llvm::DenseSet<StringRef> macros;
  for (const Directive& directive : source.directives) {
    if (directive.kind == DirectiveKind::Include)
      macros.insert(directive.passage.tokens[0].text);
    for (TokenRef word{&directive.passage, 0}; word.index < word.tokens().size(); ++word.index) {
      const Token& open = word.after();
      if (!word->is("__has_include", "__has_include_next") || !open.is("(") || open.partner == kNoToken)
        continue;
      macros.insert(word.after(2).text);
      if (const std::optional<Span> name = nameIn(word.after(2), word.tokens()[open.partner - 1]))
        names.push_back(*name);
    }
  }
  // A string may be anything, unless this file includes it. Angle brackets are a header's wherever they are
  // used.
  for (const Directive& macro : source.directives) {
    const TokenList& body = macro.passage.tokens;
    if (const std::optional<Span> name = nameIn(body[0], body[body.size() - 1]);
        name && macro.kind == DirectiveKind::Define && (body[0].is("<") || macros.contains(macro.name.text)))
      names.push_back(*name);
  }
  return names;
}

} // namespace hipshift
