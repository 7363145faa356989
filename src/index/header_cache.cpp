#include "index/header_cache.h"

#include "base/paths.h"
#include "output/staged_files.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Sema/Sema.h>
#include <clang/Serialization/ASTWriter.h>
#include <llvm/Support/CachePruning.h>
#include <llvm/Support/VirtualFileSystem.h>
#include <llvm/Support/xxhash.h>

#include <unistd.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;

constexpr std::uint64_t kMostCacheBytes = 512U << 20U;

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

/// Clang trusts a precompiled header, so each ends in the hash of the rest, which Clang does not read.
std::string hashOf(StringRef bytes) {
  const std::uint64_t hash = llvm::xxh3_64bits(bytes);
  return {reinterpret_cast<const char*>(&hash), sizeof hash};
}

/// What others can write, they could make hipshift read.
bool isPrivate(const std::string& path) {
  fs::file_status status;
  return !fs::status(path, status) && status.getUser() == ::geteuid() &&
         (status.permissions() & (fs::group_write | fs::others_write)) == 0;
}

bool isWhole(const std::string& path) {
  if (!isPrivate(path))
    return false;
  const auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  const StringRef bytes = buffer ? (*buffer)->getBuffer() : "";
  return bytes.size() > sizeof(std::uint64_t) &&
         bytes.ends_with(hashOf(bytes.drop_back(sizeof(std::uint64_t))));
}

/// The file takes its place when it is whole, so runs at the same time do not meet.
Error store(const std::string& path, Expected<std::string> bytes) {
  if (!bytes || bytes->empty())
    return bytes.takeError();
  if (!isPrivate(path))
    std::ignore = fs::remove(path);
  StagedFiles staged;
  if (Error error = staged.write(path, *bytes, {.isPrivate = true}))
    return error;
  return staged.commit();
}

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
  return action.buffer->IsComplete ? bytes.str() + hashOf(bytes) : "";
}

} // namespace

std::map<Dialect, std::string> precompilePreambles(const Environment& environment, ArrayRef<Dialect> dialects,
                                                   const std::string& cacheDirectory,
                                                   const WorkerLimits& limits) {
  std::map<Dialect, std::string> files;
  if (cacheDirectory.empty() ||
      fs::create_directories(cacheDirectory, /*IgnoreExisting=*/true, fs::owner_all) ||
      !isPrivate(cacheDirectory))
    return files;
  std::vector<Dialect> missing;
  for (const Dialect& dialect : dialects) {
    if (files.contains(dialect))
      continue;
    const std::optional<std::string> fingerprint = llvm::expectedToOptional(environment.fingerprint(dialect));
    if (!fingerprint)
      continue;
    // LLVM prunes only files with this prefix.
    files[dialect] = absolutePath(joinPath(cacheDirectory, "llvmcache-" + *fingerprint + ".pch"));
    if (!isWhole(files[dialect]))
      missing.push_back(dialect);
  }
  if (!missing.empty() && fs::can_write(cacheDirectory)) {
    llvm::CachePruningPolicy policy;
    policy.Interval = std::chrono::seconds(0);
    policy.MaxSizeBytes = kMostCacheBytes;
    llvm::pruneCache(cacheDirectory, policy);
    runInWorkers(
        missing.size(), limits, [&](std::size_t index) { return precompile(environment, missing[index]); },
        [&](std::size_t index, Expected<std::string> bytes) {
          llvm::consumeError(store(files[missing[index]], std::move(bytes)));
        },
        [&](std::size_t index) { return "precompile the headers of C++" + missing[index].standard; });
  }
  for (const Dialect& dialect : missing) {
    if (!isWhole(files[dialect]))
      files.erase(dialect);
  }
  return files;
}

} // namespace hipshift
