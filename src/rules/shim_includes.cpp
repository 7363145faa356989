#include "rules/shim_includes.h"

#include "base/paths.h"
#include "catalog/shims.h"
#include "lex/source_file.h"
#include "rules/amd_path.h"
#include "rules/hip_in_view.h"
#include "rules/new_includes.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

#include <set>

namespace hipshift {
namespace {

void addNeedsOfNames(const Program& program, Changes& changes) {
  program.project.forEachWord([&](TokenRef word) {
    const ApiName* name = program.catalog.find(word->text);
    if (name == nullptr || name->shims.empty() || program.respellings.contains(word.place()) ||
        program.owners.of(word).name != name ||
        program.project.files[word.place().file].isLeftAlone(word->begin) || staysInAmdPath(program, word))
      return;
    const ApiName target = program.target(*name);
    for (const ShimUse& shim : target.shims) {
      if (shim.with == nullptr || program.includesLibrary(word.place().file, *shim.with))
        changes.needs.push_back({shim.file.str(), word.place()});
    }
  });
}

constexpr FindingKind kNeedsCpp{"no-counterpart", Severity::Error,
                                "compile the file as C++, or write this part another way"};

bool includesShim(const ProjectFile& file, StringRef shim) {
  return llvm::any_of(file.inclusions, [&](const Inclusion& inclusion) {
    return inclusion.name().ends_with(joinPath(kShimFolder, shim));
  });
}

/// What a shim and those that it includes are made of, for the program's macros to leave alone.
struct ShimText {
  explicit ShimText(StringRef shim) {
    for (const StringRef part : withIncludedShims(shim)) {
      const SourceFile source(0, shimText(part).str());
      for (const Directive& directive : source.directives)
        headers |= directive.kind == DirectiveKind::Include ? hipHeadersBroughtBy(directive.name.text) : 0;
      for (const Passage* passage : source.passages()) {
        if (passage->directive == nullptr || passage->isMacroBody())
          addWords(*passage);
      }
    }
  }

  void addWords(const Passage& passage) {
    for (TokenIndex index = 0; index < passage.tokens.size(); ++index) {
      if (passage.tokens[index].isWord() && !passage.parameterAt(index))
        words.insert(passage.tokens[index].text);
    }
  }

  bool isRewrittenBy(const SourceFile& source) const {
    return firstHarmfulMacro(source) != nullptr ||
           llvm::any_of(source.directives, [&](const Directive& macro) {
             return macro.kind == DirectiveKind::Define &&
                    ((words.contains(macro.name.text) && !macro.name.text.starts_with("_")) ||
                     disturbs(macro.name.text, macro.functionLike, headers));
           });
  }

  llvm::StringSet<> words;
  HipHeaders headers = 0;
};

void addShim(const ProjectFile& file, StringRef shim, const MacroNames& flags, int capability, bool hideFromC,
             Changes& changes) {
  if (holdsInlinedShim(file.source.text, shim))
    return;
  const Input* input = file.input;
  const auto insert = [&](const std::string& text) {
    const std::string lines = shielded(text, flags);
    changes.groups.push_back({{insertingAfterSystemIncludes(
        file, hideFromC ? "#ifdef __cplusplus\n" + lines + "\n#endif" : lines)}});
  };
  if (input != nullptr && input->shimDirectory.empty()) {
    insert(inlinedShim(shim, capability));
    return;
  }
  const std::string name = joinPath(input != nullptr ? input->shimPrefix : "", shim);
  if (!includesShim(file, shim))
    insert("#include \"" + name + "\"");
  for (const StringRef part : input != nullptr ? withIncludedShims(shim) : std::vector<StringRef>())
    changes.newFiles[joinPath(input->shimDirectory, part)] = shimTextFor(part, capability);
}

} // namespace

void includeShims(const Program& program, Changes& changes) {
  addNeedsOfNames(program, changes);
  const std::vector<bool> atFileScope = findFilesAtFileScope(program.project);
  std::set<std::pair<FileId, StringRef>> wanted;
  std::map<StringRef, ShimText> texts;
  llvm::DenseMap<std::pair<FileId, StringRef>, bool> harms;
  const auto hasHarmfulMacro = [&](FileId file, StringRef shim) {
    const auto [known, isNew] = harms.try_emplace({file, shim});
    if (isNew)
      known->second = texts.at(shim).isRewrittenBy(program.source(file));
    return known->second;
  };
  std::set<std::pair<FileId, StringRef>> needed;
  for (const Need& need : changes.needs) {
    needed.emplace(need.place.file, need.shim);
    texts.try_emplace(need.shim, need.shim);
    const std::optional<TokenRef> token =
        program.project.isCompiledAsC(need.place.file) ? program.tokenAt(need.place) : std::nullopt;
    if (token && !isShimForC(need.shim) && !token->passage->isMacroBody() &&
        !token->passage->file->isConditional(need.place.offset))
      changes.report(kNeedsCpp, need.place,
                     "the port of this needs " + need.shim + ", which is C++, and the file is compiled as C");
  }

  for (const auto& [file, shim] : needed) {
    if (atFileScope[file])
      wanted.emplace(file, shim);
    // The unit includes it first where the file cannot, or would do so under another file's macros.
    for (const UnitId id : program.project.files[file].units) {
      const Unit& unit = program.project.units[id];
      if (!atFileScope[file] || llvm::any_of(unit.files, [&](FileId other) {
            return other != file && hasHarmfulMacro(other, shim);
          }))
        wanted.emplace(unit.main, shim);
    }
  }
  const FlagMacros flags(program.project);
  for (const auto& [file, shim] : wanted) {
    const ShimText& text = texts.at(shim);
    addShim(program.project.files[file], shim,
            flags.disturbing(file, text.headers, [&](StringRef name) { return text.words.contains(name); }),
            program.decisions.capability, program.project.isCompiledAsC(file) && !isShimForC(shim), changes);
  }
}

} // namespace hipshift
