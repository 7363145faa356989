#include "build/cmake/add_switch.h"

#include "base/paths.h"
#include "build/cmake/context.h"
#include "build/vendor_switch.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

namespace hipshift::cmake {
namespace {

namespace path = llvm::sys::path;

/// Only a build for AMD defines it, whatever the switch is called.
constexpr llvm::StringLiteral kStandIn("HIPSHIFT_TOOLKIT");

/// With the comment that follows it on its last line.
StringRef withComment(const Editor& editor, const Command& command) {
  const StringRef rest = editor.text().drop_front(editor.spanOf(command.whole).end).take_until([](char each) {
    return each == '\r' || each == '\n';
  });
  const bool isComment = rest.ltrim().starts_with("#") && !rest.ltrim().starts_with("#[");
  return isComment ? spanning(command.whole, rest) : command.whole;
}

/// Before all that may look for CUDA.
void includeShim(Editor& editor, ArrayRef<Command> commands, StringRef name) {
  editor.addShim(kSwitchShimForCMake);
  if (editor.text().contains(kSwitchShimForCMake))
    return;
  const Command& first = commands.front();
  const std::string next = editor.lineBreak(first.whole);
  const std::string shim = joinPath(editor.input().shimPrefix, kSwitchShimForCMake);
  // The environment has the switch where make runs CMake.
  const std::string lines =
      llvm::formatv("option({0} \"Build for AMD GPUs, with ROCm\" $ENV{{{0}}){1}if({0}){1}"
                    "  include(\"${{CMAKE_CURRENT_LIST_DIR}/{2}\"){1}endif()",
                    name, next, shim);
  if (first.is("cmake_minimum_required"))
    editor.insertAfter(withComment(editor, first), next + lines);
  else
    editor.insertLineBefore(first.whole, lines);
}

/// The shim has made the choice for AMD.
void guardChoiceOfCompiler(Editor& editor, const Command* previous, const Command& command) {
  const bool isDefault = command.has("CACHE") && !command.has("FORCE") && !command.has("INTERNAL");
  const bool isGuarded = previous != nullptr && previous->is("if") && (*previous)[0].is("NOT") &&
                         previous->arguments.back().is(kStandIn, command[0].text) && !previous->has("OR");
  if (isDefault || isGuarded)
    return;
  const std::string next = editor.lineBreak(command.whole);
  editor.insertAfter(command.whole.take_front(0), "if(NOT " + kStandIn + ")" + next + "  ");
  editor.insertAfter(withComment(editor, command), next + "endif()");
}

void redirectPaths(Editor& editor, const Command& command) {
  // The driver takes the toolkit's folders out of a compiler's flags.
  if (command.is("message", "option", "include_directories", "link_directories"))
    return;
  for (const Argument& argument : command.arguments) {
    if (argument.whole.starts_with("[") ||
        (argument.text.starts_with("-") && !argument.text.starts_with("-D")))
      continue;
    const std::vector<StringRef> folders = toolkitFoldersIn(argument.text);
    for (const StringRef folder : folders)
      editor.insertAfter(folder.take_front(0), "${HIPSHIFT_ROOT}");
    if (folders.empty() && argument.text.starts_with("/") && isNvcc(argument.text))
      editor.report(argument.text, argument.text,
                    "is NVIDIA's compiler in a build for AMD too; use find_program, or CMAKE_CUDA_COMPILER");
  }
}

/// Those that hold CUDA sources or a CMake file that speaks of CUDA, at any depth.
llvm::StringSet<> foldersAboveCuda(ArrayRef<Editor*> editors, const Project& project) {
  llvm::StringSet<> folders;
  const auto add = [&](StringRef file) {
    while (!(file = path::parent_path(file)).empty())
      folders.insert(file);
  };
  for (const Unit& unit : project.units) {
    if (unit.mentionsCuda)
      add(project.files[unit.main].canonical);
  }
  for (const Editor* editor : editors) {
    if (editor->text().contains("CUDA") || editor->text().contains("nvcc"))
      add(editor->input().canonical);
  }
  return folders;
}

bool startsBuild(const Editor& editor, ArrayRef<Command> commands, ArrayRef<Editor*> all) {
  const auto isList = [](const Editor& each) {
    return path::filename(each.input().path) == "CMakeLists.txt";
  };
  const auto isAbove = [&](const Editor* other) {
    return other != &editor && isList(*other) &&
           contains(path::parent_path(other->input().canonical), editor.input().canonical);
  };
  return isList(editor) && !commands.empty() &&
         (llvm::any_of(commands, [](const Command& each) { return each.is("project"); }) ||
          (commands.front().is("cmake_minimum_required") && llvm::none_of(all, isAbove)));
}

} // namespace

void addSwitch(ArrayRef<Editor*> editors, const Project& project, StringRef name) {
  const llvm::StringSet<> foldersWithCuda = foldersAboveCuda(editors, project);
  for (Editor* editor : editors) {
    const Script script = parse(editor->text());
    if (foldersWithCuda.contains(path::parent_path(editor->input().canonical)) &&
        startsBuild(*editor, script.commands, editors))
      includeShim(*editor, script.commands, name);
    const Command* previous = nullptr;
    for (const Command& command : script.commands) {
      if (command.is("set") && choosesCompiler(command))
        guardChoiceOfCompiler(*editor, previous, command);
      else
        redirectPaths(*editor, command);
      if (command.is("find_package") && command[0].is("Torch") && !editor->input().path.ends_with(".in"))
        followTorch(*editor, command);
      previous = &command;
    }
  }
}

} // namespace hipshift::cmake
