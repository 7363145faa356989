#pragma once

#include "build/compile_flags.h"
#include "catalog/catalog.h"
#include "catalog/shims.h"
#include "edit/lines.h"
#include "edit/markers.h"
#include "lex/word_index.h"
#include "project/inputs.h"

#include <llvm/ADT/StringMap.h>

#include <deque>
#include <set>

namespace hipshift {

class BuildModel;

using UnitId = std::uint32_t;

/// An `#include` in any branch, and what it may lead to.
struct Inclusion {
  const Directive* directive = nullptr;
  /// The project's files; more than one if units search different folders.
  llvm::SmallVector<FileId, 1> targets;
  const ApiHeader* headerOfName = Catalog::builtIn().findHeader(name());

  StringRef name() const { return directive->name.text; }
  bool isShim() const { return targets.empty() && isShimPath(name()); }
  /// Null if the header is the project's own, whatever its name, or nobody's that the catalog knows.
  const ApiHeader* apiHeader() const { return targets.empty() ? headerOfName : nullptr; }
  bool isOfCuda() const { return apiHeader() != nullptr && apiHeader()->isForCuda(); }
};

/// The parts of a file that tests on HIP's macros give to one vendor.
struct VendorText {
  std::vector<Span> amd;
  /// Those of AMD's that also wait for a macro such as `USE_ROCM`, which the build may never define.
  std::vector<Span> behindSwitch;
  std::vector<Span> nvidia;

  auto fields() { return std::tie(amd, behindSwitch, nvidia); }
  bool operator==(const VendorText&) const = default;
};

/// A test for HIP's compiler, which leads to a path for AMD that cannot compile.
struct LaggingTest {
  Span word;
  std::string lackedMacro;
};

struct ProjectFile {
  ProjectFile(FileId id, std::string text) : source(id, std::move(text), findInlinedShims) {}

  /// Without the guards that hipshift added, in a tree for both vendors.
  SourceFile source;
  /// Set if the source is only the outline of a quiet file. No port changes that, or reports on it.
  std::optional<Extent> whole;
  /// The text as it is saved, if that is not the source's.
  std::string savedText;
  std::string path;
  std::string canonical;
  std::string digest;
  /// Null for a header outside the inputs, which is read and never changed.
  const Input* input = nullptr;
  std::vector<Inclusion> inclusions;
  Markers markers;
  /// The names and headers that the user's own rules are about, in order.
  std::vector<Span> claimed;
  VendorText vendorText;
  /// The source has a switch in place of each.
  std::vector<LaggingTest> laggingTests;
  /// The units that the file may be part of, in order.
  std::vector<UnitId> units;
  /// It lies outside the paths given, and a link in them leads to it. Nothing of its text may be shown.
  bool isBehindLink = false;
  /// Whether any token or include looks like CUDA's.
  bool mentionsCuda = false;
  /// Whether it has a launch or a qualifier outside every `#if`, which only a CUDA compiler takes.
  bool hasCudaSyntax = false;
  /// Whether it names a macro that tells the device's pass from the host's, and one of HIP's compiler.
  bool testsPass = false;
  bool testsHip = false;
  /// It was ported earlier, or written in HIP.
  bool isHip = false;
  bool includesTorch = false;

  FileId id() const { return source.id; }
  bool includesHip() const {
    return llvm::any_of(inclusions, [](const Inclusion& each) {
      return each.targets.empty() && Catalog::builtIn().isHipHeader(each.name());
    });
  }
  bool isForAmdOnly(Offset offset) const { return spanAt(vendorText.amd, offset) != nullptr; }
  /// Whether the text there is none of the rules' business.
  bool isLeftAlone(Offset offset) const {
    return spanAt(markers.fences, offset) != nullptr || spanAt(claimed, offset) != nullptr;
  }
};

/// A file that is parsed on its own: a source file, or a header that nothing includes.
struct Unit {
  FileId main = 0;
  CompileFlags flags;
  /// With no database: folders of the inputs that hold headers which the flags do not reach.
  std::vector<std::string> guessedDirectories;
  /// Every project file that it may include in any branch, itself first.
  std::vector<FileId> files;
  /// Those that `-include` puts before it.
  std::vector<FileId> forced = {};
  /// Whether the flags are the file's own, from a database.
  bool isListed = false;
  bool isC = false;
  bool isHeader = false;
  bool mentionsCuda = false;
  bool usesTorch = false;
  /// The build gives it to the host's compiler, as the port's will, and only its headers mention CUDA.
  bool mayBeSpared = false;
};

/// An input that cannot be ported, in a folder whose other files can.
struct SkippedFile {
  const Input* input = nullptr;
  std::string reason;
};

struct Project {
  std::deque<ProjectFile> files;
  std::vector<Unit> units;
  WordIndex words;
  std::shared_ptr<const BuildModel> build;
  std::vector<SkippedFile> skipped;
  /// The shims of an earlier port that are inputs or are included, canonical. They are no files of the
  /// project.
  std::set<std::string> shims;
  /// Those that are no longer as hipshift wrote them.
  std::vector<const Input*> editedShims;
  llvm::StringMap<FileId> idByCanonicalPath;
  /// NVIDIA's GPUs that the build names, the newest first.
  std::vector<int> namedCapabilities;
  /// Where build files and scripts take the shims from. With Python's projects, the sources' may lie
  /// elsewhere.
  std::set<std::string> shimDirectoriesOfBuilds;
  bool usesTorch = false;

  /// Whether two files can be part of one unit.
  bool related(FileId first, FileId second) const;
  bool isCompiledAsC(FileId file) const;
  /// Whatever the build seems to say, a host compiler does not take a unit with CUDA's syntax.
  bool isForHostCompiler(const Unit& unit) const;
  bool isReadByHostCompiler(FileId file) const;
  /// Whether a file of the unit has an `#include` that passes the test.
  bool hasInclusion(const Unit& unit, llvm::function_ref<bool(const Inclusion&)> test) const;
  std::vector<const SourceFile*> sources() const;
  /// For a question that a word's neighbours answer. `words` is far faster where its own text tells.
  void forEachWord(llvm::function_ref<void(TokenRef)> visit) const;
};

/// Reads the build, and then the sources and the headers that they include. The project refers to `inputs`.
Expected<Project> loadProject(const Inputs& inputs, const Settings& settings);

/// A word that only CUDA's compilers know, such as `__global__` and `threadIdx`.
bool isCudaKeyword(StringRef word);
/// `__CUDA_ARCH__`, or what a port has in its place.
bool namesDevicePass(StringRef word);

} // namespace hipshift
