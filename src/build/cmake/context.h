#pragma once

#include "build/cmake/syntax.h"
#include "build/toolkit.h"

namespace hipshift::cmake {

constexpr llvm::StringLiteral kShim("hip_build.cmake");

/// What all CMake files of a project define.
struct Definitions {
  llvm::StringSet<> targets;
  llvm::StringSet<> variables;
  /// Functions and macros, in lower case.
  llvm::StringSet<> commands;
  /// The packages that it has a module to find, in lower case.
  llvm::StringSet<> modules;
  bool includesShim = false;
  bool hasDriver = false;
};

/// The file that is being ported, and the blocks that are open at the current command.
class Context {
public:
  Context(Editor& editor, const Definitions& definitions, const Settings& settings)
      : editor(editor), definitions(definitions), settings(settings) {}

  /// Makes the command the current one.
  void enter(const Command& command);

  /// Includes hip_build.cmake, unless a command that always runs before this one has.
  void needShim();
  /// Finds the library's package, on the same terms.
  void needPackage(const LinkLibrary& library);
  void needRuntime() { needPackage({"amdhip64", "hip", "hip::host"}); }
  /// The command has nvcc's flags. A tree that includes a shim from before the driver gets today's.
  void needDriver();
  void notePackage(StringRef package) { found_.push_back({package.str(), blocks_.size()}); }
  /// A template is installed somewhere else, and cannot include the shim.
  bool isTemplate() const { return StringRef(editor.input().path).ends_with(".in"); }

  Editor& editor;
  const Definitions& definitions;
  const Settings& settings;

private:
  struct Found {
    std::string name;
    /// It is gone when fewer blocks are open.
    std::size_t depth = 0;
  };

  bool has(StringRef name) const;
  /// Where a line may go that has to run before the current command.
  const Command& anchor() const;

  const Command* current_ = nullptr;
  std::vector<const Command*> blocks_;
  std::vector<Found> found_;
};

/// Whether the command's variable says which nvcc or toolkit to use.
bool choosesCompiler(const Command& command);
/// Includes the shim for PyTorch after the command that finds it.
void followTorch(Editor& editor, const Command& command);

/// The steps for each command, in this order. Each leaves alone what an earlier one has edited.
void portCommand(Context& context, const Command& command);
void portCommandFlags(Context& context, const Command& command);
void portNames(Context& context, const Command& command);
void dropRepeatedLibraries(Context& context, const Command& command);

} // namespace hipshift::cmake
