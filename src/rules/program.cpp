#include "rules/program.h"

#include "catalog/software_textures.h"

#include <llvm/Support/GlobPattern.h>

namespace hipshift {
namespace {

/// What HIP has compiles, and ROCm refuses it later. A texture function that a GPU lacks does not compile.
FindingKind kindOfNote(const ApiName& name) {
  FindingKind kind = kindOf(*name.note);
  if (name.hip.empty() && kind.id != FindingId("predefined-macro"))
    kind.effect = Effect::Build;
  else if (kind.id == FindingId("no-counterpart"))
    kind.effect = Effect::Answers;
  if (kind.id == FindingId("texture") && name.kind == "device_function")
    kind.effect = Effect::Build;
  return kind;
}

} // namespace

Program::Program(const Project& project, const Settings& settings, const Index& index,
                 const Decisions& decisions)
    : catalog(Catalog::builtIn()), project(project), settings(settings), evidence(index.evidence),
      coverage(index.coverage), decisions(decisions),
      macros(project.sources(), project.words,
             [&project](FileId a, FileId b) { return project.related(a, b); }),
      owners(project, index, macros), deviceCode(project, evidence), unitSeesHip_(project.units.size()) {
  findLibraries();
  findReferences();
}

void Program::findReferences() {
  llvm::StringMap<StringRef> libraryOfAlias;
  for (const auto& [place, library] : evidence.all(topic::kLibraryAlias)) {
    if (const std::optional<TokenRef> alias = tokenAt(place); alias && !project.files[place.file].isHip)
      libraryOfAlias[(*alias)->text] = library;
  }
  const auto mayNeedPorting = [&, mayBeToolkits = owners.mayBeToolkits()](StringRef word) {
    return mayBeToolkits(word) || catalog.isMemberName(word);
  };
  project.words.forEachIf(mayNeedPorting, [&](TokenRef word) {
    // Only some members of CUB and Thrust are declared, so they go by their qualifier.
    const StringRef qualifier = word.before().is("::") ? word.before(2).text : "";
    const StringRef space = libraryOfAlias.contains(qualifier) ? libraryOfAlias.lookup(qualifier) : qualifier;
    const ApiName* member = space.empty() ? nullptr : catalog.find((space + "::" + word->text).str());
    const Ownership ownership = member != nullptr && includesLibrary(word.place().file, *member->library)
                                    ? Ownership{Owner::Toolkit, member}
                                    : owners.of(word);
    if (ownership.owner != Owner::Project &&
        (ownership.name == nullptr || target(*ownership.name).needsPorting()))
      references.push_back({word, ownership.name, ownership.owner == Owner::Both});
  });
}

bool Program::isInDoubt(TokenRef word, unsigned depth) const {
  constexpr unsigned kDeepestMacro = 3;
  if (!word.passage->isMacroBody())
    return !project.files[word.place().file].isHip && coverage.isInDoubt(word.place());
  return depth < kDeepestMacro && coverage.at(word.place()) != Sight::Skipped &&
         llvm::any_of(
             macros.uses(*word.passage->directive), [&](TokenRef use) { return isInDoubt(use, depth + 1); });
}

bool Program::hasTarget(StringRef pattern) const {
  const llvm::GlobPattern glob = llvm::cantFail(llvm::GlobPattern::create(pattern));
  return llvm::any_of(settings.targets, [&](StringRef target) { return glob.match(target); });
}

ApiName Program::target(const ApiName& name) const {
  ApiName chosen = decisions.hasSoftwareTextures ? inSoftware(name) : name;
  if (settings.roc && name.library->hasRoc && name.kind != "guard" && !name.isRemoved() &&
      (name.note == nullptr || !name.hip.empty())) {
    chosen.hip = name.roc;
    chosen.shims.clear();
  }
  if (chosen.note != nullptr && !chosen.note->targets.empty() && !hasTarget(chosen.note->targets))
    chosen.note = nullptr;
  return chosen;
}

void Program::findLibraries() {
  if (project.usesTorch)
    findFloatsOfTorch();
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

/// Its headers bring in CUDA's 16-bit floats. They count where they are named, so that other units get no
/// shims for them.
void Program::findFloatsOfTorch() {
  std::set<std::pair<FileId, const Library*>> named;
  project.words.forEachIf(
      [&](StringRef word) { return catalog.find(word) != nullptr || word == "half" || word == "half2"; },
      [&](TokenRef word) {
        const ApiName* name = catalog.find(word->text);
        if (name != nullptr && name->library->name == "bfloat16")
          named.emplace(word.place().file, name->library);
        else if (word->is("half", "half2") || (name != nullptr && name->library->name == "half"))
          named.emplace(word.place().file, catalog.findLibrary("half"));
      });
  for (const auto [file, library] : named) {
    for (const UnitId unit : project.files[file].units) {
      if (project.units[unit].usesTorch && project.units[unit].flags.cuda)
        addLibrary(unit, *library);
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

Edit removing(TokenRef first, TokenIndex last) {
  const StringRef after = StringRef(first.passage->file->text).drop_front(first.tokens()[last].end);
  return {first.place().file,
          first->begin,
          static_cast<Offset>(first.tokens()[last].end + after.size() - after.ltrim(" \t").size()),
          {}};
}

std::optional<Edit> removingLines(const SourceFile& source, Offset begin, Offset end) {
  const StringRef text = source.text;
  const StringRef before = text.take_front(begin).rtrim(" \t");
  StringRef after = text.drop_front(end).ltrim(" \t");
  if (!before.ends_with("\n") || !(after.consume_front("\r\n") || after.consume_front("\n")))
    return std::nullopt;
  return Edit{
      source.id, static_cast<Offset>(before.size()), static_cast<Offset>(text.size() - after.size()), {}};
}

Edit insertingBefore(TokenRef token, StringRef text) {
  return {token.place().file, token->begin, token->begin, text.str()};
}

Edit insertingAfter(TokenRef token, StringRef text) {
  return {token.place().file, token->end, token->end, text.str()};
}

bool isMacro(const Program& program, TokenRef token) {
  return token->isWord() &&
         (token.passage->parameterAt(token.index) || !program.macros.definitions(token).empty());
}

Tally tallyOf(const ApiName& name, Place place) {
  return {Tally::What::Reference, place, name.cuda.str(), name.kind, name.library->title};
}

FindingKind kindOf(const Note& note) {
  // What holds for some GPUs, or for speed alone, is about the file more than the line.
  const bool isAboutFile = note.isWarning || !note.targets.empty();
  return {.id = note.findingId,
          .severity = note.isWarning ? Severity::Warning : Severity::Error,
          .advice = note.advice,
          .oncePerFile = isAboutFile ? note.key : ""};
}

void portName(const ApiName& name, Place place, std::vector<Edit> edits, Changes& changes) {
  const Tally tally = tallyOf(name, place);
  // A pasted name has no token of its own to bring these in.
  for (const ShimUse& shim : name.shims) {
    if (shim.with == nullptr || shim.with == name.library)
      changes.needs.push_back({shim.file.str(), place});
  }
  const bool converts = !name.hip.empty() && (name.note == nullptr || name.note->isWarning);
  // A name that HIP spells alike, and that only draws a warning, is no reference.
  const bool counts = name.hip != name.cuda || name.isSupplied;
  changes.groups.push_back(
      {std::move(edits), converts && counts ? std::vector{tally} : std::vector<Tally>()});
  if (!converts)
    changes.unconverted.push_back(tally);
  if (name.note != nullptr)
    changes.report(kindOfNote(name), place, "'" + name.cuda + "' " + name.note->message);
  else if (!converts)
    changes.report({"no-counterpart", Severity::Error, name.library->advice}, place,
                   "'" + name.cuda + "' has no counterpart in HIP");
}

} // namespace hipshift
