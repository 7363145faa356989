#include "index/texture_fallback.h"

#include <clang/Sema/ExternalSemaSource.h>
#include <clang/Sema/Lookup.h>

namespace hipshift {
namespace {

class TextureFallback : public clang::ExternalSemaSource {
public:
  bool LookupUnqualified(clang::LookupResult& result, clang::Scope* /*scope*/) override {
    const clang::IdentifierInfo* name = result.getLookupName().getAsIdentifierInfo();
    if (name == nullptr || !name->isStr("texture") || result.isForRedeclaration() ||
        result.getLookupKind() != clang::Sema::LookupOrdinaryName)
      return false;
    clang::ASTContext& context = result.getSema().getASTContext();
    for (clang::NamedDecl* old : context.getTranslationUnitDecl()->lookup(&context.Idents.get("__texture")))
      result.addDecl(old);
    result.resolveKind();
    return !result.empty();
  }
};

} // namespace

void findTextureLast(clang::Sema& sema) {
  sema.addExternalSource(llvm::makeIntrusiveRefCnt<TextureFallback>());
}

} // namespace hipshift
