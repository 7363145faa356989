#include "build/cmake/compile_steps.h"

#include "base/paths.h"
#include "build/cmake/interpreter.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace hipshift::cmake {
namespace {

namespace path = llvm::sys::path;

/// A port names HIP where its source named CUDA, and must be read alike.
constexpr std::array<StringRef, 2> kGpuLanguages{"CUDA", "HIP"};

/// What a folder or a target compiles with, or hands to those that link it.
struct Usage {
  Words options;
  Words links;
};

using Properties = llvm::StringMap<std::string>;

struct Target {
  std::string folder;
  Words sources;
  Usage own;
  Usage handedOn;
  Properties properties;
};

/// Keeps what a generator expression gives for a GPU build in no special configuration.
std::string evaluated(StringRef text) {
  while (text.consume_front("$<")) {
    if (text.consume_front("BUILD_INTERFACE:") || text.consume_front("1:"))
      continue;
    const auto [condition, value] = text.split(">:");
    if (!condition.contains("COMPILE_LANG") || condition.contains("NOT:"))
      return {};
    text = value;
  }
  return text.contains("$<") ? "" : text.rtrim('>').str();
}

class Collector {
public:
  explicit Collector(const Inputs& inputs)
      : cmake_(inputs, [this](StringRef name, ArrayRef<std::string> arguments) { take(name, arguments); }) {}

  void addProject(const std::string& folder, std::vector<CompileStep>& steps) {
    if (cmake_.hasRun(folder))
      return;
    const bool isLeftOut =
        llvm::any_of(projects_, [&](const std::string& top) { return contains(top, folder); });
    projects_.push_back(folder);
    enter(folder, {});
    for (auto& [name, target] : targets_) {
      // A folder that its project does not add is another back end, perhaps, and has no say over other
      // folders.
      llvm::erase_if(target.sources, [&](const std::string& source) {
        return isLeftOut && !contains(folder, canonicalPath(source));
      });
      addSteps(target, steps);
    }
    for (const auto& [path, each] : folders_) {
      for (const StringRef kind : {".cu", ".cpp", ".c"})
        steps.push_back({path, kind.str(), commandFor(kind, each, each.options), path});
    }
    targets_.clear();
    folders_.clear();
  }

private:
  struct Folder {
    Words options;
    /// By the kind of source.
    llvm::StringMap<Words> flags = {};
  };

  void enter(const std::string& folder, Words inherited) {
    if (cmake_.hasRun(folder))
      return;
    folders_[folder].options = std::move(inherited);
    cmake_.runFolder(folder, [&] {
      llvm::StringMap<Words>& flags = folders_[folder].flags;
      addLanguage("C", flags[".c"]);
      addLanguage("CXX", flags[".cpp"]);
      addStandard(cmake_.value("CMAKE_CXX_STANDARD"), flags[".cu"]);
      for (const StringRef language : kGpuLanguages)
        addLanguage(language, flags[".cu"]);
      for (const StringRef list : {"CUDA_NVCC_FLAGS", "HIPSHIFT_HIP_FLAGS"})
        llvm::append_range(flags[".cu"], splitCommand(llvm::join(splitList(cmake_.value(list)), " ")));
      addGpus(cmake_.value("CMAKE_CUDA_ARCHITECTURES"), flags[".cu"]);
    });
  }

  void addLanguage(StringRef language, Words& flags) const {
    llvm::append_range(flags, splitCommand(cmake_.value(("CMAKE_" + language + "_FLAGS").str())));
    if (language != "C")
      addStandard(cmake_.value(("CMAKE_" + language + "_STANDARD").str()), flags);
  }

  static void addStandard(const std::string& year, Words& flags) {
    if (!year.empty())
      flags.push_back("-std=c++" + year);
  }

  static void addGpus(StringRef list, Words& flags) {
    for (const std::string& gpu : splitList(list))
      flags.push_back("-arch=sm_" + gpu);
  }

  /// `kind` is the last word of the command's name.
  void addOption(StringRef kind, StringRef written, Words& options) const {
    for (const std::string& item : splitList(evaluated(written))) {
      StringRef word = item;
      if (kind == "directories" && !llvm::is_contained({"SYSTEM", "BEFORE", "AFTER"}, word))
        options.push_back("-I" + absolutePath(word, cmake_.folder()));
      else if (kind == "definitions")
        options.push_back(word.starts_with("-") ? item : "-D" + item);
      else if (kind == "features" && (word.consume_front("cxx_std_") || word.consume_front("cuda_std_")))
        addStandard(word.str(), options);
      else if (kind == "options")
        llvm::append_range(options, word.consume_front("SHELL:") ? splitCommand(word) : Words{item});
    }
  }

  void take(StringRef name, ArrayRef<std::string> arguments) {
    const std::string folder = cmake_.folder();
    // FindCUDA's commands, and what a port has in their place.
    if (!name.consume_front("cuda_"))
      name.consume_front("hipshift_");
    if (name == "add_subdirectory") {
      enter(canonicalPath(absolutePath(arguments[0], folder)), folders_[folder].options);
    } else if (name == "add_executable" || name == "add_library") {
      targets_[arguments[0]].folder = folder;
      addToTarget("sources", arguments);
    } else if (name.consume_front("target_")) {
      addToTarget(name.substr(name.rfind('_') + 1), arguments);
    } else if (llvm::is_contained({"add_definitions", "add_compile_definitions", "add_compile_options",
                                   "include_directories"},
                                  name)) {
      for (const std::string& word : arguments)
        addOption(name.rsplit('_').second, word, folders_[folder].options);
    } else if (name == "set_target_properties" || name == "set_source_files_properties" ||
               name == "set_property") {
      setProperties(arguments);
    }
  }

  void addToTarget(StringRef kind, ArrayRef<std::string> arguments) {
    Target& target = targets_[arguments[0]];
    StringRef scope = "PUBLIC";
    for (const std::string& word : arguments.drop_front()) {
      if (word == "PUBLIC" || word == "PRIVATE" || word == "INTERFACE") {
        scope = word;
      } else if (kind == "sources") {
        for (const std::string& source : splitList(word))
          target.sources.push_back(absolutePath(source, cmake_.folder()));
      } else if (kind == "libraries" && scope != "PRIVATE") {
        target.handedOn.links.push_back(word);
      } else if (kind == "libraries") {
        target.own.links.push_back(word);
      } else {
        addOption(kind, word, (scope == "PRIVATE" ? target.own : target.handedOn).options);
      }
    }
  }

  void setProperties(ArrayRef<std::string> arguments) {
    const auto owners = arguments.take_until([](StringRef word) { return word.starts_with("PROPERT"); });
    const ArrayRef<std::string> pairs = arguments.drop_front(std::min(owners.size() + 1, arguments.size()));
    for (std::size_t index = 0; index + 1 < pairs.size(); index += 2) {
      // set_property takes one name, and a list.
      const bool isList = arguments[owners.size()] == "PROPERTY";
      const std::string value = isList ? llvm::join(pairs.drop_front(), ";") : pairs[index + 1];
      for (const std::string& owner : owners) {
        if (const auto target = targets_.find(owner); target != targets_.end())
          target->second.properties[pairs[index]] = value;
        else
          sources_[absolutePath(owner, cmake_.folder())][pairs[index]] = value;
      }
    }
  }

  void addHandedOn(const std::string& name, llvm::StringSet<>& seen, Words& options) const {
    for (Words pending{name}; !pending.empty();) {
      const auto target = targets_.find(pending.back());
      pending.pop_back();
      if (target == targets_.end() || !seen.insert(target->first).second)
        continue;
      llvm::append_range(options, target->second.handedOn.options);
      llvm::append_range(pending, target->second.handedOn.links);
    }
  }

  static Words commandFor(StringRef kind, const Folder& folder, ArrayRef<std::string> options) {
    Words command{kind == ".cu" ? "nvcc" : "c++"};
    llvm::append_range(command, folder.flags.lookup(kind));
    llvm::append_range(command, options);
    return command;
  }

  void addSteps(const Target& target, std::vector<CompileStep>& steps) {
    const Folder& folder = folders_[target.folder];
    Words options = folder.options;
    llvm::append_range(options, llvm::concat<const std::string>(target.own.options, target.handedOn.options));
    llvm::StringSet<> seen;
    for (const std::string& link : llvm::concat<const std::string>(target.own.links, target.handedOn.links))
      addHandedOn(link, seen, options);
    for (const StringRef property : {"CXX_STANDARD", "CUDA_STANDARD", "HIP_STANDARD"})
      addStandard(target.properties.lookup(property), options);
    addGpus(target.properties.lookup("CUDA_ARCHITECTURES"), options);
    addProperties(target.properties, options);
    for (const std::string& source : llvm::make_filter_range(target.sources, isUnitName)) {
      const Properties properties = sources_.lookup(source);
      const bool isCuda = llvm::is_contained(kGpuLanguages, properties.lookup("LANGUAGE"));
      Words command = commandFor(isCuda ? ".cu" : kindOfSource(source), folder, options);
      addProperties(properties, command);
      if (isCuda && !isCudaName(source))
        command.emplace_back("-x=cu");
      steps.push_back({source, {}, std::move(command), target.folder});
    }
  }

  static void addProperties(const Properties& properties, Words& options) {
    for (const auto& [property, prefix] :
         {std::pair("COMPILE_DEFINITIONS", "-D"), {"INCLUDE_DIRECTORIES", "-I"}, {"COMPILE_OPTIONS", ""}}) {
      for (const std::string& item : splitList(evaluated(properties.lookup(property))))
        options.push_back(prefix + item);
    }
    llvm::append_range(options, splitCommand(properties.lookup("COMPILE_FLAGS")));
  }

  Interpreter cmake_;
  Words projects_;
  std::map<std::string, Folder> folders_;
  std::map<std::string, Target> targets_;
  llvm::StringMap<Properties> sources_;
};

} // namespace

std::vector<CompileStep> findCompileSteps(const Inputs& inputs) {
  std::vector<std::string> folders;
  for (const Input& input : inputs.entries) {
    if (input.kind == InputKind::OtherFile && path::filename(input.canonical) == "CMakeLists.txt")
      folders.push_back(path::parent_path(input.canonical).str());
  }
  // A folder comes before those that it may add.
  llvm::sort(folders);
  std::vector<CompileStep> steps;
  Collector collector(inputs);
  for (const std::string& folder : folders)
    collector.addProject(folder, steps);
  return steps;
}

} // namespace hipshift::cmake
