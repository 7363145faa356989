// Renames what the project calls by one of HIP's names, where HIP's header would redeclare or replace it.
// A declaration in an inner scope stays: the rule for names qualifies the new name instead.

#include "rules/rule.h"

#include <llvm/ADT/StringSet.h>

#include <map>

namespace hipshift {
namespace {

constexpr FindingKind kClash{"name-clash", Severity::Error,
                             "rename or remove this definition where HIP is included"};

struct Clash {
  std::vector<Place> definitions;
  std::vector<Edit> occurrences;
};

bool willSeeHip(const Program& program, FileId file) {
  return !program.seesHip(file) && llvm::any_of(program.project.files[file].units, [&](UnitId unit) {
    return program.project.units[unit].mentionsCuda;
  });
}

std::map<StringRef, Clash> findClashes(const Program& program) {
  std::map<StringRef, Clash> clashes;
  const auto add = [&](StringRef name, Place place) {
    if (name.starts_with_insensitive("hip") && program.catalog.hipForm(name) != HipForm::None &&
        willSeeHip(program, place.file))
      clashes[name].definitions.push_back(place);
  };
  for (const auto& [name, declarations] : program.owners.allDeclarations()) {
    for (const OwnDeclaration& declaration : declarations) {
      if (declaration.scope == Scope::Global || program.catalog.hipForm(name) == HipForm::Macro)
        add(name, declaration.place);
    }
  }
  for (const ProjectFile& file : program.project.files) {
    for (const Directive& directive : file.source.directives) {
      if (directive.kind == DirectiveKind::Define)
        add(directive.name.text, {file.id(), directive.name.begin});
    }
  }
  return clashes;
}

/// Not where the definition may be another build's stand-in for HIP's, or is pasted together.
bool canRename(const Program& program, StringRef name, Place definition) {
  const SourceFile& source = program.source(definition.file);
  return (!source.isConditional(definition.offset) || program.coverage.isBuilt(definition)) &&
         StringRef(source.text).drop_front(definition.offset).starts_with(name);
}

void rewrite(const Program& program, Changes& changes) {
  std::map<StringRef, Clash> clashes = findClashes(program);
  if (clashes.empty())
    return;
  llvm::StringSet<> taken;
  const auto visit = [&](FileId file, const Token& word) {
    if (word.text.ends_with("_"))
      taken.insert(word.text);
    const auto clash = clashes.find(word.text);
    if (clash != clashes.end() && llvm::any_of(clash->second.definitions, [&](Place definition) {
          return program.project.related(definition.file, file);
        }))
      clash->second.occurrences.push_back({file, word.begin, word.end, {}});
  };
  program.project.forEachWord([&](TokenRef word) {
    if (!word.passage->parameterAt(word.index))
      visit(word.place().file, *word);
  });
  for (const ProjectFile& file : program.project.files) {
    for (const Directive& directive : file.source.directives) {
      if (directive.kind == DirectiveKind::Define)
        visit(file.id(), directive.name);
    }
  }

  for (auto& [name, clash] : clashes) {
    const auto fixed =
        llvm::find_if(clash.definitions, [&](Place place) { return !canRename(program, name, place); });
    if (fixed != clash.definitions.end()) {
      changes.report(kClash, *fixed, "'" + name + "' is a name in HIP's headers too");
      continue;
    }
    std::string fresh = name.str() + "_";
    while (taken.contains(fresh))
      fresh += '_';
    for (Edit& edit : clash.occurrences)
      edit.text = fresh;
    changes.groups.push_back({std::move(clash.occurrences)});
  }
}

} // namespace

constexpr Rule kNameClashRule{nullptr, rewrite};

} // namespace hipshift
