#include "build/make/port_make.h"

#include "base/paths.h"
#include "build/flags.h"
#include "build/make/add_switch.h"
#include "build/make/variables.h"
#include "build/toolkit.h"

#include <llvm/ADT/IntEqClasses.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

using make::Line;
using make::Words;
namespace path = llvm::sys::path;

constexpr llvm::StringLiteral kShim("hip_build.mk");
/// Without it, HIP's headers refuse a host compiler.
constexpr llvm::StringLiteral kPlatform("-D__HIP_PLATFORM_AMD__");

struct Makefile {
  Editor* editor = nullptr;
  std::vector<Line> lines;
  /// Its host compiler may see CUDA's headers.
  bool hasHostCode = false;
  bool isIncluded = false;
  bool runsNvcc = false;
  make::CudaUses uses = {};
};

bool hasAny(ArrayRef<StringRef> words, std::initializer_list<StringRef> wanted) {
  return llvm::any_of(words, [&](StringRef word) { return llvm::is_contained(wanted, word); });
}

bool onlyPrints(const Words& command) { return hasAny(command.front(), {"echo", "printf"}); }

/// These name NVIDIA's GPUs and folders too, and are not CUDA.
bool isForAnotherModel(const Makefile& file) {
  const auto mentions = [&](StringRef word) {
    return llvm::any_of(file.lines, [&](const Line& line) { return line.text.contains_insensitive(word); });
  };
  return !mentions("nvcc") && !mentions("cudart") &&
         llvm::any_of(std::array{"-fsycl", "-fopenmp-targets", "-mp=gpu", " -acc", "opencl", "hipcc"},
                      mentions);
}

/// Before anything else, as the file finds its own folder by the last word of MAKEFILE_LIST.
void includeShim(Editor& editor) {
  editor.addShim(kShim);
  if (editor.text().contains(kShim))
    return;
  editor.insertLineBefore(make::startOfCode(editor.text()), "include " +
                                                                make::pathOfShim(editor.input(), kShim) +
                                                                " # makes nvcc build for AMD");
}

/// Makefiles that include each other, and so share variables.
class Family {
public:
  Family(std::vector<Makefile*> files, const Settings& settings)
      : files_(std::move(files)), settings_(settings) {}

  /// With a switch's name, the port's findings stay, and the switch takes the place of its edits.
  void run(StringRef switchName) {
    forEachLine([&](const Line& line) {
      if (line.kind == Line::Kind::Assignment)
        variables_.add(line);
      namesCudaPath_ |= line.name == "CUDA_PATH" || line.text.contains("CUDA_PATH");
    });
    forEachLine([&](const Line& line) { learn(line); });
    // Make's own rules use these.
    for (const auto& [compiler, flags] :
         {std::pair("$(CC)", "$(CFLAGS) $(LDFLAGS)"), {"$(CXX)", "$(CXXFLAGS) $(LDFLAGS)"}})
      variables_.passToNvcc(variables_.runsNvcc(compiler) ? flags : "");
    if (llvm::any_of(files_, std::mem_fn(&Makefile::hasHostCode))) {
      for (Makefile* file : files_)
        file->hasHostCode |= file->isIncluded;
    }
    llvm::erase_if(files_, [](const Makefile* file) { return isForAnotherModel(*file); });
    forEachLine([&](const Line& line) { port(line); });
    for (const Makefile* file : files_) {
      Editor& editor = *file->editor;
      if (!editor.isEdited(editor.text()) && (!file->runsNvcc || editor.text().contains(kShim)))
        continue;
      if (switchName.empty()) {
        includeShim(editor);
      } else {
        editor.discardEdits();
        make::addSwitch(editor, variables_, file->uses, switchName);
      }
    }
  }

private:
  void forEachLine(llvm::function_ref<void(const Line&)> visit) {
    for (Makefile* file : files_) {
      file_ = file;
      editor_ = file->editor;
      appended_ = {};
      llvm::for_each(file->lines, visit);
    }
  }

  /// A launcher, or a variable that hides the command, may come first.
  Words::const_iterator findNvcc(const Words& command) const {
    if (onlyPrints(command) || hasAny(command.front(), {"test", "[", "which"}))
      return command.end();
    return llvm::find_if(command, [&](StringRef word) { return variables_.runsNvcc(word); });
  }

  void learn(const Line& line) {
    for (const Words& command : make::splitWords(line.kind == Line::Kind::Recipe ? line.text : "").commands) {
      if (const auto compiler = findNvcc(command); compiler != command.end())
        variables_.passToNvcc(spanning(*compiler, command.back()));
    }
  }

  /// A bare `nvcc` stays, as makefiles also compare it and put it into names. The shim makes it the driver.
  void portNvcc(StringRef word) {
    const StringRef program = make::programIn(word);
    if (!isNvcc(program) || editor_->isFenced(word))
      return;
    file_->runsNvcc = true;
    if (program.contains('/') && !program.contains('%'))
      editor_->replace(program, "$(HIPSHIFT_NVCC)");
  }

  void portList(const Words& words, bool isForNvcc) {
    portFlags(*editor_, {words, isForNvcc}, settings_);
    for (const StringRef word : words) {
      portNvcc(word);
      const bool isInToolkit =
          word.contains("/lib") && variables_.reaches(word, "toolkit", namesToolkitFolder);
      portPaths(*editor_, word, settings_, isInToolkit);
      reportTool(*editor_, word);
    }
  }

  bool linksToolkit(StringRef command) const {
    return variables_.reaches(command, "links", [&](StringRef word) {
      return namesToolkitFolder(word) || word == "cudart" ||
             (word.consume_front("-l") && word != "toolkit" && findLinkLibrary(word, settings_));
    });
  }

  /// Puts the driver before a host compiler that may see HIP's headers, or link GPU code.
  void portHostCommand(const Words& command) {
    const StringRef text = spanning(command.front(), command.back());
    const bool compiles = variables_.reaches(
        text, "compiles", [](StringRef word) { return hasAny(word, {"-c", "-E", "-M", "-MM"}); });
    const bool needsRocm = file_->hasHostCode || (!compiles && linksToolkit(text));
    if (!needsRocm || variables_.reaches(text, "platform", [](StringRef word) { return word == kPlatform; }))
      return;
    static const llvm::Regex leads(
        "^([$][({].*[)}]|[A-Za-z_0-9]+=.*|if|then|else|do|time|exec|env|[({!]|s?ccache|distcc)$");
    for (const StringRef word : command) {
      const StringRef program = make::lastReferenceIn(word);
      if (word.contains("$(HIPSHIFT_HOST)"))
        return;
      if (const make::HostCompiler kind = variables_.asHostCompiler(program);
          kind != make::HostCompiler::None) {
        if (kind == make::HostCompiler::Command) {
          editor_->insertAfter(program.take_front(0), "$(HIPSHIFT_HOST) ");
          file_->uses.hostCompilers.push_back(program);
        } else if (file_->hasHostCode) {
          editor_->insertAfter(word, " " + kPlatform);
        }
        return;
      }
      if (!leads.match(word) || variables_.runsNvcc(word))
        return;
    }
  }

  void portCommand(const Words& command) {
    if (onlyPrints(command))
      return;
    const auto compiler = findNvcc(command);
    const bool runsNvcc = compiler != command.end();
    file_->runsNvcc |= runsNvcc && *compiler == "$(NVCC)" && !variables_.has("NVCC");
    portList({runsNvcc ? compiler : command.begin(), command.end()}, runsNvcc);
    portHostCommand(command);
    llvm::StringSet<> seen;
    dropRepeats(*editor_, command, seen);
  }

  /// Only make 4.4 gives `shell` the PATH that a makefile exports.
  void exportPathTo(StringRef script) {
    const auto isBareNvcc = [](StringRef word) { return isNvcc(word) && !word.contains('/'); };
    const auto isOwnProgram = [](StringRef word) {
      return word.starts_with("./") || word.ends_with(".sh") || word.ends_with(".py");
    };
    const bool needsPath =
        variables_.reaches(script, "bare nvcc", isBareNvcc) ||
        (variables_.reaches(script, "program", isOwnProgram) && editor_->text().contains("nvcc"));
    if (!needsPath || script.starts_with("$(HIPSHIFT_PATH)"))
      return;
    editor_->insertAfter(script.take_front(0), "$(HIPSHIFT_PATH) ");
    file_->uses.scripts.push_back(script);
  }

  /// A run of `+=` lines is one list. A line that has nothing left goes.
  void dropRepeatsInValue(const Line& line, const Words& words) {
    const bool appends = spanning(line.name, line.text.take_front(0)).ends_with("+=");
    if (!appends || appended_.first != line.name)
      appended_ = {line.name, {}};
    dropRepeats(*editor_, words, appended_.second);
    if (appends && editor_->isEdited(line.text) && StringRef(editor_->ported(line.text)).trim().empty())
      editor_->removeWhole(spanning(editor_->lineStart(line.name).ltrim(), line.text));
  }

  void renameFolderVariables(StringRef text) {
    // The environment's values for these lead to the toolkit.
    for (const StringRef word : identifiersIn(text)) {
      if (word == "CUDA_PATH" || word == "CUDA_HOME")
        editor_->replace(word, word == "CUDA_HOME" && namesCudaPath_ ? "ROCM_HOME" : "ROCM_PATH");
    }
  }

  void port(const Line& line) {
    const make::WordLists lists = make::splitWords(line.text);
    const bool isValue = line.kind == Line::Kind::Assignment;
    for (const Words& words : lists.commands) {
      if (line.kind == Line::Kind::Recipe)
        portCommand(words);
      else if (isValue)
        portList(words, words.front().begin()[-1] != '`' &&
                            (variables_.isPassedToNvcc(line.name) || line.name.contains("NVCC")));
    }
    for (const Words& words : llvm::concat<const Words>(lists.arguments, lists.queries))
      portList(words, /*isForNvcc=*/false);
    for (const StringRef script : lists.scripts)
      exportPathTo(script);
    if (isValue && spanning(line.name, line.text.take_front(0)).ends_with("!="))
      exportPathTo(line.text.ltrim());
    renameFolderVariables(isValue ? spanning(line.name, line.text) : line.text);
    if (isValue && lists.commands.size() == 1)
      dropRepeatsInValue(line, lists.commands.front());
    else
      appended_ = {};
  }

  std::vector<Makefile*> files_;
  const Settings& settings_;
  make::Variables variables_;
  Makefile* file_ = nullptr;
  Editor* editor_ = nullptr;
  /// The variable that the last lines added to, and its ported words.
  std::pair<StringRef, llvm::StringSet<>> appended_;
  bool namesCudaPath_ = false;
};

/// An included path may hold variables, so the file is the nearest of that name.
llvm::IntEqClasses findFamilies(llvm::MutableArrayRef<Makefile> files) {
  llvm::StringMap<std::vector<unsigned>> byName;
  for (const auto [index, file] : llvm::enumerate(files))
    byName[path::filename(file.editor->input().canonical)].push_back(index);
  llvm::IntEqClasses families(files.size());
  for (const auto [index, file] : llvm::enumerate(files)) {
    const auto nearness = [&](unsigned other) {
      return other == index
                 ? 0
                 : commonDirectory(files[other].editor->input().canonical, file.editor->input().canonical)
                       .size();
    };
    for (const Line& line : file.lines) {
      for (const StringRef name : llvm::split(line.kind == Line::Kind::Include ? line.text : "", ' ')) {
        if (const auto found = byName.find(path::filename(name.trim())); found != byName.end()) {
          const unsigned included = *std::ranges::max_element(found->second, {}, nearness);
          families.join(index, included);
          files[included].isIncluded = true;
        }
      }
    }
  }
  families.compress();
  return families;
}

llvm::StringSet<> foldersAboveHostCode(const Project& project) {
  llvm::StringSet<> folders;
  for (const Unit& unit : project.units) {
    StringRef folder = unit.mentionsCuda && !unit.flags.cuda && !unit.isHeader
                           ? StringRef(project.files[unit.main].canonical)
                           : "";
    while (!(folder = path::parent_path(folder)).empty())
      folders.insert(folder);
  }
  return folders;
}

} // namespace

void portMake(ArrayRef<Editor*> editors, const Project& project, const Settings& settings,
              StringRef switchName) {
  const llvm::StringSet<> foldersWithHostCode = foldersAboveHostCode(project);
  std::vector<Makefile> files;
  for (Editor* editor : editors) {
    const StringRef text = editor->text();
    const bool buildsElsewhere =
        text.contains("..") && (text.contains_insensitive("nvcc") || text.contains("cudart"));
    files.push_back({editor, make::parse(text),
                     foldersWithHostCode.contains(path::parent_path(editor->input().canonical)) ||
                         (buildsElsewhere && !foldersWithHostCode.empty())});
  }
  const llvm::IntEqClasses classes = findFamilies(files);
  std::vector<std::vector<Makefile*>> families(classes.getNumClasses());
  for (const auto [index, file] : llvm::enumerate(files))
    families[classes[index]].push_back(&file);
  for (std::vector<Makefile*>& family : families)
    Family(std::move(family), settings).run(switchName);
}

} // namespace hipshift
