#include "project/inputs.h"

#include "project/destinations.h"
#include "project/folder_walk.h"
#include "project/paths.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <filesystem>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

class Discovery {
public:
  explicit Discovery(const Settings& settings) : settings_(settings) {
    for (const ReportFile& report : settings.reports)
      reports_.insert(canonicalEntry(report.path));
  }

  Expected<Inputs> run() {
    if (settings_.inputs.empty())
      return failure("no input: name a CUDA file or a folder");
    if (Error error = addNamed())
      return error;
    if (Error error = checkDestination())
      return error;
    for (const std::string& folder : folders_) {
      if (Error error = walkFolder(folder, settings_, [&](const FolderEntry& entry, bool isDirectory) {
            return addFound(entry, isDirectory);
          }))
        return error;
    }
    llvm::sort(inputs_.entries, [](const Input& a, const Input& b) { return a.path < b.path; });
    for (const Input& input : inputs_.entries) {
      if (input.isPortable())
        inputs_.portable.insert(input.canonical);
    }
    if (Error error = assignOutputs(settings_, inputs_))
      return error;
    return std::move(inputs_);
  }

private:
  Error addNamed() {
    for (const std::string& name : settings_.inputs) {
      fs::file_status status;
      if (const std::error_code error = fs::status(name, status))
        return failure(name, error.message());
      const std::string canonical = canonicalPath(name);
      if (fs::is_directory(status)) {
        inputs_.roots.push_back(canonical);
        folders_.push_back(name);
      } else if (!fs::is_regular_file(status)) {
        return failure(name, "not a regular file");
      } else if (seen_.insert(canonical).second) {
        const bool isBuildFile = !isSourceName(name) && (isCMakeName(name) || isMakeName(name));
        if (isBuildFile && settings_.destination == Destination::Text)
          return failure(name, "a build file's port may need a shim beside it; use --diff or -o FILE");
        add(isBuildFile ? InputKind::OtherFile : InputKind::Source, path::remove_leading_dotslash(name),
            canonical)
            .named = true;
      }
    }
    return Error::success();
  }

  Error checkDestination() {
    const Destination destination = settings_.destination;
    if (destination == Destination::File || destination == Destination::Text) {
      if (!folders_.empty() || inputs_.entries.size() != 1)
        return failure("-o takes one input file; use -o-dir for more");
    } else if (destination == Destination::Beside && !folders_.empty()) {
      return failure(folders_.front(), "a folder needs -o-dir, --inplace, --diff, --check or --no-output");
    } else if (destination == Destination::Directory) {
      outputRoot_ = canonicalPath(settings_.output);
      if (llvm::is_contained(inputs_.roots, outputRoot_))
        return failure(settings_.output, "the output folder is the input; use --inplace for that");
    }
    return Error::success();
  }

  Input& add(InputKind kind, StringRef shown, StringRef canonical) {
    Input& input = inputs_.entries.emplace_back();
    input.kind = kind;
    input.path = shown;
    input.canonical = canonical;
    return input;
  }

  bool addFound(const FolderEntry& entry, bool isDirectory) {
    const bool isOldReport = entry.kind != InputKind::Source && reports_.contains(entry.place);
    if (entry.place == outputRoot_ || isOldReport || !seen_.insert(entry.place).second)
      return false;
    if (entry.kind == InputKind::Ignored)
      ++inputs_.ignored;
    if (entry.kind == InputKind::Link)
      addLink(entry.shown, entry.place);
    else if (entry.kind != InputKind::Ignored || !isDirectory)
      add(entry.kind, entry.shown, entry.place);
    return true;
  }

  void addLink(StringRef shown, const std::string& place) {
    const std::string target = canonicalPath(place);
    const bool inside = inputs_.covers(target);
    if (!inside && isSourceName(place) && fs::is_regular_file(target) &&
        settings_.destination != Destination::InPlace && seen_.insert(target).second) {
      // The output tree gets a ported copy, which stands where the link stood.
      add(InputKind::Source, shown, target);
      return;
    }
    std::error_code error;
    const std::filesystem::path written = std::filesystem::read_symlink(place, error);
    std::string& linkTarget = add(InputKind::Link, shown, place).linkTarget;
    if (inside && written.is_absolute())
      linkTarget = relativePath(path::parent_path(place), target);
    else
      linkTarget = inside || !fs::exists(target) ? written.string() : target;
  }

  const Settings& settings_;
  Inputs inputs_;
  std::vector<std::string> folders_;
  llvm::StringSet<> reports_;
  std::string outputRoot_;
  llvm::StringSet<> seen_;
};

} // namespace

bool Inputs::covers(StringRef canonicalPath) const {
  return llvm::any_of(roots, [&](const std::string& root) { return contains(root, canonicalPath); });
}

Expected<Inputs> discoverInputs(const Settings& settings) { return Discovery(settings).run(); }

} // namespace hipshift
