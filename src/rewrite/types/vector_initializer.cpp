// CUDA's vectors are aggregates, and HIP's are classes whose constructor wants every component, in braces of
// its own and with no designators.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kInitializer{"vector-initializer"};

/// At braces in a template: those that hold a zero, and others that are not a vector's in some instantiation.
constexpr Topic<Proposed> kZeroOfAnyType{"zero-of-any-type"};
constexpr Topic<Proposed> kOtherBraces{"other-braces"};

constexpr FindingKind kNoAggregate{"different-type", Severity::Error,
                                   "give every component, in order and in braces of the vector's own"};

std::string zeros(unsigned count) {
  std::string text;
  while (count-- > 0)
    text += ", 0";
  return text;
}

/// In a template, `{0}` may stand for a vector in one instantiation and for a number in the next. `{}` is
/// right for both. Returns whether the list is of that form.
bool proposeEmptyBraces(ParsedUnit& unit, const InitListExpr& list) {
  const InitListExpr& written = list.getSyntacticForm() != nullptr ? *list.getSyntacticForm() : list;
  const auto* zero = written.getNumInits() == 1 ? written.getInit(0)->IgnoreImpCasts() : nullptr;
  const auto* integer = dyn_cast_or_null<IntegerLiteral>(zero);
  const auto* real = dyn_cast_or_null<FloatingLiteral>(zero);
  const bool isZero = (integer != nullptr && integer->getValue().isZero()) ||
                      (real != nullptr && real->getValue().isPosZero());
  if (!written.isExplicit() || !isZero)
    return false;
  Proposal proposal(unit, written.getLBraceLoc());
  proposal.replace(zero->getSourceRange(), "");
  proposal.record(kZeroOfAnyType);
  return true;
}

/// Another instantiation of the same braces may be a vector's, whose edits would not suit this one.
void observeOtherBraces(ParsedUnit& unit, SourceLocation brace) {
  Proposal(unit, brace).record(kOtherBraces);
}

/// `list` is in its semantic form, which has a value for each field.
void observeList(ParsedUnit& unit, const InitListExpr& list) {
  const RecordDecl* vector = asVectorType(unit, list.getType());
  if (vector == nullptr || !list.isSemanticForm() || list.isTransparent())
    return;
  const auto isWritten = [](const Expr* value) { return !isa<ImplicitValueInitExpr>(value); };
  const auto values = llvm::filter_to_vector(list.inits(), isWritten);
  if (values.empty())
    return;
  const InitListExpr* written = list.getSyntacticForm();
  const bool hasBraces = written != nullptr && written->isExplicit();
  Proposal proposal(unit, hasBraces ? written->getLBraceLoc() : values.front()->getBeginLoc());
  // A vector of one component has only an explicit constructor.
  // Where the list around it has no braces either, plain ones would be taken for that list's.
  const bool isInBareList = !hasBraces && llvm::any_of(unit.parentsOf(list), [](const DynTypedNode& parent) {
    const auto* outer = parent.get<InitListExpr>();
    return outer != nullptr && outer->isSemanticForm() && outer->getSyntacticForm() == nullptr;
  });
  const std::string type = vector->getNumFields() == 1 || isInBareList ? vector->getNameAsString() : "";
  const TokenIndex before =
      unit.expandedIndex(hasBraces ? written->getLBraceLoc() : values.front()->getBeginLoc()) - 1;
  if (!hasBraces) {
    if (unit.expanded.tokens[before].is("="))
      proposal.giveUp();
    proposal.insertBefore(values.front()->getBeginLoc(), type + "{");
  } else if (!type.empty() && unit.expanded.tokens[before].is("=", "{", ",", "(", "return")) {
    proposal.insertBefore(written->getLBraceLoc(), type);
  }

  unsigned next = 0;
  for (const Expr* value : hasBraces ? written->inits() : ArrayRef<Expr*>()) {
    const auto* designated = dyn_cast<DesignatedInitExpr>(value);
    const unsigned field =
        designated != nullptr ? designated->getDesignator(0)->getFieldDecl()->getFieldIndex() : next;
    if (field < next)
      proposal.giveUp();
    else if (designated != nullptr)
      proposal.replace({designated->getBeginLoc(), designated->getEqualOrColonLoc()},
                       field > next ? zeros(field - next).substr(2) + "," : "");
    next = field + 1;
  }
  const unsigned given = hasBraces ? next : values.size();
  const std::string ending =
      zeros(vector->getNumFields() - std::min(given, vector->getNumFields())) + (hasBraces ? "" : "}");
  if (!ending.empty())
    proposal.insertAfter(hasBraces ? written->inits().back()->getEndLoc() : values.back()->getEndLoc(),
                         ending);
  proposal.record(kInitializer);
}

/// HIP's 16-bit floats have so many assignments that `= {}` fits several.
void observeAssignment(ParsedUnit& unit, const CXXOperatorCallExpr& assignment) {
  const TagDecl* type = assignment.getArg(0)->getType()->getAsTagDecl();
  const ApiName* name =
      type != nullptr && unit.isToolkits(*type) ? Catalog::builtIn().find(nameOf(*type)) : nullptr;
  if (name == nullptr || !Token{.text = name->library->name}.is("half", "bfloat16"))
    return;
  const TokenIndex brace = unit.expandedIndex(assignment.getOperatorLoc()) + 1;
  if (!unit.expanded.tokens[brace].is("{"))
    return;
  Proposal proposal(unit, assignment.getOperatorLoc());
  proposal.insertBefore(unit.expanded.locations[brace], name->hip);
  if (assignment.getArg(0)->getType()->getAs<SubstTemplateTypeParmType>() != nullptr)
    proposal.giveUp();
  proposal.record(kInitializer);
}

void observe(ParsedUnit& unit) {
  unit.onMatch<CXXOperatorCallExpr>(
      cxxOperatorCallExpr(hasOverloadedOperatorName("=")),
      [&unit](const CXXOperatorCallExpr& node) { observeAssignment(unit, node); });
  unit.onEach<InitListExpr>([&unit](const InitListExpr& list) { observeList(unit, list); });
  unit.onEach<InitListExpr>([&unit](const InitListExpr& list) {
    if (list.isSemanticForm() && list.isExplicit() && !list.getType()->isVoidType() &&
        !list.getType()->isDependentType() && isInInstance(unit, list) && !proposeEmptyBraces(unit, list) &&
        asVectorType(unit, list.getType()) == nullptr)
      observeOtherBraces(unit, list.getLBraceLoc());
  });
  unit.onMatch<CXXConstructExpr>(
      cxxConstructExpr(isListInitialization()), [&unit](const CXXConstructExpr& node) {
        if (isInInstance(unit, node) && asVectorType(unit, node.getType()) == nullptr)
          observeOtherBraces(unit, node.getParenOrBraceRange().getBegin());
      });
}

void rewrite(const Program& program, Changes& changes) {
  constexpr llvm::StringLiteral kMessage(
      "HIP's vectors are not aggregates, and cannot be initialised like this");
  std::optional<Place> done;
  for (const auto& [place, asVector] : program.evidence.all(kInitializer)) {
    if (std::exchange(done, place) == place)
      continue;
    auto proposals = program.evidence.at(kInitializer, place);
    const auto zero = program.evidence.at(kZeroOfAnyType, place);
    const bool needsEdits = proposals.size() > 1 || !asVector.edits.empty();
    if (needsEdits && !program.evidence.at(kOtherBraces, place).empty())
      proposals = {Proposed{.isPossible = false}};
    else if (needsEdits && !zero.empty())
      proposals = zero;
    applyProposal(proposals, place, kNoAggregate, kMessage, changes);
  }
}

} // namespace

constexpr Rule kVectorInitializerRule{observe, rewrite};

} // namespace hipshift
