#include "build/make/port_make.h"

#include "base/paths.h"
#include "build/flags.h"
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

/// Without it, HIP's headers refuse a host compiler.
constexpr llvm::StringLiteral kPlatform("-D__HIP_PLATFORM_AMD__");

struct Makefile {
  Editor* editor = nullptr;
  std::vector<Line> lines;
};

bool isGpuName(StringRef word) {
  static const llvm::Regex pattern("^(sm|compute)_[0-9]+[af]?$");
  return pattern.match(word);
}

bool hasAny(const Words& words, std::initializer_list<StringRef> wanted) {
  return llvm::any_of(words, [&](StringRef word) { return llvm::is_contained(wanted, word); });
}

/// Makefiles that include each other, and so share variables.
class Family {
public:
  Family(std::vector<Makefile*> files, bool hasHostCode, const Settings& settings)
      : files_(std::move(files)), hasHostCode_(hasHostCode), settings_(settings) {}

  void run() {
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
    forEachLine([&](const Line& line) { port(line); });
  }

private:
  void forEachLine(llvm::function_ref<void(const Line&)> visit) {
    for (const Makefile* file : files_) {
      editor_ = file->editor;
      llvm::for_each(file->lines, visit);
    }
  }

  /// A launcher, or a variable that hides the command, may come first.
  Words::const_iterator findNvcc(const Words& command) const {
    if (hasAny({command.front()}, {"echo", "printf", "test", "[", "which"}))
      return command.end();
    return llvm::find_if(command, [&](StringRef word) { return variables_.runsNvcc(word); });
  }

  void learn(const Line& line) {
    if (line.kind != Line::Kind::Recipe)
      return;
    for (const Words& command : make::splitWords(line.text).commands) {
      const auto compiler = findNvcc(command);
      if (compiler == command.end())
        continue;
      const StringRef text = spanning(*compiler, command.back());
      variables_.passToNvcc(text);
      isRelocatable_ |= isRelocatable(variables_.reach(text));
    }
  }

  static bool isRelocatable(const Words& words) {
    return hasAny(words, {"-dc", "--device-c", "-rdc", "-rdc=true", "--relocatable-device-code",
                          "--relocatable-device-code=true"});
  }

  void portList(Words words, bool isForNvcc) {
    const auto holdsGpus = [&](StringRef value) {
      const Words reached = variables_.reach(value);
      return !make::referencedName(value).empty() && reached.size() > 1 &&
             llvm::all_of(llvm::drop_begin(reached),
                          [](StringRef word) { return isGpuName(word) || word == "native"; });
    };
    portFlags(*editor_, {words, isForNvcc}, {settings_, holdsGpus});
    for (const auto [index, word] : llvm::enumerate(words)) {
      portPaths(*editor_, word, settings_);
      reportTool(*editor_, word);
      if (isNvcc(word))
        editor_->replace(word.substr(word.rfind("nvcc"), 4), "hipcc");
      if (hasHostCode_ && isToolkitInclude(index == 0 ? "" : words[index - 1], word) &&
          !hasAny(words, {kPlatform}))
        editor_->insertAfter(word, " " + kPlatform);
    }
  }

  bool isToolkitInclude(StringRef previous, StringRef word) const {
    return (previous == "-I" || previous == "-isystem" || (word.starts_with("-I") && word != "-I")) &&
           llvm::any_of(variables_.reach(word), namesToolkitFolder);
  }

  Words::const_iterator findHostCompiler(const Words& command) const {
    static const llvm::Regex host(
        "^([$][({](CC|CXX)[)}]|(.*/"
        ")?(gcc|cc|g[+][+]|c[+][+]|clang([+][+])?|mpi(cc|cxx|c[+][+]))(-[0-9]+)?)$");
    return llvm::find_if(command, [&](StringRef word) {
      const Words reached = variables_.reach(word);
      return llvm::any_of(reached, [](StringRef each) { return host.match(each); }) &&
             llvm::none_of(reached, [](StringRef each) { return each.ends_with("hipcc"); });
    });
  }

  void portCommand(const Words& command) {
    if (hasAny({command.front()}, {"echo", "printf"}))
      return;
    auto compiler = findNvcc(command);
    const bool runsNvcc = compiler != command.end();
    portList({runsNvcc ? compiler : command.begin(), command.end()}, runsNvcc);
    if (!runsNvcc && !hasHostCode_)
      return;

    const Words reached = variables_.reach(spanning(command.front(), command.back()));
    const bool compiles = hasAny(reached, {"-c", "--compile", "-dc", "--device-c", "-M", "-MM"});
    compiler = runsNvcc || !compiles ? compiler : findHostCompiler(command);
    const auto add = [&](StringRef flags) {
      if (compiler != command.end() && !hasAny(reached, {flags.split(' ').first}))
        editor_->insertAfter(*compiler, " " + flags);
    };
    if (runsNvcc && isRelocatable_ && !compiles)
      add(isRelocatable(reached) ? "--hip-link" : "-fgpu-rdc --hip-link");
    if (!runsNvcc && llvm::none_of(reached, namesToolkitFolder))
      add(kPlatform);
    // Unlike CUDA's, HIP's error type warns where it is not used.
    if (llvm::any_of(reached, [](StringRef word) { return word.contains("-Werror"); }))
      add("-Wno-error=unused-result -Wno-error=unused-value");
  }

  void portQuery(const Words& query) {
    if (variables_.runsNvcc(query.front()) &&
        llvm::none_of(query, [](StringRef word) { return word.starts_with("-M"); }))
      editor_->report(query.front(), query.front(),
                      "is asked about itself, and hipcc answers in another form; set the value by hand");
    portList(query, /*isForNvcc=*/false);
  }

  void port(const Line& line) {
    const make::WordLists lists = make::splitWords(line.text);
    const bool isValue = line.kind == Line::Kind::Assignment;
    for (const Words& words : lists.commands) {
      if (line.kind == Line::Kind::Recipe)
        portCommand(words);
      else if (isValue && words.size() == 1 && isGpuName(words.front()))
        editor_->replace(words.front(), llvm::join(settings_.targets, ","));
      else if (isValue)
        portList(words, variables_.isPassedToNvcc(line.name) || line.name.contains("NVCC"));
      else
        portCondition(words);
    }
    for (const Words& words : lists.arguments)
      portList(words, /*isForNvcc=*/false);
    for (const Words& words : lists.queries)
      portQuery(words);
    // The environment's values for these lead to the toolkit.
    for (const StringRef word : identifiersIn(isValue ? spanning(line.name, line.text) : line.text)) {
      if (word == "CUDA_PATH" || word == "CUDA_HOME")
        editor_->replace(word, word == "CUDA_HOME" && namesCudaPath_ ? "ROCM_HOME" : "ROCM_PATH");
    }
  }

  /// `ifeq ($(CC),nvcc)` has to follow its variable.
  void portCondition(const Words& words) {
    if (!hasAny({words.front()}, {"ifeq", "ifneq", "else"}))
      return;
    const StringRef text = spanning(words.front(), words.back());
    for (const StringRef word : identifiersIn(text)) {
      if (word == "nvcc" && llvm::any_of(variables_.reach(text), isNvcc))
        editor_->replace(word, "hipcc");
    }
  }

  std::vector<Makefile*> files_;
  bool hasHostCode_;
  const Settings& settings_;
  make::Variables variables_;
  Editor* editor_ = nullptr;
  bool isRelocatable_ = false;
  bool namesCudaPath_ = false;
};

/// An included path may hold variables, so the file is the nearest of that name.
llvm::IntEqClasses findFamilies(ArrayRef<Makefile> files) {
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
        if (const auto found = byName.find(path::filename(name.trim())); found != byName.end())
          families.join(index, *std::ranges::max_element(found->second, {}, nearness));
      }
    }
  }
  families.compress();
  return families;
}

} // namespace

void portMake(ArrayRef<Editor*> editors, const Project& project, const Settings& settings) {
  std::vector<Makefile> files;
  for (Editor* editor : editors)
    files.push_back({editor, make::parse(editor->text())});
  llvm::StringSet<> foldersWithHostCode;
  for (const Unit& unit : project.units) {
    StringRef folder = unit.mentionsCuda && !unit.flags.cuda && !unit.isHeader
                           ? StringRef(project.files[unit.main].canonical)
                           : "";
    while (!(folder = path::parent_path(folder)).empty())
      foldersWithHostCode.insert(folder);
  }

  const llvm::IntEqClasses classes = findFamilies(files);
  std::vector<std::vector<Makefile*>> families(classes.getNumClasses());
  for (const auto [index, file] : llvm::enumerate(files))
    families[classes[index]].push_back(&file);
  for (std::vector<Makefile*>& family : families) {
    const bool hasHostCode = llvm::any_of(family, [&](const Makefile* file) {
      return foldersWithHostCode.contains(path::parent_path(file->editor->input().canonical));
    });
    const auto mentions = [&](StringRef word) {
      return llvm::any_of(
          family, [&](const Makefile* file) { return file->editor->text().contains_insensitive(word); });
    };
    // These name NVIDIA's GPUs too, and are not CUDA.
    if (!mentions("nvcc") &&
        (mentions("-fsycl") || mentions("-fopenmp-targets") || mentions("-mp=gpu") || mentions(" -acc")))
      continue;
    Family(std::move(family), hasHostCode, settings).run();
  }
}

} // namespace hipshift
