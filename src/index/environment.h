#pragma once

#include "catalog/declarations.h"
#include "hipshift/settings.h"
#include "project/project.h"

#include <llvm/ADT/IntrusiveRefCntPtr.h>

#include <memory>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace hipshift {

constexpr llvm::StringLiteral kDefaultStandard("17");
/// Of the headers that several units start with, so many are read once for all.
constexpr std::size_t kMostSharedHeaders = 1000;

/// What decides the text that comes before a unit's own. Units of one dialect share a precompiled header.
struct Dialect {
  bool cuda = false;
  std::string standard;
  /// Include the common standard headers too, whether or not the unit does.
  bool withCommonHeaders = false;
  /// Then there is no preamble.
  bool isC = false;

  auto operator<=>(const Dialect&) const = default;
};

/// Clang's own headers lie beside the library, or beside the folder of a program that holds its code.
Expected<std::string> findClangDirectory();

/// Clang's view of the world: its arguments, and the headers that stand in for the toolkit.
class Environment {
public:
  /// Fails if `--cuda-path` is no toolkit, or Clang refuses the user's arguments.
  static Expected<Environment> create(const Project& project, const Settings& settings);

  /// Parses the unit after the dialect's preamble, which comes from `precompiled` if that is not empty.
  Expected<std::unique_ptr<clang::CompilerInvocation>>
  forUnit(const Unit& unit, StringRef path, const Dialect& dialect, StringRef precompiled) const;
  /// Parses the preamble alone.
  Expected<std::unique_ptr<clang::CompilerInvocation>> forPreamble(const Dialect& dialect) const;
  /// Changes whenever the dialect's precompiled header would.
  Expected<std::string> fingerprint(const Dialect& dialect) const;

  /// Whether the dialect's preamble has read the header, so that to include it does nothing.
  bool isInPreamble(StringRef header, const Dialect& dialect) const;
  /// The path of a file that holds a `;`, and a blank for each step that may follow it.
  static std::string emptyInput();

  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> fileSystem() const;
  const Settings& settings() const { return *settings_; }
  ArrayRef<std::string> toolkitDirectories() const { return toolkitDirectories_; }
  const std::string& clangDirectory() const { return clangDirectory_; }
  /// Where the headers of the toolkit, of Clang and of the system are looked for.
  std::vector<std::string> systemDirectories() const;
  /// A text that changes with the file, if the path lies in the folder of declarations.
  std::optional<std::string> describeBuiltIn(StringRef path) const;
  /// Whether the unit has libcu++ from another library's header.
  bool hasLibcuPrelude(const Unit& unit) const { return withLibcuPrelude_.contains(unit.main); }
  /// Whether this is a header of the toolkit's that Clang is shown nothing of.
  bool lacksDeclarationsOf(const Inclusion& inclusion) const;
  /// What Clang reads in place of the shim at this path. Nothing if it reads the file.
  std::optional<std::string> inPlaceOfShim(StringRef path) const;

private:
  explicit Environment(const Settings& settings) : settings_(&settings) {}
  Error useToolkit(const std::string& cudaPath);
  /// Adds the headers of declarations that the text includes, and returns it.
  std::string withIncluded(std::string text);
  void addHeader(StringRef name, const Library* library, Declared form);
  void addStandIns(const Project& project);
  static std::string preamble(const Dialect& dialect);
  std::vector<std::string> baseArguments() const;
  /// Clang's driver searches the disk for a toolchain, so it runs once and its result is copied.
  Expected<std::unique_ptr<clang::CompilerInvocation>> base(StringRef standard,
                                                            bool withUsersArguments) const;
  Expected<std::unique_ptr<clang::CompilerInvocation>> invoke(ArrayRef<std::string> arguments) const;

  const Settings* settings_;
  std::string clangDirectory_;
  bool realToolkit_ = false;
  bool hasOneUnit_ = false;
  bool hasC_ = false;
  mutable std::map<std::pair<std::string, bool>, std::shared_ptr<clang::CompilerInvocation>> bases_;
  std::vector<std::string> toolkitDirectories_;
  llvm::StringMap<std::string> builtInFiles_;
  llvm::StringMap<std::string> shims_;
  std::set<FileId> withLibcuPrelude_;
};

} // namespace hipshift
