#include "verify/verify.h"

#include "base/workers.h"
#include "edit/lines.h"
#include "plan/parse.h"
#include "project/templates.h"
#include "verify/compile_cache.h"
#include "verify/second_opinion.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>

#include <set>
#include <sys/resource.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;

constexpr FindingKind kCompileError{
    "compile-error", Severity::Error,
    "mend the line, or pass the -I, -D or -p that it needs; --diff shows its port"};
constexpr std::chrono::seconds kMostTime{900};
constexpr std::uint64_t kMostMebibytes = 16384;

class Verifier {
public:
  Verifier(const Settings& settings, const Project& project, const ScratchPort& port, MergedChanges& changes)
      : settings_(settings), project_(project), port_(port), changes_(changes) {}

  std::vector<std::string> commandFor(const std::string& compiler, const Unit& unit,
                                      ArrayRef<std::string> targets) const {
    const std::string rocm = canonicalPath(settings_.rocmPath);
    std::vector<std::string> command{compiler,
                                     "-c",
                                     "-o/dev/null",
                                     "-O1",
                                     "-w",
                                     "-fno-color-diagnostics",
                                     "-fno-crash-diagnostics",
                                     "-Xclang",
                                     "-fno-diagnostics-use-presumed-location"};
    const auto addPlaces = [&](StringRef option, ArrayRef<std::string> directories) {
      for (const std::string& directory : directories) {
        for (const std::string& place : port_.placesOf(directory))
          llvm::append_values(command, option.str(), place);
      }
    };
    const ProjectFile& main = project_.files[unit.main];
    if (settings_.bothVendors)
      llvm::append_range(command, flagsOfSwitch(main, unit));
    addPlaces("-I", unit.flags.includeDirectories);
    addPlaces("-I", unit.guessedDirectories);
    addPlaces("-isystem", unit.flags.systemDirectories);
    addPlaces("-iquote", llvm::sys::path::parent_path(main.canonical).str());
    // As -isystem, /usr/include would come before the C++ library's wrappers.
    if (rocm != "/usr")
      command.push_back("-isystem" + joinPath(rocm, "include"));
    for (const std::string& name : unit.flags.forcedIncludes) {
      const auto file = project_.idByCanonicalPath.find(canonicalPath(name));
      // Past the driver, which would load a precompiled header that lies beside the file. Joined, and with a
      // folder first, so that no name is read as an option or as `@FILE`.
      const std::string path =
          file != project_.idByCanonicalPath.end() ? port_.pathOf(project_.files[file->second]) : name;
      llvm::append_values(command, "-Xclang", (path.starts_with("/") ? "-include" : "-include./") + path);
    }
    llvm::append_range(command, unit.flags.macros);
    llvm::append_range(command, withoutForcedIncludes(settings_.compilerArguments));
    if (unit.isC) {
      llvm::append_values(command, "-D__HIP_PLATFORM_AMD__", "-xc");
    } else {
      // ROCm 7's libraries need C++17.
      llvm::append_values(command, "-std=gnu++" + std::max<std::string>(unit.flags.standard, "17"),
                          "--rocm-path=" + rocm, "--offload-arch=" + llvm::join(targets, ","), "-xhip");
    }
    command.push_back(port_.pathOf(main));
    return command;
  }

  /// Returns whether the unit failed.
  Expected<bool> read(const Unit& unit, Expected<Compiled> output) {
    FindingKind kind = kCompileError;
    // Any other port can be made again, and must be the same with and without ROCm.
    kind.isMarked = settings_.destination == Destination::InPlace;
    const auto report = [&](Place place, const std::string& message) {
      // Each target's pass repeats the others' errors, and each unit a header's.
      if (reported_.emplace(place, message).second)
        changes_.remarks.push_back({kind, place, "the port does not compile: " + message});
    };
    if (!output) {
      report({unit.main, 0}, "the compiler " + llvm::toString(output.takeError()));
      return true;
    }
    const Compiled& compiled = *output;
    if (compiled.isInstallationBroken)
      return failure(settings_.rocmPath, "cannot verify: " + compiled.errors.front().message);
    llvm::append_range(resolutions, compiled.resolutions);
    bool failed = false;
    for (const CompilerError& error : compiled.errors) {
      if (isLeftToLinker(unit, error.undefinedSymbol))
        continue;
      failed = true;
      const bool isHidden = llvm::any_of(
          error.locations, [&](const CompilerLocation& each) { return port_.isBehindLink(each.path); });
      report(placeOf(error).value_or(Place{unit.main, 0}),
             isHidden ? kErrorBehindLink.str() : port_.withoutScratch(error.message));
    }
    return failed;
  }

  /// Of all units so far.
  std::vector<PortedResolution> resolutions;

private:
  /// What the driver adds in a tree for both vendors.
  std::vector<std::string> flagsOfSwitch(const ProjectFile& main, const Unit& unit) const {
    std::vector<std::string> flags{("-D" + kAmdMacro).str(), "-D__HIP_PLATFORM_AMD__"};
    if (main.input == nullptr || main.input->shimDirectory.empty())
      return flags;
    const std::string folder =
        joinPath(joinPath(llvm::sys::path::parent_path(port_.pathOf(main)), main.input->shimPrefix),
                 kToolkitHeaderFolder);
    flags.push_back("-I" + folder);
    if (!project_.isForHostCompiler(unit))
      llvm::append_values(flags, "-Xclang", "-include" + joinPath(folder, "cuda_runtime.h"));
    return flags;
  }

  /// The unit's flags have them already, at their ported paths.
  static std::vector<std::string> withoutForcedIncludes(ArrayRef<std::string> arguments) {
    std::vector<std::string> kept;
    while (!arguments.empty()) {
      const std::string& argument = arguments.consume_front();
      if (argument == "-include" && !arguments.empty())
        arguments = arguments.drop_front();
      else if (!argument.starts_with("-std="))
        kept.push_back(argument);
    }
    return kept;
  }

  /// Device code that another unit defines, for a build with relocatable device code.
  bool isLeftToLinker(const Unit& unit, StringRef symbol) {
    if (symbol.empty())
      return false;
    StringRef name = symbol.take_until([](char each) { return each == '(' || each == '<'; });
    name = name.substr(name.find_last_of(": ") + 1);
    return llvm::any_of(project_.units, [&](const Unit& other) {
      return other.main != unit.main && llvm::any_of(project_.files[other.main].source.code.tokens,
                                                     [&](const Token& token) { return token.is(name); });
    });
  }

  std::optional<Place> placeOf(const CompilerError& error) const {
    for (const CompilerLocation& location : error.locations) {
      if (const ProjectFile* file = port_.inputAt(location.path)) {
        const ArrayRef<Edit> edits = changes_.edits[file->id()];
        const std::string ported = applyEdits(file->source.text, edits);
        return Place{file->id(),
                     originalOffset(edits, Lines(ported).offsetOf(location.line, location.column))};
      }
    }
    return std::nullopt;
  }

  const Settings& settings_;
  const Project& project_;
  const ScratchPort& port_;
  MergedChanges& changes_;
  std::set<std::pair<Place, std::string>> reported_;
};

/// In a worker. `stem` starts the names of its files.
Compiled runCompiler(std::vector<std::string> command, const std::string& stem) {
  const std::string log = stem + ".log";
  const std::string diagnostics = stem + ".dia";
  ::setenv("TMPDIR", llvm::sys::path::parent_path(stem).str().c_str(), /*replace=*/1);
  // The worker's alarm does not reach the programs that it starts.
  const rlimit processorTime{kMostTime.count(), kMostTime.count()};
  ::setrlimit(RLIMIT_CPU, &processorTime);
  command.insert(std::next(command.begin()), {"--serialize-diagnostics", diagnostics});
  std::string problem;
  const auto run = [&] {
    return llvm::sys::ExecuteAndWait(command.front(), llvm::to_vector_of<StringRef>(command), std::nullopt,
                                     {"", log, log}, 0, 0, &problem);
  };
  Compiled compiled;
  const int status = run();
  if (status == 0)
    return compiled;
  const auto buffer = llvm::MemoryBuffer::getFile(log);
  compiled.errors = readLinkerErrors(buffer ? (*buffer)->getBuffer() : "");
  if (!compiled.errors.empty())
    return compiled;
  compiled.errors = readSerializedErrors(diagnostics);
  const auto isLocated = [](const CompilerError& error) { return !error.locations.empty(); };
  if (compiled.errors.empty()) {
    compiled.errors.push_back({"the compiler stopped with status " + std::to_string(status) + " " + problem});
  } else if (llvm::any_of(compiled.errors, isLocated)) {
    // The others only say that the compiler gave up.
    llvm::erase_if(compiled.errors, std::not_fn(isLocated));
  } else {
    command.back() = "/dev/null";
    compiled.isInstallationBroken = run() != 0;
  }
  return compiled;
}

} // namespace

Expected<std::string> findHipCompiler(const Settings& settings) {
  if (!fs::exists(joinPath(settings.rocmPath, "include/hip/hip_runtime.h")))
    return failure(settings.rocmPath,
                   "not a ROCm: it has no include/hip/hip_runtime.h; pass --rocm-path, or set ROCM_PATH");
  const std::vector<std::string> candidates =
      !settings.hipCompiler.empty()
          ? std::vector{settings.hipCompiler}
          : std::vector<std::string>{joinPath(absolutePath(settings.rocmPath), "llvm/bin/clang++"),
                                     joinPath(absolutePath(settings.rocmPath), "lib/llvm/bin/clang++"),
                                     HIPSHIFT_CLANG_PATH};
  for (const std::string& candidate : candidates) {
    if (const auto found = llvm::sys::findProgramByName(candidate); found && fs::can_execute(*found))
      return *found;
  }
  return failure(candidates.front(), "no such compiler; name ROCm's clang++ with --hip-compiler");
}

Expected<Verification> verifyPort(const Settings& settings, const Inputs& inputs, const Project& project,
                                  const Evidence& evidence, MergedChanges& changes,
                                  const Progress& progress) {
  std::string compiler;
  if (Error error = findHipCompiler(settings).moveInto(compiler))
    return error;
  ScratchPort port(inputs, project, changes);
  if (Error error = port.write())
    return error;
  std::vector<const Unit*> units;
  for (const Unit& unit : project.units) {
    const bool isHip = llvm::any_of(unit.files, [&](FileId id) { return project.files[id].includesHip(); });
    if (!unit.isHeader && (unit.mentionsCuda || isHip) && !isTemplate(project.files[unit.main].source))
      units.push_back(&unit);
  }

  Verifier verifier(settings, project, port, changes);
  Verification verification{settings.targets};
  std::string problem;
  const std::size_t total = units.size();
  const auto take = [&](const Unit& unit, Expected<Compiled> compiled) {
    Expected<bool> failed = verifier.read(unit, std::move(compiled));
    if (failed)
      verification.failedUnits += *failed;
    else
      problem = llvm::toString(failed.takeError());
    ++verification.units;
    if (progress)
      progress(verification.units, total);
  };
  CompileCache cache(settings, inputs, port, compiler);
  const auto commandFor = [&](const Unit& unit) {
    return verifier.commandFor(compiler, unit, settings.targets);
  };
  llvm::erase_if(units, [&](const Unit* unit) {
    std::optional<Compiled> compiled = cache.find(commandFor(*unit), passesDiffer(project, *unit));
    if (compiled)
      take(*unit, std::move(*compiled));
    return compiled.has_value();
  });
  runInWorkers(
      units.size(), {.atOnce = workersFor(settings.jobs), .time = kMostTime, .mebibytes = kMostMebibytes},
      [&](std::size_t index) {
        const Unit& unit = *units[index];
        Compiled compiled = runCompiler(commandFor(unit), joinPath(port.folder(), std::to_string(index)));
        Lookups lookups;
        // The device's pass resolves the host's functions too, unless tests tell the two apart.
        for (const StringRef side : {"--cuda-device-only", "--cuda-host-only"}) {
          if (side == "--cuda-host-only" && !passesDiffer(project, unit))
            break;
          std::vector<std::string> command = verifier.commandFor(compiler, unit, settings.targets.front());
          command.push_back(side.str());
          const std::vector<PortedResolution> found = resolvePort(std::move(command), port, lookups);
          llvm::append_range(compiled.resolutions,
                             !unit.isC && unit.mentionsCuda ? ArrayRef(found) : ArrayRef<PortedResolution>());
        }
        compiled.lookups = std::move(lookups.groups);
        // Another GPU's pass may read these too.
        for (const FileId id : unit.files)
          compiled.lookups.front().push_back(port.pathOf(project.files[id]));
        return codec::encode(std::move(compiled));
      },
      [&](std::size_t index, Expected<std::string> output) {
        const Unit& unit = *units[index];
        if (!output) {
          take(unit, output.takeError());
          return;
        }
        Compiled compiled;
        StringRef bytes = *output;
        codec::read(bytes, compiled);
        cache.store(commandFor(unit), passesDiffer(project, unit), compiled);
        take(unit, std::move(compiled));
      },
      [&](std::size_t index) { return "compile " + project.files[units[index]->main].path; });
  if (Error error = checkInterruption())
    return error;
  if (!problem.empty())
    return failure(problem);
  compareResolutions(evidence, verifier.resolutions, port, changes);
  return verification;
}

} // namespace hipshift
