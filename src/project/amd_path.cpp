#include "project/amd_path.h"

#include "base/spans.h"
#include "lex/chain.h"
#include "lex/syntax.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

enum class World : std::uint8_t { Nvidia, Amd, AmdWithoutSwitches };

bool isAmdCompilersMacro(StringRef name) {
  return Token{.text = name}.is("__HIP_PLATFORM_AMD__", "__HIPCC__", "__HIP__", "__AMDGPU__", kAmdMacro) ||
         name.starts_with("__AMDGCN") || name.starts_with("__gfx");
}

/// A header of `#define cudaX hipX`, and of little else.
bool mapsCudaToHip(const ProjectFile& file) {
  const auto maps = [](const Directive& each) {
    const ApiName* name =
        each.kind == DirectiveKind::Define ? Catalog::builtIn().find(each.name.text) : nullptr;
    return name != nullptr && name->isRenamed() && each.passage.tokens[0].is(name->hip);
  };
  return !file.hasCudaSyntax && !isUnitName(file.path) && llvm::any_of(file.source.directives, maps) &&
         llvm::none_of(file.inclusions, [](const Inclusion& each) { return each.apiHeader() != nullptr; }) &&
         llvm::any_of(file.source.directives,
                      [&](const Directive& each) { return !each.conditional && maps(each); });
}

bool isDirectlyInPath(const ProjectFile& file, Offset offset) {
  const Span* path = spanAt(file.vendorText.amd, offset);
  if (path == nullptr)
    return false;
  const ArrayRef<Directive> before = file.source.directivesIn(0, path->begin);
  const bool startsConditional = !before.empty() && before.back().conditional;
  if (!startsConditional)
    return !file.source.isConditional(offset);
  const ArrayRef<Directive> between = file.source.directivesIn(path->begin, offset);
  return std::ranges::count(between, DirectiveKind::If, &Directive::kind) ==
         std::ranges::count(between, DirectiveKind::Endif, &Directive::kind);
}

class Finder {
public:
  explicit Finder(Project& project) : project_(project) {}

  /// A macro or a header that only the path brings in makes more text a part of it.
  void run() {
    constexpr unsigned kDeepest = 8;
    findMacros();
    for (unsigned depth = 0; depth < kDeepest; ++depth) {
      findIncluded();
      bool grew = false;
      for (ProjectFile& file : project_.files) {
        const VendorText text = textOf(file);
        grew |= std::exchange(file.vendorText, text) != text;
      }
      if (!grew)
        break;
      findMacros();
    }
  }

private:
  /// Holds for a macro if it does for all its definitions, and for a header if it does for all its includes.
  struct Reach {
    bool isAmdOnly = true;
    bool isNvidiaOnly = true;
    bool isSure = true;
    /// No other test stands between the path's own and one of them.
    bool isAlwaysInPath = false;

    void add(const ProjectFile& file, Offset offset) {
      isAmdOnly &= file.isForAmdOnly(offset);
      isNvidiaOnly &= spanAt(file.vendorText.nvidia, offset) != nullptr;
      isAlwaysInPath |= isDirectlyInPath(file, offset);
      isSure &= spanAt(file.vendorText.behindSwitch, offset) == nullptr;
    }
  };

  void findMacros() {
    macros_.clear();
    for (const ProjectFile& file : project_.files) {
      for (const Directive& directive : file.source.directives) {
        if (directive.kind == DirectiveKind::Define)
          macros_[directive.name.text].add(file, directive.begin);
      }
    }
  }

  void findIncluded() {
    included_.clear();
    for (const ProjectFile& file : project_.files) {
      for (const Inclusion& inclusion : file.inclusions) {
        for (const FileId target : inclusion.targets)
          included_[target].add(file, inclusion.directive->begin);
      }
    }
  }

  MacroState stateOf(StringRef name, World world) const {
    const auto definedIf = [](bool defined) { return MacroState{defined, defined ? Number() : Number(0)}; };
    // PyTorch for ROCm defines it for every source.
    if (name == "USE_ROCM" && usesTorch_ && !macros_.contains(name))
      return {world != World::Nvidia, world != World::Nvidia};
    if (isAmdCompilersMacro(name))
      return world == World::Nvidia || name.starts_with("__HIP") || name == kAmdMacro
                 ? MacroState{world != World::Nvidia, world != World::Nvidia}
                 : MacroState{};
    if (name == "__HIP_PLATFORM_NVIDIA__" || name == "__HIP_PLATFORM_NVCC__")
      return definedIf(world == World::Nvidia);
    const auto macro = macros_.find(name);
    if (macro == macros_.end())
      return isSwitchForAmd(name) ? MacroState{world == World::Amd, world == World::Amd} : MacroState{};
    const Reach& reach = macro->second;
    if (!reach.isAmdOnly)
      return {};
    const bool isInPath = world == World::Amd || (world == World::AmdWithoutSwitches && reach.isSure);
    return isInPath && !reach.isAlwaysInPath ? MacroState{} : definedIf(isInPath);
  }

  VendorText textOf(const ProjectFile& file) const {
    VendorText text;
    const Span whole{0, static_cast<Offset>(file.source.text.size())};
    const auto reach = included_.find(file.id());
    const bool isIncluded = reach != included_.end();
    if (isIncluded ? reach->second.isAmdOnly : mapsCudaToHip(file)) {
      text.amd.push_back(whole);
      if (!isIncluded || !reach->second.isSure)
        text.behindSwitch.push_back(whole);
    } else if (isIncluded && reach->second.isNvidiaOnly) {
      text.nvidia.push_back(whole);
    }
    for (const Chain& chain : findChains(file.source))
      addBranches(chain, text);
    return {united(std::move(text.amd)), united(std::move(text.behindSwitch)),
            united(std::move(text.nvidia))};
  }

  void addBranches(const Chain& chain, VendorText& text) const {
    const auto select = [&](World world) {
      return selectBy(chain, [&](const Branch& branch) {
        return evaluate(branch, [&](TokenRef word) { return stateOf(word->text, world); });
      });
    };
    const Selection nvidia = select(World::Nvidia);
    const Selection amd = select(World::Amd);
    if (nvidia == amd)
      return;
    const Selection withoutSwitches = select(World::AmdWithoutSwitches);
    for (const auto [position, branch] : llvm::enumerate(chain.branches)) {
      const Span span{branch.test->end, branch.next->begin};
      if (nvidia[position] != amd[position])
        (amd[position] ? text.amd : text.nvidia).push_back(span);
      if (!nvidia[position] && amd[position] && !withoutSwitches[position])
        text.behindSwitch.push_back(span);
    }
  }

  Project& project_;
  const bool usesTorch_ = project_.usesTorch;
  llvm::StringMap<Reach> macros_;
  llvm::DenseMap<FileId, Reach> included_;
};

/// The macro or the variable that the number is the value of.
StringRef nameOfValue(TokenRef number) {
  if (number.passage->isMacroBody())
    return number.passage->directive->name.text;
  const Token& first = number.tokens()[statementStart(number.tokens(), number.index)];
  if (first.is("return") && number->parent != kNoToken)
    return number.tokens()[declaredFunction(number.tokens(), statementStart(number.tokens(), number->parent))]
        .text;
  return number.before().is("=", "{") ? number.before(2).text : "";
}

bool spansWavefront(TokenRef word) {
  if (!word->text.starts_with("__shfl"))
    return (word->is("warpSize", "__ballot", "__activemask", "__builtin_amdgcn_wavefrontsize",
                     "C10_WARP_SIZE") &&
            !word.before().is("::")) ||
           word->text.starts_with("__AMDGCN_WAVEFRONT_SIZE");
  // With a width among its arguments, it is that width which counts.
  const Token& open = word.after();
  return !open.is("(") || open.partner == kNoToken || word.tokens()[open.partner - 1].is("64") ||
         word.tokens().arguments(word.index + 1).size() < (word->text.ends_with("_sync") ? 4 : 3);
}

} // namespace

bool isSwitchForAmd(StringRef name) {
  const auto has = [&](auto... parts) {
    return llvm::any_of(llvm::split(name, '_'),
                        [&](StringRef part) { return Token{.text = part}.is(parts...); });
  };
  return (name.contains("HIP") || name.contains("ROCM")) && has("HIP", "ROCM", "HIPBLAS") &&
         !has("NO", "DISABLE", "WITHOUT", "VERSION", "COMPILE", "NVIDIA", "NVCC", "H");
}

void findVendorText(Project& project) {
  const auto mayHavePath = [](const ProjectFile& file) {
    return file.testsHip || file.includesHip() || StringRef(file.source.text).contains("HIP") ||
           StringRef(file.source.text).contains("ROCM");
  };
  if (llvm::any_of(project.files, mayHavePath))
    Finder(project).run();
}

bool amdPathHas(const Project& project, StringRef word, llvm::function_ref<bool(TokenRef)> test) {
  bool has = false;
  project.words.forEach(word, [&](TokenRef use) {
    has = has || (project.files[use.place().file].isForAmdOnly(use->begin) && test(use));
  });
  return has;
}

bool amdPathReadsCapability(const Project& project) {
  return amdPathHas(project, "major", [&](TokenRef word) {
    return word.before().is(".", "->") && !project.files[word.place().file].isHip;
  });
}

std::optional<Offset> findWideWarps(const ProjectFile& file) {
  if (file.vendorText.amd.empty())
    return std::nullopt;
  llvm::StringSet<> narrow;
  std::vector<TokenRef> own;
  for (const Passage* passage : file.source.passages()) {
    for (TokenRef token{passage, 0}; token.index < passage->tokens.size(); ++token.index) {
      if (file.isForAmdOnly(token->begin))
        own.push_back(token);
      else if (token->text.rtrim("uU") == "32")
        narrow.insert(nameOfValue(token));
    }
  }
  narrow.erase("");
  const auto found = llvm::find_if(own, [&](TokenRef token) {
    if (token->text.rtrim("uU") != "64")
      return spansWavefront(token);
    const StringRef name = nameOfValue(token);
    return narrow.contains(name) || name.contains_insensitive("warp") || name.contains_insensitive("wave") ||
           name.contains_insensitive("lane");
  });
  return found == own.end() ? std::nullopt : std::optional((*found)->begin);
}

} // namespace hipshift
