#include "gate/comment_sites.h"

#include "build/cmake/syntax.h"
#include "build/make/syntax.h"
#include "lex/lexer.h"

namespace hipshift {

CommentSites::CommentSites(StringRef text, Language language) : text_(text) {
  const auto add = [&](StringRef part) {
    const auto begin = static_cast<Offset>(part.begin() - text.begin());
    wholes_.push_back({begin, static_cast<Offset>(begin + part.size())});
  };
  if (language == Language::Source) {
    wholes_ = findTokensOfSeveralLines(text.str());
  } else if (language == Language::Make) {
    llvm::for_each(make::splitStatements(text), add);
  } else {
    for (const cmake::Command& command : cmake::parse(text).commands) {
      // A comment may stand between a command's arguments.
      for (const cmake::Argument& argument : command.arguments)
        add(argument.whole);
    }
  }
}

Offset CommentSites::before(Offset offset) const {
  Offset site = lineAt(text_, offset).begin;
  for (const Span* whole = spanAt(wholes_, site); whole != nullptr && whole->begin < site;
       whole = spanAt(wholes_, site))
    site = lineAt(text_, whole->begin).begin;
  return site;
}

} // namespace hipshift
