#include "rewrite/ptx/inline_ptx_statement.h"

namespace hipshift {
namespace {

/// Nothing for another token, and for a string with an escape that PTX has no use for.
std::optional<std::string> contentOf(const Token& token) {
  StringRef text = token.text;
  if (token.kind != TokenKind::Literal || !text.consume_back("\""))
    return std::nullopt;
  if (text.consume_front("R\"")) {
    const auto [delimiter, rest] = text.split('(');
    return rest.substr(0, rest.size() - delimiter.size() - 1).str();
  }
  if (!text.consume_front("\""))
    return std::nullopt;
  std::string content;
  while (text.contains('\\')) {
    const auto [before, after] = text.split('\\');
    if (after.empty() || !StringRef("ntr").contains(after.front()))
      return std::nullopt;
    content += before.str() + (after.front() == 'n' ? '\n' : ' ');
    text = after.drop_front();
  }
  return content + text.str();
}

void readOperands(AsmStatement& statement, TokenIndex index) {
  const TokenList& tokens = statement.keyword.tokens();
  std::size_t colons = 0;
  for (; index < statement.close; ++index) {
    if (tokens[index].is(":", "::"))
      colons += tokens[index].text.size();
    // Clobbers say nothing that the compiler does not see in C++.
    if (colons > 2 || tokens[index].is(":", "::", ","))
      continue;
    const std::optional<std::string> constraint = contentOf(tokens[index]);
    const Token& open = tokens[index + 1];
    if (!constraint || !open.is("(") || open.partner >= statement.close || open.partner == index + 2) {
      statement.obstacle = "an operand that is named or that a macro makes";
      return;
    }
    statement.operands.push_back({*constraint, index + 1, open.partner});
    index = open.partner;
  }
}

} // namespace

std::optional<AsmStatement> readAsmStatement(TokenRef word) {
  if (!word->is("asm", "__asm", "__asm__"))
    return std::nullopt;
  const TokenList& tokens = word.tokens();
  TokenIndex index = word.index + 1;
  while (tokens[index].isWord())
    ++index;
  if (!tokens[index].is("(") || tokens[index].partner == kNoToken)
    return std::nullopt;

  AsmStatement statement;
  statement.keyword = word;
  statement.close = tokens[index].partner;
  for (++index; index < statement.close && !tokens[index].is(":", "::"); ++index) {
    const std::optional<std::string> content = contentOf(tokens[index]);
    statement.text += content.value_or(tokens[index].text.str());
    if (!content)
      statement.obstacle = "a template that is not made of plain strings";
  }
  readOperands(statement, index);
  if (!word.passage->file->directivesIn(word->begin, tokens[statement.close].end).empty())
    statement.obstacle = "a statement that holds a directive";
  return statement;
}

} // namespace hipshift
