#include "index/stand_ins.h"

#include "base/paths.h"

#include <clang/Lex/HeaderSearchOptions.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace hipshift {
namespace {

namespace path = llvm::sys::path;

constexpr llvm::StringLiteral kFolder("/hipshift-stand-ins/include");

/// Empty if the name leads there by itself.
StringRef standInFor(const Project& project, const Unit& unit, const Inclusion& inclusion) {
  const StringRef name = path::filename(inclusion.name());
  if (inclusion.isShim() && inclusion.name().starts_with("@")) {
    const auto shim =
        llvm::find_if(project.shims, [&](StringRef each) { return path::filename(each) == name; });
    return shim == project.shims.end() ? StringRef() : *shim;
  }
  for (const FileId target : inclusion.targets) {
    if (path::filename(project.files[target].canonical) != name && llvm::is_contained(unit.files, target))
      return project.files[target].canonical;
  }
  return {};
}

} // namespace

std::vector<StandIn> findStandIns(const Project& project, const Unit& unit) {
  std::vector<StandIn> standIns;
  for (const FileId id : unit.files) {
    for (const Inclusion& inclusion : project.files[id].inclusions) {
      const StandIn standIn{inclusion.name(), standInFor(project, unit, inclusion)};
      if (!standIn.file.empty() && !path::is_absolute(standIn.name) && !llvm::is_contained(standIns, standIn))
        standIns.push_back(standIn);
    }
  }
  return standIns;
}

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withStandIns(ArrayRef<StandIn> standIns, llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files,
             clang::HeaderSearchOptions& search) {
  if (standIns.empty())
    return files;
  // Clang passes over a folder that is not there, and all names may lead out of this one.
  std::vector<std::pair<std::string, std::string>> entries{
      {joinPath(kFolder, ".unit"), standIns.front().file.str()}};
  for (const auto [name, file] : standIns) {
    llvm::SmallString<128> place(joinPath(kFolder, name));
    path::remove_dots(place, /*remove_dot_dot=*/true);
    entries.emplace_back(place.str(), file);
    // What it includes may lie beside it.
    search.AddPath(path::parent_path(file), clang::frontend::Quoted, /*IsFramework=*/false,
                   /*IgnoreSysRoot=*/true);
  }
  for (const auto group : {clang::frontend::Quoted, clang::frontend::After})
    search.UserEntries.emplace(search.UserEntries.begin(), kFolder, group, /*isFramework=*/false,
                               /*ignoreSysRoot=*/true);
  return llvm::vfs::RedirectingFileSystem::create(entries, /*UseExternalNames=*/true, std::move(files));
}

} // namespace hipshift
