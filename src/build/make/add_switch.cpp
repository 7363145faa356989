#include "build/make/add_switch.h"

#include "base/paths.h"
#include "build/toolkit.h"
#include "build/vendor_switch.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace hipshift::make {
namespace {

/// GNU make's conditionals would break it for NVIDIA: it is for Automake, or Microsoft's or BSD's make.
bool isOfAnotherMake(const Editor& editor) {
  static const llvm::Regex directive("^(![ ]*|[.])(if|ifdef|ifndef|include) ",
                                     llvm::Regex::Newline | llvm::Regex::IgnoreCase);
  return StringRef(editor.input().path).ends_with(".am") || directive.match(editor.text());
}

class Redirection {
public:
  Redirection(Editor& editor, const Variables& variables) : editor_(editor), variables_(variables) {}

  void run(const Line& line) {
    if (isDefault(line) && isSetByShim(line.name))
      return;
    const WordLists lists = splitWords(line.text);
    for (const Words& words : llvm::concat<const Words>(lists.commands, lists.arguments, lists.queries)) {
      if (words.front() == "echo" || words.front() == "printf")
        continue;
      for (const StringRef word : words)
        redirect(word, spanning(line.text, word.take_front(0)));
    }
  }

private:
  static bool isSetByShim(StringRef name) { return name == "CUDA_PATH" || name == "CUDA_HOME"; }
  static bool isDefault(const Line& line) {
    return line.kind == Line::Kind::Assignment &&
           spanning(line.name, line.text.take_front(0)).ends_with("?=");
  }

  /// Whether the path starts in the stand-in for the toolkit, whichever conditions are true.
  bool leadsToStandIn(StringRef path, unsigned depth = 0) const {
    constexpr unsigned kDeepest = 8;
    path = path.ltrim(" \t\"'");
    const std::vector<StringRef> folders = toolkitFoldersIn(path);
    if (path.substr(2).starts_with("or $(HIPSHIFT_TOOLKIT),") ||
        (!folders.empty() && folders.front().begin() == path.begin()))
      return true;
    const StringRef name = referencedName(path.split('/').first.rtrim(" \t\"'"));
    if (name.empty() || depth == kDeepest || !(variables_.has(name) || isSetByShim(name)))
      return false;
    return llvm::all_of(variables_.assignmentsOf(name), [&](const Line& each) {
      // In place of a default, the environment may name NVIDIA's toolkit.
      return isDefault(each) ? isSetByShim(name) : leadsToStandIn(each.text, depth + 1);
    });
  }

  void redirect(StringRef word, StringRef before) {
    // The driver takes the toolkit's folders out of a compiler's flags.
    if (word.starts_with("-") || before.ends_with("$(HIPSHIFT_TOOLKIT),") ||
        before.ends_with("$(HIPSHIFT_NVCC),"))
      return;
    const StringRef program = programIn(word);
    if (isNvcc(program) && program.contains('/') && !program.contains('%') &&
        !program.contains("HIPSHIFT_") && !program.starts_with("$(shell") && isWhole(program) &&
        !leadsToStandIn(program)) {
      prefer("HIPSHIFT_NVCC", program, before);
      return;
    }
    for (const StringRef folder : toolkitFoldersIn(word)) {
      // The arguments of a function are words of their own.
      if (isWhole(spanning(word, folder)))
        prefer("HIPSHIFT_TOOLKIT", folder, before);
    }
  }

  static bool isWhole(StringRef text) {
    return text.count('(') == text.count(')') && text.count('{') == text.count('}');
  }

  void prefer(StringRef variable, StringRef old, StringRef before) {
    // A function sees only its own kind of brackets, and would take the comma for its own.
    const bool isInBraces = before.count('{') > before.count('}');
    editor_.replace(old,
                    (isInBraces ? "${or $(" : "$(or $(") + variable + ")," + old + (isInBraces ? "}" : ")"));
  }

  Editor& editor_;
  const Variables& variables_;
};

/// The shim puts the usual names on the PATH.
bool avoidsPath(StringRef compiler, const Variables& variables) {
  return variables.reaches(compiler, "path", [](StringRef word) {
    return !word.starts_with("-") && (word.contains('/') || word.starts_with("$(shell"));
  });
}

} // namespace

StringRef startOfCode(StringRef text) {
  StringRef place;
  bool startsParagraph = false;
  for (StringRef statement : splitStatements(text)) {
    statement = statement.trim();
    const bool isCode = !statement.empty() && !statement.starts_with("#");
    if (!statement.empty() && (startsParagraph || (isCode && place.empty())))
      place = statement;
    startsParagraph = statement.empty();
    if (isCode)
      break;
  }
  return place;
}

std::string pathOfShim(const Input& makefile, StringRef shim) {
  // configure writes the makefile of a template into the build folder.
  const bool isTemplate = llvm::is_contained({".in", ".am"}, llvm::sys::path::extension(makefile.path));
  return (isTemplate ? "@abs_srcdir@/" : "$(dir $(lastword $(MAKEFILE_LIST)))") +
         joinPath(makefile.shimPrefix, shim);
}

void addSwitch(Editor& editor, const Variables& variables, const CudaUses& uses, StringRef name) {
  const StringRef start = startOfCode(editor.text());
  if (isOfAnotherMake(editor)) {
    editor.report(
        start, llvm::sys::path::filename(editor.input().path),
        "is not for GNU make, and gets no switch; to build it for AMD, use hipshift/nvcc as its nvcc",
        Severity::Warning);
    return;
  }
  editor.addShim(kSwitchShimForMake);
  if (!editor.text().contains(kSwitchShimForMake)) {
    const std::string next = editor.lineBreak(start);
    editor.insertLineBefore(start, "ifneq ($(filter 1 ON on yes true,$(" + name +
                                       ")),) # build for AMD GPUs, with ROCm" + next + "  include " +
                                       pathOfShim(editor.input(), kSwitchShimForMake) + next + "endif");
  }
  for (const StringRef compiler : uses.hostCompilers) {
    if (avoidsPath(compiler, variables))
      editor.insertAfter(compiler.take_front(0), "$(HIPSHIFT_HOST)");
  }
  for (const StringRef script : uses.scripts)
    editor.insertAfter(script.take_front(0), "$(HIPSHIFT_PATH)");
  Redirection redirection(editor, variables);
  for (const Line& line : parse(editor.text()))
    redirection.run(line);
}

} // namespace hipshift::make
