#include "build/make/compile_steps.h"

#include "base/paths.h"
#include "build/make/goals.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace hipshift::make {
namespace {

namespace path = llvm::sys::path;

constexpr std::size_t kMostSteps = 20000;

/// A template has it in common with what is made of it.
StringRef stemOfFile(StringRef file) { return path::filename(file).split('.').first; }

bool isCompiler(StringRef word) {
  static const llvm::Regex pattern(
      "^(nvcc|hipcc|(mpi)?(cc|cxx|c[+][+])|gcc|g[+][+]|clang([+][+])?)(-[0-9.]+)?$");
  return pattern.match(path::filename(word));
}

/// A macro whose value only the shell knows gets one that parses.
std::vector<std::string> wordsOfCommand(StringRef text) {
  std::vector<std::string> words = splitCommand(text);
  for (std::string& word : words) {
    if (word.starts_with("-D") && word.ends_with(std::string{'=', kUnknown}))
      word.back() = '0';
    std::erase(word, kUnknown);
  }
  std::erase(words, "");
  words.erase(words.begin(), llvm::find_if(words, isCompiler));
  words.erase(llvm::find_if(words, [](StringRef word) { return word == "&&" || word == "|" || word == ";"; }),
              words.end());
  return words;
}

void addCommand(StringRef text, const std::string& folder, std::vector<CompileStep>& steps,
                std::vector<CompileStep>& named) {
  const std::vector<std::string> words = wordsOfCommand(text);
  const auto isSource = [](StringRef word) { return !word.starts_with("-") && isUnitName(word); };
  for (const StringRef source : llvm::make_filter_range(words, isSource)) {
    const CompileStep forKind{folder, kindOfSource(source).str(), words, folder};
    if (source.contains('%')) {
      steps.push_back(forKind);
    } else if (steps.size() + named.size() < kMostSteps) {
      steps.push_back({absolutePath(source, folder), {}, words, folder});
      named.push_back(forKind);
    }
  }
}

/// Recipes are expanded last, when all variables have their values.
void addSteps(Makefile& makefile, const llvm::StringSet<>& stems, std::vector<CompileStep>& steps) {
  static const llvm::Regex relocatable(" (-dc|--device-c|(-rdc|--relocatable-device-code)[ =]true)( |$)");
  const std::size_t earlier = steps.size();
  std::vector<CompileStep> named;
  bool isRelocatable = false;
  llvm::StringSet<> seen;
  for (const Rule& rule : makefile.rules) {
    const bool mayNameInput = llvm::any_of(wordsOf(rule.prerequisites), [&](StringRef word) {
      return word.contains('%') || stems.contains(stemOfFile(word));
    });
    for (const StringRef recipe : rule.recipes) {
      // The same command for a file that is not there says nothing new.
      if (!seen.insert(recipe).second && !mayNameInput)
        continue;
      const std::string command = makefile.expandRecipe(recipe, "target", rule.prerequisites, "%");
      isRelocatable = isRelocatable || relocatable.match(command);
      addCommand(command, makefile.folder, steps, named);
    }
  }
  // A loop of the shell's hides the sources, and the compiler may be a parent's variable.
  if (isRelocatable && llvm::none_of(ArrayRef(steps).drop_front(earlier), [](const CompileStep& step) {
        return step.kind == ".cu" || isCudaName(step.path);
      }))
    addCommand("nvcc -dc %.cu", makefile.folder, steps, named);
  // A source that no recipe is seen to compile gets the flags of one like it, or of make's own rules.
  llvm::append_range(steps, named);
  for (const StringRef own : {"c++ $(CPPFLAGS) $(CXXFLAGS) %.cpp", "cc $(CPPFLAGS) $(CFLAGS) %.c"})
    addCommand(makefile.variables.expandWithGaps(own), makefile.folder, steps, named);
}

} // namespace

std::vector<CompileStep> findCompileSteps(const Inputs& inputs, DefaultBuild& build) {
  std::vector<StringRef> files;
  llvm::StringSet<> stems;
  for (const Input& input : inputs.entries) {
    const StringRef name = path::filename(input.canonical);
    stems.insert(stemOfFile(name));
    if (input.kind == InputKind::OtherFile &&
        (name.equals_insensitive("makefile") || name.equals_insensitive("gnumakefile")))
      files.emplace_back(input.canonical);
  }
  // A makefile comes before those that it may run.
  std::ranges::sort(files, {}, [](StringRef file) { return std::pair(file.count('/'), file); });
  std::vector<CompileStep> steps;
  llvm::StringSet<> passedOn;
  for (const StringRef file : files) {
    Makefile makefile(inputs, file.str());
    addSteps(makefile, stems, steps);
    followGoals(inputs, makefile, passedOn, build);
  }
  return steps;
}

} // namespace hipshift::make
