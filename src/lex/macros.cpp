#include "lex/macros.h"

#include "lex/launch_syntax.h"

#include <llvm/ADT/DenseSet.h>

#include <map>
#include <set>

namespace hipshift {
namespace {

/// A search that follows macros deeper than this gives its cautious answer.
constexpr unsigned kDeepestSearch = 64;

bool isVariadicParameter(const Directive& macro, unsigned position) {
  return macro.variadic && position + 1 >= macro.parameters.size();
}

bool isQuoted(TokenRef parameter) { return parameter.before().is("#"); }

} // namespace

/// One question's walk through the macros. It visits each token once, so macros that use each other cost
/// neither endless nor exponential time.
class MacroIndex::Search {
public:
  explicit Search(const MacroIndex& index) : index_(index) {}

  enum class Side : std::uint8_t { Start, End };

  /// `calls` are the calls, outermost first, through whose arguments the walk came to this token.
  Answer boundsStatement(TokenRef token, Side side, ArrayRef<TokenRef> calls, bool hasCommas,
                         unsigned depth) {
    const Place caller = calls.empty() ? Place{} : calls.back().place();
    if (depth > kDeepestSearch)
      return Answer::Unknown;
    if (!visited_.emplace(token.place(), caller, side).second)
      return Answer::Yes;
    const TokenIndex neighbour = side == Side::Start ? previousInBranch(token) : nextInBranch(token);
    const Token& next = token.tokens()[neighbour];
    Answer answer = Answer::Yes;
    const auto ask = [&](TokenRef other, ArrayRef<TokenRef> otherCalls) {
      answer = std::max(answer, boundsStatement(other, side, otherCalls, hasCommas, depth + 1));
    };

    if (next.text.empty()) {
      if (!token.passage->isMacroBody())
        return Answer::Unknown;
      const Directive& macro = *token.passage->directive;
      const auto edgeOf = [&](TokenRef use) {
        return side == Side::End && macro.functionLike ? use.at(use.after().partner) : use;
      };
      if (!calls.empty()) {
        ask(edgeOf(calls.back()), calls.drop_back());
        return answer;
      }
      for (const TokenRef use : index_.uses(macro))
        ask(edgeOf(use), {});
      return answer;
    }
    if (next.is(side == Side::Start ? "(" : ")", ",")) {
      const std::optional<MacroArgument> argument = index_.argumentAround(token);
      if (!argument)
        return isUnknownMacroCall(token) ? Answer::Unknown : Answer::No;
      if (!fillsParameter(*argument, side, next, hasCommas && calls.empty()))
        return Answer::No;
      std::vector<TokenRef> deeper(calls.begin(), calls.end());
      deeper.push_back(argument->call);
      for (const TokenRef substitution : index_.substitutions(*argument)) {
        if (!isQuoted(substitution))
          ask(substitution, deeper);
      }
      return answer;
    }
    return separatesOnceExpanded(token.at(neighbour), side);
  }

  std::optional<unsigned> commas(const Passage& passage, TokenRange range, unsigned depth) {
    unsigned total = 0;
    for (TokenIndex at = range.begin; at < range.end;
         at = passage.tokens[at].is("(") ? passage.tokens.skip(at) : at + 1) {
      if (!passage.tokens[at].isWord())
        continue;
      const std::optional<unsigned> count = commasOfWord({&passage, at}, depth);
      if (!count)
        return std::nullopt;
      total += *count;
    }
    return total;
  }

  bool isOnlyQuotedOrPasted(TokenRef word, unsigned depth) {
    if (depth > kDeepestSearch || !visited_.emplace(word.place(), Place{}, Side::Start).second)
      return false;
    const std::optional<MacroArgument> argument = index_.argumentAround(word);
    if (!argument)
      return false;
    const std::vector<TokenRef> substitutions = index_.substitutions(*argument);
    return !substitutions.empty() && llvm::all_of(substitutions, [&](TokenRef parameter) {
      const bool pasted =
          (parameter.before().is("##") && !parameter.before(2).is(",") && word.before().is("(", ",")) ||
          (parameter.after().is("##") && word.after().is(")", ","));
      return isQuoted(parameter) || pasted || isOnlyQuotedOrPasted(parameter, depth + 1);
    });
  }

private:
  static Answer separates(const TokenList& tokens, TokenIndex neighbour, Side side) {
    if (side == Side::Start)
      return precedesStatement(tokens, neighbour);
    if (tokens[neighbour].is(";"))
      return Answer::Yes;
    return tokens[neighbour].isWord() ? Answer::Unknown : Answer::No;
  }

  Answer separatesOnceExpanded(TokenRef neighbour, Side side) const {
    const auto definitions = index_.definitions(neighbour);
    Answer answer = definitions.empty() ? separates(neighbour.tokens(), neighbour.index, side) : Answer::Yes;
    for (const Directive* macro : definitions) {
      const TokenList& body = macro->passage.tokens;
      const TokenIndex nearest = side == Side::Start ? body.size() - 1 : 0;
      answer = std::max(answer, body.empty() ? Answer::Unknown : separates(body, nearest, side));
    }
    return answer;
  }

  /// A call of something that takes a `void` argument can only be a macro from outside the project.
  static bool isUnknownMacroCall(TokenRef token) {
    const Token& callee = token.tokens()[token->parent - 1];
    return token->parent != kNoToken && callee.isWord() && !isStatementKeyword(callee);
  }

  /// Whether the argument ends on this side where the macro's parameter does.
  bool fillsParameter(const MacroArgument& argument, Side side, const Token& neighbour,
                      bool hasCommas) const {
    return llvm::all_of(index_.definitions(argument.call), [&](const Directive* macro) {
      if (!isVariadicParameter(*macro, argument.position))
        return !macro->functionLike || !hasCommas;
      return side == Side::Start ? argument.position + 1 == macro->parameters.size() : neighbour.is(")");
    });
  }

  std::optional<unsigned> commasOfWord(TokenRef word, unsigned depth) {
    if (depth > kDeepestSearch)
      return std::nullopt;
    // A macro that names itself is not expanded again.
    const auto [known, isNew] = commaCounts_.try_emplace(word.place(), 0);
    if (!isNew)
      return known->second;

    std::set<std::optional<unsigned>> counts;
    const auto add = [&](const Passage& passage, TokenRange range) {
      const std::vector<TokenRange> parts = splitExpressions(passage.tokens, range);
      const std::optional<unsigned> deeper = commas(passage, range, depth + 1);
      const bool hidesCommas =
          llvm::any_of(parts, [&](TokenRange part) { return hasBareComma(passage.tokens, part); });
      counts.insert(deeper && !hidesCommas ? std::optional<unsigned>(*deeper + parts.size() - 1)
                                           : std::nullopt);
    };
    if (const std::optional<unsigned> parameter = word.passage->parameterAt(word.index)) {
      const Directive& macro = *word.passage->directive;
      for (const TokenRef use : index_.uses(macro))
        add(*use.passage, argumentFor(macro, use, *parameter));
      if (counts.empty() && isVariadicParameter(macro, *parameter))
        counts.insert(std::nullopt);
    }
    for (const Directive* macro : index_.definitions(word)) {
      if (!macro->functionLike || word.after().is("("))
        add(macro->passage, {0, macro->passage.tokens.size()});
    }
    if (counts.size() > 1)
      return known->second = std::nullopt;
    return known->second = counts.empty() ? 0 : *counts.begin();
  }

  const MacroIndex& index_;
  std::set<std::tuple<Place, Place, Side>> visited_;
  std::map<Place, std::optional<unsigned>> commaCounts_;
};

MacroIndex::MacroIndex(ArrayRef<const SourceFile*> files, const WordIndex& words,
                       std::function<bool(FileId, FileId)> related)
    : related_(std::move(related)) {
  for (const SourceFile* file : files) {
    for (const Directive& directive : file->directives) {
      if (directive.kind == DirectiveKind::Define && directive.name.isWord())
        definitions_[directive.name.text].push_back(&directive);
    }
  }
  words.forEachIf([&](StringRef word) { return definitions_.contains(word); },
                  [&](TokenRef use) {
                    if ((use.passage->directive == nullptr || use.passage->isMacroBody()) &&
                        !use.passage->parameterAt(use.index))
                      uses_[use->text].push_back(use);
                  });
}

llvm::SmallVector<const Directive*, 2> MacroIndex::definitions(TokenRef word) const {
  if (word.passage->parameterAt(word.index))
    return {};
  return definitions(word->text, word.passage->file->id);
}

llvm::SmallVector<const Directive*, 2> MacroIndex::definitions(StringRef name, FileId seenFrom) const {
  const auto found = definitions_.find(name);
  if (found == definitions_.end())
    return {};
  return llvm::filter_to_vector<2>(
      found->second, [&](const Directive* macro) { return related_(macro->passage.file->id, seenFrom); });
}

std::vector<TokenRef> MacroIndex::uses(const Directive& macro) const {
  std::vector<TokenRef> uses;
  const auto found = uses_.find(macro.name.text);
  if (found == uses_.end())
    return uses;
  llvm::copy_if(found->second, std::back_inserter(uses), [&](TokenRef use) {
    const bool called = use.after().is("(") && use.after().partner != kNoToken;
    return (called || !macro.functionLike) && use.passage != &macro.passage &&
           related_(macro.passage.file->id, use.passage->file->id);
  });
  return uses;
}

std::optional<MacroArgument> MacroIndex::argumentAround(TokenRef token) const {
  const TokenIndex open = token->parent;
  if (!token.tokens()[open].is("(") || !token.tokens()[open - 1].isWord())
    return std::nullopt;
  const TokenRef call = token.at(open - 1);
  if (llvm::none_of(definitions(call), [](const Directive* macro) { return macro->functionLike; }))
    return std::nullopt;
  const std::vector<TokenRange> arguments = token.tokens().arguments(open);
  const auto found = llvm::find_if(arguments, [&](TokenRange range) { return token.index < range.end; });
  if (found == arguments.end())
    return std::nullopt;
  return MacroArgument{call, static_cast<unsigned>(found - arguments.begin())};
}

std::vector<TokenRef> MacroIndex::substitutions(const MacroArgument& argument) const {
  std::vector<TokenRef> places;
  for (const Directive* macro : definitions(argument.call)) {
    const unsigned parameter = isVariadicParameter(*macro, argument.position)
                                   ? static_cast<unsigned>(macro->parameters.size() - 1)
                                   : argument.position;
    for (TokenIndex index = 0; index < macro->passage.tokens.size(); ++index) {
      if (macro->passage.parameterAt(index) == parameter)
        places.push_back({&macro->passage, index});
    }
  }
  return places;
}

Answer MacroIndex::isStatement(TokenRef first, TokenRef last) const {
  const bool hasCommas = hasBareComma(first.tokens(), {first.index, last.index + 1});
  Search search(*this);
  return std::max(search.boundsStatement(first, Search::Side::Start, {}, hasCommas, 0),
                  search.boundsStatement(last, Search::Side::End, {}, hasCommas, 0));
}

std::optional<unsigned> MacroIndex::expandedCommas(const Passage& passage, TokenRange range) const {
  return Search(*this).commas(passage, range, 0);
}

bool MacroIndex::isOnlyQuotedOrPasted(TokenRef word) const {
  return Search(*this).isOnlyQuotedOrPasted(word, 0);
}

TokenRange argumentFor(const Directive& macro, TokenRef use, unsigned parameter) {
  const std::vector<TokenRange> arguments = use.tokens().arguments(use.index + 1);
  if (parameter >= arguments.size())
    return {};
  return {arguments[parameter].begin,
          (isVariadicParameter(macro, parameter) ? arguments.back() : arguments[parameter]).end};
}

bool isPasteOperand(TokenRef token) {
  // GNU's `, ## __VA_ARGS__` pastes nothing.
  return token.after().is("##") || (token.before().is("##") && !token.before(2).is(","));
}

} // namespace hipshift
