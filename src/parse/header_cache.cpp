#include "parse/header_cache.h"

#include "project/paths.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/CachePruning.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;

constexpr std::uint64_t kMostCacheBytes = 512U << 20U;

/// Clang writes the file under a temporary name, so runs at the same time do not meet.
void precompile(const Environment& environment, const Dialect& dialect, const std::string& output) {
  std::optional<std::unique_ptr<clang::CompilerInvocation>> invocation =
      llvm::expectedToOptional(environment.forPreamble(dialect));
  if (!invocation)
    return;
  clang::CompilerInstance compiler(std::move(*invocation));
  compiler.getFrontendOpts().OutputFile = output;
  compiler.getFrontendOpts().ProgramAction = clang::frontend::GeneratePCH;
  // A real toolkit's headers are written for nvcc, and Clang rejects a little of them.
  compiler.getPreprocessorOpts().AllowPCHWithCompilerErrors = true;
  compiler.getLangOpts().PCHInstantiateTemplates = true;
  clang::IgnoringDiagConsumer quiet;
  compiler.setVirtualFileSystem(environment.fileSystem());
  compiler.createDiagnostics(&quiet, /*ShouldOwnClient=*/false);
  clang::GeneratePCHAction action;
  compiler.ExecuteAction(action);
}

} // namespace

std::map<Dialect, std::string> precompilePreambles(const Environment& environment, ArrayRef<Dialect> dialects,
                                                   const std::string& cacheDirectory,
                                                   const WorkerLimits& limits) {
  std::map<Dialect, std::string> files;
  if (cacheDirectory.empty() ||
      fs::create_directories(cacheDirectory, /*IgnoreExisting=*/true, fs::owner_all))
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
    if (!fs::exists(files[dialect]))
      missing.push_back(dialect);
  }
  if (!missing.empty() && fs::can_write(cacheDirectory)) {
    llvm::CachePruningPolicy policy;
    policy.MaxSizeBytes = kMostCacheBytes;
    llvm::pruneCache(cacheDirectory, policy);
    const auto build = [&](std::size_t index) {
      precompile(environment, missing[index], files[missing[index]]);
      return std::string();
    };
    runInWorkers(missing.size(), limits, build,
                 [](std::size_t, Expected<std::string> outcome) { llvm::consumeError(outcome.takeError()); });
  }
  std::erase_if(files, [](const auto& entry) { return !fs::exists(entry.second); });
  return files;
}

} // namespace hipshift
