#include "index/stepwise_parser.h"

#include "base/paths.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/Basic/Stack.h>

namespace hipshift {

using namespace clang;

namespace {

constexpr llvm::StringLiteral kStepSuffix(".<step>");

Sema& createSema(CompilerInstance& compiler) {
  noteBottomOfStack();
  compiler.createSema(TU_Complete, /*CompletionConsumer=*/nullptr);
  return compiler.getSema();
}

} // namespace

StepwiseParser::StepwiseParser(CompilerInstance& compiler)
    : compiler_(compiler),
      parser_(compiler.getPreprocessor(), createSema(compiler), /*SkipFunctionBodies=*/true),
      evaluated_(compiler.getSema(), Sema::ExpressionEvaluationContext::PotentiallyEvaluated) {
  compiler.getPreprocessor().EnterMainSourceFile();
  if (ExternalASTSource* precompiled = compiler.getASTContext().getExternalSource())
    precompiled->StartTranslationUnit(&compiler.getASTConsumer());
  parser_.Initialize();
  compiler.getSema().ActOnStartOfTranslationUnit();
  readToEnd(compiler.getSourceManager().getMainFileID());
}

/// Each step's text ends in a `;`. Only if a declaration starts at that has the header left none unfinished.
void StepwiseParser::readToEnd(FileID step) {
  canGoOn_ = false;
  for (Parser::DeclGroupPtrTy declarations; parser_.getCurToken().isNot(tok::eof);) {
    canGoOn_ = compiler_.getSourceManager().isInFileID(parser_.getCurToken().getLocation(), step);
    parser_.ParseTopLevelDecl(declarations, imports_);
  }
}

FileID StepwiseParser::enter(FileEntryRef file) {
  SourceManager& sources = compiler_.getSourceManager();
  // Clang orders two files by where they are included.
  const SourceLocation place =
      sources.getLocForStartOfFile(sources.getMainFileID()).getLocWithOffset(++steps_);
  const FileID id = sources.createFileID(file, place, SrcMgr::C_User);
  compiler_.getPreprocessor().markIncluded(file);
  compiler_.getPreprocessor().EnterSourceFile(id, nullptr, place);
  // That is the end of the last step.
  parser_.ConsumeAnyToken();
  return id;
}

void StepwiseParser::readInclusion(StringRef line, StringRef folder) {
  const std::string text = (line + "\n;").str();
  const FileEntryRef file = compiler_.getFileManager().getVirtualFileRef(
      joinPath(folder, std::to_string(steps_) + kStepSuffix.str()), static_cast<off_t>(text.size()), 0);
  compiler_.getSourceManager().overrideFileContents(file, llvm::MemoryBuffer::getMemBufferCopy(text));
  readToEnd(enter(file));
}

bool StepwiseParser::isStep(OptionalFileEntryRef file) {
  return file && file->getName().ends_with(kStepSuffix);
}

void StepwiseParser::finishWith(FileEntryRef file) {
  enter(file);
  for (Parser::DeclGroupPtrTy declarations; !parser_.ParseTopLevelDecl(declarations, imports_);)
    ;
  compiler_.getASTConsumer().HandleTranslationUnit(compiler_.getASTContext());
}

} // namespace hipshift
