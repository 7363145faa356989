#include "build/compilation_database.h"

#include "base/paths.h"
#include "base/source_text.h"
#include "project/file_names.h"

#include <clang/Tooling/JSONCompilationDatabase.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Path.h>

namespace hipshift {

Expected<CompilationDatabase> CompilationDatabase::load(StringRef path) {
  CompilationDatabase database;
  if (path.empty())
    return database;
  const std::string file =
      llvm::sys::fs::is_directory(path) ? joinPath(path, "compile_commands.json") : path.str();
  std::string text;
  if (Error error = readDataText(file).moveInto(text))
    return error;
  // Clang's reader takes YAML, prints its own errors, and accepts a file that is cut short.
  if (Error error = llvm::json::parse(validUtf8(text)).takeError())
    return failure(file, "not JSON: " + llvm::toString(std::move(error)));
  std::string problem;
  const auto parsed = clang::tooling::JSONCompilationDatabase::loadFromBuffer(
      text, problem, clang::tooling::JSONCommandLineSyntax::Gnu);
  if (!parsed)
    return failure(file, problem);

  const std::string home = llvm::sys::path::parent_path(absolutePath(file)).str();
  for (const clang::tooling::CompileCommand& command : parsed->getAllCompileCommands()) {
    const std::string directory = absolutePath(command.Directory, home);
    Expected<CompileFlags> flags = readCommand(command.CommandLine, directory);
    if (!flags)
      return failure(file, command.Filename + ": " + llvm::toString(flags.takeError()));
    std::vector<CompileFlags>& known =
        database.flags_[canonicalPath(absolutePath(command.Filename, directory))];
    if (!llvm::is_contained(known, *flags))
      known.push_back(std::move(*flags));
  }
  return database;
}

std::vector<CompileFlags> CompilationDatabase::flagsFor(const std::string& canonicalPath) const {
  if (flags_.empty())
    return {CompileFlags()};
  // In sorted order, the path that shares the most folders is next to this one.
  auto nearest = flags_.lower_bound(canonicalPath);
  if (nearest != flags_.end() && nearest->first == canonicalPath)
    return nearest->second;
  const auto shared = [&](auto entry) { return commonDirectory(entry->first, canonicalPath).size(); };
  if (nearest == flags_.end() || (nearest != flags_.begin() && shared(std::prev(nearest)) >= shared(nearest)))
    --nearest;
  CompileFlags borrowed = nearest->second.front();
  borrowed.cuda = false;
  return {borrowed};
}

Expected<std::vector<std::string>> listedSources(StringRef path) {
  Expected<CompilationDatabase> database = CompilationDatabase::load(path);
  if (!database)
    return database.takeError();
  const std::string repository = directoryHolding(commonDirectory(path.str()), {".git"});
  std::vector<std::string> sources;
  for (const std::string& file : database->files()) {
    // A build may compile other languages too, and may not have generated a file yet.
    if (!isSourceName(file) || !llvm::sys::fs::exists(file))
      continue;
    if (!repository.empty() && !contains(repository, file))
      return failure(path, "it lists " + file + ", outside its repository; name the files to port");
    sources.push_back(shownPath(file));
  }
  if (sources.empty())
    return failure(path, "it lists no source that exists; name the files to port");
  return sources;
}

} // namespace hipshift
