#include "rules/ast.h"

#include <clang/AST/Attr.h>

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

StringRef nameOf(const clang::NamedDecl& declaration) {
  return declaration.getIdentifier() != nullptr ? declaration.getName() : StringRef();
}

} // namespace hipshift
