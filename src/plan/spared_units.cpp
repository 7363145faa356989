#include "plan/spared_units.h"

#include "build/words.h"
#include "catalog/hip_globals.h"
#include "project/survey.h"

namespace hipshift {
namespace {

/// A unit that goes ahead may leave nothing of a file for the others to show. So at first one goes for each
/// file, then one for each set of macros too, and at last all.
constexpr unsigned kRoundsByFile = 2;
constexpr unsigned kRoundsByMacros = 4;

/// HIP's headers declare it where CUDA's did not, in the host's compiler.
bool isNewInHip(StringRef word) { return word == "min" || word == "max" || findHipAddition(word) != nullptr; }

/// Visits the words that meet a GPU's names.
void forEachConcerned(const Project& project, const llvm::DenseSet<StringRef>& carriers,
                      WordIndex::Visit visit) {
  const auto carries = [&](StringRef word) { return carriers.contains(word) || looksLikeGpu(word); };
  project.words.forEachIf([&](StringRef word) { return carries(word) || isNewInHip(word); },
                          [&](TokenRef word) {
                            const bool isLibrarysMember =
                                word.before().is(".", "->") ||
                                (word.before().is("::") && word.before(2).is("std", ">"));
                            if (!isLibrarysMember || carries(word->text))
                              visit(word);
                          });
}

/// Adds the macros that expand to such a word, or that paste and so may make any.
void addMacros(const Project& project, llvm::DenseSet<StringRef>& words) {
  std::vector<StringRef> added;
  const auto addOwner = [&](const Passage& passage) {
    if (passage.isMacroBody() && words.insert(passage.directive->name.text).second)
      added.push_back(passage.directive->name.text);
  };
  const auto addUser = [&](TokenRef word) {
    if (!word.passage->parameterAt(word.index))
      addOwner(*word.passage);
  };
  for (const ProjectFile& file : project.files) {
    for (const Directive& directive : file.source.directives) {
      if (llvm::any_of(directive.passage.tokens, [](const Token& token) { return token.is("##"); }))
        addOwner(directive.passage);
    }
  }
  forEachConcerned(project, words, addUser);
  while (!added.empty())
    project.words.forEach(std::exchange(added, {}), addUser);
}

bool definesGpuWord(StringRef flag) {
  bool defines = false;
  forEachWord(flag.split('=').second, "_", [&](StringRef word) { defines |= looksLikeGpu(word); });
  return defines;
}

/// Then it may see its headers as no other unit does.
bool steersHeaders(const Project& project, const Unit& unit) {
  const ProjectFile& main = project.files[unit.main];
  llvm::SmallVector<StringRef> macros;
  for (const Directive& each : main.source.directives) {
    if (each.kind == DirectiveKind::Define && !main.inclusions.empty() &&
        &each < main.inclusions.back().directive)
      macros.push_back(each.name.text);
  }
  bool steers = false;
  project.words.forEach(macros, [&](TokenRef use) {
    steers |= use.place().file != unit.main && project.related(use.place().file, unit.main);
  });
  return steers;
}

} // namespace

SparedUnits::SparedUnits(const Project& project) : project_(project) {
  for (const auto [id, unit] : llvm::enumerate(project.units)) {
    if (unit.mayBeSpared)
      waiting_.push_back(id);
  }
}

std::vector<bool> SparedUnits::findWanted(const Evidence& evidence, const Coverage& coverage) const {
  std::vector<bool> wanted(project_.files.size());
  llvm::DenseSet<StringRef> carriers;
  std::vector<bool> carriesUnnamed(project_.files.size());
  for (const auto& [place, name] : evidence.all(topic::kCarrier)) {
    carriers.insert(name);
    carriesUnnamed[place.file] = carriesUnnamed[place.file] || name.empty();
  }
  addMacros(project_, carriers);
  forEachConcerned(project_, carriers, [&](TokenRef word) {
    if (word.passage->directive == nullptr && !coverage.isBuiltForHost(word.place()))
      wanted[word.place().file] = true;
  });
  for (const UnitId id : waiting_) {
    const Unit& unit = project_.units[id];
    if (!coverage.isBuiltForHost({unit.main, 0}) &&
        (llvm::any_of(unit.flags.macros, definesGpuWord) ||
         llvm::any_of(unit.files, [&](FileId file) { return carriesUnnamed[file]; })))
      wanted[unit.main] = true;
  }
  return wanted;
}

std::vector<FileId> SparedUnits::servedBy(const Unit& unit, const std::vector<bool>& wanted,
                                          const Coverage& coverage) {
  const llvm::DenseSet<FileId>& tried = tried_[unit.flags.macros];
  const bool steers = steersHeaders(project_, unit);
  std::vector<FileId> served;
  std::vector<FileId> pending = unit.forced;
  pending.push_back(unit.main);
  for (llvm::DenseSet<FileId> reached; !pending.empty();) {
    const ProjectFile& file = project_.files[pending.back()];
    pending.pop_back();
    if (!reached.insert(file.id()).second)
      continue;
    const bool isKnown = !steers && tried.contains(file.id()) && coverage.isBuiltForHost({file.id(), 0});
    if (wanted[file.id()] && !isKnown)
      served.push_back(file.id());
    for (const Inclusion& inclusion : file.inclusions) {
      if (!isKnown || coverage.isBuiltForHost({file.id(), inclusion.directive->begin}))
        llvm::append_range(pending, inclusion.targets);
    }
  }
  return served;
}

std::vector<Parse> SparedUnits::next(const Evidence& evidence, const Coverage& coverage) {
  if (waiting_.empty())
    return {};
  const std::vector<bool> wanted = findWanted(evidence, coverage);
  ++rounds_;
  std::map<std::vector<std::string>, llvm::DenseSet<FileId>> taken;
  std::vector<Parse> parses;
  llvm::erase_if(waiting_, [&](UnitId id) {
    const Unit& unit = project_.units[id];
    llvm::DenseSet<FileId>& byOthers =
        taken[rounds_ <= kRoundsByFile ? std::vector<std::string>() : unit.flags.macros];
    bool serves = false;
    for (const FileId file : servedBy(unit, wanted, coverage))
      serves |= byOthers.insert(file).second || rounds_ > kRoundsByMacros;
    if (serves)
      parses.push_back({id, Pass::Host});
    return serves;
  });
  for (const Parse& parse : parses)
    tried_[project_.units[parse.unit].flags.macros].insert_range(project_.units[parse.unit].files);
  return parses;
}

} // namespace hipshift
