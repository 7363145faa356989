#include "project/claims.h"

namespace hipshift {

Claims::Matcher::Matcher(const OwnRules& rules) : rules(rules) {
  for (const std::string& pattern : rules.leave) {
    if (std::optional<llvm::GlobPattern> glob =
            llvm::expectedToOptional(llvm::GlobPattern::create(pattern))) {
      index.add(pattern, left.size());
      left.emplace_back(std::move(*glob), pattern);
    }
  }
}

StringRef Claims::Matcher::ruleFor(StringRef text) const {
  if (!rules.rename.empty() && rules.rename.contains(text.str()))
    return text;
  for (const std::size_t number : index.candidates(text)) {
    if (left[number].first.match(text))
      return left[number].second;
  }
  return {};
}

std::pair<StringRef, bool> Claims::ruleFor(const SourceFile& source, Span span) const {
  const std::optional<TokenRef> token = tokenAt(source, span.begin);
  const Directive* directive = token ? nullptr : &source.directivesIn(0, span.begin).back();
  const Matcher& matcher =
      directive != nullptr && directive->kind == DirectiveKind::Include ? headers_ : names_;
  const StringRef rule = matcher.ruleFor(token ? (*token)->text : directive->name.text);
  return {rule, matcher.rules.rename.contains(rule.str())};
}

std::vector<Span> Claims::in(const SourceFile& source) const {
  std::vector<Span> spans;
  if (names_.isEmpty() && headers_.isEmpty())
    return spans;
  const auto consider = [&](const Matcher& matcher, const Token& token) {
    if (!token.text.empty() && !matcher.ruleFor(token.text).empty())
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
