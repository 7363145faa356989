// NVIDIA's shifts give 0, or the sign, for a count of the type's width or more. AMD's take the count's low
// bits, and Clang may assume that it never happens. A count that can get there goes through a shim.

#include "flow/range.h"
#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kWideShift{"wide-shift"};

/// At a shift that nvcc can tell is too wide, and makes anything of.
constexpr Topic<> kArbitraryShift{"arbitrary-shift"};

constexpr FindingKind kNotMended{"different-meaning", Severity::Error,
                                 "test the count, and shift only by less than the width"};

const BinaryOperator* operationAround(ParsedUnit& unit, const Expr& operand) {
  DynTypedNodeList parents = unit.parentsOf(operand);
  while (!parents.empty() &&
         (parents[0].get<ParenExpr>() != nullptr || parents[0].get<CastExpr>() != nullptr))
    parents = unit.parentsOf(parents[0]);
  return parents.empty() ? nullptr : parents[0].get<BinaryOperator>();
}

/// `x << n | x >> (32 - n)` is `x` for both vendors where `n` is 0.
bool isHalfOfRotation(const ParsedUnit& unit, const BinaryOperator* outer) {
  if (outer == nullptr || outer->getOpcode() != BO_Or)
    return false;
  std::array<llvm::FoldingSetNodeID, 2> operands;
  const std::array halves{dyn_cast<BinaryOperator>(outer->getLHS()->IgnoreParenCasts()),
                          dyn_cast<BinaryOperator>(outer->getRHS()->IgnoreParenCasts())};
  for (const auto [half, operand] : llvm::zip(halves, operands)) {
    if (half == nullptr || !half->isShiftOp())
      return false;
    half->getLHS()->IgnoreParenCasts()->Profile(operand, unit.context, /*Canonical=*/true);
  }
  return operands[0] == operands[1] && halves[0]->getOpcode() != halves[1]->getOpcode();
}

/// Whether a count with no known bound is of a kind that runs up to the width: what is left of the width, or
/// a number that the data gives.
bool tendsToWidth(ParsedUnit& unit, const Expr& count, double width, unsigned depth = 0) {
  constexpr unsigned kDeepest = 4;
  const Expr& plain = *count.IgnoreParenCasts();
  const auto* unary = dyn_cast<UnaryOperator>(&plain);
  if (isa<ArraySubscriptExpr>(plain) || (unary != nullptr && unary->getOpcode() == UO_Deref))
    return true;
  if (const auto* sum = dyn_cast<BinaryOperator>(&plain); sum != nullptr && sum->getOpcode() == BO_Sub) {
    const Range whole = unit.shared<Ranges>().of(*sum->getLHS());
    return (whole.isOneNumber() && whole.low >= width) ||
           tendsToWidth(unit, *sum->getLHS(), width, depth + 1);
  }
  return depth < kDeepest &&
         llvm::any_of(
             unit.shared<Uses>().originsOf(plain),
             [&](const Expr* origin) { return tendsToWidth(unit, *origin, width, depth + 1); });
}

/// `(1 << n) - 1` or `~0 << n`, where all bits are a natural thing to ask for.
bool makesMask(ParsedUnit& unit, const BinaryOperator& shift, const BinaryOperator* outer, double width) {
  const Ranges& ranges = unit.shared<Ranges>();
  const std::optional<double> value = ranges.constantOf(*shift.getLHS());
  return value == -1 || value == std::exp2(width) - 1 ||
         (value && outer != nullptr && outer->getOpcode() == BO_Sub &&
          ranges.constantOf(*outer->getRHS()) == 1);
}

/// Whether it names a launch's argument, which the GPU's compiler does not see.
bool isFromHost(const Expr& part) {
  const auto* name = dyn_cast<DeclRefExpr>(&part);
  const auto* parameter = name != nullptr ? dyn_cast<ParmVarDecl>(name->getDecl()) : nullptr;
  const auto* owner = parameter != nullptr ? dyn_cast<FunctionDecl>(parameter->getDeclContext()) : nullptr;
  return owner != nullptr && owner->hasAttr<CUDAGlobalAttr>();
}

void observeShift(ParsedUnit& unit, const BinaryOperator& shift) {
  const auto* assignment = dyn_cast<CompoundAssignOperator>(&shift);
  const QualType type = assignment != nullptr ? assignment->getComputationLHSType() : shift.getType();
  const Expr& count = *shift.getRHS();
  if (shift.isInstantiationDependent() || !type->isIntegerType() || unit.isHip(shift.getOperatorLoc()))
    return;
  const double width = unit.context.getIntWidth(type);
  if (unit.shared<Ranges>().constantOf(count).value_or(width) < width ||
      sideAround(unit, shift) == Side::Host)
    return;
  const auto [least, most] = unit.shared<Ranges>().of(count);
  const BinaryOperator* outer = operationAround(unit, shift);
  // `1 << n` with no bound in view is taken for a power of two.
  if (most < width || isHalfOfRotation(unit, outer) ||
      (std::isinf(most) && unit.shared<Ranges>().constantOf(*shift.getLHS()) &&
       !makesMask(unit, shift, outer, width) && !tendsToWidth(unit, count, width)))
    return;
  // nvcc's front end gives 0 for a constant. What only its optimiser finds to be too wide is undefined.
  if (least == most && least >= width && sideAround(unit, shift) == Side::Device &&
      !unit.shared<Ranges>().constantOf(count) && !unit.shared<Uses>().dependsOn(count, isFromHost))
    unit.record(kArbitraryShift, unit.locator.spelling(shift.getOperatorLoc()));
  Proposal proposal(unit, shift.getOperatorLoc());
  const auto* parenthesised = dyn_cast<ParenExpr>(count.IgnoreImpCasts());
  const bool hasOwnParentheses =
      parenthesised != nullptr &&
      unit.sources.getFileID(parenthesised->getLParen()) == unit.sources.getFileID(shift.getOperatorLoc());
  proposal.wrap(count, hasOwnParentheses ? "hipshift::anyCount" : "hipshift::anyCount(",
                hasOwnParentheses ? "" : ")");
  proposal.need("shifts.h");
  if (assignment != nullptr && shift.getLHS()->refersToBitField())
    proposal.giveUp();
  proposal.record(kWideShift);
}

void observe(ParsedUnit& unit) {
  if (!unit.unit.isC)
    unit.onEach<BinaryOperator>([&unit](const BinaryOperator& shift) {
      if (shift.isShiftOp() || shift.isShiftAssignOp())
        observeShift(unit, shift);
    });
}

/// Whether the text is in a macro that the preprocessor or a C compiler must read too.
bool isBeyondCpp(const Program& program, Place place) {
  const std::optional<TokenRef> token = program.tokenAt(place);
  if (!token || !token->passage->isMacroBody())
    return false;
  const Directive& macro = *token->passage->directive;
  for (const ProjectFile& file : program.project.files) {
    for (const Directive& directive : file.source.directives) {
      // A test of whether the macro is defined has no brackets after its name.
      const TokenList& tokens = directive.passage.tokens;
      for (TokenIndex index = 0; !directive.passage.isMacroBody() && index < tokens.size(); ++index) {
        if (tokens[index].text == macro.name.text && tokens[index + 1].is("("))
          return true;
      }
    }
  }
  return llvm::any_of(program.macros.uses(macro), [&](TokenRef use) {
    return !use.passage->isMacroBody() && program.project.isCompiledAsC(use.place().file);
  });
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& fact : program.evidence.all(kArbitraryShift))
    changes.report(kNotMended, fact.place,
                   "this count is never below the type's width, so nvcc gives any value, and the port shifts "
                   "all bits out");
  for (Fact<Proposed>& fact : program.evidence.all(kWideShift)) {
    fact.value.isPossible &= !isBeyondCpp(program, fact.place);
    if (program.evidence.at(kWideShift, fact.place).front().edits == fact.value.edits)
      applyProposal(fact.value, fact.place, kNotMended,
                    "this count can reach the type's width, where AMD's shift gives another value", changes);
  }
}

} // namespace

constexpr Rule kShiftRule{observe, rewrite};

} // namespace hipshift
