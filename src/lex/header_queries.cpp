#include "lex/header_queries.h"

namespace hipshift {

std::vector<Span> findHeaderQueries(const SourceFile& source) {
  std::vector<Span> names;
  for (const Directive& directive : source.directives) {
    for (TokenRef word{&directive.passage, 0}; word.index < word.tokens().size(); ++word.index) {
      const Token& open = word.after();
      if (!word->is("__has_include", "__has_include_next") || !open.is("(") || open.partner == kNoToken)
        continue;
      const Token& first = word.after(2);
      const Token& last = word.tokens()[open.partner - 1];
      if ((first.is("<") && last.is(">")) ||
          (&first == &last && first.text.size() > 1 && first.text.starts_with("\"")))
        names.push_back({first.begin + 1, last.end - 1});
    }
  }
  return names;
}

} // namespace hipshift
