#include "rules/program.h"

namespace hipshift {
namespace {

constexpr FindingKind kNoCounterpart{"no-counterpart", Severity::Error,
                                     "write this part another way, or keep it under a test for the platform"};

std::vector<const SourceFile*> sourcesOf(const Project& project) {
  std::vector<const SourceFile*> sources;
  sources.reserve(project.files.size());
  for (const ProjectFile& file : project.files)
    sources.push_back(&file.source);
  return sources;
}

} // namespace

Program::Program(const Project& project, const Settings& settings, const Evidence& evidence)
    : catalog(Catalog::builtIn()), project(project), settings(settings), evidence(evidence),
      macros(sourcesOf(project), [&project](FileId a, FileId b) { return project.related(a, b); }),
      owners(project, evidence, macros), deviceCode(project, evidence), unitSeesHip_(project.units.size()) {
  project.forEachWord([&](TokenRef word) {
    const Ownership ownership = owners.of(word);
    if (ownership.owner != Owner::Project && (ownership.name == nullptr || ownership.name->needsPorting()))
      references.push_back({word, ownership.name, ownership.owner == Owner::Both});
  });
  for (const ProjectFile& file : project.files) {
    for (const Inclusion& inclusion : file.inclusions) {
      if (!inclusion.targets.empty())
        continue;
      const bool isHips = catalog.isHipHeader(inclusion.name());
      const ApiHeader* header =
          isHips ? catalog.findHeaderByHipName(inclusion.name()) : inclusion.apiHeader();
      for (const UnitId unit : file.units) {
        unitSeesHip_[unit] = unitSeesHip_[unit] || isHips || inclusion.isShim();
        if (header != nullptr && header->library != nullptr)
          addLibrary(unit, *header->library);
      }
    }
  }
}

void Program::addLibrary(UnitId unit, const Library& library) {
  if (!unitLibraries_.insert({unit, &library}).second)
    return;
  for (const StringRef needed : library.needs)
    addLibrary(unit, *catalog.findLibrary(needed));
}

bool Program::includesLibrary(FileId file, const Library& library) const {
  return llvm::any_of(project.files[file].units,
                      [&](UnitId unit) { return unitLibraries_.contains({unit, &library}); });
}

bool Program::seesHip(FileId file) const {
  return llvm::any_of(project.files[file].units, [&](UnitId unit) { return unitSeesHip_[unit]; });
}

Edit replacing(TokenRef token, StringRef text) {
  return {token.place().file, token->begin, token->end, text.str()};
}

Edit insertingBefore(TokenRef token, StringRef text) {
  return {token.place().file, token->begin, token->begin, text.str()};
}

Edit insertingAfter(TokenRef token, StringRef text) {
  return {token.place().file, token->end, token->end, text.str()};
}

Tally tallyOf(const ApiName& name, Place place) {
  return {Tally::What::Reference, place, name.cuda.str(), name.kind, name.library->title};
}

void portName(const ApiName& name, Place place, std::vector<Edit> edits, Changes& changes) {
  const Tally tally = tallyOf(name, place);
  if (name.note == nullptr && !name.hip.empty()) {
    changes.groups.push_back({std::move(edits), {tally}});
    return;
  }
  if (!edits.empty())
    changes.groups.push_back({std::move(edits)});
  changes.unconverted.push_back(tally);
  if (name.note != nullptr)
    changes.report({name.note->findingId, Severity::Error, name.note->advice}, place,
                   "'" + name.cuda + "' " + name.note->message);
  else
    changes.report(kNoCounterpart, place, "'" + name.cuda + "' has no counterpart in HIP");
}

} // namespace hipshift
