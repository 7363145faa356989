#include "index/kernel_finder.h"

#include "lex/token.h"

#include <clang/Sema/ExternalSemaSource.h>
#include <clang/Sema/Lookup.h>

namespace hipshift {
namespace {

void addKernels(const clang::DeclContext& context, clang::LookupResult& result) {
  for (clang::Decl* member : context.noload_decls()) {
    const auto* space = llvm::dyn_cast<clang::NamespaceDecl>(member);
    if (space == nullptr)
      continue;
    for (clang::NamedDecl* candidate : space->lookup(result.getLookupName())) {
      const clang::FunctionDecl* function = candidate->getAsFunction();
      if (function != nullptr && function->hasAttr<clang::CUDAGlobalAttr>())
        result.addDecl(candidate);
    }
    addKernels(*space, result);
  }
}

class KernelFinder : public clang::ExternalSemaSource {
public:
  KernelFinder(const TokenList& read, llvm::DenseSet<clang::SourceLocation>& found)
      : read_(read), found_(found) {}

  bool LookupUnqualified(clang::LookupResult& result, clang::Scope* /*scope*/) override {
    if (result.getLookupKind() != clang::Sema::LookupOrdinaryName || result.isForRedeclaration() ||
        !read_[read_.size() - 1].is("<"))
      return false;
    addKernels(*result.getSema().getASTContext().getTranslationUnitDecl(), result);
    if (result.empty())
      return false;
    result.resolveKind();
    found_.insert(result.getNameLoc());
    return true;
  }

private:
  const TokenList& read_;
  llvm::DenseSet<clang::SourceLocation>& found_;
};

} // namespace

void findKernelsInAllNamespaces(clang::Sema& sema, const TokenList& read,
                                llvm::DenseSet<clang::SourceLocation>& found) {
  sema.addExternalSource(llvm::makeIntrusiveRefCnt<KernelFinder>(read, found));
}

} // namespace hipshift
