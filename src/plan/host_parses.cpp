#include "plan/host_parses.h"

namespace hipshift {
namespace {

/// A unit may list a header, and not reach it.
constexpr unsigned kMostTries = 2;

bool differOnlyInMacros(const CompileFlags& first, CompileFlags second) {
  second.macros = first.macros;
  return first == second;
}

} // namespace

HostParses::HostParses(const Project& project) : project_(project) {
  std::map<FileId, const Unit*> firstOfFile;
  for (const auto [id, unit] : llvm::enumerate(project.units)) {
    if (!unit.mentionsCuda || unit.mayBeSpared)
      continue;
    const Unit& first = *firstOfFile.try_emplace(unit.main, &unit).first->second;
    // What a macro stands for may change the meaning of the file's own CUDA.
    if (&first == &unit || unit.flags.cuda || project.files[unit.main].mentionsCuda ||
        !differOnlyInMacros(first.flags, unit.flags)) {
      first_.push_back({static_cast<UnitId>(id), Pass::Host});
      continue;
    }
    waiting_.push_back(id);
    for (const std::string& macro : llvm::concat<const std::string>(first.flags.macros, unit.flags.macros)) {
      if (llvm::is_contained(first.flags.macros, macro) != llvm::is_contained(unit.flags.macros, macro))
        variable_.insert(StringRef(macro).drop_front(2).split('=').first);
    }
  }
  for (const ProjectFile& file : project.files) {
    for (const Directive& directive :
         ArrayRef(file.source.directives).drop_front(file.source.guardDirectives)) {
      if (directive.kind == DirectiveKind::Define && !waiting_.empty())
        variable_.insert(directive.name.text);
    }
  }
}

bool HostParses::mayShowMore(const ProjectFile& file, const Coverage& coverage) const {
  const auto isVariable = [&](const Branch& branch) {
    return llvm::any_of(branch.test->passage.tokens,
                        [&](const Token& token) { return variable_.contains(token.text); });
  };
  const auto isNew = [&](const Branch& branch) {
    return !coverage.isBuilt({file.id(), branch.next->begin - 1});
  };
  return llvm::any_of(findChains(file.source),
                      [&](const Chain& chain) {
                        return llvm::any_of(chain.branches, isVariable) &&
                               llvm::any_of(chain.branches, isNew);
                      }) ||
         llvm::any_of(file.source.code.tokens, [&](const Token& token) {
           const Sight sight = coverage.at({file.id(), token.begin});
           return sight == Sight::Unresolved || sight == Sight::Failed;
         });
}

std::vector<Parse> HostParses::next(const Coverage& coverage) {
  // A file is served by one unit in each round, since that may leave nothing for the others to show.
  std::vector<std::optional<bool>> isWanted(project_.files.size());
  std::vector<Parse> parses;
  llvm::erase_if(waiting_, [&](UnitId id) {
    const Unit& unit = project_.units[id];
    bool serves = false;
    for (const FileId file : unit.files) {
      std::optional<bool>& wanted = isWanted[file];
      if (!wanted)
        wanted = mayShowMore(project_.files[file], coverage);
      if (*wanted && tries_[{file, unit.flags.macros}]++ < kMostTries) {
        serves = true;
        wanted = false;
      }
    }
    if (serves)
      parses.push_back({id, Pass::Host});
    return serves;
  });
  return parses;
}

} // namespace hipshift
