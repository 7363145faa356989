#include "build/make/compile_steps.h"

#include "base/paths.h"
#include "base/source_text.h"
#include "build/make/expansion.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <deque>

namespace hipshift::make {
namespace {

namespace path = llvm::sys::path;

bool isCompiler(StringRef word) {
  static const llvm::Regex pattern(
      "^(nvcc|hipcc|(mpi)?(cc|cxx|c[+][+])|gcc|g[+][+]|clang([+][+])?)(-[0-9.]+)?$");
  return pattern.match(path::filename(word));
}

class Reader {
public:
  Reader(const Inputs& inputs, StringRef folder) : inputs_(inputs), folder_(folder) {}

  void read(const std::string& file) {
    std::optional<std::string> text = inputs_.portable.contains(file) && read_.insert(file).second
                                          ? llvm::expectedToOptional(readSourceText(file))
                                          : std::nullopt;
    for (const Line& line : text ? parse(texts_.emplace_back(std::move(*text))) : std::vector<Line>()) {
      if (line.kind == Line::Kind::Other && followConditional(line.text))
        continue;
      if (llvm::all_of(conditionals_, std::mem_fn(&Conditional::isOn)))
        take(line);
    }
  }

  /// Recipes are expanded last, when all variables have their values.
  void addSteps(std::vector<CompileStep>& steps) {
    std::vector<CompileStep> named;
    for (const auto& [prerequisites, recipe] : recipes_) {
      const std::string sources = StringRef(variables_.expand(prerequisites)).trim().str();
      variables_.set("^", sources);
      variables_.set("<", StringRef(sources).split(' ').first.str());
      addCommand(variables_.expand(recipe), steps, named);
    }
    // A source that no recipe is seen to compile gets the flags of one like it, or of make's own rules.
    llvm::append_range(steps, named);
    addCommand(variables_.expand("c++ $(CPPFLAGS) $(CXXFLAGS) %.cpp"), steps, named);
    addCommand(variables_.expand("cc $(CPPFLAGS) $(CFLAGS) %.c"), steps, named);
  }

private:
  struct Conditional {
    bool isOn = false;
    bool wasOn = false;
  };

  bool followConditional(StringRef text) {
    const StringRef keyword = text.take_until([](char each) { return llvm::isSpace(each) || each == '('; });
    if (llvm::is_contained({"ifeq", "ifneq", "ifdef", "ifndef"}, keyword)) {
      const bool holds = variables_.holds(text);
      conditionals_.push_back({holds, holds});
    } else if (keyword == "else" && !conditionals_.empty()) {
      Conditional& open = conditionals_.back();
      const StringRef test = text.drop_front(keyword.size()).trim();
      open.isOn = !open.wasOn && (test.empty() || variables_.holds(test));
      open.wasOn |= open.isOn;
    } else if (keyword == "endif" && !conditionals_.empty()) {
      conditionals_.pop_back();
    } else {
      return false;
    }
    return true;
  }

  void take(const Line& line) {
    if (line.kind == Line::Kind::Assignment) {
      variables_.assign(line);
    } else if (line.kind == Line::Kind::Recipe) {
      recipes_.emplace_back(prerequisites_, line.text);
    } else if (line.kind == Line::Kind::Include) {
      for (const std::string& name : splitCommand(variables_.expand(line.text)))
        read(canonicalPath(absolutePath(name, folder_)));
    } else if (const StringRef targets = line.text.split(':').first.trim();
               targets.starts_with(".") && targets.ends_with(".o") && !targets.contains('/')) {
      prerequisites_ = "%" + targets.drop_back(2).str();
    } else {
      prerequisites_ = line.text.rsplit(':').second;
    }
  }

  void addCommand(StringRef text, std::vector<CompileStep>& steps, std::vector<CompileStep>& named) const {
    std::vector<std::string> words = splitCommand(text);
    words.erase(words.begin(), llvm::find_if(words, isCompiler));
    words.erase(
        llvm::find_if(words, [](StringRef word) { return word == "&&" || word == "|" || word == ";"; }),
        words.end());
    const auto isSource = [](StringRef word) { return !word.starts_with("-") && isUnitName(word); };
    for (const StringRef source : llvm::make_filter_range(words, isSource)) {
      const CompileStep forKind{folder_, kindOfSource(source).str(), words, folder_};
      if (source.contains('%')) {
        steps.push_back(forKind);
      } else if (steps.size() + named.size() < kMostSteps) {
        steps.push_back({absolutePath(source, folder_), {}, words, folder_});
        named.push_back(forKind);
      }
    }
  }

  static constexpr std::size_t kMostSteps = 20000;

  const Inputs& inputs_;
  const std::string folder_;
  llvm::StringSet<> read_;
  std::deque<std::string> texts_;
  Expansion variables_;
  std::vector<Conditional> conditionals_;
  std::string prerequisites_;
  /// Each with the prerequisites of its rule.
  std::vector<std::pair<std::string, StringRef>> recipes_;
};

} // namespace

std::vector<CompileStep> findCompileSteps(const Inputs& inputs) {
  std::vector<CompileStep> steps;
  for (const Input& input : inputs.entries) {
    const StringRef name = path::filename(input.canonical);
    if (input.kind != InputKind::OtherFile ||
        !(name.equals_insensitive("makefile") || name.equals_insensitive("gnumakefile")))
      continue;
    Reader reader(inputs, path::parent_path(input.canonical));
    reader.read(input.canonical);
    reader.addSteps(steps);
  }
  return steps;
}

} // namespace hipshift::make
