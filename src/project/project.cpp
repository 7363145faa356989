#include "project/project.h"

#include "base/digest.h"
#include "base/paths.h"
#include "base/source_text.h"
#include "build/model.h"
#include "catalog/shims.h"
#include "lex/launch_syntax.h"
#include "project/amd_path.h"
#include "project/claims.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

bool looksLikeCuda(StringRef word) {
  const Catalog& catalog = Catalog::builtIn();
  const ApiName* name = catalog.find(word);
  return (name != nullptr && (name->needsPorting() || name->kind == "device_type")) ||
         catalog.libraryByPrefix(word) != nullptr || word == "cuda" || isCudaKeyword(word);
}

void survey(ProjectFile& file) {
  const SourceFile& source = file.source;
  file.markers =
      findMarkers(source.text, {"//", "/*"}, [&](Offset offset) { return !isInToken(source, offset); });
  for (const Directive& directive : source.directives) {
    if (directive.kind == DirectiveKind::Include && !directive.name.text.empty()) {
      file.inclusions.push_back({&directive, {}});
      file.mentionsCuda |= file.inclusions.back().apiHeader() != nullptr;
    }
  }
  for (const Passage* passage : source.passages()) {
    const auto isPlainCode = [&](const Token& token) {
      return passage == &source.code && !source.isConditional(token.begin);
    };
    for (const LaunchSyntax& launch : findLaunches(passage->tokens)) {
      file.mentionsCuda = true;
      file.hasCudaSyntax |= launch.hasParameters() && isPlainCode(passage->tokens[launch.open]);
    }
    for (const Token& token : passage->tokens) {
      if (!token.isWord())
        continue;
      file.mentionsCuda = file.mentionsCuda || looksLikeCuda(token.text);
      file.hasCudaSyntax |= token.is("__global__") && isPlainCode(token);
      file.testsPass |= namesDevicePass(token.text);
      file.testsHip |= token.text.starts_with("__HIP");
    }
  }
}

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

/// The rules for `#if` take time by the square of these.
Error checkNesting(const SourceFile& source) {
  constexpr std::size_t kDeepest = 256;
  constexpr unsigned kMostBranches = 2048;
  std::vector<unsigned> branches;
  for (const Directive& directive : source.directives) {
    if (directive.kind == DirectiveKind::If)
      branches.push_back(0);
    else if (directive.kind == DirectiveKind::Endif && !branches.empty())
      branches.pop_back();
    else if (directive.kind == DirectiveKind::Else && !branches.empty() && ++branches.back() == kMostBranches)
      return failure("an #if has more than the limit of " + Twine(kMostBranches) + " branches");
    if (branches.size() > kDeepest)
      return failure("#if nests deeper than the limit of " + Twine(kDeepest));
  }
  return Error::success();
}

class Loader {
public:
  Loader(const Inputs& inputs, const Settings& settings, BuildModel build)
      : inputs_(inputs), settings_(settings), build_(std::move(build)), claims_(settings) {}

  Expected<Project> run() {
    if (Error error = loadSources())
      return error;
    std::vector<Unit> candidates;
    for (FileId id = 0, count = project_.files.size(); id < count; ++id) {
      const ProjectFile& file = project_.files[id];
      if (!isUnitName(file.path) && !build_.databaseLists(file.canonical))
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
    findVendorText(project_);
    findFilesInHip(project_);
    project_.namedCapabilities = build_.namedCapabilities();
    return std::move(project_);
  }

private:
  Error loadSources() {
    for (const Input& input : inputs_.entries) {
      if (input.leadsOut)
        project_.skipped.push_back({&input, "a link to a file outside the paths given"});
      if (!input.isPortable())
        continue;
      inputByPath_[input.canonical] = &input;
      inputsByName_[path::filename(input.canonical)].push_back(&input);
    }
    for (const Input& input : inputs_.entries) {
      if (input.kind != InputKind::Source)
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
    ProjectFile& file = project_.files.emplace_back(project_.files.size(), std::move(*text));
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
    return project_.idByCanonicalPath[canonical] = file.id();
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
    if (found || build_.hasDatabase() || (angled && Catalog::builtIn().findHeader(name) != nullptr))
      return found;
    if (const std::optional<std::string> directory = guessDirectory(includer, name)) {
      found = search(*directory, false);
      if (!llvm::is_contained(unit.guessedDirectories, *directory))
        unit.guessedDirectories.push_back(*directory);
    }
    return found;
  }

  /// With no database: the folder that makes the name lead to the nearest input.
  std::optional<std::string> guessDirectory(const ProjectFile& includer, StringRef name) const {
    std::optional<std::string> best;
    const auto found = inputsByName_.find(path::filename(name));
    if (found == inputsByName_.end())
      return best;
    const auto nearness = [&](StringRef directory) {
      return commonDirectory(directory, includer.canonical).size();
    };
    for (const Input* input : found->second) {
      StringRef directory = input->canonical;
      if (directory.consume_back(name) && directory.consume_back("/") && input != includer.input &&
          (!best || nearness(directory) > nearness(*best)))
        best = directory.str();
    }
    return best;
  }

  /// A toolkit's headers are replaced by the built-in declarations, or by `--cuda-path`.
  bool holdsVendorHeaders(const std::string& directory) {
    const auto [known, isNew] = vendorDirectories_.try_emplace(directory, false);
    if (isNew && !inputs_.covers(canonicalPath(directory))) {
      known->second = llvm::any_of(
          std::array{"cuda_runtime_api.h", "hip/hip_runtime.h", "thrust/version.h", "cublas_v2.h", "stdio.h"},
          [&](StringRef marker) { return fs::exists(joinPath(directory, marker)); });
    }
    return known->second;
  }

  Error makeUnits(FileId main, std::vector<Unit>& units) {
    for (CompileFlags& flags : build_.flagsFor(project_.files[main].canonical)) {
      if (Error error = addArguments(flags, settings_.compilerArguments, absolutePath(".")))
        return error;
      const auto isVendors = [&](const std::string& directory) { return holdsVendorHeaders(directory); };
      llvm::erase_if(flags.includeDirectories, isVendors);
      llvm::erase_if(flags.systemDirectories, isVendors);
      Unit& unit = units.emplace_back(
          Unit{.main = main, .flags = std::move(flags), .guessedDirectories = {}, .files = {main}});
      followIncludes(unit);
      for (const FileId id : unit.files)
        unit.mentionsCuda |= project_.files[id].mentionsCuda;
      const ProjectFile& file = project_.files[main];
      unit.isListed = build_.databaseLists(file.canonical);
      unit.flags.cuda |= isCudaName(file.path) || (!unit.isListed && needsCudaCompiler(unit));
      unit.mentionsCuda |= unit.flags.cuda;
      unit.isC = !unit.flags.cuda && path::extension(file.path) == ".c";
    }
    return Error::success();
  }

  /// A `.cpp` file may be compiled with `-x cu`, and a header's includer is not known.
  bool needsCudaCompiler(const Unit& unit) const {
    const ProjectFile& file = project_.files[unit.main];
    return file.hasCudaSyntax || (!isUnitName(file.path) && file.mentionsCuda);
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
  const BuildModel build_;
  const Claims claims_;
  Project project_;
  llvm::StringMap<const Input*> inputByPath_;
  llvm::StringMap<std::vector<const Input*>> inputsByName_;
  /// Empty where there is no file.
  llvm::StringMap<std::string> canonicalByPath_;
  llvm::StringMap<bool> vendorDirectories_;
};

} // namespace

bool Project::related(FileId first, FileId second) const {
  const auto [fewer, more] = std::minmax({&files[first].units, &files[second].units},
                                         [](const auto* a, const auto* b) { return a->size() < b->size(); });
  return llvm::any_of(*fewer, [&](UnitId unit) { return llvm::binary_search(*more, unit); });
}

bool Project::isCompiledAsC(FileId file) const {
  return llvm::any_of(files[file].units, [&](UnitId unit) { return units[unit].isC; });
}

void Project::forEachWord(llvm::function_ref<void(TokenRef)> visit) const {
  for (const ProjectFile& file : files) {
    for (const Passage* passage : file.source.passages()) {
      for (TokenRef token{passage, 0}; token.index < passage->tokens.size(); ++token.index) {
        if (token->isWord())
          visit(token);
      }
    }
  }
}

Expected<Project> loadProject(const Inputs& inputs, const Settings& settings) {
  Expected<BuildModel> build = BuildModel::read(inputs, settings);
  if (!build)
    return build.takeError();
  return Loader(inputs, settings, std::move(*build)).run();
}

bool namesDevicePass(StringRef word) {
  return Token{.text = word}.is("__CUDA_ARCH__", "__HIP_DEVICE_COMPILE__", "HIPSHIFT_CUDA_ARCH",
                                "HIPSHIFT_DEVICE_ARCH", "CUB_PTX_ARCH");
}

bool isCudaKeyword(StringRef word) {
  return Token{.text = word}.is("__global__", "__device__", "__host__", "__shared__", "__constant__",
                                "__managed__", "__forceinline__", "__noinline__", "__launch_bounds__",
                                "__align__", "threadIdx", "blockIdx", "blockDim", "gridDim", "dim3");
}

} // namespace hipshift
