#include "rules/shared/proposal.h"

namespace hipshift {
namespace {

using llvm::json::Array;

enum class Outcome : std::uint8_t { Edits, GaveUp };

/// A cast binds tighter than these.
bool needsParentheses(const clang::Expr& expression) {
  const clang::Expr* written = expression.IgnoreUnlessSpelledInSource();
  const auto* overloaded = llvm::dyn_cast<clang::CXXOperatorCallExpr>(written);
  return llvm::isa<clang::BinaryOperator, clang::AbstractConditionalOperator>(written) ||
         (overloaded != nullptr && overloaded->isInfixBinaryOp()) || expression.getBeginLoc().isMacroID();
}

EditGroup decode(const Fact& fact, Changes& changes) {
  const llvm::json::Value value = llvm::cantFail(llvm::json::parse(fact.text));
  const Array& parts = *value.getAsArray();
  if (const StringRef shim = parts.front().getAsString().value_or(""); !shim.empty())
    changes.needs.push_back({shim.str(), fact.place});
  EditGroup group;
  for (const llvm::json::Value& part : llvm::drop_begin(parts)) {
    const Array& edit = *part.getAsArray();
    group.edits.push_back({fact.place.file, static_cast<Offset>(edit[0].getAsUINT64().value_or(0)),
                           static_cast<Offset>(edit[1].getAsUINT64().value_or(0)),
                           edit[2].getAsString().value_or("").str()});
  }
  return group;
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
  edits_.push_back(Array{at, at, text.str()});
}

void Proposal::insertAfter(clang::SourceLocation token, StringRef text) {
  const Offset at = edge(token, /*atEnd=*/true);
  edits_.push_back(Array{at, at, text.str()});
}

void Proposal::replace(clang::SourceRange tokens, StringRef text) {
  edits_.push_back(
      Array{edge(tokens.getBegin(), /*atEnd=*/false), edge(tokens.getEnd(), /*atEnd=*/true), text.str()});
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

void Proposal::record(StringRef topic) {
  const std::optional<Place> place = unit_.locator.spelling(anchor_);
  if (!possible_ || (!place && !edits_.empty())) {
    unit_.record(topic, place ? place : unit_.locator.expansion(anchor_), static_cast<int>(Outcome::GaveUp));
    return;
  }
  edits_.insert(edits_.begin(), shim_);
  std::string text;
  llvm::raw_string_ostream(text) << llvm::json::Value(std::move(edits_));
  unit_.record(topic, place, static_cast<int>(Outcome::Edits), text);
}

void applyProposals(const Program& program, StringRef topic, const FindingKind& kind, StringRef message,
                    Changes& changes) {
  for (ArrayRef<Fact> rest = program.evidence.all(topic); !rest.empty();) {
    const ArrayRef<Fact> here = program.evidence.at(topic, rest.front().place);
    rest = rest.drop_front(here.size());
    if (here.size() == 1 && here.front().number == static_cast<int>(Outcome::Edits))
      changes.groups.push_back(decode(here.front(), changes));
    else
      changes.report(kind, here.front().place, message);
  }
}

} // namespace hipshift
