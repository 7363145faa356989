#include "triage/reach.h"

#include "base/paths.h"
#include "triage/causes.h"
#include "triage/rejecting_units.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

namespace path = llvm::sys::path;
using Level = Standing::Level;

constexpr unsigned kDeepestMacro = 8;

Standing narrowerOf(const Standing& first, const Standing& second) {
  return second.level > first.level ? second : first;
}

std::string spelled(const SourceFile& source, const Branch& branch) {
  constexpr std::size_t kLongest = 100;
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(StringRef(source.text).slice(branch.test->begin + 1, branch.test->end), words,
                    " \t\r\n\\");
  const std::string text = llvm::join(words, " ");
  return "'#" + text.substr(0, kLongest) + (text.size() > kLongest ? "...'" : "'");
}

std::string describe(const ProjectFile& file, const Chain& chain, const Branch& branch) {
  if (file.isBehindLink)
    return "under an #if outside the paths given";
  return branch.hasCondition() ? "under " + spelled(file.source, branch)
                               : "under the #else of " + spelled(file.source, chain.branches.front());
}

} // namespace

Reach::Reach(const Program& program, const Inputs& inputs, const BuildModel& build)
    : program_(program), build_(build), inputs_(inputs), macros_(program, program.decisions.capability),
      files_(program.project.files.size()) {
  findNamesInSources();
  for (const ProjectFile& file : program.project.files) {
    if ((file.input != nullptr && file.input->named) || build.compiles(file.canonical))
      spread(file.id(), {});
  }
  for (const Unit& unit : program.project.units) {
    const Standing standing = ofSource(program.project.files[unit.main], unit.isHeader);
    spread(unit.main, standing);
    for (const FileId forced : unit.forced)
      spread(forced, standing);
  }
  findRejections();
}

void Reach::findNamesInSources() {
  for (const ProjectFile& file : program_.project.files) {
    hasComputedInclude_ |= llvm::any_of(file.source.directives, [](const Directive& each) {
      return each.kind == DirectiveKind::Include && each.name.text.empty();
    });
    for (const Passage* passage : file.source.passages()) {
      for (const Token& token : passage->tokens) {
        llvm::SmallVector<StringRef> words;
        if (token.kind == TokenKind::Literal && token.text.contains(".c"))
          llvm::SplitString(token.text, words, " \"/\\<>");
        namesInSources_.insert_range(words);
      }
    }
  }
}

bool Reach::mayBeNamed(const ProjectFile& file) const {
  return build_.hasDatabase() || !build_.leavesOut(file.canonical) || hasComputedInclude_ ||
         namesInSources_.contains(path::filename(file.canonical)) || mentions().mayName(file.canonical);
}

Standing Reach::ofSource(const ProjectFile& file, bool isHeader) const {
  if (!build_.leavesOut(file.canonical))
    return {};
  if (isHeader)
    return {Level::Option, "no source includes the file"};
  if (mayBeNamed(file))
    return {Level::Option, "the default build does not compile the file"};
  return {Level::Unreached, "no build file names the file"};
}

/// A library's users include its headers.
bool Reach::mayBeIncludedFromOutside(const ProjectFile& header, const ProjectFile& includer) const {
  return mayBeNamed(header) || !contains(path::parent_path(includer.canonical), header.canonical) ||
         llvm::is_contained(llvm::split(header.path, '/'), "include");
}

void Reach::spread(FileId file, const Standing& standing) {
  for (std::vector<std::pair<FileId, Standing>> pending{{file, standing}}; !pending.empty();) {
    const auto [id, offered] = std::move(pending.back());
    pending.pop_back();
    std::optional<Standing>& known = files_[id];
    if (known && known->level <= offered.level)
      continue;
    known = offered;
    const ProjectFile& includer = program_.project.files[id];
    for (const Inclusion& inclusion : includer.inclusions) {
      for (const FileId target : inclusion.targets) {
        Standing next = narrowerOf(offered, inFile({id, inclusion.directive->begin}));
        if (next.level == Level::Unreached &&
            mayBeIncludedFromOutside(program_.project.files[target], includer))
          next = {Level::Option, "the default build does not compile the file"};
        pending.emplace_back(target, std::move(next));
      }
    }
  }
}

bool Reach::isDead(const FileConditionals& file, const Chain& chain, const Branch& branch) const {
  // The project defines such a macro for one platform, and its build may do so for an option too.
  const auto isOption = [&](const Token& token) {
    return !program_.macros.definitions(token.text, file.source.id).empty() && mentions().hasWord(token.text);
  };
  return file.isNeverSelected(chain, branch) && llvm::none_of(chain.branches, [&](const Branch& each) {
           return llvm::any_of(each.test->passage.tokens, isOption);
         });
}

Standing Reach::inFile(Place place) {
  const ProjectFile& file = program_.project.files[place.file];
  if (!file.source.isConditional(place.offset))
    return {};
  const FileConditionals& conditionals =
      conditionals_.try_emplace(place.file, program_, macros_, place.file).first->second;
  const bool wasRead = program_.coverage.isBuilt({place.file, 0});
  Standing standing;
  for (const auto [chain, branch] : conditionals.branchesAround(place.offset)) {
    if (program_.coverage.isBuilt({place.file, branch->next->begin - 1}))
      break;
    if (isDead(conditionals, *chain, *branch))
      return {Level::Unreached, describe(file, *chain, *branch) + ", which no build of the port takes"};
    if (wasRead)
      standing = {Level::Option, describe(file, *chain, *branch)};
  }
  return standing;
}

/// A macro that the project does not use may be for its users, or have its name pasted.
Standing Reach::ofUses(const Directive& macro, unsigned depth) {
  if (const auto known = uses_.find(&macro); known != uses_.end() || depth == kDeepestMacro)
    return known != uses_.end() ? known->second : Standing();
  uses_[&macro] = {};
  Standing widest{Level::Option,
                  "in the macro '" + macro.name.text.str() + "', which the default build does not use"};
  if (llvm::any_of(program_.macros.uses(macro),
                   [&](TokenRef use) { return at(use.place(), depth + 1).level == Level::Default; }))
    widest = {};
  return uses_[&macro] = widest;
}

void Reach::findRejections() {
  const Project& project = program_.project;
  for (const auto& [place, source] : program_.evidence.all(topic::kRejectedIn)) {
    Standing standing =
        files_[project.idByCanonicalPath.lookup(pathFrom(project.files[place.file].canonical, source))]
            .value_or(Standing());
    standing.condition = "only with " + path::filename(source).str() + ", and " + standing.condition;
    Standing& widest = rejections_.try_emplace(startOfLine(program_, place), standing).first->second;
    if (standing.level < widest.level)
      widest = std::move(standing);
  }
}

Standing Reach::ofRejection(Place place) {
  const auto found = rejections_.find(startOfLine(program_, place));
  return narrowerOf(at(place), found != rejections_.end() ? found->second : Standing());
}

Standing Reach::at(Place place, unsigned depth) {
  const Standing standing = narrowerOf(files_[place.file].value_or(Standing()), inFile(place));
  const ArrayRef<Directive> before = program_.source(place.file).directivesIn(0, place.offset);
  const bool isInMacro = !before.empty() && before.back().kind == DirectiveKind::Define &&
                         before.back().name.end <= place.offset && place.offset < before.back().end;
  return isInMacro && standing.level == Level::Default ? ofUses(before.back(), depth) : standing;
}

} // namespace hipshift
