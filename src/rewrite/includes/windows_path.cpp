// Only Windows finds a header by a name with backslashes, or with letters of the wrong case. A header whose
// name the port keeps is spelled here as Linux needs it.

#include "rules/rule.h"

namespace hipshift {
namespace {

/// Empty if another rule renames the header.
std::string spellingOnLinux(const Project& project, const Inclusion& inclusion) {
  std::string name = inclusion.name().str();
  llvm::replace(name, '\\', '/');
  while (StringRef(name).contains("//") && name != inclusion.name())
    name.erase(name.find("//"), 1);
  if (const ApiHeader* header = inclusion.apiHeader()) {
    // PyTorch's names have capitals.
    if (header->hip == header->cuda && header->library != nullptr && header->library->isTorch())
      return name;
    return header->hip == header->cuda ? StringRef(name).lower() : "";
  }
  if (inclusion.targets.empty())
    return {};
  const StringRef tail = StringRef(name).ltrim("./");
  const StringRef path = project.files[inclusion.targets.front()].canonical;
  return path.ends_with_insensitive(tail)
             ? (StringRef(name).drop_back(tail.size()) + path.take_back(tail.size())).str()
             : name;
}

void rewrite(const Program& program, Changes& changes) {
  const Project& project = program.project;
  for (const ProjectFile& file : project.files) {
    if (llvm::none_of(file.units, [&](UnitId unit) { return project.units[unit].mentionsCuda; }))
      continue;
    for (const Inclusion& inclusion : file.inclusions) {
      const Token& name = inclusion.directive->name;
      if (std::string spelling = spellingOnLinux(project, inclusion);
          !spelling.empty() && spelling != name.text)
        changes.groups.push_back({{{file.id(), name.begin, name.end, std::move(spelling)}}});
    }
  }
}

} // namespace

constexpr Rule kWindowsPathRule{nullptr, rewrite, nullptr, /*suitsNvcc=*/true};

} // namespace hipshift
