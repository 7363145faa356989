#pragma once

#include "base/interruption.h"
#include "base/paths.h"
#include "edit/merge.h"
#include "project/project.h"

namespace hipshift {

/// The port in a private temporary folder, in which each file has the absolute path that it would get.
class ScratchPort {
public:
  ScratchPort(const Inputs& inputs, const Project& project, const MergedChanges& changes)
      : inputs_(inputs), project_(project), changes_(changes) {}
  ScratchPort(const ScratchPort&) = delete;
  ScratchPort& operator=(const ScratchPort&) = delete;
  ~ScratchPort();

  Error write();

  /// For the compiler's own files. It holds the port in a folder of its own.
  const std::string& folder() const { return folder_; }
  std::string pathOf(const ProjectFile& file) const;
  /// Where to look for what a build finds at the original path, in order.
  std::vector<std::string> placesOf(StringRef original) const;
  /// The input whose port has this path.
  const ProjectFile* inputAt(StringRef path) const { return inputByPath_.lookup(canonicalPath(path)); }
  bool isBehindLink(StringRef path) const;
  /// The text with its paths as they would be without the scratch folder.
  std::string withoutScratch(StringRef text) const;
  std::string inTree(StringRef absolute) const { return tree_ + absolute.str(); }

private:
  DeferredSignals signals_;
  const Inputs& inputs_;
  const Project& project_;
  const MergedChanges& changes_;
  std::string folder_;
  std::string tree_;
  llvm::StringMap<const ProjectFile*> inputByPath_;
};

} // namespace hipshift
