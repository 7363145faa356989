#pragma once

#include "base/support.h"

#include <string>

namespace hipshift {

/// Absolute and without `.`; a relative path starts at `base`, or else at the current directory.
std::string absolutePath(StringRef name, StringRef base = {});
/// With links resolved as far as the path exists, so that two names of one place are equal.
std::string canonicalPath(StringRef name);
/// The same, but a link at the end stays a link.
std::string canonicalEntry(StringRef name);
std::string joinPath(StringRef directory, StringRef name);
/// Both are canonical. A directory contains itself.
bool contains(StringRef directory, StringRef name);
/// The deepest directory that contains both.
std::string commonDirectory(StringRef directory, StringRef name);

/// The way from the directory to the name. Both are canonical.
std::string relativePath(StringRef directory, StringRef name);
/// The way from one file's folder to another file, and where such a way leads. All are canonical, and no disk
/// is read.
std::string pathBetween(StringRef file, StringRef other);
std::string pathFrom(StringRef file, StringRef way);
/// From the current directory if the name lies under that, and else as it is.
std::string shownPath(StringRef name);
/// The deepest directory that contains all these files and folders, canonical.
std::string commonDirectory(ArrayRef<std::string> names);
/// The nearest directory at or above this one that holds one of the entries. Empty if there is none.
std::string directoryHolding(StringRef directory, ArrayRef<StringRef> entries);

/// Where `git apply` and CI's annotations take the inputs' paths to start: at their repository's top; with
/// none, in the current directory if that holds them, and else in their own.
std::string patchRoot(ArrayRef<std::string> inputs);

constexpr llvm::StringLiteral kConfigurationName(".hipshift.yaml");
constexpr llvm::StringLiteral kJournalName(".hipshift-journal");
constexpr llvm::StringLiteral kRecordName(".hipshift-record");
/// The writer's process id follows, then `-`, a random part and `.tmp`.
constexpr llvm::StringLiteral kTemporaryPrefix(".hipshift-");

/// Version control's entries and hipshift's own, which are no part of a project.
inline bool isBookkeepingName(StringRef name) {
  return name == ".git" || name == ".hg" || name == ".svn" || name == kJournalName || name == kRecordName;
}

inline bool isTemporaryName(StringRef name) {
  return name.starts_with(kTemporaryPrefix) && name.ends_with(".tmp");
}

} // namespace hipshift
