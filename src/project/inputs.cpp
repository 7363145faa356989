#include "project/inputs.h"

#include "base/paths.h"
#include "project/destinations.h"
#include "project/folder_walk.h"
#include "project/other_sources.h"
#include "project/path_patterns.h"
#include "project/python_projects.h"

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
    namedFiles_ = seen_;
    if (Error error = checkDestination())
      return error;
    for (const std::string& folder : folders_) {
      Expected<std::vector<std::string>> journals =
          walkFolder(folder, settings_, [&](const FolderEntry& entry) { return addFound(entry); });
      if (!journals)
        return journals.takeError();
      llvm::append_range(inputs_.journals, *journals);
    }
    llvm::sort(inputs_.entries, [](const Input& a, const Input& b) { return a.path < b.path; });
    for (const Input& input : inputs_.entries) {
      if (input.isPortable())
        inputs_.portable.insert(input.canonical);
    }
    findPythonProjects(inputs_);
    if (Error error = assignOutputs(settings_, inputs_))
      return error;
    leadTemplatesToShims(inputs_);
    return std::move(inputs_);
  }

private:
  Error addNamed() {
    const PathPatterns excludes(settings_);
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
      } else if (const std::optional<StringRef> excluded = excludes.pathAround(canonical)) {
        inputs_.omissions.push_back({Omission::Reason::Excluded, name, 0, excluded->str()});
      } else if (seen_.insert(canonical).second) {
        const bool isBuildFile = !isSourceName(name) && isBuildName(name);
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
      if (!folders_.empty() || (destination == Destination::File && inputs_.entries.size() > 1))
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

  /// Returns whether to enter it.
  bool addFound(const FolderEntry& entry) {
    const bool isOldReport = entry.kind != InputKind::Source && reports_.contains(entry.place);
    if (entry.place == outputRoot_ || isOldReport || !seen_.insert(entry.place).second)
      return false;
    if (entry.omission)
      inputs_.omissions.push_back(*entry.omission);
    const bool copiesAll = settings_.destination == Destination::Directory && !settings_.sourcesOnly;
    if (entry.kind == InputKind::Link)
      addLink(entry);
    else if (entry.isDirectory && entry.kind == InputKind::Excluded && copiesAll)
      add(InputKind::Directory, entry.shown, entry.place);
    else if (!entry.isDirectory || entry.kind != InputKind::Ignored)
      add(entry.kind, entry.shown, entry.place);
    return entry.kind == InputKind::Directory || copiesAll;
  }

  void addLink(const FolderEntry& entry) {
    const std::string& place = entry.place;
    const std::string target = canonicalPath(place);
    const bool inside = inputs_.covers(target) || namedFiles_.contains(target);
    Input& link = add(InputKind::Link, entry.shown, place);
    if (!inside)
      inputs_.linkedOutside.push_back(target);
    if (inside && !entry.isExcluded && isSourceName(place) && !fs::exists(target))
      inputs_.omissions.push_back({Omission::Reason::BrokenLink, entry.shown});
    if (!inside && !entry.isExcluded) {
      link.leadsOut = isSourceName(place);
      if (fs::is_directory(target) || isBuildName(place))
        inputs_.omissions.push_back({Omission::Reason::Link, entry.shown});
    }
    std::error_code error;
    const std::filesystem::path written = std::filesystem::read_symlink(place, error);
    std::string& linkTarget = link.linkTarget;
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
  llvm::StringSet<> namedFiles_;
};

} // namespace

bool Inputs::covers(StringRef canonicalPath) const {
  return llvm::any_of(roots, [&](const std::string& root) { return contains(root, canonicalPath); });
}

bool Inputs::isBehindLink(StringRef canonicalPath) const {
  return !covers(canonicalPath) && llvm::any_of(linkedOutside, [&](const std::string& target) {
    return contains(target, canonicalPath);
  });
}

Expected<Inputs> discoverInputs(const Settings& settings) { return Discovery(settings).run(); }

} // namespace hipshift
