#include "plan/further_parses.h"

#include "lex/function_body.h"
#include "lex/syntax.h"

#include <llvm/ADT/Sequence.h>

namespace hipshift {
namespace {

constexpr unsigned kMostRounds = 4;
constexpr unsigned kMostParsesOfUnit = 8;

bool isGpuWord(TokenRef word) {
  const Catalog& catalog = Catalog::builtIn();
  if (!word->isWord())
    return word->is("<") && word.after().is("<") && word.after(2).is("<");
  return isCudaKeyword(word->text) || catalog.find(word->text) != nullptr ||
         catalog.libraryByPrefix(word->text) != nullptr || word->is("thrust");
}

bool isInDeviceFunction(const TokenList& tokens, TokenIndex open) {
  for (TokenIndex body = enclosingBody(tokens, open); body != kNoToken;
       body = enclosingBody(tokens, tokens[body].parent)) {
    // A macro before the function's name may stand for its qualifiers.
    for (TokenIndex index = statementStart(tokens, body); index < body; index = tokens.skip(index)) {
      const StringRef word = tokens[index].text;
      if (tokens[index].is("__global__", "__device__") ||
          (word.size() > 1 && tokens[index].isWord() && word == word.upper()))
        return true;
    }
  }
  return false;
}

bool holdsGpuCode(const Project& project, const ProjectFile& file, const Chain& chain, const Branch& branch) {
  const SourceFile& source = file.source;
  const auto anyIn = [](const Passage& passage, TokenRange range) {
    return llvm::any_of(llvm::seq(range.begin, range.end),
                        [&](TokenIndex index) { return isGpuWord({&passage, index}); });
  };
  const auto includesCuda = [&](const Inclusion& inclusion) {
    return branch.contains(inclusion.directive->begin) &&
           llvm::any_of(inclusion.targets, [&](FileId id) { return project.files[id].mentionsCuda; });
  };
  return anyIn(source.code, branch.code()) || llvm::any_of(file.inclusions, includesCuda) ||
         llvm::any_of(branch.directives(source),
                      [&](const Directive& each) {
                        return each.passage.isMacroBody() &&
                               anyIn(each.passage, {0, each.passage.tokens.size()});
                      }) ||
         (!branch.code().empty() && isInDeviceFunction(source.code.tokens, chain.open));
}

/// Where the branch's own text starts, ahead of the directives in it.
Place startOf(FileId file, const Branch& branch) { return {file, branch.next->begin - 1}; }

bool isResolved(const ProjectFile& file, const Branch& branch, const Coverage& coverage) {
  return coverage.at(startOf(file.id(), branch)) != Sight::Skipped &&
         llvm::none_of(llvm::seq(branch.code().begin, branch.code().end), [&](TokenIndex index) {
           return coverage.at({file.id(), file.source.code.tokens[index].begin}) == Sight::Unresolved;
         });
}

/// Each branch from this one outwards is taken, and none before it in its chain.
std::vector<Demand> demandsOf(const SourceFile& source, ArrayRef<Chain> fromHere, const Branch& target) {
  std::vector<Demand> demands;
  for (const Chain& chain : fromHere) {
    const auto taken =
        llvm::find_if(chain.branches, [&](const Branch& each) { return each.contains(target.test->end); });
    const bool isIncludeGuard =
        chain.branches.front().test < source.directives.data() + source.guardDirectives;
    if (taken == chain.branches.end() || isIncludeGuard)
      continue;
    for (auto branch = chain.branches.begin(); branch <= taken; ++branch)
      demands.push_back({&*branch, branch == taken});
  }
  return demands;
}

} // namespace

std::vector<FurtherParses::Target> FurtherParses::findTargets(const ProjectFile& file,
                                                              const Coverage& coverage) {
  std::vector<Target> targets;
  if (file.input == nullptr || coverage.at({file.id(), 0}) == Sight::Skipped)
    return targets;
  const auto [chains, isNew] = chains_.try_emplace(file.id());
  if (isNew)
    chains->second = findChains(file.source);
  for (const auto [position, chain] : llvm::enumerate(chains->second)) {
    for (const Branch& branch : chain.branches) {
      const Place start = startOf(file.id(), branch);
      if (coverage.isBuilt(start) || progress_[&branch].wasAlone || file.isLeftAlone(start.offset) ||
          file.isForAmdOnly(start.offset) || isResolved(file, branch, coverage))
        continue;
      if (holdsGpuCode(project_, file, chain, branch))
        targets.push_back({file.id(), &branch,
                           demandsOf(file.source, ArrayRef(chains->second).drop_front(position), branch)});
      else
        progress_[&branch].wasAlone = true;
    }
  }
  return targets;
}

bool FurtherParses::join(const Target& target, const Configuration& wanted, const UnitMacros& macros,
                         Planned& parse) {
  Configuration both = parse.configuration;
  both.values.insert(wanted.values.begin(), wanted.values.end());
  const auto isMet = [&](const Target* each) { return macros.mayMeet(each->demands, both); };
  if (!isMet(&target) || !llvm::all_of(parse.targets, isMet) ||
      (!parse.takesMore && both.values != wanted.values))
    return false;
  parse.configuration = std::move(both);
  parse.targets.push_back(&target);
  return true;
}

Parse FurtherParses::parseOf(const Planned& planned) const {
  Parse parse{planned.unit, planned.configuration.pass, capability_};
  for (const auto& [name, value] : planned.configuration.values) {
    parse.macros.push_back("-U" + name.str());
    if (value)
      parse.macros.push_back("-D" + name.str() + "=" + std::to_string(*value));
  }
  return parse;
}

std::vector<Parse> FurtherParses::next(const Evidence& evidence, Coverage& coverage) {
  const bool isLast = rounds_++ == kMostRounds;
  std::deque<Target> targets;
  for (const ProjectFile& file : project_.files)
    llvm::append_range(targets, findTargets(file, coverage));

  std::map<UnitId, UnitMacros> macrosOfUnit;
  std::map<UnitId, std::vector<Planned>> planned;
  for (const Target& target : targets) {
    // One unit will do for a header, and a CUDA unit takes more of its branches.
    const UnitId unit = *std::ranges::max_element(project_.files[target.file].units, {}, [&](UnitId id) {
      return std::pair(project_.units[id].flags.cuda, project_.units[id].mentionsCuda);
    });
    const UnitMacros& macros =
        macrosOfUnit.try_emplace(unit, project_, project_.units[unit], evidence, capability_).first->second;
    const std::optional<Configuration> wanted = macros.meet(target.demands);
    Progress& progress = progress_[target.branch];
    std::vector<Planned>& parses = planned[unit];
    if (!wanted) {
      progress.wasAlone = true;
    } else if (llvm::none_of(parses, [&](Planned& parse) {
                 return parse.takesMore != progress.wasShared && join(target, *wanted, macros, parse);
               })) {
      if (isLast || parsesOfUnit_[unit] == kMostParsesOfUnit) {
        coverage.addOverLimit(target.file, {target.branch->test->end, target.branch->next->begin});
      } else {
        ++parsesOfUnit_[unit];
        parses.push_back({unit, *wanted, {&target}, !progress.wasShared});
      }
    }
  }

  std::vector<Parse> parses;
  for (const auto& [unit, ofUnit] : planned) {
    for (const Planned& each : ofUnit) {
      parses.push_back(parseOf(each));
      for (const Target* target : each.targets) {
        const std::optional<Configuration> own = macrosOfUnit.at(unit).meet(target->demands);
        progress_[target->branch] = {true,
                                     !each.takesMore || (own && own->values == each.configuration.values)};
      }
    }
  }
  return parses;
}

} // namespace hipshift
