#include "gate/comment_sites.h"

#include "base/spans.h"
#include "build/cmake/syntax.h"
#include "build/make/syntax.h"
#include "build/python/syntax.h"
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
  } else if (language == Language::Python) {
    // A comment may stand between the arguments of a call, and not after a backslash.
    const python::Tree tree(text);
    tree.root().walk([&](python::Node node) {
      if (node.is("string"))
        add(node.text());
    });
    for (std::size_t at = text.find('\\'); at != StringRef::npos; at = text.find('\\', at + 1))
      add(text.substr(at, text.substr(at + 1).starts_with("\r\n") ? 4 : 3));
    wholes_ = united(std::move(wholes_));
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
