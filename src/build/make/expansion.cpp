#include "build/make/expansion.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::make {
namespace {

constexpr unsigned kDeepest = 32;
constexpr std::size_t kMostWork = 1U << 22U;

/// The first of the characters that lies in no brackets.
std::size_t findOutsideBrackets(StringRef text, StringRef wanted) {
  int open = 0;
  for (const auto [position, each] : llvm::enumerate(text)) {
    if (open == 0 && wanted.contains(each))
      return position;
    open += static_cast<int>(each == '(' || each == '{') - static_cast<int>(each == ')' || each == '}');
  }
  return text.size();
}

std::pair<StringRef, StringRef> splitOperand(StringRef text) {
  const std::size_t comma = findOutsideBrackets(text, ",");
  return {text.take_front(comma), text.substr(comma + 1)};
}

llvm::SmallVector<StringRef> wordsOf(StringRef text) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return words;
}

} // namespace

Expansion::Expansion()
    : values_{{"CC", "cc"},       {"CXX", "g++"},  {"NVCC", "nvcc"},
              {"HIPCC", "hipcc"}, {"CURDIR", "."}, {"PWD", "."}} {}

void Expansion::assign(const Line& line) {
  const StringRef sign = StringRef(line.name.end(), line.text.begin() - line.name.end()).trim();
  if (sign == "?=" && values_.contains(line.name))
    return;
  std::string value = sign.starts_with(":") ? expand(line.text.trim()) : line.text.trim().str();
  if (sign == "+=")
    values_[line.name] += " " + value;
  else
    values_[line.name] = sign == "!=" ? "" : std::move(value);
}

std::string Expansion::expand(StringRef text, unsigned depth) const {
  std::string expanded;
  while (!text.empty() && depth < kDeepest && work_ < kMostWork) {
    const auto [plain, rest] = text.split('$');
    expanded += plain;
    const bool isBracketed = rest.starts_with("(") || rest.starts_with("{");
    const StringRef inner =
        isBracketed ? rest.substr(1, findOutsideBrackets(rest.drop_front(), ")}")) : rest.take_front();
    expanded += reference(inner, depth + 1);
    work_ += plain.size() + inner.size() + 1;
    text = rest.substr(inner.size() + (isBracketed ? 2 : 0));
  }
  return expanded;
}

std::string Expansion::reference(StringRef inner, unsigned depth) const {
  if (const std::size_t blank = findOutsideBrackets(inner, " \t"); blank < inner.size())
    return call(inner.take_front(blank), inner.substr(blank + 1), depth);
  return expand(values_.lookup(expand(inner, depth)), depth);
}

/// Those that flags are commonly made with.
std::string Expansion::call(StringRef function, StringRef operands, unsigned depth) const {
  const auto [firstText, rest] = splitOperand(operands);
  std::string first = StringRef(expand(firstText, depth)).trim().str();
  if (function == "strip" || function == "abspath" || function == "realpath")
    return first;
  if (function == "shell" && first == "pwd")
    return ".";
  if (function == "shell")
    return first == "uname" || first == "uname -s" ? "Linux" : "";
  if (function == "if")
    return expand(first.empty() ? splitOperand(rest).second : splitOperand(rest).first, depth);
  const std::string list = expand(rest, depth);
  if (function == "findstring")
    return StringRef(list).contains(first) ? first : "";
  std::string made;
  for (const StringRef word : wordsOf(list)) {
    work_ += first.size();
    if (function == "addprefix" && work_ < kMostWork)
      made += first + word.str() + " ";
    else if (function.starts_with("filter") &&
             llvm::is_contained(wordsOf(first), word) == (function == "filter"))
      made += word.str() + " ";
  }
  return StringRef(made).rtrim().str();
}

bool Expansion::holds(StringRef conditional) const {
  const StringRef keyword = conditional.take_while(llvm::isAlpha);
  StringRef operands = conditional.drop_front(keyword.size()).trim();
  const bool isNegated = keyword.starts_with("ifn");
  if (keyword.ends_with("def"))
    return values_.lookup(expand(operands)).empty() == isNegated;
  const auto [left, right] = operands.consume_front("(") && operands.consume_back(")")
                                 ? splitOperand(operands)
                                 : operands.split(' ');
  return (StringRef(expand(left)).trim("\"' \t") == StringRef(expand(right)).trim("\"' \t")) != isNegated;
}

} // namespace hipshift::make
