#include "index/unit_consumer.h"

#include "base/spans.h"
#include "index/carriers.h"
#include "index/host_virtuals.h"
#include "index/kernel_finder.h"
#include "index/recovered_text.h"
#include "index/texture_fallback.h"

#include <clang/AST/Attr.h>
#include <clang/Sema/SemaConsumer.h>

namespace hipshift {
namespace {

/// The libraries' algorithms are declared with no bodies, so nothing else calls the project's functors.
void instantiateCallOperators(ParsedUnit& unit, const clang::DeclContext& scope) {
  for (clang::Decl* declaration : llvm::to_vector(scope.noload_decls())) {
    if (!unit.locator.inProject(declaration->getLocation()))
      continue;
    if (llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(declaration))
      instantiateCallOperators(unit, *llvm::cast<clang::DeclContext>(declaration));
    const auto* pattern = llvm::dyn_cast<clang::ClassTemplateDecl>(declaration);
    if (pattern == nullptr)
      continue;
    for (const auto* functor : llvm::to_vector(pattern->specializations())) {
      for (clang::CXXMethodDecl* method : functor->methods()) {
        if (method->getOverloadedOperator() == clang::OO_Call && method->isImplicitlyInstantiable())
          unit.sema.InstantiateFunctionDefinition(functor->getPointOfInstantiation(), method,
                                                  /*Recursive=*/true);
      }
    }
  }
}

void recordFilesRead(ParsedUnit& unit, const Preprocessed& preprocessed,
                     std::optional<RecoveredText>& recovered) {
  const Sight sight = recordErrors(unit, preprocessed.gaps);
  std::map<FileId, std::vector<Span>> statements;
  if (recovered)
    statements = recovered->finish();
  for (const auto& [file, skipped] : llvm::make_second_range(preprocessed.skipped))
    unit.record(topic::kFileRead, Place{file, 0},
                {unit.parse.isBuilt(), unit.unit.mayBeSpared, united(skipped), united(statements[file]),
                 statements[file].empty() ? Sight::Resolved : sight});
}

class Consumer : public clang::SemaConsumer {
public:
  explicit Consumer(Session& session) : session_(session) {}

  void InitializeSema(clang::Sema& sema) override {
    sema_ = &sema;
    ExpandedTokens& expanded = session_.preprocessed.expanded;
    findKernelsInAllNamespaces(sema, expanded.tokens, expanded.kernelsFoundElsewhere);
    findTextureLast(sema);
    session_.preprocessed.onParenthesis = [&sema] { leaveVirtualsToHost(sema); };
  }

  bool shouldSkipFunctionBody(clang::Decl* declaration) override {
    if (!session_.locator->inProject(declaration->getLocation()))
      return true;
    // Clang parses for the host, and drops a call of a device function from code that it is sure to emit
    // there. Of an inline function it is not sure.
    clang::FunctionDecl* function = declaration->getAsFunction();
    if (session_.parse->pass == Pass::Device && function != nullptr && !function->isInlined() &&
        function->hasAttr<clang::CUDAHostAttr>() && function->hasAttr<clang::CUDADeviceAttr>()) {
      function->setImplicitlyInline(true);
      madeInline_.push_back(function);
    }
    return false;
  }

  void HandleTranslationUnit(clang::ASTContext& context) override {
    // After a fatal error Clang reports no other, and enters no more headers.
    if (context.getDiagnostics().hasFatalErrorOccurred() && session_.errors.errors.empty())
      return;
    for (clang::FunctionDecl* function : madeInline_)
      function->setImplicitlyInline(false);
    ParsedUnit unit(*session_.parse, *sema_, *session_.locator, session_.preprocessed.expanded,
                    session_.environment, session_.facts);
    placeMissingHeaders(session_.locator->project(), unit.unit, session_.preprocessed);
    // Questions to Sema may add errors of their own.
    std::vector<ParseError> errors = std::exchange(session_.errors.errors, {});
    unit.errors = errors;
    unit.seesUnincludedHeaders = session_.dialect.withCommonHeaders;
    unit.lacksOwnHeader = session_.preprocessed.gaps.lacksQuotedHeader && session_.parse->isBuilt();
    std::optional<RecoveredText> recovered;
    if (context.getDiagnostics().hasErrorOccurred())
      recovered.emplace(unit);
    if (unit.includesLibraryOfTemplates())
      instantiateCallOperators(unit, *context.getTranslationUnitDecl());
    session_.observe(unit);
    unit.runMatchers();
    recordFilesRead(unit, session_.preprocessed, recovered);
    if (session_.parse->isBuilt() && session_.parse->pass == Pass::Host)
      recordTestedMacros(unit);
    if (session_.parse->isBuilt() && unit.unit.mayBeSpared)
      recordCarriers(unit);
    session_.isFinished = true;
    session_.namesPath = llvm::any_of(
        errors, [](const ParseError& error) { return StringRef(error.message).contains(" at /"); });
  }

private:
  Session& session_;
  clang::Sema* sema_ = nullptr;
  std::vector<clang::FunctionDecl*> madeInline_;
};

} // namespace

std::unique_ptr<clang::ASTConsumer> makeUnitConsumer(Session& session) {
  return std::make_unique<Consumer>(session);
}

} // namespace hipshift
