#include "verify/compile_cache.h"

#include "base/paths.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>

namespace hipshift {
namespace {

void changePaths(Compiled& compiled, llvm::function_ref<std::string(StringRef)> change) {
  for (CompilerError& error : compiled.errors) {
    error.message = change(error.message);
    for (CompilerLocation& location : error.locations)
      location.path = change(location.path);
  }
  for (PortedResolution& resolution : compiled.resolutions)
    resolution.path = change(resolution.path);
}

/// The port's folder and the checkout, each in the scratch folder and outside it.
std::vector<std::string> rootsOf(const Settings& settings, const Inputs& inputs, const ScratchPort& port) {
  const std::string checkout = patchRoot(settings.inputs);
  return {checkout, port.inTree(checkout),
          port.inTree(inputs.outputTop.empty() ? checkout : inputs.outputTop), port.folder()};
}

} // namespace

CompileCache::CompileCache(const Settings& settings, const Inputs& inputs, const ScratchPort& port,
                           const std::string& compiler)
    : disk_(settings.cacheDirectory), results_(disk_, rootsOf(settings, inputs, port), /*trees=*/4) {
  // It is too large to read, and packages keep a file's time.
  llvm::sys::fs::file_status status;
  std::ignore = llvm::sys::fs::status(compiler, status);
  ofCompiler_ = std::to_string(status.getSize()) + " " +
                std::to_string(status.getLastModificationTime().time_since_epoch().count());
  for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH", "HIP_DEVICE_LIB_PATH"})
    ofCompiler_ += "\n" + llvm::sys::Process::GetEnv(variable).value_or("");
}

std::string CompileCache::keyOf(ArrayRef<std::string> command, bool hasTwoPasses) const {
  std::vector<std::string> words{ofCompiler_};
  for (const std::string& word : command)
    words.push_back(results_.portable(word));
  return codec::encode(std::move(words)) + codec::encode(hasTwoPasses);
}

std::optional<Compiled> CompileCache::find(ArrayRef<std::string> command, bool hasTwoPasses) {
  const std::optional<std::string> bytes = results_.find(keyOf(command, hasTwoPasses));
  Compiled compiled;
  if (StringRef rest = bytes ? StringRef(*bytes) : ""; !codec::read(rest, compiled))
    return std::nullopt;
  changePaths(compiled, [&](StringRef text) { return results_.local(text); });
  return compiled;
}

void CompileCache::store(ArrayRef<std::string> command, bool hasTwoPasses, Compiled compiled) {
  // A compiler that stopped with no word on the code may do better next time.
  if (llvm::any_of(compiled.errors, [](const CompilerError& error) {
        return error.locations.empty() && error.undefinedSymbol.empty();
      }))
    return;
  const std::vector<std::vector<std::string>> lookups = std::exchange(compiled.lookups, {});
  changePaths(compiled, [&](StringRef text) { return results_.portable(text); });
  results_.store(keyOf(command, hasTwoPasses), lookups, codec::encode(std::move(compiled)));
}

} // namespace hipshift
