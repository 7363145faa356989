#include "build/model.h"

#include "base/paths.h"
#include "build/cmake/compile_steps.h"
#include "build/make/compile_steps.h"
#include "build/python/extensions.h"

#include <llvm/Support/Path.h>

#include <set>

namespace hipshift {
namespace {

namespace path = llvm::sys::path;

/// A source that many targets compile is not parsed for each.
constexpr std::size_t kMostWaysOfOneFile = 4;

bool isInstalled(StringRef directory) { return contains("/usr", directory) || contains("/opt", directory); }

} // namespace

StringRef kindOfSource(StringRef path) {
  if (isCudaName(path) || !isUnitName(path))
    return ".cu";
  return path::extension(path) == ".c" ? ".c" : ".cpp";
}

Expected<BuildModel> BuildModel::read(const Inputs& inputs, const Settings& settings) {
  BuildModel model;
  if (Error error = CompilationDatabase::load(settings.compilationDatabase).moveInto(model.database_))
    return error;
  if (model.hasDatabase())
    return model;
  for (const CompileStep& step : cmake::findCompileSteps(inputs, model.default_))
    model.add(step);
  for (const CompileStep& step : make::findCompileSteps(inputs, model.default_))
    model.add(step);
  for (const CompileStep& step : python::findCompileSteps(inputs, model.default_))
    model.add(step);
  return model;
}

void BuildModel::add(const CompileStep& step) {
  std::optional<CompileFlags> flags = llvm::expectedToOptional(readCommand(step.command, step.directory));
  if (!flags)
    return;
  // An installed library is no part of the project, unless it is among the inputs.
  llvm::copy_if(flags->includeDirectories, std::back_inserter(flags->systemDirectories), isInstalled);
  llvm::erase_if(flags->includeDirectories, isInstalled);
  std::vector<CompileFlags>& known = steps_[{canonicalPath(step.path), step.kind}];
  if (known.size() < kMostWaysOfOneFile && !llvm::is_contained(known, *flags))
    known.push_back(std::move(*flags));
}

std::vector<CompileFlags> BuildModel::stepsFor(const std::string& canonicalPath) const {
  if (const auto own = steps_.find({canonicalPath, ""}); own != steps_.end())
    return own->second;
  const std::string kind = kindOfSource(canonicalPath).str();
  for (StringRef folder = path::parent_path(canonicalPath); !steps_.empty() && !folder.empty();
       folder = path::parent_path(folder)) {
    if (const auto found = steps_.find({folder.str(), kind}); found != steps_.end()) {
      CompileFlags flags = found->second.front();
      flags.cuda &= isUnitName(canonicalPath);
      return {flags};
    }
  }
  return {};
}

std::vector<CompileFlags> BuildModel::flagsFor(const std::string& canonicalPath) const {
  std::vector<CompileFlags> ways = stepsFor(canonicalPath);
  return ways.empty() ? database_.flagsFor(canonicalPath) : ways;
}

std::vector<int> BuildModel::namedCapabilities() const {
  std::set<int> named;
  const auto addAll = [&](ArrayRef<CompileFlags> ways) {
    for (const CompileFlags& flags : ways)
      named.insert(flags.capabilities.begin(), flags.capabilities.end());
  };
  for (const auto& [key, ways] : steps_)
    addAll(ways);
  for (const std::string& file : database_.files())
    addAll(database_.flagsFor(file));
  return {named.rbegin(), named.rend()};
}

} // namespace hipshift
