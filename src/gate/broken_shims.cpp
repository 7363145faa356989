#include "gate/broken_shims.h"

#include "base/paths.h"
#include "base/source_text.h"
#include "build/cmake/syntax.h"
#include "build/make/syntax.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

namespace path = llvm::sys::path;

constexpr FindingKind kMissing{"broken-shim", Severity::Error,
                               "hipshift --inplace writes it again; commit it",
                               /*isMarked=*/false};

/// The names by which the document includes shims, from its own folder. Each is a part of its text.
std::vector<StringRef> includedShims(const Project& project, FileId id, const Document& document) {
  std::vector<StringRef> names;
  if (document.language == Language::Source) {
    for (const Inclusion& inclusion : project.files[id].inclusions) {
      if (inclusion.isShim() && !inclusion.directive->angled)
        names.push_back(inclusion.name());
    }
  } else if (document.language == Language::CMake && document.text.contains(kShimFolder)) {
    for (const cmake::Command& command : cmake::parse(document.text).commands) {
      StringRef name = command[0].text;
      if (command.is("include") && name.consume_front("${CMAKE_CURRENT_LIST_DIR}/") && isShimPath(name))
        names.push_back(name);
    }
  } else if (document.language == Language::Make && document.text.contains(kShimFolder)) {
    for (const make::Line& line : make::parse(document.text)) {
      const StringRef name = line.text.rsplit("$(MAKEFILE_LIST)))").second.trim();
      if (line.kind == make::Line::Kind::Include && isShimPath(name))
        names.push_back(name);
    }
  }
  return names;
}

void checkShim(const Inputs& inputs, const Input& includer, StringRef name, Place place, int capability,
               MergedChanges& changes) {
  const std::string folder =
      canonicalEntry(joinPath(path::parent_path(includer.canonical), path::parent_path(name)));
  const std::string ported =
      canonicalEntry(joinPath(path::parent_path(includer.outputPlace), path::parent_path(name)));
  const bool isOursToWrite = inputs.covers(folder) || ported == includer.shimDirectory;
  // Until 0.5, the shim for CMake ran no driver.
  const auto lacksDriver = [&] {
    return !StringRef(llvm::expectedToOptional(readSourceText(joinPath(folder, path::filename(name))))
                          .value_or("/nvcc"))
                .contains("/nvcc");
  };
  for (const StringRef shim : withIncludedShims(path::filename(name))) {
    if (llvm::sys::fs::exists(joinPath(folder, shim)) || (shim == kDriverShim && lacksDriver()))
      continue;
    if (isOursToWrite && !includer.shimDirectory.empty())
      changes.newFiles[joinPath(ported, shim)] = shimTextFor(shim, capability);
    if (!isOursToWrite || includer.output.empty())
      changes.remarks.push_back(
          {kMissing, place, "the shim " + joinPath(path::parent_path(name), shim) + " is missing"});
  }
}

} // namespace

std::vector<Finding> checkShims(const Inputs& inputs, const Project& project, const BuildFiles& buildFiles,
                                ArrayRef<Document> documents, int capability, MergedChanges& changes) {
  for (const auto [id, document] : llvm::enumerate(documents)) {
    if (document.input == nullptr)
      continue;
    if (const std::size_t at =
            document.language == Language::Python ? document.text.find("hipshift_torch") : StringRef::npos;
        at != StringRef::npos)
      checkShim(inputs, *document.input, joinPath(document.input->shimPrefix, kTorchShimForPython),
                {static_cast<FileId>(id), static_cast<Offset>(at)}, capability, changes);
    for (const StringRef name : includedShims(project, id, document)) {
      const Place place{static_cast<FileId>(id), static_cast<Offset>(name.begin() - document.text.begin())};
      // A template's way to the shims starts at a folder that CMake fills in.
      const Input& input = *document.input;
      checkShim(inputs, input,
                name.starts_with("@")
                    ? joinPath(relativePath(path::parent_path(input.outputPlace), input.shimDirectory),
                               path::filename(name))
                    : name.str(),
                place, capability, changes);
    }
  }
  std::vector<Finding> findings;
  for (const Input* shim : llvm::concat<const Input* const>(project.editedShims, buildFiles.editedShims)) {
    // A run that writes it again has mended it.
    if (shim->output.empty() || !changes.newFiles.contains(shim->outputPlace))
      findings.push_back({.id = kMissing.id.text().str(),
                          .path = shim->path,
                          .message = "this shim is not one that hipshift wrote, and was not checked",
                          .advice = "delete it and port again, or exclude it to keep your changes"});
  }
  return findings;
}

} // namespace hipshift
