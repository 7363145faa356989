#include "index/frontend.h"

#include "base/spans.h"
#include "catalog/toolkit_path.h"
#include "catalog/torch.h"
#include "index/host_virtuals.h"
#include "index/kernel_finder.h"
#include "index/preprocessor_watch.h"
#include "index/recovered_text.h"
#include "index/stand_ins.h"
#include "index/texture_fallback.h"
#include "lex/launch_syntax.h"
#include "lex/pragma_macros.h"
#include "project/templates.h"

#include <clang/AST/Attr.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Sema/SemaConsumer.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace hipshift {
namespace {

/// What the parts of one parse share.
struct Session {
  const Project& project;
  const Parse& parse;
  const Environment& environment;
  const Dialect& dialect;
  Observer observe;
  Lookups& lookups;

  ErrorRecorder errors{parse};
  std::unique_ptr<Locator> locator = nullptr;
  Preprocessed preprocessed = {};
  std::vector<StoredFact> facts = {};
  bool isFinished = false;
};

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
                {unit.parse.isBuilt(), united(skipped), united(statements[file]),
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
    if (session_.parse.pass == Pass::Device && function != nullptr && !function->isInlined() &&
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
    ParsedUnit unit(session_.parse, *sema_, *session_.locator, session_.preprocessed.expanded,
                    session_.environment, session_.facts);
    // Questions to Sema may add errors of their own.
    std::vector<ParseError> errors = std::exchange(session_.errors.errors, {});
    unit.errors = errors;
    unit.seesUnincludedHeaders = session_.dialect.withCommonHeaders;
    unit.lacksOwnHeader = session_.preprocessed.gaps.lacksQuotedHeader && session_.parse.isBuilt();
    std::optional<RecoveredText> recovered;
    if (context.getDiagnostics().hasErrorOccurred())
      recovered.emplace(unit);
    if (unit.includesLibraryOfTemplates())
      instantiateCallOperators(unit, *context.getTranslationUnitDecl());
    session_.observe(unit);
    unit.runMatchers();
    recordFilesRead(unit, session_.preprocessed, recovered);
    if (session_.parse.isBuilt() && session_.parse.pass == Pass::Host)
      recordTestedMacros(unit);
    session_.isFinished = true;
  }

private:
  Session& session_;
  clang::Sema* sema_ = nullptr;
  std::vector<clang::FunctionDecl*> madeInline_;
};

class Action : public clang::ASTFrontendAction {
public:
  explicit Action(Session& session) : session_(session) {}

protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        StringRef /*file*/) override {
    session_.locator = std::make_unique<Locator>(session_.project, compiler.getSourceManager());
    session_.errors.locator = session_.locator.get();
    watchPreprocessor(compiler.getPreprocessor(), *session_.locator,
                      session_.project.units[session_.parse.unit], session_.environment,
                      session_.preprocessed);
    return std::make_unique<Consumer>(session_);
  }

  void ExecuteAction() override {
    // The precompiled header has been read.
    session_.lookups.endGroup();
    ASTFrontendAction::ExecuteAction();
  }

private:
  Session& session_;
};

/// Clang reads launches and templates in a form that it takes, no pragma in a macro, and declarations in
/// place of shims.
void replaceFiles(const Project& project, const Unit& unit, const Environment& environment, Gaps& gaps,
                  clang::PreprocessorOptions& options) {
  const auto replace = [&](StringRef path, StringRef text) {
    options.addRemappedFile(path, llvm::MemoryBuffer::getMemBufferCopy(text, path).release());
  };
  for (const FileId id : unit.files) {
    const ProjectFile& file = project.files[id];
    std::optional<std::string> text =
        file.mentionsCuda ? withLaunchesAsClangTakesThem(file.source) : std::nullopt;
    if (isTemplate(file.source))
      gaps.hasUndeclaredHeader |=
          !fillIn(file.source, unit.flags.macros, text ? *text : text.emplace(file.source.text));
    for (const Inclusion& inclusion : file.inclusions) {
      // The opening quote moves past the toolkit's folder.
      const std::size_t folder = inclusion.name().size() - withoutToolkitFolder(inclusion.name()).size();
      if (const Offset begin = inclusion.directive->name.begin;
          folder != 0 && inclusion.apiHeader() != nullptr)
        text = text.value_or(file.source.text)
                   .replace(begin - 1, folder + 1, std::string(folder, ' ') + file.source.text[begin - 1]);
    }
    for (const Span body : findPragmaMacros(file.source))
      text = text.value_or(file.source.text)
                 .replace(body.begin, body.end - body.begin, body.end - body.begin, ' ');
    // Never from the disk, where the file may have changed since its digest was taken.
    if (text)
      replace(file.canonical, *text);
    else
      options.addRemappedFile(file.canonical,
                              llvm::MemoryBuffer::getMemBuffer(file.source.text, file.canonical).release());
  }
  for (const std::string& shim : project.shims) {
    if (const std::optional<std::string> text = environment.inPlaceOfShim(shim))
      replace(shim, *text);
  }
}

} // namespace

std::vector<StoredFact> runParse(const Project& project, const Parse& parse, const Environment& environment,
                                 const Dialect& dialect, StringRef precompiled, Observer observe,
                                 Lookups& lookups) {
  const Unit& unit = project.units[parse.unit];
  const auto failed = [&](const std::string& cause) {
    return std::vector{store(topic::kParserFailed, {unit.main, 0}, "could not start: " + cause)};
  };
  auto invocation = environment.forUnit(unit, project.files[unit.main].canonical, dialect, precompiled);
  if (!invocation)
    return failed(llvm::toString(invocation.takeError()));

  Session session{project, parse, environment, dialect, observe, lookups};
  clang::CompilerInstance compiler(std::move(*invocation));
  std::vector<std::string> macros = macrosOf(project, parse);
  if (project.usesTorch())
    llvm::append_range(macros, macrosForCallsOfTorch(llvm::map_to_vector(
                                   unit.files, [&](FileId id) { return &project.files[id].source; })));
  for (const std::string& macro : macros)
    compiler.getPreprocessorOpts().Macros.emplace_back(macro.substr(2), macro.starts_with("-U"));
  replaceFiles(project, unit, environment, session.preprocessed.gaps, compiler.getPreprocessorOpts());
  compiler.setVirtualFileSystem(
      withStandIns(project, unit, lookups.watch(environment.fileSystem()), compiler.getHeaderSearchOpts()));
  compiler.createDiagnostics(&session.errors, /*ShouldOwnClient=*/false);
  Action action(session);
  compiler.ExecuteAction(action);
  return session.isFinished ? std::move(session.facts) : failed(session.errors.firstErrorElsewhere);
}

} // namespace hipshift
