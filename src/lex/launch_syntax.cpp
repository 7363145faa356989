#include "lex/launch_syntax.h"

#include "lex/syntax.h"

namespace hipshift {
namespace {

TokenIndex runLength(const TokenList& tokens, TokenIndex first, StringRef text) {
  TokenIndex length = 0;
  while (tokens[first + length].is(text))
    ++length;
  return length;
}

/// The `<` that matches a `>`, or none.
TokenIndex templateOpen(const TokenList& tokens, TokenIndex close) {
  int depth = 0;
  for (TokenIndex index = close; index < tokens.size(); --index) {
    const Token& token = tokens[index];
    if (token.is(";") || token.opens())
      break;
    if (token.closes() && token.partner != kNoToken)
      index = token.partner;
    else if (token.is(">"))
      ++depth;
    else if (token.is("<") && tokens[index - 1].is("<"))
      --index;
    else if (token.is("<") && --depth == 0)
      return index;
  }
  return kNoToken;
}

/// Whether the token can end the name or the call that a following bracket applies to.
bool endsOperand(const TokenList& tokens, TokenIndex index) {
  const Token& token = tokens[index];
  if (token.is(")"))
    return !closesStatementHead(tokens, index) && !closesVoidCast(tokens, index);
  if (token.is("]"))
    return !tokens[token.partner + 1].is("[");
  return token.is(">") || (token.isWord() && !isStatementKeyword(token));
}

/// `V<V<V<int>>>` also ends in `>>>`, so a run that could close three templates is only a fallback.
TokenIndex closingChevrons(const TokenList& tokens, TokenIndex first) {
  TokenIndex fallback = kNoToken;
  TokenIndex openTemplates = 0;
  for (TokenIndex index = first; index < tokens.size();) {
    if (tokens[index].is(";") || tokens[index].closes())
      break;
    if (const TokenIndex run = runLength(tokens, index, "<")) {
      if (run >= kChevronLength)
        break;
      openTemplates += run == 1 && tokens[index - 1].isWord() ? 1 : 0;
      index += run;
    } else if (const TokenIndex run = runLength(tokens, index, ">")) {
      index += run;
      if (run >= kChevronLength) {
        fallback = index - kChevronLength;
        if (openTemplates < run)
          break;
      }
      openTemplates -= std::min(openTemplates, run);
    } else {
      index = tokens.skip(index);
    }
  }
  return fallback;
}

/// The token after the template arguments that open here, or none if this `<` reads as a comparison.
TokenIndex afterTemplateArguments(const TokenList& tokens, TokenIndex open, TokenIndex end) {
  if (!tokens[open - 1].isWord() || tokens[open + 1].is("<"))
    return kNoToken;
  int depth = 0;
  for (TokenIndex index = open; index < end; index = tokens.skip(index)) {
    const Token& token = tokens[index];
    if (token.is("?", "&&", "||"))
      break;
    depth += int{token.is("<")} - int{token.is(">")};
    if (depth == 0) {
      const Token& next = tokens[index + 1];
      const bool continues = index + 1 == end || (next.kind == TokenKind::Punctuation && !next.is(">"));
      return continues ? index + 1 : kNoToken;
    }
  }
  return kNoToken;
}

} // namespace

TokenIndex postfixStart(const TokenList& tokens, TokenIndex end) {
  TokenIndex start = end;
  while (true) {
    const TokenIndex last = start - 1;
    const Token& token = tokens[last];
    if (token.is(")", "]", ">")) {
      const TokenIndex open = token.is(">") ? templateOpen(tokens, last) : token.partner;
      if (open == kNoToken)
        return end;
      start = open;
      if (!endsOperand(tokens, start - 1))
        return token.is(")") ? start : end;
      continue;
    }
    const bool isPastedNumber = token.kind == TokenKind::Literal && tokens[last - 1].is("##");
    if (!endsOperand(tokens, last) && !isPastedNumber)
      return end;
    start = tokens[last - 1].is("template") ? last - 1 : last;
    const Token& joiner = tokens[start - 1];
    if (!joiner.is("::", ".", "->", "##"))
      return start;
    --start;
    if (joiner.is("::") && (!endsOperand(tokens, start - 1) || tokens[start - 1].is(")")))
      return start;
  }
}

TokenIndex templateClose(const TokenList& tokens, TokenIndex open) {
  int depth = 0;
  for (TokenIndex index = open; !tokens[index].is("", ";") && !tokens[index].closes();
       index = tokens.skip(index)) {
    depth += int{tokens[index].is("<")} - int{tokens[index].is(">")};
    if (depth == 0)
      return index;
  }
  return kNoToken;
}

std::vector<LaunchSyntax> findLaunches(const TokenList& tokens) {
  std::vector<LaunchSyntax> launches;
  for (TokenIndex index = 0; index < tokens.size(); ++index) {
    const TokenIndex run = runLength(tokens, index, "<");
    if (run == kChevronLength && !tokens[index - 1].is("operator")) {
      LaunchSyntax launch{postfixStart(tokens, index), index, closingChevrons(tokens, index + run)};
      if (launch.hasParameters() && tokens[launch.close + kChevronLength].is("(")) {
        launch.argumentsOpen = launch.close + kChevronLength;
        launch.argumentsClose = tokens[launch.argumentsOpen].partner;
      }
      launches.push_back(launch);
    }
    index += run;
  }
  return launches;
}

std::vector<TokenRange> splitExpressions(const TokenList& tokens, TokenRange range) {
  std::vector<TokenRange> parts{range};
  for (TokenIndex index = range.begin; index < range.end;) {
    if (tokens[index].is(",")) {
      parts.back().end = index;
      parts.push_back({index + 1, range.end});
    }
    const TokenIndex after =
        tokens[index].is("<") ? afterTemplateArguments(tokens, index, range.end) : kNoToken;
    index = after == kNoToken ? tokens.skip(index) : after;
  }
  return parts;
}

bool hasBareComma(const TokenList& tokens, TokenRange range) {
  for (TokenIndex index = range.begin; index < range.end;
       index = tokens[index].is("(") ? tokens.skip(index) : index + 1) {
    if (tokens[index].is(","))
      return true;
  }
  return false;
}

std::vector<TokenRange> bracedParameters(const TokenList& tokens, const LaunchSyntax& launch) {
  if (!launch.hasParameters())
    return {};
  std::vector<TokenRange> parameters = splitExpressions(tokens, launch.parameters());
  llvm::erase_if(parameters, [&](TokenRange range) {
    return !tokens[range.begin].is("{") || tokens.skip(range.begin) != range.end;
  });
  return parameters;
}

bool isJoined(const TokenList& tokens, TokenIndex first) {
  return tokens[first + kChevronLength - 1].end == tokens[first].begin + kChevronLength;
}

std::optional<std::string> withLaunchesAsClangTakesThem(const SourceFile& file) {
  std::optional<std::string> text;
  const auto overwrite = [&](Offset begin, StringRef with) {
    if (!text)
      text = file.text;
    text->replace(begin, with.size(), with);
  };
  const auto join = [&](const TokenList& tokens, TokenIndex first, bool anchorAtStart) {
    if (isJoined(tokens, first))
      return;
    std::string joined(tokens[first + kChevronLength - 1].end - tokens[first].begin - kChevronLength, ' ');
    joined.insert(anchorAtStart ? 0 : joined.size(), kChevronLength, tokens[first].text.front());
    overwrite(tokens[first].begin, joined);
  };
  for (const Passage* passage : file.passages()) {
    for (const LaunchSyntax& launch : findLaunches(passage->tokens)) {
      if (!launch.hasParameters())
        continue;
      join(passage->tokens, launch.open, true);
      join(passage->tokens, launch.close, false);
      for (const TokenRange range : bracedParameters(passage->tokens, launch)) {
        overwrite(passage->tokens[range.begin].begin, "(");
        overwrite(passage->tokens[range.end - 1].begin, ")");
      }
    }
  }
  return text;
}

} // namespace hipshift
