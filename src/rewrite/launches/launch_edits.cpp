#include "rewrite/launches/launch_edits.h"

#include "rules/program.h"

namespace hipshift {
namespace {

constexpr unsigned kAllParameters = 4;

bool isBlank(StringRef text) { return text.ltrim(" \t").empty(); }
bool breaksLine(StringRef text) { return text.find_first_of("\r\n") != StringRef::npos; }

/// The space and comments after each of the range's tokens, but the last.
std::string gapsWithin(const Passage& passage, TokenRange range) {
  std::string gaps;
  for (TokenIndex index = range.begin; index + 1 < range.end; ++index) {
    const StringRef gap =
        StringRef(passage.file->text).slice(passage.tokens[index].end, passage.tokens[index + 1].begin);
    if (!isBlank(gap))
      gaps += gap;
  }
  return gaps;
}

/// Puts `text` in place of the punctuation, keeping the comments and line breaks on both sides of it.
Edit separator(const Passage& passage, TokenRange punctuation, StringRef text) {
  const std::string before = gapsWithin(passage, {punctuation.begin - 1, punctuation.begin + 1});
  const std::string after = gapsWithin(passage, {punctuation.begin, punctuation.end + 1});
  // A comma belongs at the end of the line that it closes, and a comment with its operand.
  std::string result =
      breaksLine(before) && !breaksLine(after)
          ? text.str() + before + after
          : StringRef(before).rtrim(breaksLine(before) ? "" : " \t").str() + text.str() + after;
  const bool endsInSpace = !result.empty() && StringRef(" \t\n\r").contains(result.back());
  if (!endsInSpace && !passage.tokens[punctuation.end].is(")"))
    result += ' ';
  return {passage.file->id, passage.tokens[punctuation.begin - 1].end, passage.tokens[punctuation.end].begin,
          result};
}

} // namespace

bool needsParentheses(const TokenList& tokens, TokenRange parameter) {
  return !tokens[parameter.begin].is("{") && hasBareComma(tokens, parameter);
}

std::vector<Edit> editsForBracedParameters(const Passage& passage, const LaunchSyntax& syntax) {
  std::vector<Edit> edits;
  for (const TokenRange range : bracedParameters(passage.tokens, syntax))
    llvm::append_values(edits, replacing({&passage, range.begin}, "dim3("),
                        replacing({&passage, range.end - 1}, ")"));
  return edits;
}

std::vector<Edit> editsForMacroCall(const Passage& passage, const LaunchRewrite& rewrite) {
  const LaunchSyntax& syntax = rewrite.syntax;
  const TokenRef kernel{&passage, syntax.kernel};
  std::vector<Edit> edits{insertingBefore(kernel, rewrite.wrapKernel ? "hipLaunchKernelGGL(HIP_KERNEL_NAME("
                                                                     : "hipLaunchKernelGGL(")};
  edits.push_back(
      separator(passage, {syntax.open, syntax.open + kChevronLength}, rewrite.wrapKernel ? ")," : ","));
  for (const TokenRange parameter : splitExpressions(passage.tokens, syntax.parameters())) {
    if (needsParentheses(passage.tokens, parameter))
      llvm::append_values(edits, insertingBefore(kernel.at(parameter.begin), "("),
                          insertingAfter(kernel.at(parameter.end - 1), ")"));
  }
  std::string closing;
  for (unsigned count = rewrite.parameters; count < kAllParameters; ++count)
    closing += ", 0";
  if (syntax.argumentsClose != syntax.argumentsOpen + 1)
    closing += ',';
  edits.push_back(separator(passage, {syntax.close, syntax.argumentsOpen + 1}, closing));
  return edits;
}

std::vector<Edit> editsToJoinChevrons(const Passage& passage, const LaunchSyntax& syntax) {
  std::vector<Edit> edits;
  for (const TokenIndex first : {syntax.open, syntax.close}) {
    if (first == kNoToken || isJoined(passage.tokens, first))
      continue;
    const std::string chevrons(kChevronLength, passage.tokens[first].text.front());
    edits.push_back({passage.file->id, passage.tokens[first].begin,
                     passage.tokens[first + kChevronLength - 1].end,
                     chevrons + gapsWithin(passage, {first, first + kChevronLength})});
  }
  return edits;
}

} // namespace hipshift
