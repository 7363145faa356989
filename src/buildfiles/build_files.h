#pragma once

#include "edit/changes.h"
#include "project/project.h"

namespace hipshift {

struct BuildFile {
  const Input* input = nullptr;
  std::string text;
  Markers markers = {};
};

/// Adds the edits and findings for the CMake and Make files among the inputs to those of the sources, and
/// returns the files that have any. Their ids follow the project's.
std::deque<BuildFile> portBuildFiles(const Inputs& inputs, const Project& project, const Settings& settings,
                                     Changes& changes);

} // namespace hipshift
