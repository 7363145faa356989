#include "rules/ast.h"

#include <clang/AST/Attr.h>
#include <clang/AST/ParentMapContext.h>

namespace hipshift {
namespace {

template <class Attribute> bool hasWritten(const clang::Decl& declaration) {
  return llvm::any_of(declaration.specific_attrs<Attribute>(),
                      [](const Attribute* each) { return !each->isImplicit(); });
}

} // namespace

Side sideOf(const clang::FunctionDecl& function) {
  if (!hasWritten<clang::CUDADeviceAttr>(function) && !hasWritten<clang::CUDAGlobalAttr>(function))
    return Side::Host;
  return hasWritten<clang::CUDAHostAttr>(function) ? Side::Both : Side::Device;
}

Side sideAround(ParsedUnit& unit, const clang::Stmt& statement) {
  for (clang::DynTypedNodeList parents = unit.context.getParents(statement); !parents.empty();
       parents = unit.context.getParents(parents[0])) {
    const auto* lambda = parents[0].get<clang::LambdaExpr>();
    const auto* function =
        lambda != nullptr ? lambda->getCallOperator() : parents[0].get<clang::FunctionDecl>();
    if (function != nullptr && sideOf(*function) != Side::Host)
      return sideOf(*function);
  }
  return Side::Host;
}

bool isVectorName(StringRef name) {
  const ApiName* known = Catalog::builtIn().find(name);
  return known != nullptr && known->isVector();
}

const clang::RecordDecl* asVectorType(const ParsedUnit& unit, clang::QualType type) {
  const clang::RecordDecl* record = type.isNull() ? nullptr : type.getNonReferenceType()->getAsRecordDecl();
  return record != nullptr && isVectorName(nameOf(*record)) && unit.isToolkits(*record) ? record : nullptr;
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
