#include "rules/proposal.h"

namespace hipshift {
namespace {

/// A cast binds tighter than these.
bool needsParentheses(const clang::Expr& expression) {
  const clang::Expr* written = expression.IgnoreUnlessSpelledInSource();
  const auto* overloaded = llvm::dyn_cast<clang::CXXOperatorCallExpr>(written);
  return llvm::isa<clang::BinaryOperator, clang::AbstractConditionalOperator>(written) ||
         (overloaded != nullptr && overloaded->isInfixBinaryOp()) || expression.getBeginLoc().isMacroID();
}

} // namespace

Offset Proposal::edge(clang::SourceLocation token, bool atEnd) {
  const auto originAt = [&](TokenIndex index) {
    const std::vector<clang::SourceLocation>& locations = unit_.expanded.locations;
    return index < locations.size() ? unit_.locator.spelling(home_.origin(locations[index])) : std::nullopt;
  };
  TokenIndex index = unit_.expandedIndex(token);
  const std::optional<Place> place = originAt(index);
  std::optional<TokenRef> spelled = place ? unit_.tokenAt(*place) : std::nullopt;
  const std::optional<Place> neighbour = originAt(atEnd ? index + 1 : index - 1);
  if (!spelled || neighbour == place) {
    giveUp();
    return 0;
  }
  if (!atEnd)
    return (*spelled)->begin;
  const bool callsMacro = spelled->after().is("(") && spelled->after().partner != kNoToken &&
                          neighbour != spelled->at(spelled->index + 1).place();
  return callsMacro ? spelled->tokens()[spelled->after().partner].end : (*spelled)->end;
}

void Proposal::insertBefore(clang::SourceLocation token, StringRef text) {
  const Offset at = edge(token, /*atEnd=*/false);
  proposed_.edits.push_back({0, at, at, text.str()});
}

void Proposal::insertAfter(clang::SourceLocation token, StringRef text) {
  const Offset at = edge(token, /*atEnd=*/true);
  proposed_.edits.push_back({0, at, at, text.str()});
}

void Proposal::replace(clang::SourceRange tokens, StringRef text) {
  proposed_.edits.push_back(
      {0, edge(tokens.getBegin(), /*atEnd=*/false), edge(tokens.getEnd(), /*atEnd=*/true), text.str()});
}

void Proposal::wrap(const clang::Expr& expression, StringRef before, StringRef after) {
  insertBefore(expression.getBeginLoc(), before);
  if (!after.empty())
    insertAfter(expression.getEndLoc(), after);
}

void Proposal::cast(const clang::Expr& expression, StringRef type) {
  const bool parenthesize = needsParentheses(expression);
  wrap(expression, ("(" + type + (parenthesize ? ")(" : ")")).str(), parenthesize ? ")" : "");
}

void Proposal::record(Topic<Proposed> topic, std::optional<Place> place) {
  if (proposed_.isPossible && (place || proposed_.edits.empty()))
    unit_.record(topic, place, proposed_);
  else
    unit_.record(topic, place ? place : unit_.locator.expansion(anchor_), {.isPossible = false});
}

void applyProposal(ArrayRef<Proposed> proposals, Place place, const FindingKind& kind, StringRef message,
                   Changes& changes) {
  const Proposed& proposed = proposals.front();
  if (!proposed.isPossible || proposals.size() > 1) {
    changes.report(kind, place, message);
    return;
  }
  for (Edit& edit : changes.groups.emplace_back(proposed.edits).edits)
    edit.file = place.file;
  if (!proposed.shim.empty())
    changes.needs.push_back({proposed.shim.str(), place});
}

void applyProposals(const Program& program, Topic<Proposed> topic, const FindingKind& kind, StringRef message,
                    Changes& changes) {
  std::optional<Place> done;
  for (const Fact<Proposed>& fact : program.evidence.all(topic)) {
    if (std::exchange(done, fact.place) != fact.place)
      applyProposal(program.evidence.at(topic, fact.place), fact.place, kind, message, changes);
  }
}

} // namespace hipshift
