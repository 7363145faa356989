#include "project/libcu_uses.h"

#include "catalog/libcu.h"
#include "lex/syntax.h"

#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

StringRef libraryOf(const Inclusion& inclusion) {
  const ApiHeader* header = inclusion.apiHeader();
  return header != nullptr && header->library != nullptr ? header->library->name : "";
}

/// OpenCV, PyTorch and Thrust have a namespace of that name in their own.
bool isOutermost(TokenRef word) {
  return !word.before().is("::") || !word.before(2).isWord() || isStatementKeyword(word.before(2)) ||
         word.before(2).is("const", "constexpr", "static", "typename", "using", "namespace", "__shared__");
}

/// Of `cuda`'s members, those that the project may declare itself.
class OwnMembers {
public:
  void note(TokenRef word) {
    if (word->is("cuda") && word.before().is("namespace") && !word.before(2).is("using"))
      opening_.insert(word.place().file);
    else if (opening_.contains(word.place().file) && shimOfLibcuMember(word->text) &&
             !word.before().is("::") &&
             (word.before().is("struct", "class", "namespace", "using", "enum") ||
              isDeclaredName(word, [](StringRef) { return true; })))
      declarers_[word->text].insert(word.place().file);
  }

  bool has(const Project& project, StringRef member, FileId user) const {
    return llvm::any_of(declarers_.lookup(member), [&](FileId file) { return project.related(file, user); });
  }

private:
  std::set<FileId> opening_;
  llvm::StringMap<std::set<FileId>> declarers_;
};

} // namespace

bool includesLibcu(const Inclusion& inclusion) {
  return libraryOf(inclusion) == kLibcu ||
         (inclusion.isShim() && llvm::sys::path::filename(inclusion.name()).starts_with("libcu"));
}

bool bringsLibcu(const Inclusion& inclusion) {
  return Token{.text = libraryOf(inclusion)}.is("cub", "thrust", "groups");
}

std::vector<TokenRef> findLibcuUses(const Project& project) {
  std::vector<TokenRef> uses;
  project.words.forEach({"cuda"}, [&](TokenRef word) {
    if (word.after().is("::") && isOutermost(word) && shimOfLibcuMember(word.after(2).text))
      uses.push_back(word);
  });
  if (uses.empty())
    return uses;
  OwnMembers own;
  project.words.forEachIf([](StringRef word) { return word == "cuda" || shimOfLibcuMember(word); },
                          [&](TokenRef word) { own.note(word); });
  std::vector<bool> inView(project.files.size());
  for (const Unit& unit : project.units) {
    if (project.hasInclusion(unit, includesLibcu) || project.hasInclusion(unit, bringsLibcu)) {
      for (const FileId file : unit.files)
        inView[file] = true;
    }
  }
  llvm::erase_if(uses, [&](TokenRef use) {
    return !inView[use.place().file] || own.has(project, use.after(2).text, use.place().file);
  });
  return uses;
}

std::set<UnitId> findUnitsWithLibcu(const Project& project) {
  std::set<FileId> files;
  for (const TokenRef use : findLibcuUses(project))
    files.insert(use.place().file);
  std::set<UnitId> units;
  for (const ProjectFile& file : project.files) {
    if (files.contains(file.id()) || llvm::any_of(file.inclusions, includesLibcu))
      units.insert(file.units.begin(), file.units.end());
  }
  return units;
}

} // namespace hipshift
