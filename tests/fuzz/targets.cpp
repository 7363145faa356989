#include "targets.h"

#include "build/cmake/port_cmake.h"
#include "build/make/port_make.h"
#include "edit/merge.h"
#include "rewrite/ptx/translation.h"
#include "rules/rule.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>

namespace hipshift {
namespace {

/// Every rule, with tokens alone to go by, as for a file that Clang cannot parse.
std::string launches(StringRef text) {
  llvm::SmallString<128> path;
  int descriptor = -1;
  llvm::cantFail(llvm::errorCodeToError(llvm::sys::fs::createTemporaryFile("fuzz", "cu", descriptor, path)));
  const llvm::FileRemover remover(path);
  llvm::raw_fd_ostream(descriptor, /*shouldClose=*/true) << text;
  Settings settings;
  settings.inputs = {path.str().str()};
  settings.destination = Destination::Nowhere;
  const Inputs inputs = llvm::cantFail(discoverInputs(settings));
  const std::optional<Project> project = llvm::expectedToOptional(loadProject(inputs, settings));
  if (!project)
    return {};
  const auto texts = llvm::map_to_vector(project->files,
                                         [](const ProjectFile& file) { return StringRef(file.source.text); });
  const Index index{{}, Coverage(*project, {})};
  const Decisions decisions;
  Program program(*project, settings, index, decisions);
  Changes proposed = applyRules(program);
  finishChanges(program, proposed);
  const MergedChanges changes = merge(std::move(proposed), texts);
  const bool isInside = llvm::all_of(changes.remarks, [&](const Remark& each) {
    return each.place.offset <= texts[each.place.file].size();
  });
  return isInside ? "" : "a finding lies outside its file";
}

/// The first line has the operands' constraints, with `!` after those that are not plain.
std::string inlinePtx(StringRef text) {
  std::vector<ptx::Operand> operands;
  for (const StringRef each : llvm::split(text.split('\n').first, ' '))
    operands.push_back({each.rtrim('!').str(), !each.ends_with("!")});
  const std::optional<ptx::Translation> code =
      llvm::expectedToOptional(ptx::translate(text.split('\n').second, operands));
  return code && code->statements.empty() ? "a translation has no statement" : "";
}

struct Ported {
  std::string text;
  bool hasConflict = false;
};

template <class Port> Ported portBuildFile(StringRef text, Port port) {
  Input input;
  input.canonical = "/project/file";
  input.shimDirectory = "/project/hipshift";
  input.shimPrefix = "hipshift";
  BuildFile file{&input, text.str()};
  file.markers = findMarkers(file.text, {"#"}, [](Offset) { return true; });
  Editor editor(file);
  port(&editor);
  Changes proposed;
  editor.moveTo(proposed, 0);
  const std::size_t remarks = proposed.remarks.size();
  const MergedChanges changes = merge(std::move(proposed), text);
  return {applyEdits(text, changes.edits.front()), changes.remarks.size() != remarks};
}

Ported portMakefile(StringRef text) {
  return portBuildFile(text, [](Editor* editor) { portMake(editor, Project(), Settings()); });
}

/// Each line is a word: of a database's command, and of a recipe.
std::string nvccOptions(StringRef text) {
  std::vector<std::string> command{"nvcc"};
  llvm::append_range(command, llvm::map_range(llvm::split(text, '\n'), std::mem_fn(&StringRef::str)));
  if (portMakefile("all:\n\t" + llvm::join(command, " ")).hasConflict)
    return "edits collide";
  // It would name files of this machine to read.
  if (text.contains('/') || text.contains(".."))
    return {};
  const CompileFlags flags =
      llvm::expectedToOptional(readCommand(command, "/nowhere")).value_or(CompileFlags());
  const bool areMacros = llvm::all_of(flags.macros, [](StringRef each) {
    return each.size() > 2 && (each.starts_with("-D") || each.starts_with("-U"));
  });
  return areMacros ? "" : "an option passes for a macro";
}

std::string buildFiles(StringRef text) {
  const Ported asCMake = portBuildFile(text, [](Editor* editor) { portCMake(editor, Settings()); });
  if (asCMake.hasConflict || portMakefile(text).hasConflict)
    return "edits collide";
  return {};
}

} // namespace

ArrayRef<FuzzTarget> fuzzTargets() {
  static constexpr std::array kTargets = std::to_array<FuzzTarget>({{"launches", launches},
                                                                    {"ptx", inlinePtx},
                                                                    {"nvcc-options", nvccOptions},
                                                                    {"build-files", buildFiles}});
  return kTargets;
}

} // namespace hipshift
