#pragma once

#include "document.h"
#include "edit/changes.h"
#include "project/project.h"

namespace hipshift {

struct BuildFile {
  const Input* input = nullptr;
  std::string text;
  /// It refers to `text`.
  Markers markers = {};
  Language language = Language::Other;
};

struct BuildFiles {
  /// Those with edits, findings or comments for hipshift. Their ids follow the project's.
  std::vector<std::unique_ptr<BuildFile>> reported;
  /// How many were read.
  std::size_t count = 0;
  std::vector<SkippedFile> skipped;
  std::vector<Omission> omissions;
  std::vector<const Input*> editedShims;
};

/// Adds the edits and findings for the build files among the inputs to those of the sources. Nothing in them
/// is run.
BuildFiles portBuildFiles(const Inputs& inputs, const Project& project, const Settings& settings,
                          Changes& changes);

} // namespace hipshift
