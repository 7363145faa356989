#include "project/claims.h"

namespace hipshift {

Claims::Matcher::Matcher(const OwnRules& rules) : rules(rules) {
  for (const std::string& pattern : rules.leave) {
    if (std::optional<llvm::GlobPattern> glob = llvm::expectedToOptional(llvm::GlobPattern::create(pattern)))
      left.push_back(std::move(*glob));
  }
}

bool Claims::Matcher::matches(StringRef text) const {
  return (!rules.rename.empty() && rules.rename.contains(text.str())) ||
         llvm::any_of(left, [&](const llvm::GlobPattern& glob) { return glob.match(text); });
}

std::vector<Span> Claims::in(const SourceFile& source) const {
  std::vector<Span> spans;
  const auto consider = [&](const Matcher& matcher, const Token& token) {
    if (!token.text.empty() && matcher.matches(token.text))
      spans.push_back({token.begin, token.end});
  };
  for (const Directive& directive : source.directives)
    consider(directive.kind == DirectiveKind::Include ? headers_ : names_, directive.name);
  for (const Passage* passage : source.passages()) {
    for (TokenIndex index = 0; index < passage->tokens.size(); ++index) {
      if (passage->tokens[index].isWord() && !passage->parameterAt(index))
        consider(names_, passage->tokens[index]);
    }
  }
  llvm::sort(spans);
  return spans;
}

} // namespace hipshift
