#include "lex/source_file.h"

#include "lex/lexer.h"

#include <llvm/ADT/StringSwitch.h>

namespace hipshift {
namespace {

DirectiveKind directiveKind(StringRef keyword) {
  return llvm::StringSwitch<DirectiveKind>(keyword)
      .Cases({"include", "include_next"}, DirectiveKind::Include)
      .Case("define", DirectiveKind::Define)
      .Case("undef", DirectiveKind::Undef)
      .Cases({"if", "ifdef", "ifndef"}, DirectiveKind::If)
      .Cases({"else", "elif", "elifdef", "elifndef"}, DirectiveKind::Else)
      .Case("endif", DirectiveKind::Endif)
      .Case("pragma", DirectiveKind::Pragma)
      .Default(DirectiveKind::Other);
}

/// Each of these takes the directive's operands and returns those that are left for its passage.
ArrayRef<Token> readHeaderName(Directive& directive, ArrayRef<Token> operands, StringRef text) {
  const Offset open = operands.front().begin;
  if (text[open] != '<' && text[open] != '"')
    return operands;
  directive.angled = text[open] == '<';
  const StringRef rest = text.drop_front(open + 1);
  const StringRef name = rest.take_front(rest.find_first_of(directive.angled ? ">\n" : "\"\n"));
  directive.name = {.text = name, .begin = open + 1, .end = static_cast<Offset>(open + 1 + name.size())};
  return {};
}

ArrayRef<Token> readMacroHead(Directive& directive, ArrayRef<Token> operands) {
  directive.name = operands.consume_front();
  if (operands.empty() || !operands.front().is("(") || operands.front().begin != directive.name.end)
    return operands;
  directive.functionLike = true;
  bool afterName = false;
  while (!operands.empty()) {
    const Token& token = operands.consume_front();
    if (token.is(")"))
      break;
    if (token.isWord())
      directive.parameters.push_back(token.text);
    if (token.is("...") && !afterName)
      directive.parameters.push_back("__VA_ARGS__");
    directive.variadic |= token.is("...");
    afterName = token.isWord();
  }
  return operands;
}

/// `line` starts at the `#`.
Directive readDirective(ArrayRef<Token> line, StringRef text) {
  Directive directive;
  directive.begin = line.front().begin;
  directive.end = line.back().end;
  if (line.size() > 1)
    directive.kind = directiveKind(line[1].text);
  // In a template, this becomes a `#define`, whose body may need porting.
  if (line.size() > 3 && line[1].is("cmakedefine"))
    directive.kind = DirectiveKind::Define;
  if (line.size() < 3 || directive.kind == DirectiveKind::Other || directive.kind == DirectiveKind::Endif)
    return directive;
  ArrayRef<Token> operands = line.drop_front(2);
  if (directive.kind == DirectiveKind::Include)
    operands = readHeaderName(directive, operands, text);
  else if (directive.kind == DirectiveKind::Define)
    operands = readMacroHead(directive, operands);
  for (const Token& token : operands)
    directive.passage.tokens.append(token);
  return directive;
}

/// Sorts tokens into code and directives, and follows the nesting of `#if`.
class Builder {
public:
  explicit Builder(SourceFile& file) : file_(file) {}

  void add(const Token& token, bool startsLine) {
    if (startsLine)
      endLine();
    if (!line_.empty() || (startsLine && token.is("#")))
      line_.push_back(token);
    else
      file_.code.tokens.append(token);
  }

  void endLine() {
    if (line_.empty())
      return;
    Directive directive = readDirective(line_, file_.text);
    line_.clear();
    directive.nextCode = file_.code.tokens.size();
    follow(directive);
    file_.directives.push_back(std::move(directive));
  }

private:
  struct Conditional {
    std::uint32_t opener;
    TokenIndex openBracket;
    /// In `#if 0`, where brackets need not balance.
    bool disabled;
    std::vector<std::uint32_t> branches;
  };

  void follow(Directive& directive) {
    const auto position = static_cast<std::uint32_t>(file_.directives.size());
    TokenList& code = file_.code.tokens;
    if (directive.kind == DirectiveKind::If) {
      const TokenList& condition = directive.passage.tokens;
      open_.push_back({position, code.openBracket(), condition.size() == 1 && condition[0].is("0"), {}});
    } else if (directive.kind == DirectiveKind::Else && !open_.empty()) {
      directive.opener = open_.back().opener;
      open_.back().branches.push_back(position);
      open_.back().disabled = false;
      code.resumeAt(open_.back().openBracket);
    } else if (directive.kind == DirectiveKind::Endif && !open_.empty()) {
      directive.opener = open_.back().opener;
      for (const std::uint32_t branch : open_.back().branches)
        file_.directives[branch].closer = position;
      if (open_.back().disabled)
        code.resumeAt(open_.back().openBracket);
      open_.pop_back();
    }
  }

  SourceFile& file_;
  std::vector<Token> line_;
  std::vector<Conditional> open_;
};

bool isPragmaOnce(const Directive& directive) {
  return directive.kind == DirectiveKind::Pragma && directive.passage.tokens[0].is("once");
}

/// Whether the directives are `#ifndef X`, `#define X` and what follows, up to an `#endif` that ends the
/// file.
bool isGuard(const SourceFile& file, std::uint32_t first) {
  const ArrayRef<Directive> directives = ArrayRef(file.directives).drop_front(first);
  if (directives.size() < 3)
    return false;
  const Directive& test = directives[0];
  const Directive& last = directives.back();
  return test.kind == DirectiveKind::If && test.nextCode == 0 &&
         directives[1].kind == DirectiveKind::Define &&
         llvm::any_of(test.passage.tokens,
                      [&](const Token& token) { return token.is(directives[1].name.text); }) &&
         last.kind == DirectiveKind::Endif && last.opener == first &&
         last.nextCode == file.code.tokens.size();
}

void markConditionals(SourceFile& file) {
  const auto skipPragmaOnce = [&] {
    const unsigned next = file.guardDirectives;
    if (next < file.directives.size() && isPragmaOnce(file.directives[next]) &&
        file.directives[next].nextCode == 0)
      ++file.guardDirectives;
  };
  skipPragmaOnce();
  int depth = 0;
  if (isGuard(file, file.guardDirectives)) {
    file.guardDirectives += 2;
    skipPragmaOnce();
    depth = -1;
  }
  for (Directive& directive : file.directives) {
    depth += int{directive.kind == DirectiveKind::If} - int{directive.kind == DirectiveKind::Endif};
    directive.conditional = depth > 0;
  }
}

const Passage& passageAt(const SourceFile& file, Offset offset) {
  const ArrayRef<Directive> earlier = file.directivesIn(0, offset);
  return !earlier.empty() && offset < earlier.back().end ? earlier.back().passage : file.code;
}

} // namespace

bool Passage::isMacroBody() const { return directive != nullptr && directive->kind == DirectiveKind::Define; }

std::optional<unsigned> Passage::parameterAt(TokenIndex index) const {
  if (directive == nullptr)
    return std::nullopt;
  const auto* found = llvm::find(directive->parameters, tokens[index].text);
  if (found == directive->parameters.end())
    return std::nullopt;
  return found - directive->parameters.begin();
}

SourceFile::SourceFile(FileId id, std::string text,
                       llvm::function_ref<std::vector<std::pair<Offset, Offset>>(StringRef)> findFenced)
    : id(id), text(std::move(text)) {
  Builder builder(*this);
  const auto fenced = findFenced ? findFenced(this->text) : std::vector<std::pair<Offset, Offset>>();
  ArrayRef ahead(fenced);
  headingEnd = lex(this->text, joinedSpellings, [&](const Token& token, bool startsLine) {
    ahead = ahead.drop_while([&](const auto& span) { return span.second <= token.begin; });
    if (ahead.empty() || token.begin < ahead.front().first)
      builder.add(token, startsLine);
  });
  builder.endLine();
  code.tokens.shrink();
  directives.shrink_to_fit();
  markConditionals(*this);
  for (TokenIndex index = 0; index < code.tokens.size(); ++index) {
    if (code.tokens[index].is("using") && !code.tokens[index + 2].is("="))
      usings.push_back(index);
  }
  code.file = this;
  for (Directive& directive : directives) {
    directive.passage.tokens.shrink();
    directive.passage.file = this;
    directive.passage.directive = &directive;
  }
}

std::vector<const Passage*> SourceFile::passages() const {
  std::vector<const Passage*> all{&code};
  for (const Directive& directive : directives) {
    if (!directive.passage.tokens.empty())
      all.push_back(&directive.passage);
  }
  return all;
}

ArrayRef<Directive> SourceFile::directivesIn(Offset begin, Offset end) const {
  const auto firstFrom = [&](Offset offset) {
    return llvm::partition_point(directives, [&](const Directive& each) { return each.begin < offset; }) -
           directives.begin();
  };
  return ArrayRef(directives).take_front(firstFrom(std::max(begin, end))).drop_front(firstFrom(begin));
}

bool SourceFile::isConditional(Offset offset) const {
  const ArrayRef<Directive> earlier = directivesIn(0, offset);
  return !earlier.empty() && earlier.back().conditional;
}

Offset SourceFile::lineEndAfter(const Directive& directive) const {
  StringRef rest = StringRef(text).drop_front(directive.end).ltrim(" \t");
  while (rest.consume_front("/*"))
    rest = rest.split("*/").second.ltrim(" \t");
  return text.size() - rest.drop_until([](char each) { return each == '\r' || each == '\n'; }).size();
}

StringRef SourceFile::newline() const {
  const std::size_t first = text.find_first_of("\r\n");
  if (first == std::string::npos)
    return "\n";
  const StringRef rest = StringRef(text).drop_front(first);
  return rest.take_front(rest.starts_with("\r\n") ? 2 : 1);
}

std::optional<TokenRef> tokenAt(const SourceFile& file, Offset offset) {
  const Passage& passage = passageAt(file, offset);
  const TokenRef token{&passage, passage.tokens.firstFrom(offset)};
  if (token.index == passage.tokens.size() || token->begin != offset)
    return std::nullopt;
  return token;
}

bool isInToken(const SourceFile& file, Offset offset) {
  const TokenList& tokens = passageAt(file, offset).tokens;
  return tokens[tokens.firstFrom(offset) - 1].end > offset;
}

} // namespace hipshift
