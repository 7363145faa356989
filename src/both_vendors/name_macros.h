#pragma once

#include "rules/program.h"

namespace hipshift {

/// A macro that does for all of a project what the rules' edits would do at each use of a word.
struct NameMacro {
  /// With its parentheses, if it takes arguments.
  std::string parameters;
  std::string body;
  /// A macro that must be defined for this one to be.
  StringRef condition;
  /// Other libraries may use the word for something else, so their headers must not see the macro.
  bool isPrivate = false;
  Place firstUse;
};

using NameMacros = std::map<std::string, NameMacro>;

/// Whether a build for AMD may read the text.
using IsBuilt = llvm::function_ref<bool(Place)>;

/// Takes the edits that a macro can stand for out of `changes`.
NameMacros takeRenamings(const Program& program, IsBuilt isBuilt, Changes& changes);

/// The files that declare such a name themselves, and so need the macros though they may include no header of
/// CUDA's.
std::vector<FileId> filesDeclaring(const Program& program, const NameMacros& macros);

} // namespace hipshift
