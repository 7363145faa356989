#include "buildfiles/build_files.h"

#include "api/embedded.h"
#include "buildfiles/cmake/port_cmake.h"
#include "buildfiles/make/port_make.h"
#include "buildfiles/toolkit.h"
#include "project/source_text.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

constexpr FindingKind kNotLinked{"build-file", Severity::Error,
                                 "add it to the libraries that the program is linked with"};

bool isOtherBuildName(StringRef path) {
  static const llvm::Regex pattern(
      "^(meson[.]build|BUILD([.]bazel)?|.*[.](bzl|vcxproj|pro|sh)|setup[.]py|configure[.]ac|"
      "SConstruct|xmake[.]lua|build[.]rs|CMakePresets[.]json)$");
  return pattern.match(llvm::sys::path::filename(path));
}

void reportOtherBuild(Editor& editor, bool isOnlyBuild) {
  static const llvm::Regex pattern("nvcc|CMAKE_CUDA_|CUDAExtension|cuda_library|CudaCompile|'cuda'|-lcudart");
  llvm::SmallVector<StringRef, 1> parts;
  if (pattern.match(editor.text(), &parts))
    editor.report(
        parts[0], parts[0],
        "builds for CUDA in a kind of file that hipshift does not port; make it call hipcc, by hand",
        isOnlyBuild ? Severity::Error : Severity::Warning);
}

/// Where CUDA's library is only headers, or comes along with another, no build file had to name it.
void reportUnlinkedLibraries(const Project& project, const llvm::StringSet<>& linked, Changes& changes) {
  forEachRow("link_libraries.tsv", [&](const TableRow& row) {
    if (row[4].empty() || linked.contains(row[1]))
      return;
    for (const ProjectFile& file : project.files) {
      for (const Inclusion& inclusion : file.inclusions) {
        const ApiHeader* header = file.input != nullptr ? inclusion.apiHeader() : nullptr;
        const Place place{file.id(), inclusion.directive->name.begin};
        if (header != nullptr && header->library != nullptr && header->library->name == row[4] &&
            !file.isLeftAlone(place.offset))
          changes.report(kNotLinked, place,
                         "the port of this needs -l" + row[1] +
                             ", and no build file names its CUDA counterpart");
      }
    }
  });
}

std::unique_ptr<BuildFile> load(const Input& input, std::vector<SkippedFile>& skipped) {
  Expected<std::string> text = readSourceText(input.canonical);
  if (text && text->find('\n') == std::string::npos && StringRef(*text).rtrim().contains('\r'))
    text = failure("its lines end in CR alone, which neither CMake nor Make reads");
  if (!text) {
    std::string reason = llvm::toString(text.takeError());
    if (!isOtherBuildName(input.path))
      skipped.push_back({&input, std::move(reason)});
    return nullptr;
  }
  // A generator writes these again.
  if (isShimText(*text) ||
      StringRef(*text).take_front(100).contains_insensitive("generated file: do not edit"))
    return nullptr;
  auto file = std::make_unique<BuildFile>(BuildFile{&input, std::move(*text)});
  file->markers = findMarkers(file->text, {"#"}, [](Offset) { return true; });
  return file;
}

} // namespace

std::vector<std::unique_ptr<BuildFile>> portBuildFiles(const Inputs& inputs, Project& project,
                                                       const Settings& settings, Changes& changes) {
  std::vector<std::unique_ptr<BuildFile>> files;
  std::deque<Editor> editors;
  std::vector<Editor*> cmake;
  std::vector<Editor*> make;
  std::vector<Editor*> others;
  for (const Input& input : inputs.entries) {
    if (input.kind != InputKind::OtherFile || project.idByCanonicalPath.contains(input.canonical))
      continue;
    std::vector<Editor*>& known = isCMakeName(input.path) ? cmake : make;
    const bool isKnown = isCMakeName(input.path) || isMakeName(input.path);
    if (auto file = isKnown || isOtherBuildName(input.path) ? load(input, project.skipped) : nullptr)
      (isKnown ? known : others).push_back(&editors.emplace_back(*files.emplace_back(std::move(file))));
  }
  portCMake(cmake, settings);
  portMake(make, project, settings);
  const bool portsBuild =
      llvm::any_of(editors, [](const Editor& editor) { return editor.isEdited(editor.text()); });
  for (Editor* editor : others)
    reportOtherBuild(*editor, cmake.empty() && make.empty());

  llvm::StringSet<> linked;
  std::vector<std::unique_ptr<BuildFile>> changed;
  for (auto [editor, file] : llvm::zip_equal(editors, files)) {
    linked.insert_range(editor.linked.keys());
    if (editor.moveTo(changes, project.files.size() + changed.size()))
      changed.push_back(std::move(file));
  }
  if (portsBuild)
    reportUnlinkedLibraries(project, linked, changes);
  return changed;
}

} // namespace hipshift
