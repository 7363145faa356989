// HIP's half and bfloat16 convert otherwise than CUDA's. They do not clamp to an integer's range, bfloat16
// has no constructor from a 64-bit integer, neither is made from the other, and half's raw form holds a
// number first and its bits second.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kToInteger{"small-float-to-integer"};
constexpr Topic<Proposed> kToSmallFloat{"to-small-float"};
constexpr Topic<Proposed> kRawBits{"raw-half"};

constexpr llvm::StringLiteral kCasts("small_float_casts.h");

constexpr FindingKind kUnclamped{"different-meaning", Severity::Error,
                                 "call the intrinsic for this conversion, such as __half2int_rz"};
constexpr FindingKind kNoConstructor{"different-type", Severity::Error,
                                     "write the conversion as a static_cast"};
constexpr FindingKind kNotBits{"different-type", Severity::Error, "assign the bits to the member x"};

/// The name of the toolkit's class, if the type is one.
Token toolkitClass(const ParsedUnit& unit, QualType type) {
  const RecordDecl* record = type->getAsRecordDecl();
  return {.text = record != nullptr && unit.isToolkits(*record) ? nameOf(*record) : ""};
}

/// Where the edits around a converted value are made. A macro may use its argument in other ways too, so they
/// go into the text that asks for the conversion.
SourceLocation anchorOf(ParsedUnit& unit, const Expr& conversion, const Expr& value) {
  const SourceLocation own = value.getBeginLoc();
  if (own.isFileID())
    return own;
  for (DynTypedNodeList parents = unit.parentsOf(conversion); !parents.empty();
       parents = unit.parentsOf(parents[0])) {
    const auto* user = parents[0].get<Expr>();
    const SourceLocation asker =
        user != nullptr ? user->getExprLoc() : parents[0].getSourceRange().getBegin();
    if (parents[0].getSourceRange() != value.getSourceRange())
      return Home(unit.sources, asker).origin(own) == Home(unit.sources, own).origin(own) ? own : asker;
  }
  return own;
}

void observeConversion(ParsedUnit& unit, const CXXMemberCallExpr& call) {
  const Expr& value = *call.getImplicitObjectArgument();
  if (!call.getType()->isIntegerType() || call.getType()->isBooleanType() ||
      !toolkitClass(unit, value.getType()).is("__half", "__nv_bfloat16") || unit.isHip(value.getExprLoc()))
    return;
  Proposal proposal(unit, anchorOf(unit, call, value));
  proposal.wrap(value, "hipshift::saturating(", ")");
  proposal.need(kCasts);
  proposal.record(kToInteger);
}

bool isMissingInHip(const ParsedUnit& unit, QualType to, const Expr& value) {
  const Token target = toolkitClass(unit, to);
  if (!target.is("__half", "__nv_bfloat16") || unit.isHip(value.getExprLoc()))
    return false;
  const QualType from = value.getType();
  if (target.is("__half"))
    return toolkitClass(unit, from).is("__nv_bfloat16");
  return toolkitClass(unit, from).is("__half") ||
         (from->isIntegerType() && unit.context.getTypeSize(from) == 64);
}

/// Makes the cast a call of the shim's, with its type as written. `brackets` are those around the type of a C
/// cast, and those around the value of any other.
void callInsteadOfCast(ParsedUnit& unit, const Expr& cast, SourceRange brackets) {
  Proposal proposal(unit, cast.getBeginLoc());
  if (isa<CXXStaticCastExpr>(cast)) {
    proposal.replace(cast.getBeginLoc(), "hipshift::convert");
  } else if (isa<CStyleCastExpr>(cast)) {
    proposal.replace(brackets.getBegin(), "hipshift::convert<");
    proposal.replace(brackets.getEnd(), ">(");
    proposal.insertAfter(cast.getEndLoc(), ")");
  } else {
    proposal.insertBefore(cast.getBeginLoc(), "hipshift::convert<");
    proposal.replace(brackets.getBegin(), ">(");
    proposal.replace(brackets.getEnd(), ")");
  }
  proposal.need(kCasts);
  proposal.record(kToSmallFloat);
}

void convertUnasked(ParsedUnit& unit, const CXXConstructExpr& conversion) {
  const Expr& value = *conversion.getArg(0);
  Proposal proposal(unit, anchorOf(unit, conversion, value));
  proposal.wrap(value,
                toolkitClass(unit, conversion.getType()).is("__half") ? "hipshift::convert<__half>("
                                                                      : "hipshift::convert<__hip_bfloat16>(",
                ")");
  // Another instantiation may convert to another type.
  if (isInInstance(unit, conversion))
    proposal.giveUp();
  proposal.need(kCasts);
  proposal.record(kToSmallFloat);
}

void observeConstruction(ParsedUnit& unit, const CXXConstructExpr& node) {
  if (!isMissingInHip(unit, node.getType(), *node.getArg(0)))
    return;
  const DynTypedNodeList parents = unit.parentsOf(node);
  const auto* cast = parents.empty() ? nullptr : parents[0].get<ExplicitCastExpr>();
  if (const auto* inC = dyn_cast_or_null<CStyleCastExpr>(cast))
    callInsteadOfCast(unit, *inC, {inC->getLParenLoc(), inC->getRParenLoc()});
  else if (const auto* functional = dyn_cast_or_null<CXXFunctionalCastExpr>(cast))
    callInsteadOfCast(unit, *functional, {functional->getLParenLoc(), functional->getRParenLoc()});
  else if (cast != nullptr)
    callInsteadOfCast(unit, *cast, {});
  else if (isa<CXXTemporaryObjectExpr>(node))
    callInsteadOfCast(unit, node, node.getParenOrBraceRange());
  else
    convertUnasked(unit, node);
}

void observeAssignment(ParsedUnit& unit, const CXXOperatorCallExpr& assignment) {
  const Expr& target = *assignment.getArg(0);
  const Expr& value = *assignment.getArg(1);
  const bool isDeviceOnly = toolkitClass(unit, target.getType()).is("__half") &&
                            value.getType()->isIntegerType() && !unit.isHip(value.getExprLoc()) &&
                            sideAround(unit, assignment) == Side::Both;
  if (!isDeviceOnly && !isMissingInHip(unit, target.getType(), value))
    return;
  Proposal proposal(unit, assignment.getOperatorLoc());
  proposal.wrap(target, "hipshift::assignable(", ")");
  proposal.need(kCasts);
  proposal.record(kToSmallFloat);
}

/// `list` is in its semantic form, which has a value for each field.
void observeRawList(ParsedUnit& unit, const InitListExpr& list) {
  const Token type = toolkitClass(unit, list.getType());
  if (!type.is("__half_raw", "__half2_raw") || !list.isSemanticForm() || list.isTransparent() ||
      unit.isHip(list.getBeginLoc()))
    return;
  const auto values = llvm::filter_to_vector(
      list.inits(), [](const Expr* value) { return !isa<ImplicitValueInitExpr>(value); });
  const InitListExpr* written = list.getSyntacticForm();
  const bool hasBraces = written != nullptr && written->isExplicit();
  const bool isDesignated = hasBraces && llvm::any_of(written->inits(), llvm::IsaPred<DesignatedInitExpr>);
  const bool isPair = type.is("__half2_raw");
  if (values.empty() || (!isPair && (isDesignated || constantOf(unit, *values.front()) == 0)))
    return;
  Proposal proposal(unit, hasBraces ? written->getLBraceLoc() : values.front()->getBeginLoc());
  for (const Expr* value : values) {
    const bool isFirst = value == values.front();
    const StringRef designator = isFirst ? ".x = " : ".y = ";
    const std::string before =
        ((!hasBraces && isFirst ? "{" : "") + (isDesignated ? StringRef() : designator)).str();
    const std::string after = !hasBraces && value == values.back() ? "}" : "";
    proposal.wrap(*value, isPair ? before + "hipshift::raw_member(" : before, isPair ? ")" + after : after);
  }
  if (isPair)
    proposal.need("half_raw.h");
  proposal.record(kRawBits);
}

void observeRawMember(ParsedUnit& unit, const MemberExpr& member) {
  if (unit.isHip(member.getMemberLoc()) || !unit.isToolkits(*member.getMemberDecl()))
    return;
  Proposal proposal(unit, member.getMemberLoc());
  proposal.wrap(member, "hipshift::raw_bits(", ")");
  proposal.need("half_raw.h");
  proposal.record(kRawBits);
}

void observe(ParsedUnit& unit) {
  unit.onMatch<CXXMemberCallExpr>(cxxMemberCallExpr(callee(cxxConversionDecl())),
                                  [&unit](const CXXMemberCallExpr& call) { observeConversion(unit, call); });
  unit.onMatch<CXXConstructExpr>(cxxConstructExpr(argumentCountIs(1)),
                                 [&unit](const CXXConstructExpr& node) { observeConstruction(unit, node); });
  unit.onMatch<CXXOperatorCallExpr>(
      cxxOperatorCallExpr(hasOverloadedOperatorName("=")),
      [&unit](const CXXOperatorCallExpr& node) { observeAssignment(unit, node); });
  unit.onEach<InitListExpr>([&unit](const InitListExpr& list) { observeRawList(unit, list); });
  unit.onMatch<MemberExpr>(memberExpr(member(fieldDecl(hasDeclContext(recordDecl(hasName("__half2_raw")))))),
                           [&unit](const MemberExpr& member) { observeRawMember(unit, member); });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kToSmallFloat, kNoConstructor,
                 "HIP's 16-bit floats have no conversion from this type", changes);
  applyProposals(program, kToInteger, kUnclamped,
                 "CUDA clamps this 16-bit float to the integer's range, and HIP does not", changes);
  applyProposals(program, kRawBits, kNotBits, "HIP's raw halves do not take their bits in this way", changes);
}

} // namespace

constexpr Rule kSmallFloatRule{observe, rewrite};

} // namespace hipshift
