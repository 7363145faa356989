#include "build/python/distribution.h"

#include "base/paths.h"
#include "build/python/syntax.h"

namespace hipshift::python {
namespace {

/// Without this, setuptools installs only a package's modules.
void includePackageData(Editor& script) {
  const Tree tree(script.text());
  tree.root().walk([&](Node call) {
    if (!call.is("call") || !llvm::is_contained({"setup", "setuptools.setup"}, call["function"].text()))
      return;
    const auto arguments = call["arguments"].children();
    const auto given =
        llvm::find_if(arguments, [](Node each) { return each["name"].text() == "include_package_data"; });
    if (given != arguments.end() && (*given)["value"].is("false"))
      script.report(
          given->text(), given->text(),
          "keeps the shims out of a package that compiles where it is installed; add them to package_data");
    if (given != arguments.end() || script.text().contains("include_package_data") || arguments.empty())
      return;
    const StringRef first = arguments.front().text();
    const bool startsLine = script.lineStart(first).trim().empty();
    script.insertAfter(first.take_front(0),
                       "include_package_data=True," + (startsLine ? script.lineBreak(first) : " "));
  });
}

} // namespace

void distributeShims(const Inputs& inputs, ArrayRef<Editor*> editors, Changes& changes) {
  const auto editorOf = [&](const std::string& file) {
    const auto* found =
        llvm::find_if(editors, [&](const Editor* each) { return each->input().canonical == file; });
    return found != editors.end() ? *found : nullptr;
  };
  for (const PythonProject& project : inputs.pythonProjects) {
    Editor* manifest = editorOf(joinPath(project.folder, kManifestName));
    std::string lines;
    for (const std::string& home : project.shimHomes) {
      std::string folder = relativePath(project.folder, joinPath(home, kShimFolder));
      // The file has no way to quote a blank.
      llvm::replace(folder, ' ', '?');
      if (manifest == nullptr || !manifest->text().contains("graft " + folder))
        lines += "graft " + folder + (manifest != nullptr ? manifest->lineBreak(manifest->text()) : "\n");
    }
    if (manifest != nullptr && !lines.empty()) {
      const StringRef text = manifest->text();
      manifest->insertAfter(text,
                            (text.empty() || text.ends_with("\n") ? "" : manifest->lineBreak(text)) + lines);
    } else if (manifest == nullptr && !project.newManifest.empty()) {
      changes.newFiles[project.newManifest] = lines;
    }
    Editor* setup = editorOf(joinPath(project.folder, "setup.py"));
    if (setup != nullptr &&
        llvm::any_of(project.shimHomes, [&](StringRef home) { return home != project.folder; }))
      includePackageData(*setup);
  }
}

} // namespace hipshift::python
