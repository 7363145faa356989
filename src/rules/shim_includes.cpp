#include "rules/shim_includes.h"

#include "base/paths.h"
#include "catalog/shims.h"
#include "lex/source_file.h"
#include "rewrite/includes/header_shim.h"
#include "rules/amd_path.h"
#include "rules/hip_in_view.h"
#include "rules/new_includes.h"
#include "rules/shim_text.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

#include <set>

namespace hipshift {
namespace {

void addNeedsOfNames(const Program& program, Changes& changes) {
  program.project.words.forEachIf(
      [&](StringRef word) { return program.catalog.find(word) != nullptr; },
      [&](TokenRef word) {
        const ApiName* name = program.catalog.find(word->text);
        if (name == nullptr || name->shims.empty() || program.respellings.contains(word.place()) ||
            program.owners.of(word).name != name ||
            program.project.files[word.place().file].isLeftAlone(word->begin) ||
            staysInAmdPath(program, word))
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

/// The lines that bring the shim into the file. Its files join the port.
std::string linesOf(const ProjectFile& file, StringRef shim, int capability, Changes& changes) {
  const Input* input = file.input;
  if (input != nullptr && input->shimDirectory.empty())
    return inlinedShim(shim, capability);
  for (const StringRef part : input != nullptr ? withIncludedShims(shim) : std::vector<StringRef>())
    changes.newFiles[joinPath(input->shimDirectory, part)] = shimTextFor(part, capability);
  return "#include \"" + joinPath(input != nullptr ? input->shimPrefix : "", shim) + "\"";
}

void addShim(const ProjectFile& file, StringRef shim, const MacroNames& flags, int capability, bool hideFromC,
             Changes& changes) {
  if (holdsInlinedShim(file.source.text, shim))
    return;
  const std::string lines = shielded(linesOf(file, shim, capability, changes), flags);
  if (!includesShim(file, shim))
    changes.groups.push_back({{insertingAfterSystemIncludes(
        file, hideFromC ? "#ifdef __cplusplus\n" + lines + "\n#endif" : lines)}});
}

/// Null unless the need is that of an `#include` line.
const Directive* lineOf(const Project& project, const Need& need) {
  for (const Inclusion& inclusion : project.files[need.place.file].inclusions) {
    if (inclusion.directive->name.begin == need.place.offset)
      return inclusion.directive;
  }
  return nullptr;
}

/// The macros of the file's units that would rewrite a shim at one of its lines. Those of the libraries are
/// meant for it.
MacroNames macrosOver(const Program& program, const FlagMacros& flags, FileId file, const ShimText& text) {
  const auto isWord = [&](StringRef name) { return text.words.contains(name) && mayRewriteShim(name); };
  MacroNames macros = flags.disturbing(file, text.headers, isWord);
  for (const ProjectFile& other : program.project.files) {
    for (const Directive& macro :
         other.input != nullptr ? ArrayRef(other.source.directives) : ArrayRef<Directive>()) {
      if (macro.kind == DirectiveKind::Define && isWord(macro.name.text) &&
          program.project.related(file, other.id()))
        macros.insert(macro.name.text);
    }
  }
  return macros;
}

/// Puts a header's shims at its line, and takes their needs out of the list. A name in a unit that has no
/// such line, as in an earlier port, keeps its need.
void addShimsOfHeaders(const Program& program, const FlagMacros& flags, Changes& changes) {
  const Project& project = program.project;
  std::map<std::string, std::set<FileId>> holders;
  std::map<StringRef, ShimText> texts;
  for (const Need& need : changes.needs) {
    if (!isShimOfHeader(need.shim))
      continue;
    const auto [files, isNew] = holders.try_emplace(need.shim);
    for (FileId id = 0; isNew && id < project.files.size(); ++id) {
      if (includesShim(project.files[id], need.shim) || holdsInlinedShim(program.source(id).text, need.shim))
        files->second.insert(id);
    }
    const ProjectFile& file = project.files[need.place.file];
    const Directive* line = lineOf(project, need);
    const std::string lines = linesOf(file, need.shim, program.decisions.capability, changes);
    if (line == nullptr || holdsInlinedShim(file.source.text, need.shim))
      continue;
    files->second.insert(file.id());
    const ShimText& text = texts.try_emplace(files->first, need.shim).first->second;
    Edit edit =
        insertingAbove(file.source, *line, shielded(lines, macrosOver(program, flags, file.id(), text)));
    if (replacesHeader(need.shim, file))
      edit = {file.id(), line->begin, line->name.end + 1U, StringRef(edit.text).rtrim().str()};
    changes.groups.push_back({{std::move(edit)}});
  }
  llvm::erase_if(changes.needs, [&](const Need& need) {
    const auto files = holders.find(need.shim);
    return files != holders.end() &&
           llvm::any_of(files->second, [&](FileId file) { return project.related(file, need.place.file); });
  });
}

} // namespace

void includeShims(const Program& program, Changes& changes) {
  addNeedsOfNames(program, changes);
  const FlagMacros flags(program.project);
  addShimsOfHeaders(program, flags, changes);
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
  for (const auto& [file, shim] : wanted) {
    const ShimText& text = texts.at(shim);
    addShim(program.project.files[file], shim,
            flags.disturbing(file, text.headers, [&](StringRef name) { return text.words.contains(name); }),
            program.decisions.capability, program.project.isCompiledAsC(file) && !isShimForC(shim), changes);
  }
}

} // namespace hipshift
