#pragma once

#include "document.h"
#include "index/topics.h"
#include "project/project.h"

namespace hipshift {

/// What Clang saw of the project's text, in the parse that saw each piece best.
class Coverage {
public:
  Coverage() = default;
  Coverage(const Project& project, const Evidence& evidence);

  Sight at(Place place) const;
  /// Whether a parse with the macros of the project's own build read the text.
  bool isBuilt(Place place) const { return spanAt(files_[place.file].built, place.offset) != nullptr; }
  /// The same, for the parses of units that `mayBeSpared`.
  bool isBuiltForHost(Place place) const {
    return spanAt(files_[place.file].builtForHost, place.offset) != nullptr;
  }
  /// Whether some build may compile the text, and Clang did not resolve it, and no error says so yet.
  bool isInDoubt(Place place) const;
  /// Nothing counts in a file that no CUDA is compiled with, nor text that only spared units would read.
  LineCoverage linesOf(const Project& project, const ProjectFile& file) const;

  /// For a branch that some macros would select, and that the limit on parses left out.
  void addOverLimit(FileId file, Span branch);

private:
  struct File {
    std::vector<Span> resolved, failed, read, built, builtForHost, overLimit;
  };

  std::vector<File> files_;
};

} // namespace hipshift
