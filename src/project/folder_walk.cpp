#include "project/folder_walk.h"

#include "project/path_patterns.h"
#include "project/paths.h"
#include "project/tracked_files.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

bool isBookkeeping(StringRef name) {
  return name == ".git" || name == ".hg" || name == ".svn" || name == kJournalName || isTemporaryName(name);
}

/// Told by what it holds, as a folder called `build` may well be source.
bool isBuildFolder(StringRef directory) {
  const auto holds = [&](StringRef name) { return fs::exists(joinPath(directory, name)); };
  return path::filename(directory) == "CMakeFiles" ||
         ((holds("CMakeCache.txt") || holds("meson-private") || holds("CACHEDIR.TAG")) &&
          !holds("CMakeLists.txt"));
}

class Walker {
public:
  Walker(const Settings& settings, llvm::function_ref<bool(const FolderEntry&, bool)> visit)
      : skipsIgnored_(settings.skipIgnored), visit_(visit) {
    for (const Exclusion& exclusion : settings.excludes)
      excludes_.add(canonicalPath(exclusion.base), exclusion.pattern);
  }

  Error run(const std::string& folder) {
    const std::string canonical = canonicalPath(folder);
    top_ = skipsIgnored_ ? directoryHolding(canonical, {".git"}) : "";
    if (!top_.empty())
      addGitignoresAbove(canonical, top_);
    // The user asked for this folder, so the rules that ignore it are not about what it holds.
    if (ignores_.coverDirectory(canonical))
      ignores_.truncate(0);
    return walk(folder, canonical, {.isExcluded = excludes_.coverDirectory(canonical)});
  }

private:
  void addGitignoresAbove(StringRef directory, StringRef top) {
    if (directory == top)
      return;
    addGitignoresAbove(path::parent_path(directory), top);
    ignores_.addGitignore(path::parent_path(directory));
  }

  /// What an entry passes on to all that it holds.
  struct Matches {
    bool isExcluded = false;
    bool isIgnored = false;
  };

  bool isTracked(const std::string& place, bool isDirectory) {
    if (top_.empty())
      return false;
    if (!tracked_)
      tracked_.emplace(top_);
    return tracked_->hold(place, isDirectory);
  }

  std::optional<InputKind> kindOf(const std::string& place, fs::file_type type, Matches matches) {
    const bool isDirectory = type == fs::file_type::directory_file;
    const bool isExcluded = matches.isExcluded;
    if ((matches.isIgnored && !isTracked(place, isDirectory)) ||
        (skipsIgnored_ && isDirectory && isBuildFolder(place))) {
      const bool matters = isDirectory || (type == fs::file_type::regular_file && isSourceName(place));
      return matters && !isExcluded ? std::optional(InputKind::Ignored) : std::nullopt;
    }
    if (isDirectory)
      return InputKind::Directory;
    if (type == fs::file_type::symlink_file)
      return InputKind::Link;
    if (type != fs::file_type::regular_file)
      return std::nullopt;
    if (isExcluded)
      return InputKind::Excluded;
    return isSourceName(place) ? InputKind::Source : InputKind::OtherFile;
  }

  Error walk(const std::string& shown, const std::string& canonical, Matches outer) {
    const std::size_t outerIgnores = ignores_.size();
    if (skipsIgnored_)
      ignores_.addGitignore(canonical);
    std::error_code error;
    for (fs::directory_iterator entry(canonical, error, /*FollowSymlinks=*/false), end;
         !error && entry != end; entry.increment(error)) {
      const std::string& place = entry->path();
      const std::string shownEntry = joinPath(shown, path::filename(place));
      const llvm::ErrorOr<fs::basic_file_status> status = entry->status();
      if (!status)
        return failure(shownEntry, status.getError().message());
      const bool isDirectory = fs::is_directory(*status);
      const Matches matches{outer.isExcluded || excludes_.match(place, isDirectory),
                            outer.isIgnored || ignores_.match(place, isDirectory)};
      const std::optional<InputKind> kind = kindOf(place, status->type(), matches);
      if (!kind || isBookkeeping(path::filename(place)) || !visit_({*kind, shownEntry, place}, isDirectory))
        continue;
      if (Error deeper = kind == InputKind::Directory ? walk(shownEntry, place, matches) : Error::success())
        return deeper;
    }
    ignores_.truncate(outerIgnores);
    return error ? failure(shown, error.message()) : Error::success();
  }

  bool skipsIgnored_;
  llvm::function_ref<bool(const FolderEntry&, bool)> visit_;
  PathPatterns excludes_;
  PathPatterns ignores_;
  std::string top_;
  std::optional<TrackedFiles> tracked_;
};

} // namespace

Error walkFolder(const std::string& folder, const Settings& settings,
                 llvm::function_ref<bool(const FolderEntry&, bool isDirectory)> visit) {
  return Walker(settings, visit).run(folder);
}

} // namespace hipshift
