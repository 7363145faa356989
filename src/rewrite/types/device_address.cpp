// `CUdeviceptr` is an integer, and `hipDeviceptr_t` a pointer. A project that computes with it keeps the
// integer, and gets casts where it meets HIP. Other handles that are integers in CUDA only are reported if
// they are so used, and one that stands for another is cast.

#include "lex/pastes.h"
#include "rewrite/names/call.h"
#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

#include <set>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

using topic::kHandleAsNumber;

/// Proposals for the toolkit's fields of that type, which are made only if the integer is kept.
constexpr Topic<Proposed> kAddressField{"address-field"};

constexpr Topic<Proposed> kOtherHandle{"other-handle"};

constexpr llvm::StringLiteral kAddress("CUdeviceptr");
constexpr llvm::StringLiteral kInteger("unsigned long long");

constexpr FindingKind kHandle{"different-type", Severity::Error,
                              "convert it with reinterpret_cast, or keep it as a handle"};

/// The handle's name, if the type is written as one.
StringRef handleOf(QualType type) {
  for (const auto* alias = type->getAs<TypedefType>(); alias != nullptr;
       alias = alias->desugar()->getAs<TypedefType>()) {
    const StringRef name = nameOf(*alias->getDecl());
    if (name == "hipDeviceptr_t")
      return kAddress;
    if (Token{.text = name}.is(kAddress, "cudaTextureObject_t", "cudaSurfaceObject_t", "CUtexObject",
                               "CUsurfObject", "cufftHandle"))
      return name;
  }
  return {};
}

StringRef handleOf(const Expr& expression) { return handleOf(expression.IgnoreParenImpCasts()->getType()); }

bool isZero(const Expr& expression) {
  const auto* literal = dyn_cast<IntegerLiteral>(expression.IgnoreParenImpCasts());
  return isa<GNUNullExpr>(expression.IgnoreParenImpCasts()) ||
         (literal != nullptr && literal->getValue().isZero());
}

void recordNumber(ParsedUnit& unit, const Expr& where, StringRef handle) {
  if (!handle.empty())
    unit.record(kHandleAsNumber, unit.locator.expansion(where.getExprLoc()), handle);
}

/// CUDA's handles of textures and of surfaces are one type, and HIP's two. False unless both types are such
/// handles, or pointers to them.
bool castToOtherHandle(ParsedUnit& unit, QualType target, const Expr& value) {
  const auto counterpart = [](QualType type) {
    if (type.isNull())
      return StringRef();
    const StringRef handle = handleOf(type->isPointerType() ? type->getPointeeType() : type);
    return handle.contains("Object") ? Catalog::builtIn().find(handle)->hip : StringRef();
  };
  const StringRef to = counterpart(target);
  const StringRef from = counterpart(value.IgnoreParenImpCasts()->getType());
  if (to.empty() || from.empty())
    return false;
  if (to != from) {
    Proposal proposal(unit, value.getBeginLoc());
    proposal.cast(value, (to + (target->isPointerType() ? "*" : "")).str());
    proposal.record(kOtherHandle);
  }
  return true;
}

void observeOperator(ParsedUnit& unit, const BinaryOperator& operation) {
  const StringRef left = handleOf(*operation.getLHS());
  const StringRef right = handleOf(*operation.getRHS());
  if (operation.isLogicalOp() || operation.isCommaOp())
    return;
  const bool takesPointers = operation.getOpcode() == BO_Assign || operation.isComparisonOp();
  if (takesPointers &&
      castToOtherHandle(unit, operation.getLHS()->IgnoreParenImpCasts()->getType(), *operation.getRHS()))
    return;
  if (!takesPointers || (left != right && !isZero(*operation.getLHS()) && !isZero(*operation.getRHS())))
    recordNumber(unit, operation, left.empty() ? right : left);
}

/// Initialisers, arguments and results convert with no node to show it, where both are the same integer.
void observeConversion(ParsedUnit& unit, QualType target, const Expr* value) {
  if (value == nullptr || value->isTypeDependent() || isa<InitListExpr, CXXDefaultArgExpr>(value) ||
      castToOtherHandle(unit, target, *value) || !target->isIntegerType() || target->isBooleanType() ||
      isZero(*value) || !value->IgnoreParenImpCasts()->getType()->isIntegerType())
    return;
  if (const StringRef to = handleOf(target), from = handleOf(*value); to != from)
    recordNumber(unit, *value, to.empty() ? from : to);
}

const MemberExpr* asAddressField(const ParsedUnit& unit, const Expr& expression) {
  const auto* member = dyn_cast<MemberExpr>(expression.IgnoreParens());
  return member != nullptr && !unit.isHip(member->getMemberLoc()) &&
                 unit.isToolkits(*member->getMemberDecl()) && handleOf(member->getType()) == kAddress
             ? member
             : nullptr;
}

void observeFields(ParsedUnit& unit) {
  unit.onMatch<BinaryOperator>(binaryOperator(isAssignmentOperator()),
                               [&unit](const BinaryOperator& assignment) {
                                 if (asAddressField(unit, *assignment.getLHS()) == nullptr)
                                   return;
                                 Proposal proposal(unit, assignment.getOperatorLoc());
                                 proposal.cast(*assignment.getRHS(), "hipDeviceptr_t");
                                 if (assignment.isCompoundAssignmentOp())
                                   proposal.giveUp();
                                 proposal.record(kAddressField);
                               });
  unit.onMatch<ImplicitCastExpr>(implicitCastExpr(hasCastKind(CK_LValueToRValue)),
                                 [&unit](const ImplicitCastExpr& read) {
                                   if (const MemberExpr* member = asAddressField(unit, *read.getSubExpr())) {
                                     Proposal proposal(unit, member->getMemberLoc());
                                     proposal.cast(*member, kInteger);
                                     proposal.record(kAddressField);
                                   }
                                 });
}

void observe(ParsedUnit& unit) {
  unit.onEach<BinaryOperator>([&unit](const BinaryOperator& node) { observeOperator(unit, node); });
  unit.onMatch<UnaryOperator>(
      unaryOperator(hasAnyOperatorName("++", "--", "~", "-")),
      [&unit](const UnaryOperator& node) { recordNumber(unit, node, handleOf(*node.getSubExpr())); });
  unit.onEach<VarDecl>(
      [&unit](const VarDecl& node) { observeConversion(unit, node.getType(), node.getInit()); });
  unit.onEach<ExplicitCastExpr>([&unit](const ExplicitCastExpr& node) {
    if (isa<CXXStaticCastExpr>(node) ||
        (node.getType()->isIntegerType() && unit.context.getTypeSize(node.getType()) < 64))
      observeConversion(unit, node.getType(), node.getSubExpr());
  });
  unit.onMatch<CallExpr>(
      callExpr(callee(functionDecl()), unless(cxxOperatorCallExpr())), [&unit](const CallExpr& call) {
        const FunctionDecl& function = *call.getDirectCallee();
        for (const auto [parameter, argument] : llvm::zip(function.parameters(), call.arguments())) {
          if (!function.isTemplateInstantiation())
            observeConversion(unit, parameter->getType(), argument);
        }
      });
  observeFields(unit);
}

void respell(const Program& program, Respellings& respellings) {
  if (!program.decisions.keepsAddressAsInteger)
    return;
  for (const Reference& reference : program.references) {
    if (reference.token->is(kAddress))
      respellings[reference.token.place()] = {"hipshiftDeviceAddress", "device_address.h"};
  }
}

void castAddresses(const Program& program, const Reference& reference, Changes& changes) {
  const auto arguments = spelledArguments(program, reference.token);
  EditGroup group;
  for (const auto [position, type] : llvm::enumerate(parameterTypes(*reference.name))) {
    if (type.rtrim('*') != kAddress)
      continue;
    if (arguments && position < arguments->size())
      castArgument(program, reference.token, (*arguments)[position],
                   type.ends_with("*") ? "hipDeviceptr_t*" : "hipDeviceptr_t", group.edits);
    else
      changes.report(kHandle, reference.token.place(),
                     "'" + reference.name->cuda +
                         "' takes a pointer in HIP, and its arguments are not spelled here");
  }
  changes.groups.push_back(std::move(group));
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& fact : program.evidence.all(kHandleAsNumber)) {
    if (fact.value != kAddress)
      changes.report(kHandle, fact.place,
                     "'" + fact.value + "' is used as a number here, and is a pointer in HIP");
  }
  applyProposals(program, kOtherHandle, kHandle,
                 "the handles of textures and of surfaces are two types in HIP", changes);
  if (!program.decisions.keepsAddressAsInteger)
    return;
  // An earlier port may have made some of the addresses pointers.
  program.project.words.forEach({"hipDeviceptr_t"}, [&](TokenRef word) {
    if (!(word.before().is("(") && (word.after().is(")") || word.after(2).is(")"))))
      changes.report(kHandle, word.place(),
                     "this is a pointer, and CUDA code of the project computes with it");
  });
  applyProposals(program, kAddressField, kHandle, "this field is a pointer in HIP", changes);
  const auto takesAddress = [](const ApiName* name) {
    return name != nullptr && name->isRenamed() && name->declaration.contains(kAddress);
  };
  for (const Reference& reference : program.references) {
    if (takesAddress(reference.name))
      castAddresses(program, reference, changes);
  }
  std::set<Place> pasted;
  for (const ProjectFile& file : program.project.files) {
    for (const Paste& paste : findPastes(file.source, program.macros)) {
      const ApiName* name = paste.complete ? program.catalog.find(paste.word()) : nullptr;
      if (takesAddress(name) && name->declaration.contains("@(") &&
          pasted.insert(paste.pieces.back().place()).second)
        castAddresses(program, {paste.pieces.back(), name}, changes);
    }
  }
}

} // namespace

constexpr Rule kDeviceAddressRule{observe, rewrite, respell};

} // namespace hipshift
