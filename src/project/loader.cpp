// Reads the sources and the headers that they include, and makes units of them.

#include "base/digest.h"
#include "base/paths.h"
#include "base/source_text.h"
#include "both_vendors/guards.h"
#include "both_vendors/tree.h"
#include "build/model.h"
#include "catalog/shims.h"
#include "catalog/toolkit_path.h"
#include "project/amd_path.h"
#include "project/claims.h"
#include "project/lagging_path.h"
#include "project/other_back_ends.h"
#include "project/other_sources.h"
#include "project/project.h"
#include "project/quiet_files.h"
#include "project/survey.h"
#include "project/templates.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

bool holdsCudaNames(const ProjectFile& file) {
  const Catalog& catalog = Catalog::builtIn();
  return llvm::any_of(file.inclusions,
                      [](const Inclusion& each) {
                        return each.apiHeader() != nullptr && each.apiHeader()->hip != each.apiHeader()->cuda;
                      }) ||
         llvm::any_of(file.source.code.tokens, [&](const Token& token) {
           const ApiName* name =
               catalog.libraryByPrefix(token.text) != nullptr ? catalog.find(token.text) : nullptr;
           return name != nullptr && name->isRenamed();
         });
}

/// A file is HIP if it includes ROCm's headers for every vendor, or has no CUDA and is read with one that
/// does.
void findFilesInHip(Project& project) {
  std::vector<bool> unitHasHip(project.units.size());
  for (ProjectFile& file : project.files) {
    file.isHip = llvm::any_of(file.inclusions, [&](const Inclusion& each) {
      return each.isShim() || (each.targets.empty() && Catalog::builtIn().isHipHeader(each.name()) &&
                               !file.isForAmdOnly(each.directive->begin));
    });
    for (const UnitId unit : file.units)
      unitHasHip[unit] = unitHasHip[unit] || file.isHip;
  }
  for (ProjectFile& file : project.files) {
    file.isHip |= !file.units.empty() &&
                  llvm::all_of(file.units, [&](UnitId unit) { return unitHasHip[unit]; }) &&
                  !holdsCudaNames(file);
  }
}

class Loader {
public:
  Loader(const Inputs& inputs, const Settings& settings, const BuildModel& build,
         ArrayRef<OtherSource> others, llvm::StringSet<> leftOut, llvm::StringMap<LaggingText> lagging)
      : inputs_(inputs), settings_(settings), build_(build), leftOut_(std::move(leftOut)),
        lagging_(std::move(lagging)), claims_(settings) {
    for (const OtherSource& other : others) {
      othersByPath_[other.input->canonical].push_back(&other);
      othersByName_[path::filename(other.generated)].push_back(&other);
    }
  }

  Expected<Project> run() {
    if (Error error = loadSources())
      return error;
    std::vector<Unit> candidates;
    for (FileId id = 0, count = project_.files.size(); id < count; ++id) {
      const ProjectFile& file = project_.files[id];
      if (!isUnitName(compiledName(file)) && !build_.databaseLists(file.canonical))
        continue;
      if (Error error = makeUnits(id, candidates))
        return error;
    }
    adoptOutermost(candidates);
    candidates.clear();
    for (FileId id = 0, count = project_.files.size(); id < count; ++id) {
      if (Error error = project_.files[id].units.empty() ? makeUnits(id, candidates) : Error::success())
        return error;
    }
    for (Unit& header : candidates)
      header.isHeader = true;
    adoptOutermost(candidates);
    for (const FileId id : findOutlinesInUse(project_, namesakes_)) {
      if (Error error = loadWhole(project_.files[id]))
        return error;
    }
    findVendorText(project_);
    findFilesInHip(project_);
    for (const Input& input :
         inputs_.pythonProjects.empty() ? ArrayRef<Input>() : ArrayRef(inputs_.entries)) {
      if (input.isExtensionScript || (input.kind == InputKind::OtherFile && isBuildName(input.path)))
        project_.shimDirectoriesOfBuilds.insert(input.shimDirectory);
    }
    project_.usesTorch = llvm::any_of(project_.units, std::mem_fn(&Unit::usesTorch));
    project_.namedCapabilities = build_.namedCapabilities();
    return std::move(project_);
  }

private:
  const OtherSource* otherSourceAt(StringRef canonical) const {
    const auto found = othersByPath_.find(canonical);
    return found == othersByPath_.end() ? nullptr : found->second.front();
  }

  /// The name that tells the file's language.
  StringRef compiledName(const ProjectFile& file) const {
    const OtherSource* other = otherSourceAt(file.canonical);
    return other != nullptr ? other->generated : file.path;
  }

  Error loadSources() {
    for (const Input& input : inputs_.entries) {
      if (input.leadsOut)
        project_.skipped.push_back({&input, "a link to a file outside the paths given"});
      if (!input.isPortable() || isGeneratedHeader(input.canonical))
        continue;
      inputByPath_[input.canonical] = &input;
      inputsByName_[path::filename(input.canonical)].push_back(&input);
    }
    for (const Input& input : inputs_.entries) {
      const OtherSource* other = otherSourceAt(input.canonical);
      if ((input.kind != InputKind::Source && (other == nullptr || !other->isForGpu)) ||
          leftOut_.contains(input.canonical))
        continue;
      Error error = load(input.canonical).takeError();
      if (error && input.named)
        return failure(input.path, llvm::toString(std::move(error)));
      if (error)
        project_.skipped.push_back({&input, llvm::toString(std::move(error))});
    }
    return Error::success();
  }

  /// Nothing for a shim that an earlier port wrote.
  Expected<std::optional<FileId>> load(const std::string& canonical) {
    if (isGeneratedHeader(canonical))
      return std::nullopt;
    Expected<std::string> text = readSourceText(canonical);
    if (!text)
      return text.takeError();
    if (const bool isReleased = isShimText(*text);
        isReleased || (isShimPath(canonical) && hasShimHeading(*text))) {
      const Input* input = inputByPath_.lookup(canonical);
      if (project_.shims.insert(canonical).second && !isReleased && input != nullptr)
        project_.editedShims.push_back(input);
      return std::nullopt;
    }
    GuardedText parts = takeApart(*text);
    ProjectFile& file = project_.files.emplace_back(
        project_.files.size(), withoutPath(std::move(parts.cuda), lagging_.lookup(canonical)));
    file.laggingTests = lagging_.lookup(canonical).tests;
    if (file.source.text != *text)
      file.savedText = std::move(*text);
    if (Error error = checkNesting(file.source)) {
      project_.files.pop_back();
      return error;
    }
    file.canonical = canonical;
    file.digest = digestOf(file.source.text);
    file.input = inputByPath_.lookup(canonical);
    file.path = file.input != nullptr ? file.input->path : canonical;
    file.isBehindLink = file.input == nullptr && inputs_.isBehindLink(canonical);
    survey(file);
    file.claimed = claims_.in(file.source);
    for (const Placeholder& placeholder : findPlaceholders(file.source))
      file.claimed.push_back({placeholder.name.begin, placeholder.name.end});
    llvm::sort(file.claimed);
    file.claimed.erase(llvm::unique(file.claimed), file.claimed.end());
    if (mayOutline_ && otherSourceAt(canonical) == nullptr && isQuiet(file)) {
      namesakes_[file.id()] = findNamesakes(file.source);
      const Extent extent{file.source.text.size(), Lines(file.source.text).count()};
      replaceText(file, outlineOf(file.source));
      file.whole = extent;
    }
    return project_.idByCanonicalPath[canonical] = file.id();
  }

  /// For a quiet file, whose outline has the same inclusions as its whole text.
  static void replaceText(ProjectFile& file, std::string text) {
    const FileId id = file.id();
    auto kept = std::tuple(file.path, file.canonical, file.digest, file.input, file.units);
    const std::vector<Inclusion> inclusions = std::move(file.inclusions);
    // Tokens point into the file, which therefore cannot be assigned to.
    std::destroy_at(&file);
    std::construct_at(&file, id, std::move(text));
    std::tie(file.path, file.canonical, file.digest, file.input, file.units) = std::move(kept);
    findInclusions(file);
    for (auto [inclusion, old] : llvm::zip(file.inclusions, inclusions))
      inclusion.targets = old.targets;
  }

  static Error loadWhole(ProjectFile& file) {
    std::string text = llvm::expectedToOptional(readSourceText(file.canonical)).value_or("");
    if (digestOf(text) != file.digest)
      return failure(file.path, "changed while it was being ported; nothing was written");
    replaceText(file, std::move(text));
    return Error::success();
  }

  /// The file at a path, loaded now if need be. Of system folders, only inputs belong to the project.
  std::optional<FileId> fileAt(const std::string& place, bool system) {
    const auto [canonical, isNew] = canonicalByPath_.try_emplace(place);
    if (isNew && fs::is_regular_file(place))
      canonical->second = canonicalPath(place);
    if (canonical->second.empty() || (system && !inputByPath_.contains(canonical->second)))
      return std::nullopt;
    if (const auto known = project_.idByCanonicalPath.find(canonical->second);
        known != project_.idByCanonicalPath.end())
      return known->second;
    const std::optional<FileId> loaded =
        llvm::expectedToOptional(load(canonical->second)).value_or(std::nullopt);
    if (!loaded)
      canonical->second.clear();
    return loaded;
  }

  std::optional<FileId> resolve(const ProjectFile& includer, StringRef name, bool angled, Unit& unit) {
    // The port must not depend on whether the toolkit is installed there.
    if (withoutToolkitFolder(name) != name && Catalog::builtIn().findHeader(name) != nullptr)
      return std::nullopt;
    // A header that includes its own name wraps the next one of that name.
    const auto search = [&](ArrayRef<std::string> directories, bool system) -> std::optional<FileId> {
      for (const std::string& directory : directories) {
        const std::optional<FileId> found = fileAt(absolutePath(name, directory), system);
        if (found && found != includer.id())
          return found;
      }
      return std::nullopt;
    };
    std::optional<FileId> found;
    if (!angled)
      found = search(path::parent_path(includer.canonical).str(), false);
    if (!found)
      found = search(unit.flags.includeDirectories, false);
    if (!found)
      found = search(unit.flags.systemDirectories, true);
    const ApiHeader* toolkits = found ? nullptr : Catalog::builtIn().findHeader(name);
    const bool isSpelledRight = toolkits != nullptr && name.starts_with(toolkits->cuda.rtrim('*'));
    if (found || (angled && isSpelledRight))
      return found;
    const std::optional<std::string> directory =
        build_.hasDatabase() ? std::nullopt : guessDirectory(includer, name);
    const Input* standIn = findGenerator(includer, name);
    if (standIn == nullptr && !directory &&
        (name.contains('\\') || (toolkits != nullptr && !angled && !isSpelledRight)))
      standIn = findAsWindowsWould(includer, name);
    if (standIn != nullptr &&
        (!directory || nearness(standIn->canonical, includer) > nearness(*directory, includer)))
      return fileAt(standIn->canonical, false);
    if (directory) {
      found = search(*directory, false);
      if (!llvm::is_contained(unit.guessedDirectories, *directory))
        unit.guessedDirectories.push_back(*directory);
    }
    return found;
  }

  static std::size_t nearness(StringRef path, const ProjectFile& includer) {
    return commonDirectory(path, includer.canonical).size();
  }

  /// The input that the build makes the header from. Of several, the port is about the one for the GPU.
  const Input* findGenerator(const ProjectFile& includer, StringRef name) const {
    const auto found = othersByName_.find(path::filename(name));
    if (found == othersByName_.end())
      return nullptr;
    // `<boost/config.hpp>` is not made from the project's `config.hpp.in`.
    const std::string folder = ("/" + path::filename(path::parent_path(name)) + "/").str();
    const auto rank = [&](const OtherSource* each) {
      const StringRef suffix = path::extension(each->input->canonical);
      return std::tuple(nearness(each->input->canonical, includer), each->isForGpu,
                        suffix.contains_insensitive("cu") || suffix.contains_insensitive("nv"));
    };
    const OtherSource* best = nullptr;
    for (const OtherSource* each : found->second) {
      const bool fits = folder == "//" || name.starts_with(".") ||
                        StringRef("/" + each->generated + each->input->canonical).contains(folder);
      if (fits && each->input != includer.input && (best == nullptr || rank(each) > rank(best)))
        best = each;
    }
    return best != nullptr ? best->input : nullptr;
  }

  /// The nearest input whose path ends in the name, but for its case and its backslashes.
  const Input* findAsWindowsWould(const ProjectFile& includer, StringRef name) const {
    llvm::SmallVector<StringRef> parts;
    llvm::SplitString(name.ltrim("./\\"), parts, "/\\");
    const std::string tail = "/" + llvm::join(parts, "/");
    const Input* best = nullptr;
    for (const Input& input : inputs_.entries) {
      if (input.isPortable() && &input != includer.input &&
          StringRef(input.canonical).ends_with_insensitive(tail) &&
          (best == nullptr || nearness(input.canonical, includer) > nearness(best->canonical, includer)))
        best = &input;
    }
    return best;
  }

  /// With no database: the folder that makes the name lead to the nearest input.
  std::optional<std::string> guessDirectory(const ProjectFile& includer, StringRef name) {
    const auto [below, isNew] = inputsBelow_.try_emplace(name);
    const auto directoryOf = [&](const Input* input) {
      return StringRef(input->canonical).drop_back(name.size() + 1);
    };
    for (const Input* input :
         isNew ? inputsByName_.lookup(path::filename(name)) : std::vector<const Input*>()) {
      if (!StringRef(input->canonical).ends_with(("/" + name).str()))
        continue;
      for (StringRef folder = directoryOf(input); !folder.empty(); folder = path::parent_path(folder))
        below->second[folder].push_back(input);
    }
    for (StringRef folder = includer.canonical; !below->second.empty() && !folder.empty();
         folder = path::parent_path(folder)) {
      for (const Input* input : below->second[folder]) {
        if (input != includer.input)
          return directoryOf(input).str();
      }
    }
    return std::nullopt;
  }

  /// A toolkit's headers are replaced by the built-in declarations, or by `--cuda-path`.
  bool holdsVendorHeaders(const std::string& directory) {
    const auto [known, isNew] = vendorDirectories_.try_emplace(directory, false);
    if (isNew && !inputs_.covers(canonicalPath(directory))) {
      known->second = llvm::any_of(std::array{"cuda_runtime_api.h", "hip/hip_runtime.h", "thrust/version.h",
                                              "cublas_v2.h", "stdio.h", "torch/extension.h", "torch/torch.h"},
                                   [&](StringRef marker) { return fs::exists(joinPath(directory, marker)); });
    }
    return known->second;
  }

  /// A template is a unit for each time that it is filled in.
  Error makeUnits(FileId main, std::vector<Unit>& units) {
    const std::vector<const OtherSource*> uses = othersByPath_.lookup(project_.files[main].canonical);
    for (const OtherSource* use : uses) {
      if (Error error = makeUnits(main, use, units))
        return error;
    }
    return uses.empty() ? makeUnits(main, nullptr, units) : Error::success();
  }

  void addValuesOfTemplates(Unit& unit, const OtherSource* use) const {
    for (const FileId id : unit.files) {
      const ProjectFile& file = project_.files[id];
      if (const OtherSource* other = id == unit.main ? use : otherSourceAt(file.canonical))
        llvm::append_range(unit.flags.macros, macrosOfTemplate(file.source, other->values));
    }
  }

  Error makeUnits(FileId main, const OtherSource* use, std::vector<Unit>& units) {
    const ProjectFile& file = project_.files[main];
    const StringRef name = use != nullptr ? use->generated : file.path;
    const bool isListed = build_.databaseLists(file.canonical);
    const std::string compiled = use == nullptr || isListed
                                     ? file.canonical
                                     : joinPath(path::parent_path(file.canonical), path::filename(name));
    for (CompileFlags& flags : build_.flagsFor(compiled)) {
      if (Error error = addArguments(flags, settings_.compilerArguments, absolutePath(".")))
        return error;
      const auto isVendors = [&](const std::string& directory) { return holdsVendorHeaders(directory); };
      llvm::erase_if(flags.includeDirectories, isVendors);
      llvm::erase_if(flags.systemDirectories, isVendors);
      Unit& unit = units.emplace_back(
          Unit{.main = main, .flags = std::move(flags), .guessedDirectories = {}, .files = {main}});
      followIncludes(unit);
      for (const FileId id : unit.files) {
        unit.mentionsCuda |= project_.files[id].mentionsCuda;
        unit.usesTorch |= project_.files[id].includesTorch;
      }
      addValuesOfTemplates(unit, use);
      unit.isListed = isListed;
      unit.flags.cuda |= isCudaName(name) || (!unit.isListed && needsCudaCompiler(unit));
      unit.mentionsCuda |= unit.flags.cuda;
      unit.isC = !unit.flags.cuda && path::extension(name) == ".c";
      unit.mayBeSpared = unit.mentionsCuda && !unit.flags.cuda && !unit.usesTorch && !file.mentionsCuda &&
                         isUnitName(name) && build_.hasStepFor(compiled);
    }
    return Error::success();
  }

  /// A `.cpp` file may be compiled with `-x cu`, and a header's includer is not known.
  bool needsCudaCompiler(const Unit& unit) const {
    const ProjectFile& file = project_.files[unit.main];
    return file.hasCudaSyntax || (!isUnitName(compiledName(file)) && file.mentionsCuda);
  }

  void followIncludes(Unit& unit) {
    llvm::DenseSet<FileId> reached{unit.main};
    const auto reach = [&](std::optional<FileId> id) {
      if (id && reached.insert(*id).second)
        unit.files.push_back(*id);
    };
    for (const std::string& name : unit.flags.forcedIncludes)
      reach(resolve(project_.files[unit.main], name, /*angled=*/false, unit));
    unit.forced.assign(unit.files.begin() + 1, unit.files.end());
    for (std::size_t next = 0; next < unit.files.size(); ++next) {
      ProjectFile& file = project_.files[unit.files[next]];
      for (Inclusion& inclusion : file.inclusions) {
        const std::optional<FileId> target =
            resolve(file, inclusion.name(), inclusion.directive->angled, unit);
        if (target && !llvm::is_contained(inclusion.targets, *target))
          inclusion.targets.push_back(*target);
        reach(target);
      }
    }
  }

  /// A file that another includes is parsed there, unless the database compiles it too.
  void adoptOutermost(std::vector<Unit>& candidates) {
    llvm::DenseSet<FileId> included;
    for (const Unit& unit : candidates)
      included.insert_range(llvm::drop_begin(unit.files));
    const auto isInner = [&](const Unit& unit) { return included.contains(unit.main) && !unit.isListed; };
    // What is left after the outer ones is files that only include each other.
    for (const bool inner : {false, true}) {
      for (const Unit& unit : candidates) {
        if (isInner(unit) != inner || (inner && !project_.files[unit.main].units.empty()))
          continue;
        for (const FileId id : unit.files)
          project_.files[id].units.push_back(project_.units.size());
        project_.units.push_back(unit);
      }
    }
  }

  const Inputs& inputs_;
  const Settings& settings_;
  const BuildModel& build_;
  const llvm::StringSet<> leftOut_;
  const llvm::StringMap<LaggingText> lagging_;
  const Claims claims_;
  /// These two copy every source from memory.
  const bool mayOutline_ = !settings_.verify && !settings_.backupUnchanged;
  Project project_;
  llvm::DenseMap<FileId, std::vector<const HipGlobal*>> namesakes_;
  llvm::StringMap<const Input*> inputByPath_;
  llvm::StringMap<std::vector<const Input*>> inputsByName_;
  /// For an included name, and then a folder: the inputs that the name leads to from that folder or one below
  /// it.
  llvm::StringMap<llvm::DenseMap<StringRef, std::vector<const Input*>>> inputsBelow_;
  llvm::StringMap<std::vector<const OtherSource*>> othersByPath_;
  /// By the name of what they generate.
  llvm::StringMap<std::vector<const OtherSource*>> othersByName_;
  /// Empty where there is no file.
  llvm::StringMap<std::string> canonicalByPath_;
  llvm::StringMap<bool> vendorDirectories_;
};

} // namespace

Expected<Project> loadProject(const Inputs& inputs, const Settings& settings) {
  Expected<BuildModel> build = BuildModel::read(inputs, settings);
  if (!build)
    return build.takeError();
  const std::vector<OtherSource> others = findOtherSources(inputs, *build);
  Expected<Project> project = Loader(inputs, settings, *build, others, {}, {}).run();
  llvm::StringSet<> leftOut = project ? findOtherBackEnds(inputs, *project) : llvm::StringSet<>();
  LaggingPath lagging = project ? findLaggingPath(*project) : LaggingPath();
  leftOut.insert_range(lagging.headers);
  if (project && (!leftOut.empty() || !lagging.texts.empty())) {
    *project = {};
    project = Loader(inputs, settings, *build, others, std::move(leftOut), std::move(lagging.texts)).run();
  }
  if (project) {
    project->words = WordIndex(project->sources());
    project->build = std::make_shared<BuildModel>(std::move(*build));
  }
  return project;
}

} // namespace hipshift
