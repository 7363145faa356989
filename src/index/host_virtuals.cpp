#include "index/host_virtuals.h"

#include <clang/AST/Attr.h>
#include <clang/Sema/Sema.h>

namespace hipshift {

void leaveVirtualsToHost(clang::Sema& sema) {
  const auto* record = llvm::dyn_cast_or_null<clang::CXXRecordDecl>(sema.CurContext);
  if (record == nullptr || !record->isBeingDefined() || !record->isPolymorphic())
    return;
  record->forallBases([](const clang::CXXRecordDecl* base) {
    for (clang::CXXMethodDecl* method : base->methods()) {
      if (base->isInStdNamespace() && method->isVirtual() && !llvm::isa<clang::CXXDestructorDecl>(method))
        method->dropAttrs<clang::CUDAHostAttr, clang::CUDADeviceAttr>();
    }
    return true;
  });
}

} // namespace hipshift
