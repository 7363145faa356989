#include "lex/lexer.h"

#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>
#include <llvm/TargetParser/Triple.h>

namespace hipshift {
namespace {

const clang::LangOptions& language() {
  static const clang::LangOptions options = [] {
    clang::LangOptions made;
    std::vector<std::string> unusedIncludes;
    clang::LangOptions::setLangDefaults(made, clang::Language::CXX, llvm::Triple(), unusedIncludes,
                                        clang::LangStandard::lang_gnucxx20);
    return made;
  }();
  return options;
}

/// The length of the line continuation that the text starts with, or 0.
std::size_t continuationLength(StringRef text) {
  StringRef rest = text;
  if (!rest.consume_front("\\"))
    return 0;
  rest = rest.ltrim(" \t");
  const bool ends = rest.consume_front("\r\n") || rest.consume_front("\n") || rest.consume_front("\r");
  return ends ? text.size() - rest.size() : 0;
}

std::string withoutContinuations(StringRef text) {
  std::string joined;
  while (!text.empty()) {
    const std::size_t skipped = continuationLength(text);
    if (skipped == 0)
      joined += text.front();
    text = text.drop_front(std::max<std::size_t>(skipped, 1));
  }
  return joined;
}

TokenKind kindOf(const clang::Token& token) {
  if (token.is(clang::tok::raw_identifier))
    return TokenKind::Word;
  return token.isLiteral() || token.is(clang::tok::unknown) ? TokenKind::Literal : TokenKind::Punctuation;
}

/// Where the line after the last blank line of the span begins.
std::optional<Offset> afterBlankLine(StringRef text, Offset begin, Offset end) {
  const StringRef gap = text.slice(begin, end);
  if (gap.count('\n') < 2)
    return std::nullopt;
  return begin + gap.rfind('\n') + 1;
}

} // namespace

Offset skipContinuations(StringRef text, Offset offset) {
  while (const std::size_t skipped = continuationLength(text.drop_front(offset)))
    offset += skipped;
  return offset;
}

bool isChevronRun(StringRef text) { return text == "<<" || text == ">>" || text == "<<<" || text == ">>>"; }

std::vector<Span> findTokensOfSeveralLines(const std::string& text) {
  clang::Lexer lexer(clang::SourceLocation(), language(), text.data(), text.data(),
                     text.data() + text.size());
  lexer.SetCommentRetentionState(true);
  std::vector<Span> spans;
  for (clang::Token raw; lexer.LexFromRawLexer(raw), raw.isNot(clang::tok::eof);) {
    const auto end = static_cast<Offset>(lexer.getBufferLocation() - text.data());
    const Offset begin = skipContinuations(StringRef(text).take_front(end), end - raw.getLength());
    if (StringRef(text).slice(begin, end).find_first_of("\r\n") != StringRef::npos)
      spans.push_back({begin, end});
  }
  return spans;
}

Offset lex(const std::string& text, std::deque<std::string>& joinedSpellings,
           llvm::function_ref<void(const Token&, bool startsLine)> report) {
  clang::Lexer lexer(clang::SourceLocation(), language(), text.data(), text.data(),
                     text.data() + text.size());
  const auto position = [&] { return static_cast<Offset>(lexer.getBufferLocation() - text.data()); };
  Offset headingEnd = position();
  bool inHeading = true;
  lexer.SetCommentRetentionState(true);

  for (clang::Token raw;;) {
    const Offset previousEnd = position();
    lexer.LexFromRawLexer(raw);
    if (raw.is(clang::tok::eof))
      return headingEnd;
    Token token{.text = {}, .begin = position() - raw.getLength(), .end = position(), .kind = kindOf(raw)};
    const bool startsLine = raw.isAtStartOfLine() || inHeading;
    if (inHeading) {
      headingEnd = afterBlankLine(text, previousEnd, token.begin).value_or(headingEnd);
      if (raw.is(clang::tok::comment))
        continue;
      inHeading = false;
      lexer.SetCommentRetentionState(false);
    }

    token.begin = skipContinuations(StringRef(text).take_front(token.end), token.begin);
    token.text = StringRef(text).slice(token.begin, token.end);
    if (raw.needsCleaning())
      token.text = joinedSpellings.emplace_back(withoutContinuations(token.text));
    if (!isChevronRun(token.text)) {
      report(token, startsLine);
      continue;
    }
    for (Offset at = token.begin; at < token.end; ++at) {
      if (text[at] == token.text.front())
        report({.text = token.text.take_front(), .begin = at, .end = at + 1},
               startsLine && at == token.begin);
    }
  }
}

} // namespace hipshift
