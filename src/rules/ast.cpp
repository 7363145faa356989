#include "rules/ast.h"

#include <clang/AST/Attr.h>

#include <set>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// Whether the body does to each component in turn what HIP's operator does, and nothing else.
bool isComponentwise(const FunctionDecl& function, const RecordDecl& vector) {
  const Stmt* body = function.getBody();
  if (body == nullptr)
    return false;
  const auto scalar = ignoringImpCasts(declRefExpr(to(parmVarDecl().bind("scalar"))));
  const auto component =
      ignoringImpCasts(memberExpr(hasObjectExpression(declRefExpr(to(parmVarDecl())))).bind("component"));
  const bool vectorFirst = function.getParamDecl(0)->getType().getNonReferenceType()->isRecordType();
  const auto step =
      binaryOperator(hasOperatorName(getOperatorSpelling(function.getOverloadedOperator())),
                     hasLHS(vectorFirst ? component : scalar), hasRHS(vectorFirst ? scalar : component));
  ASTContext& context = function.getASTContext();
  std::set<unsigned> components;
  for (const BoundNodes& nodes : match(findAll(step), *body, context))
    components.insert(
        cast<FieldDecl>(nodes.getNodeAs<MemberExpr>("component")->getMemberDecl())->getFieldIndex());
  const auto isWork = stmt(anyOf(binaryOperator(), unaryOperator(), conditionalOperator(), ifStmt(),
                                 callExpr(unless(callee(functionDecl(matchesName("^::make_")))))));
  return components.size() == vector.getNumFields() &&
         match(findAll(isWork.bind("work")), *body, context).size() == components.size();
}

template <class Attribute> bool hasWritten(const clang::Decl& declaration) {
  return llvm::any_of(declaration.specific_attrs<Attribute>(),
                      [](const Attribute* each) { return !each->isImplicit(); });
}

Side sideFrom(ParsedUnit& unit, const DynTypedNode& start) {
  for (DynTypedNodeList parents = start; !parents.empty(); parents = unit.parentsOf(parents[0])) {
    const auto* lambda = parents[0].get<clang::LambdaExpr>();
    const auto* function =
        lambda != nullptr ? lambda->getCallOperator() : parents[0].get<clang::FunctionDecl>();
    if (function != nullptr && sideOf(*function) != Side::Host)
      return sideOf(*function);
  }
  return Side::Host;
}

} // namespace

Side sideOf(const clang::FunctionDecl& function) {
  if (!hasWritten<clang::CUDADeviceAttr>(function) && !hasWritten<clang::CUDAGlobalAttr>(function))
    return Side::Host;
  return hasWritten<clang::CUDAHostAttr>(function) ? Side::Both : Side::Device;
}

Side sideAround(ParsedUnit& unit, const Stmt& statement) {
  const DynTypedNodeList parents = unit.parentsOf(statement);
  return parents.empty() ? Side::Host : sideFrom(unit, parents[0]);
}

Side sideWithin(ParsedUnit& unit, const FunctionDecl& function) {
  return sideFrom(unit, DynTypedNode::create(function));
}

bool isInInstance(const ParsedUnit& unit, const Stmt& statement) {
  return unit.around<Decl>(statement, [](const Decl& outer) {
    if (const auto* function = dyn_cast<FunctionDecl>(&outer))
      return clang::isTemplateInstantiation(function->getTemplateSpecializationKind());
    if (const auto* record = dyn_cast<CXXRecordDecl>(&outer))
      return clang::isTemplateInstantiation(record->getTemplateSpecializationKind());
    const auto* variable = dyn_cast<VarDecl>(&outer);
    return variable != nullptr && clang::isTemplateInstantiation(variable->getTemplateSpecializationKind());
  }) != nullptr;
}

bool isVectorName(StringRef name) {
  const ApiName* known = Catalog::builtIn().find(name);
  return known != nullptr && known->isVector();
}

const clang::RecordDecl* asVectorType(const ParsedUnit& unit, clang::QualType type) {
  const clang::RecordDecl* record = type.isNull() ? nullptr : type.getNonReferenceType()->getAsRecordDecl();
  return record != nullptr && isVectorName(nameOf(*record)) && unit.isToolkits(*record) ? record : nullptr;
}

bool isSameAsHipsOperator(const ParsedUnit& unit, const FunctionDecl& function) {
  if (!function.isOverloadedOperator() || function.getNumParams() != 2)
    return false;
  const bool vectorFirst = asVectorType(unit, function.getParamDecl(0)->getType()) != nullptr;
  const RecordDecl* vector = asVectorType(unit, function.getParamDecl(vectorFirst ? 0 : 1)->getType());
  const QualType scalar = function.getParamDecl(vectorFirst ? 1 : 0)->getType().getNonReferenceType();
  return vector != nullptr && ASTContext::hasSameUnqualifiedType(scalar, vector->field_begin()->getType()) &&
         isComponentwise(function, *vector);
}

std::optional<std::int64_t> constantOf(const ParsedUnit& unit, const clang::Expr& expression) {
  clang::Expr::EvalResult result;
  if (expression.isValueDependent() || !expression.EvaluateAsInt(result, unit.context))
    return std::nullopt;
  return result.Val.getInt().tryExtValue();
}

StringRef nameOf(const clang::NamedDecl& declaration) {
  return declaration.getIdentifier() != nullptr ? declaration.getName() : StringRef();
}

} // namespace hipshift
