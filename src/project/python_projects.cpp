// A Python project is built and distributed from its own folder, so its shims lie there. Those of a package
// that compiles when it is imported lie in the package, as nothing else is installed.

#include "project/python_projects.h"

#include "base/paths.h"
#include "base/source_text.h"
#include "catalog/shims.h"

#include <llvm/Support/Path.h>

#include <map>

namespace hipshift {
namespace {

namespace path = llvm::sys::path;

/// The nearest folder at or above this one that has one of the files among the inputs.
StringRef folderWith(const Inputs& inputs, StringRef folder, ArrayRef<StringRef> names) {
  while (!folder.empty() && llvm::none_of(names, [&](StringRef name) {
    return inputs.portable.contains(joinPath(folder, name));
  }))
    folder = path::parent_path(folder);
  return folder;
}

/// Empty if the script is in none.
StringRef outermostPackage(const Inputs& inputs, StringRef project, StringRef script) {
  StringRef package;
  for (StringRef folder = path::parent_path(script); folder.size() > project.size();
       folder = path::parent_path(folder))
    package = inputs.portable.contains(joinPath(folder, "__init__.py")) ? folder : package;
  return package;
}

std::size_t countSources(const Inputs& inputs, StringRef folder) {
  return llvm::count_if(inputs.entries, [&](const Input& each) {
    return each.kind == InputKind::Source && contains(folder, each.canonical) &&
           !StringRef(each.canonical).drop_front(folder.size()).contains(("/" + kShimFolder + "/").str());
  });
}

} // namespace

void findPythonProjects(Inputs& inputs) {
  std::map<StringRef, std::set<std::string>> homes;
  for (Input& input : inputs.entries) {
    if (input.kind != InputKind::OtherFile || !input.canonical.ends_with(".py"))
      continue;
    const std::string bytes = llvm::expectedToOptional(readSourceText(input.canonical)).value_or("");
    const StringRef text = bytes;
    input.isExtensionScript =
        text.contains("hipshift_torch") || (text.contains("cpp_extension") && text.contains("torch"));
    const StringRef project =
        folderWith(inputs, path::parent_path(input.canonical), {"setup.py", "pyproject.toml"});
    if (!input.isExtensionScript || project.empty() || hasShimHeading(text))
      continue;
    std::set<std::string>& own = homes[project];
    const StringRef package = text.contains("load") ? outermostPackage(inputs, project, input.canonical) : "";
    const bool isInstalled = llvm::none_of(std::array{"test", "example", "bench"}, [&](StringRef start) {
      return path::filename(package).starts_with(start);
    });
    if (!package.empty() && isInstalled && !own.contains(package.str()) && countSources(inputs, package) != 0)
      own.insert(package.str());
  }
  for (auto& [folder, own] : homes) {
    if (own.size() != 1 || countSources(inputs, *own.begin()) != countSources(inputs, folder))
      own.insert(folder.str());
    inputs.pythonProjects.push_back({folder.str(), own});
  }
  for (Input& input : inputs.entries)
    input.isExtensionScript |= input.kind == InputKind::OtherFile &&
                               path::filename(input.canonical) == "setup.py" &&
                               homes.contains(path::parent_path(input.canonical));
}

} // namespace hipshift
