#include "project/destinations.h"

#include "base/paths.h"
#include "catalog/shims.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <filesystem>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

class Planner {
public:
  Planner(const Settings& settings, Inputs& inputs)
      : settings_(settings), inputs_(inputs), destination_(settings.destination),
        outputRoot_(destination_ == Destination::Directory ? canonicalPath(settings.output) : "") {
    if (destination_ == Destination::Directory && !inputs.roots.empty())
      std::tie(inputs.top, inputs.outputTop) = std::pair(commonDirectory(settings.inputs), outputRoot_);
    for (const Input& input : inputs.entries)
      kinds_[input.canonical] = input.kind;
  }

  Error run() {
    for (Input& input : inputs_.entries) {
      input.output = outputFor(input);
      input.outputPlace = placeOf(input);
      if (input.isPortable())
        placeShims(input);
      if (Error error =
              input.output.empty() || destination_ == Destination::InPlace ? Error::success() : claim(input))
        return error;
    }
    for (PythonProject& project : inputs_.pythonProjects) {
      if (const std::string manifest = joinPath(project.folder, kManifestName); !fs::exists(manifest))
        project.newManifest = portedPlace(manifest);
    }
    std::vector<std::string> others{settings_.gate.newBaseline, settings_.timeTrace};
    for (const ReportFile& report : settings_.reports)
      others.push_back(report.path);
    for (const std::string& name : others) {
      if (Error error = name.empty() || name == "-" ? Error::success() : claimForReport(name))
        return error;
    }
    return Error::success();
  }

private:
  std::string outputFor(const Input& input) const {
    switch (destination_) {
    case Destination::Beside:
      return input.path + ".hip";
    case Destination::File:
      return settings_.output;
    case Destination::InPlace:
      return input.path;
    case Destination::Directory:
      if (inputs_.roots.empty())
        return joinPath(settings_.output, path::filename(input.path)) + ".hip";
      return joinPath(settings_.output, relativePath(inputs_.top, input.canonical));
    case Destination::Text:
    case Destination::Nowhere:
      break;
    }
    return {};
  }

  std::string placeOf(const Input& input) const {
    if (destination_ == Destination::Directory)
      return absolutePath(inputs_.roots.empty() ? path::filename(input.output).str()
                                                : relativePath(inputs_.top, input.canonical),
                          outputRoot_);
    if (destination_ == Destination::Beside)
      return canonicalEntry(input.output);
    return destination_ == Destination::File ? canonicalPath(input.output) : input.canonical;
  }

  std::string portedPlace(StringRef canonical) const {
    return inputs_.top.empty() ? canonical.str()
                               : absolutePath(relativePath(inputs_.top, canonical), outputRoot_);
  }

  /// Empty if the input is in no project of Python's.
  StringRef pythonHomeOf(const Input& input) const {
    StringRef best;
    // An inner project comes after the one around it.
    for (const PythonProject& project : inputs_.pythonProjects) {
      for (const StringRef home : project.shimHomes) {
        const bool isOnly = project.shimHomes.size() == 1;
        best = contains(isOnly ? project.folder : home, input.canonical) ? home : best;
      }
    }
    return best;
  }

  void placeShims(Input& input) const {
    std::error_code ignored;
    if (destination_ == Destination::Text ||
        (destination_ == Destination::File && std::filesystem::is_other(input.output, ignored)))
      return;
    const bool moves = destination_ != Destination::InPlace && destination_ != Destination::Nowhere;
    const std::string folder = path::parent_path(input.outputPlace).str();
    std::string top = destination_ == Destination::Directory ? outputRoot_ : folder;
    for (const std::string& root : inputs_.roots) {
      if (!moves && contains(root, top))
        top = root;
    }
    if (const StringRef home = pythonHomeOf(input); !home.empty())
      top = portedPlace(home);
    input.shimDirectory = joinPath(top, kShimFolder);
    input.shimPrefix = relativePath(folder, input.shimDirectory);
  }

  Error claim(const Input& input) {
    const std::string& place = input.outputPlace;
    if (destination_ == Destination::Beside && fs::is_symlink_file(place))
      return failure(input.output, "a link leads from here to " + canonicalPath(place) +
                                       ", and no port is written through it");
    if (kinds_.contains(place) && (input.kind != InputKind::Directory || kinds_.at(place) != input.kind))
      return failure(input.output, "the output would replace an input; use --inplace for that");
    if (const auto [other, isNew] = writers_.try_emplace(place, input.path); !isNew)
      return failure(input.output, "both " + other->second + " and " + input.path + " would be written here");
    return Error::success();
  }

  /// A pull request can put a link where CI is known to write its report.
  Error claimForReport(const std::string& name) {
    const std::string checkout = patchRoot(settings_.inputs);
    const std::string absolute = absolutePath(name);
    for (StringRef part = absolute; !part.empty(); part = path::parent_path(part)) {
      const std::string entry = canonicalEntry(part);
      if (fs::is_symlink_file(part) && contains(checkout, entry) &&
          (part == absolute || inputs_.covers(entry)) && checkout != "/")
        return failure(name,
                       shownPath(entry) + " is a link in the project, and nothing is written through it");
    }
    const std::string place = canonicalPath(name);
    const bool isDevice = fs::exists(place) && !fs::is_regular_file(place);
    if ((kinds_.contains(place) && kinds_.at(place) == InputKind::Source) ||
        (!isDevice && writers_.contains(place)))
      return failure(name, "the report would replace a file of the project, or another report");
    writers_.try_emplace(place, name);
    return Error::success();
  }

  const Settings& settings_;
  Inputs& inputs_;
  const Destination destination_;
  const std::string outputRoot_;
  llvm::StringMap<InputKind> kinds_;
  llvm::StringMap<std::string> writers_;
};

} // namespace

Error assignOutputs(const Settings& settings, Inputs& inputs) { return Planner(settings, inputs).run(); }

} // namespace hipshift
