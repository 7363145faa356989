#include "parse/frontend.h"

#include "parse/kernel_finder.h"
#include "parse/parsed_unit.h"
#include "tokens/launch_syntax.h"
#include "tokens/lexer.h"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Sema/SemaConsumer.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <bit>

namespace hipshift {
namespace {

/// What the parts of one parse share.
struct Session {
  const Project& project;
  const Unit& unit;
  const Environment& environment;
  const Dialect& dialect;
  Observer observe;

  std::unique_ptr<Locator> locator = nullptr;
  ExpandedTokens expanded = {};
  std::vector<Fact> facts = {};
  bool inProjectFile = false;
  bool observed = false;
  bool includesIncompleteHeader = false;
  std::vector<Fact> missingHeaders = {};
  std::vector<ParseError> errors = {};
  std::string firstErrorOutsideProject = {};
};

class ErrorRecorder : public clang::DiagnosticConsumer {
public:
  explicit ErrorRecorder(Session& session) : session_(session) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) override {
    if (level == clang::DiagnosticsEngine::Note && inError_)
      addDeclarations(diagnostic);
    if (level == clang::DiagnosticsEngine::Note)
      return;
    inError_ = false;
    // C is parsed as C++, whose stricter types say nothing about it.
    if (level < clang::DiagnosticsEngine::Error ||
        (session_.unit.isC && diagnostic.getID() >= clang::diag::DIAG_START_AST))
      return;
    llvm::SmallString<128> message;
    diagnostic.FormatDiagnostic(message);
    if (const std::optional<Place> place =
            session_.locator ? session_.locator->spelling(diagnostic.getLocation()) : std::nullopt;
        place && session_.project.files[place->file].isBehindLink)
      message = kErrorBehindLink;
    inError_ = session_.locator && session_.locator->inProject(diagnostic.getLocation());
    if (!inError_) {
      if (session_.firstErrorOutsideProject.empty())
        session_.firstErrorOutsideProject = message.str();
      return;
    }
    ParseError& error = session_.errors.emplace_back(
        ParseError{diagnostic.getID(), diagnostic.getLocation(), message.str().str()});
    for (const clang::CharSourceRange& range : diagnostic.getRanges())
      error.ranges.push_back(range.getAsRange());
    for (void* type : argumentsOf(diagnostic, clang::DiagnosticsEngine::ak_qualtype))
      error.types.push_back(clang::QualType::getFromOpaquePtr(type));
  }

private:
  static std::vector<void*> argumentsOf(const clang::Diagnostic& diagnostic,
                                        clang::DiagnosticsEngine::ArgumentKind kind) {
    std::vector<void*> arguments;
    for (unsigned index = 0; index < diagnostic.getNumArgs(); ++index) {
      if (diagnostic.getArgKind(index) == kind)
        arguments.push_back(std::bit_cast<void*>(diagnostic.getRawArg(index)));
    }
    return arguments;
  }

  void addDeclarations(const clang::Diagnostic& note) {
    for (void* declaration : argumentsOf(note, clang::DiagnosticsEngine::ak_nameddecl))
      session_.errors.back().declarations.push_back(static_cast<const clang::NamedDecl*>(declaration));
  }

  bool inError_ = false;
  Session& session_;
};

class IncludeRecorder : public clang::PPCallbacks {
public:
  IncludeRecorder(Session& session, const clang::SourceManager& sources)
      : session_(session), sources_(sources) {}

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason /*reason*/,
                        clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/,
                        clang::SourceLocation /*location*/) override {
    session_.inProjectFile = session_.locator->inProject(sources_.getLocForStartOfFile(file));
  }

  void InclusionDirective(clang::SourceLocation hash, const clang::Token& /*keyword*/, StringRef name,
                          bool /*angled*/, clang::CharSourceRange /*range*/,
                          clang::OptionalFileEntryRef /*file*/, StringRef /*searchPath*/,
                          StringRef /*relativePath*/, const clang::Module* /*module*/, bool /*imported*/,
                          clang::SrcMgr::CharacteristicKind /*kind*/) override {
    if (const std::optional<Place> place = session_.locator->expansion(hash)) {
      for (const Inclusion& inclusion : session_.project.files[place->file].inclusions)
        session_.includesIncompleteHeader |=
            inclusion.name() == name && session_.environment.isIncomplete(inclusion);
    }
  }

  /// Clang says nothing more about a header that is skipped, so its line is found by name.
  bool FileNotFound(StringRef name) override {
    const std::size_t before = session_.missingHeaders.size();
    for (const FileId id : session_.unit.files) {
      for (const Inclusion& inclusion : session_.project.files[id].inclusions) {
        if (inclusion.name() == name && inclusion.targets.empty())
          addMissing({id, inclusion.directive->name.begin}, name);
      }
    }
    if (session_.missingHeaders.size() == before)
      addMissing({session_.unit.main, 0}, name);
    return true;
  }

private:
  void addMissing(Place place, StringRef name) {
    session_.missingHeaders.push_back(
        {topic::kMissingHeader.str(), place, session_.unit.isListed, name.str()});
  }

  Session& session_;
  const clang::SourceManager& sources_;
};

void recordToken(ExpandedTokens& expanded, const clang::Token& token) {
  if (token.isAnnotation() || token.is(clang::tok::eof))
    return;
  Token recorded{.text = "0", .kind = TokenKind::Literal};
  if (const char* punctuator = clang::tok::getPunctuatorSpelling(token.getKind()))
    recorded = {.text = punctuator, .kind = TokenKind::Punctuation};
  else if (const clang::IdentifierInfo* word = token.isLiteral() ? nullptr : token.getIdentifierInfo())
    recorded = {.text = word->getName(), .kind = TokenKind::Word};

  const bool splits = isChevronRun(recorded.text);
  const int count = splits ? static_cast<int>(recorded.text.size()) : 1;
  if (splits)
    recorded.text = recorded.text.take_front();
  for (int part = 0; part < count; ++part) {
    expanded.tokens.append(recorded);
    expanded.locations.push_back(token.getLocation().getLocWithOffset(part));
  }
}

class Consumer : public clang::SemaConsumer {
public:
  explicit Consumer(Session& session) : session_(session) {}

  void InitializeSema(clang::Sema& sema) override {
    sema_ = &sema;
    findKernelsInAllNamespaces(sema, session_.expanded.tokens, session_.expanded.kernelsFoundElsewhere);
  }

  bool shouldSkipFunctionBody(clang::Decl* function) override {
    return !session_.locator->inProject(function->getLocation());
  }

  void HandleTranslationUnit(clang::ASTContext& /*context*/) override {
    ParsedUnit parsed(session_.unit, *sema_, *session_.locator, session_.expanded, session_.environment,
                      session_.facts);
    // A rule's questions to Sema may add errors of their own.
    std::vector<ParseError> errors = std::exchange(session_.errors, {});
    parsed.errors = errors;
    parsed.seesUnincludedHeaders = session_.dialect.withCommonHeaders;
    session_.observe(parsed);
    parsed.runMatchers();
    session_.errors = std::move(errors);
    session_.observed = true;
  }

private:
  Session& session_;
  clang::Sema* sema_ = nullptr;
};

class Action : public clang::ASTFrontendAction {
public:
  explicit Action(Session& session) : session_(session) {}

protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        StringRef /*file*/) override {
    session_.locator = std::make_unique<Locator>(session_.project, compiler.getSourceManager());
    clang::Preprocessor& preprocessor = compiler.getPreprocessor();
    preprocessor.addPPCallbacks(std::make_unique<IncludeRecorder>(session_, compiler.getSourceManager()));
    preprocessor.setTokenWatcher([&session = session_](const clang::Token& token) {
      if (session.inProjectFile)
        recordToken(session.expanded, token);
    });
    return std::make_unique<Consumer>(session_);
  }

private:
  Session& session_;
};

/// Errors that no missing declaration can have caused.
bool standsWithoutDeclarations(const ParseError& error) {
  namespace diag = clang::diag;
  return llvm::is_contained<unsigned>(
      {diag::err_ref_bad_target, diag::err_dynamic_var_init, diag::err_shared_var_init,
       diag::err_cuda_extern_shared, diag::ext_init_list_type_narrowing,
       diag::ext_init_list_variable_narrowing, diag::ext_init_list_constant_narrowing},
      error.id);
}

void adaptLaunches(const Session& session, clang::PreprocessorOptions& options) {
  for (const FileId id : session.unit.files) {
    const ProjectFile& file = session.project.files[id];
    if (const std::optional<std::string> text =
            file.mentionsCuda ? withLaunchesAsClangTakesThem(file.source) : std::nullopt)
      options.addRemappedFile(file.canonical,
                              llvm::MemoryBuffer::getMemBufferCopy(*text, file.canonical).release());
  }
}

} // namespace

std::vector<Fact> parseUnit(const Project& project, const Unit& unit, const Environment& environment,
                            const Dialect& dialect, StringRef precompiled, Observer observe) {
  const auto failed = [&](const Twine& cause) {
    return std::vector<Fact>{
        {topic::kParserFailed.str(), {unit.main, 0}, 0, ("could not start: " + cause).str()}};
  };
  auto invocation = environment.forUnit(unit, project.files[unit.main].canonical, dialect, precompiled);
  if (!invocation)
    return failed(llvm::toString(invocation.takeError()));

  Session session{project, unit, environment, dialect, observe};
  ErrorRecorder errors(session);
  clang::CompilerInstance compiler(std::move(*invocation));
  adaptLaunches(session, compiler.getPreprocessorOpts());
  compiler.setVirtualFileSystem(environment.fileSystem());
  compiler.createDiagnostics(&errors, /*ShouldOwnClient=*/false);
  Action action(session);
  compiler.ExecuteAction(action);

  const auto error = llvm::find_if(session.errors, [&](const ParseError& each) {
    return !each.isMended && (!session.includesIncompleteHeader || !session.missingHeaders.empty() ||
                              standsWithoutDeclarations(each));
  });
  const bool hasError = error != session.errors.end();
  // After a fatal error Clang reports no other, and enters no more headers.
  if (!session.observed || (compiler.getDiagnostics().hasFatalErrorOccurred() && session.errors.empty()))
    return failed(session.firstErrorOutsideProject);
  // With the unit's own flags, a missing header fails the build even if nothing of it is used.
  if ((hasError || unit.isListed) && !session.missingHeaders.empty()) {
    llvm::append_range(session.facts, session.missingHeaders);
  } else if (hasError) {
    const ParseErrorCause cause = unit.isHeader ? ParseErrorCause::LoneHeader : ParseErrorCause::Source;
    session.facts.push_back({topic::kParseError.str(),
                             session.locator->expansion(error->location).value_or(Place{unit.main, 0}),
                             static_cast<std::int64_t>(cause), error->message});
  }
  return std::move(session.facts);
}

} // namespace hipshift
