#pragma once

#include "edit/changes.h"
#include "project/project.h"

namespace hipshift {

struct BuildFile {
  const Input* input = nullptr;
  std::string text;
  /// It refers to `text`.
  Markers markers = {};
};

/// Adds the edits and findings for the build files among the inputs to those of the sources, and returns the
/// files that have any. Their ids follow the project's. One that cannot be read joins the project's skipped
/// files. Nothing in them is run.
std::vector<std::unique_ptr<BuildFile>> portBuildFiles(const Inputs& inputs, Project& project,
                                                       const Settings& settings, Changes& changes);

} // namespace hipshift
