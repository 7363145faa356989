#include "rules/outside_headers.h"

#include <llvm/ADT/DenseMap.h>

namespace hipshift {
namespace {

constexpr FindingKind kNotPorted{"header-not-ported", Severity::Error,
                                 "name the header, or its folder, as an input too", /*isMarked=*/false};

/// Eigen has a path for HIP since 3.4, and glm_device.h prepares GLM. Their CUDA is behind tests for nvcc.
void excuseLibraries(const Project& project, llvm::DenseMap<FileId, FileId>& culprits) {
  const auto isEigens = [](const ProjectFile& file) {
    return file.input == nullptr && StringRef(file.canonical).contains("/Eigen/");
  };
  const bool eigenKnowsHip =
      llvm::any_of(project.files, [&](const ProjectFile& file) { return isEigens(file) && file.testsHip; });
  for (const ProjectFile& file : project.files) {
    if ((eigenKnowsHip && isEigens(file)) || StringRef(file.canonical).contains("/glm/"))
      culprits.erase(file.id());
  }
}

/// Extends the map from each header that needs porting to those outside headers that include it.
void spreadToIncluders(const Project& project, llvm::DenseMap<FileId, FileId>& culprits) {
  for (bool grew = !culprits.empty(); grew;) {
    grew = false;
    for (const ProjectFile& file : project.files) {
      if (file.input != nullptr)
        continue;
      for (const Inclusion& inclusion : file.inclusions) {
        for (const FileId target : inclusion.targets)
          grew |=
              culprits.contains(target) && culprits.try_emplace(file.id(), culprits.lookup(target)).second;
      }
    }
  }
}

} // namespace

void confineToInputs(const Project& project, Changes& changes) {
  // An outline's offsets are not its file's, and nothing of a GPU's is compiled with it.
  const auto isOutline = [&](FileId file) { return project.files[file].whole.has_value(); };
  llvm::erase_if(changes.groups, [&](const EditGroup& group) {
    return llvm::any_of(group.edits, [&](const Edit& edit) { return isOutline(edit.file); });
  });
  llvm::erase_if(changes.remarks, [&](const Remark& remark) { return isOutline(remark.place.file); });

  llvm::DenseMap<FileId, FileId> culprits;
  const auto isOutside = [&](FileId file) { return project.files[file].input == nullptr; };
  // A launch builds as it is, so it alone does not make a header a culprit.
  const auto dropsTally = [&](const Tally& tally) {
    if (isOutside(tally.place.file) && tally.what == Tally::What::Reference)
      culprits[tally.place.file] = tally.place.file;
    return isOutside(tally.place.file);
  };

  llvm::erase_if(changes.unconverted, dropsTally);
  llvm::erase_if(changes.groups, [&](EditGroup& group) {
    llvm::erase_if(group.tallies, dropsTally);
    const auto outside = llvm::find_if(group.edits, [&](const Edit& edit) { return isOutside(edit.file); });
    if (outside == group.edits.end())
      return false;
    if (group.isNeeded)
      culprits[outside->file] = outside->file;
    llvm::append_range(changes.unconverted, group.tallies);
    return true;
  });
  llvm::erase_if(changes.remarks, [&](const Remark& remark) {
    if (isOutside(remark.place.file) && remark.kind.severity == Severity::Error)
      culprits[remark.place.file] = remark.place.file;
    return isOutside(remark.place.file);
  });

  excuseLibraries(project, culprits);
  spreadToIncluders(project, culprits);
  for (const ProjectFile& file : project.files) {
    for (const Inclusion& inclusion :
         file.input != nullptr ? ArrayRef(file.inclusions) : ArrayRef<Inclusion>()) {
      const auto* target = llvm::find_if(inclusion.targets, [&](FileId id) { return culprits.contains(id); });
      if (target != inclusion.targets.end())
        changes.report(kNotPorted, {file.id(), inclusion.directive->name.begin},
                       project.files[culprits.lookup(*target)].path +
                           " needs porting, and is not among the inputs");
    }
  }
}

} // namespace hipshift
