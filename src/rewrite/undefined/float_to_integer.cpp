// NVIDIA's conversion of a float to an integer clamps. AMD's instruction does so too for 32 bits, but not for
// 64, nor from below zero to an unsigned byte; and Clang drops the code around a constant that does not fit.

#include "flow/range.h"
#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

#include <bit>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kConversion{"float-to-integer"};

constexpr FindingKind kNotMended{"different-meaning", Severity::Error,
                                 "clamp the value before it is converted"};

/// The numbers that convert without clamping lie strictly between these.
Range boundsOf(QualType type, const ASTContext& context) {
  const double count = std::exp2(context.getIntWidth(type));
  return type->isUnsignedIntegerType() ? Range{-1, count} : Range{-count / 2 - 1, count / 2};
}

std::optional<double> foldedValue(ParsedUnit& unit, const Expr& value) {
  const auto* call = dyn_cast<CallExpr>(&value);
  const FunctionDecl* callee = call != nullptr && call->getNumArgs() == 1 ? call->getDirectCallee() : nullptr;
  const StringRef name = callee != nullptr ? nameOf(*callee) : "";
  const std::optional<std::int64_t> bits =
      name.contains("_as_") ? constantOf(unit, *call->getArg(0)) : std::nullopt;
  if (bits && name.ends_with("float"))
    return std::bit_cast<float>(static_cast<std::int32_t>(*bits));
  return bits ? std::bit_cast<double>(*bits) : unit.shared<Ranges>().constantOf(value);
}

/// Whether the compiler can see a constant out of bounds get here.
bool mayBeMisfit(ParsedUnit& unit, const Expr& value, Range bounds, llvm::DenseSet<const Expr*>& seen) {
  constexpr std::size_t kMostFollowed = 200;
  const Expr& plain = *value.IgnoreParenCasts();
  if (seen.size() > kMostFollowed || !seen.insert(&plain).second)
    return false;
  if (const std::optional<double> number = foldedValue(unit, plain))
    return std::isnan(*number) || *number <= bounds.low || *number >= bounds.high;
  return llvm::any_of(unit.shared<Uses>().originsOf(plain),
                      [&](const Expr* origin) { return mayBeMisfit(unit, *origin, bounds, seen); });
}

bool differs(ParsedUnit& unit, const CastExpr& conversion) {
  const QualType type = conversion.getType();
  const Range bounds = boundsOf(type, unit.context);
  llvm::DenseSet<const Expr*> seen;
  if (mayBeMisfit(unit, *conversion.getSubExpr(), bounds, seen))
    return true;
  const unsigned width = unit.context.getIntWidth(type);
  if (width != 64 && (width != 8 || !type->isUnsignedIntegerType()))
    return false;
  const Range range = unit.shared<Ranges>().of(*conversion.getSubExpr());
  return range.low <= bounds.low || (width == 64 && range.high >= bounds.high);
}

void respell(Proposal& proposal, const ExplicitCastExpr& written, const SourceManager& sources) {
  if (const auto* named = dyn_cast<CXXNamedCastExpr>(&written)) {
    proposal.replace(named->getOperatorLoc(), "hipshift::clampedCast");
  } else if (const auto* functional = dyn_cast<CXXFunctionalCastExpr>(&written)) {
    proposal.insertBefore(functional->getBeginLoc(), "hipshift::clampedCast<");
    proposal.insertBefore(functional->getLParenLoc(), ">");
  } else {
    const auto& plain = cast<CStyleCastExpr>(written);
    const Expr& operand = *plain.getSubExprAsWritten();
    const bool hasOwnParentheses = isa<ParenExpr>(operand) && sources.getFileID(operand.getBeginLoc()) ==
                                                                  sources.getFileID(plain.getRParenLoc());
    proposal.replace(plain.getLParenLoc(), "hipshift::clampedCast<");
    proposal.replace(plain.getRParenLoc(), ">");
    if (!hasOwnParentheses)
      proposal.wrap(operand, "(", ")");
  }
}

/// The type's name where the conversion is written. Empty in a template, unless it is a parameter's.
std::string spellingOf(ParsedUnit& unit, const CastExpr& conversion) {
  const QualType type = conversion.getType();
  const auto* function = unit.around<FunctionDecl>(conversion);
  if (function == nullptr || !function->isTemplateInstantiation())
    return type.getCanonicalType().getUnqualifiedType().getAsString(unit.context.getPrintingPolicy());
  if (const auto* parameter = type->getAs<SubstTemplateTypeParmType>()) {
    const FunctionTemplateDecl* pattern = function->getPrimaryTemplate();
    const Decl* owner = parameter->getAssociatedDecl();
    const bool isInScope =
        owner == function || owner == pattern || owner == dyn_cast<Decl>(function->getDeclContext());
    return isInScope ? nameOf(*parameter->getReplacedParameter()).str() : "";
  }
  // A type that no argument of the template gave is the same in all its uses.
  return isa<BuiltinType, TypedefType>(type.getTypePtr())
             ? type.getCanonicalType().getUnqualifiedType().getAsString(unit.context.getPrintingPolicy())
             : "";
}

/// Where the operand begins, in the text that names the macro if one begins it, as INFINITY does.
SourceLocation startOutsideOwnMacro(ParsedUnit& unit, const Expr& operand) {
  SourceLocation start = operand.getBeginLoc();
  for (SourceLocation outer;
       start.isMacroID() && unit.sources.isAtStartOfImmediateMacroExpansion(start, &outer);)
    start = outer;
  return start;
}

void observeConversion(ParsedUnit& unit, const CastExpr& conversion) {
  if (conversion.isInstantiationDependent() || unit.isHip(conversion.getExprLoc()) ||
      !conversion.getType()->isBuiltinType() || sideAround(unit, conversion) == Side::Host ||
      !differs(unit, conversion))
    return;
  const auto* implicit = dyn_cast<ImplicitCastExpr>(&conversion);
  const auto* written = dyn_cast<ExplicitCastExpr>(&conversion);
  if (implicit != nullptr && implicit->isPartOfExplicitCast())
    written = unit.parentsOf(conversion)[0].get<ExplicitCastExpr>();
  const Expr& operand = *conversion.getSubExpr();
  Proposal proposal(unit, written != nullptr ? written->getBeginLoc() : startOutsideOwnMacro(unit, operand));
  if (written != nullptr) {
    respell(proposal, *written, unit.sources);
  } else {
    const std::string type = spellingOf(unit, conversion);
    proposal.wrap(operand, "hipshift::clampedCast<" + type + ">(", ")");
    if (type.empty())
      proposal.giveUp();
  }
  proposal.need("clamped_cast.h");
  proposal.record(kConversion);
}

/// `total += x` computes in floating point, and converts the result back.
void observeAssignment(ParsedUnit& unit, const CompoundAssignOperator& assignment) {
  const QualType type = assignment.getType();
  if (assignment.isInstantiationDependent() || !assignment.getComputationResultType()->isRealFloatingType() ||
      !type->isIntegerType() || unit.isHip(assignment.getOperatorLoc()) || type->isBooleanType() ||
      assignment.getLHS()->refersToBitField())
    return;
  const unsigned width = unit.context.getIntWidth(type);
  const bool mayGoBelowZero =
      assignment.getOpcode() == BO_SubAssign || unit.shared<Ranges>().of(*assignment.getRHS()).low < 0;
  if ((width != 64 && (width != 8 || !type->isUnsignedIntegerType() || !mayGoBelowZero)) ||
      sideAround(unit, assignment) == Side::Host)
    return;
  Proposal proposal(unit, assignment.getOperatorLoc());
  proposal.wrap(*assignment.getLHS(), "hipshift::clamping(", ")");
  proposal.need("clamped_cast.h");
  proposal.record(kConversion);
}

void observe(ParsedUnit& unit) {
  if (unit.unit.isC)
    return;
  unit.onEach<BinaryOperator>([&unit](const BinaryOperator& operation) {
    if (const auto* assignment = dyn_cast<CompoundAssignOperator>(&operation))
      observeAssignment(unit, *assignment);
  });
  unit.onMatch<CastExpr>(castExpr(hasCastKind(CK_FloatingToIntegral)),
                         [&unit](const CastExpr& conversion) { observeConversion(unit, conversion); });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kConversion, kNotMended,
                 "NVIDIA clamps this conversion to the integer's range, and AMD may not", changes);
}

} // namespace

constexpr Rule kFloatToIntegerRule{observe, rewrite};

} // namespace hipshift
