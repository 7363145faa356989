#include "index/header_cache.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Sema/Sema.h>
#include <clang/Serialization/ASTWriter.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace hipshift {
namespace {

/// Each unit would load every function that the header lists for CUDA's deferred errors, all of them the
/// library's, to find none. That took a sixth of a parse.
class Writer : public clang::PCHGenerator {
public:
  Writer(clang::CompilerInstance& compiler, const std::shared_ptr<clang::PCHBuffer>& buffer)
      // A real toolkit's headers are written for nvcc, and Clang rejects a little of them.
      : PCHGenerator(compiler.getPreprocessor(), compiler.getModuleCache(), "", "", buffer,
                     compiler.getCodeGenOpts(), {},
                     /*AllowASTWithErrors=*/true),
        compiler_(compiler) {}

  void HandleTranslationUnit(clang::ASTContext& context) override {
    compiler_.getSema().DeclsToCheckForDeferredDiags.clear();
    PCHGenerator::HandleTranslationUnit(context);
  }

private:
  clang::CompilerInstance& compiler_;
};

class Precompiler : public clang::GeneratePCHAction {
public:
  std::shared_ptr<clang::PCHBuffer> buffer = std::make_shared<clang::PCHBuffer>();

protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        StringRef /*file*/) override {
    return std::make_unique<Writer>(compiler, buffer);
  }
};

/// The file's bytes. Empty if Clang did not finish.
std::string precompile(const Environment& environment, const Dialect& dialect) {
  std::optional<std::unique_ptr<clang::CompilerInvocation>> invocation =
      llvm::expectedToOptional(environment.forPreamble(dialect));
  if (!invocation)
    return {};
  clang::CompilerInstance compiler(std::move(*invocation));
  compiler.getFrontendOpts().DisableFree = true;
  compiler.getFrontendOpts().ProgramAction = clang::frontend::GeneratePCH;
  compiler.getLangOpts().PCHInstantiateTemplates = true;
  clang::IgnoringDiagConsumer quiet;
  compiler.setVirtualFileSystem(environment.fileSystem());
  compiler.createDiagnostics(&quiet, /*ShouldOwnClient=*/false);
  Precompiler action;
  compiler.ExecuteAction(action);
  const StringRef bytes(action.buffer->Data.data(), action.buffer->Data.size());
  return action.buffer->IsComplete ? bytes.str() : "";
}

} // namespace

std::map<Dialect, std::string> precompilePreambles(const Environment& environment, ArrayRef<Dialect> dialects,
                                                   DiskCache& cache, const WorkerLimits& limits) {
  std::map<Dialect, std::string> names;
  std::vector<Dialect> missing;
  for (const Dialect& dialect : cache.isOpen() ? dialects : ArrayRef<Dialect>()) {
    const std::optional<std::string> fingerprint =
        names.contains(dialect) ? std::nullopt : llvm::expectedToOptional(environment.fingerprint(dialect));
    if (!fingerprint)
      continue;
    names[dialect] = *fingerprint + ".pch";
    if (!cache.has(names[dialect]))
      missing.push_back(dialect);
  }
  runInWorkers(
      cache.isWritable() ? missing.size() : 0, limits,
      [&](std::size_t index) { return precompile(environment, missing[index]); },
      [&](std::size_t index, Expected<std::string> output) {
        if (std::string bytes = llvm::expectedToOptional(std::move(output)).value_or(""); !bytes.empty())
          cache.write(names[missing[index]], std::move(bytes));
        cache.commit();
      },
      [&](std::size_t index) { return "precompile the headers of C++" + missing[index].standard; });
  std::map<Dialect, std::string> files;
  for (const auto& [dialect, name] : names) {
    if (!llvm::is_contained(missing, dialect) || cache.has(name))
      files[dialect] = cache.pathOf(name);
  }
  return files;
}

} // namespace hipshift
