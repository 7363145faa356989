#include "plan/leading_headers.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

constexpr std::size_t kDeepest = 32;

ArrayRef<Directive> guardOf(const SourceFile& source) {
  return ArrayRef(source.directives).take_front(source.guardDirectives);
}

/// `#if !defined(NAME)` is the longest test that surely keeps a second reading out.
bool isGuarded(const SourceFile& source) {
  return source.guardDirectives > 0 &&
         llvm::all_of(guardOf(source), [](const Directive& each) { return each.passage.tokens.size() <= 5; });
}

class Finder {
public:
  Finder(const Project& project, UnitId unit, llvm::function_ref<bool(StringRef)> isInPreamble)
      : project_(project), unit_(unit), isInPreamble_(isInPreamble) {}

  LeadingHeaders run() && {
    const Unit& unit = project_.units[unit_];
    for (const FileId id : unit.forced)
      reach(id, found_.forced);
    if (!reached_.contains(unit.main))
      descend(project_.files[unit.main]);
    return std::move(found_);
  }

private:
  /// Adds the headers that the file starts with.
  void descend(const ProjectFile& file) {
    open_.push_back(&file);
    const Directive* next = guardOf(file.source).end();
    for (const Inclusion& inclusion : file.inclusions) {
      if (isStopped_ || inclusion.directive != next++ || inclusion.directive->nextCode != 0 ||
          !add(file, inclusion))
        break;
    }
    open_.pop_back();
  }

  /// False if the header must be read in its place.
  bool add(const ProjectFile& includer, const Inclusion& inclusion) {
    const StringRef line =
        StringRef(includer.source.text).slice(inclusion.directive->begin, inclusion.directive->name.begin);
    if (inclusion.isShim() || inclusion.targets.size() > 1 || line.contains("include_next"))
      return false;
    LeadingHeader header{inclusion.name().str() + line.back(), includer.id(), &inclusion, {}};
    if (!inclusion.targets.empty()) {
      const ProjectFile& target = project_.files[inclusion.targets.front()];
      if (!reached_.contains(target.id()) && open_.size() < kDeepest && !llvm::is_contained(open_, &target))
        descend(target);
      if (!isGuarded(target.source))
        return false;
      reach(target.id(), header.files);
      header.identity = target.canonical;
    } else if (isInPreamble_(inclusion.name())) {
      return true;
    }
    if (!isStopped_ && added_.insert(header.identity).second)
      found_.headers.push_back(std::move(header));
    return true;
  }

  void reach(FileId start, std::vector<FileId>& files) {
    for (std::vector pending{start}; !pending.empty();) {
      const ProjectFile& file = project_.files[pending.back()];
      pending.pop_back();
      if (!llvm::binary_search(file.units, unit_) || !reached_.insert(file.id()).second)
        continue;
      files.push_back(file.id());
      isStopped_ |= dependsOnPlace(file);
      for (const Inclusion& inclusion : file.inclusions)
        llvm::append_range(pending, inclusion.targets);
    }
  }

  /// Whether the file may tell that its includers have begun, or changes what a second reading does.
  bool dependsOnPlace(const ProjectFile& file) const {
    const auto isGuardOf = [](const ProjectFile& owner, StringRef word) {
      return llvm::any_of(guardOf(owner.source), [&](const Directive& each) { return each.name.is(word); });
    };
    const auto matters = [&](const Directive& directive) {
      // `assert.h` has no guard.
      if (directive.kind == DirectiveKind::Define)
        return directive.name.is("NDEBUG", "assert");
      return llvm::any_of(directive.passage.tokens, [&](const Token& token) {
        return (directive.kind == DirectiveKind::Undef &&
                (token.is("NDEBUG", "assert") || isGuardOf(file, token.text))) ||
               llvm::any_of(open_, [&](const ProjectFile* each) { return isGuardOf(*each, token.text); });
      });
    };
    return llvm::is_contained(open_, &file) || llvm::any_of(file.source.directives, matters);
  }

  const Project& project_;
  UnitId unit_;
  llvm::function_ref<bool(StringRef)> isInPreamble_;
  LeadingHeaders found_;
  /// The files that have begun and not ended.
  std::vector<const ProjectFile*> open_;
  llvm::DenseSet<FileId> reached_;
  llvm::StringSet<> added_;
  bool isStopped_ = false;
};

} // namespace

LeadingHeaders findLeadingHeaders(const Project& project, UnitId unit,
                                  llvm::function_ref<bool(StringRef)> isInPreamble) {
  return Finder(project, unit, isInPreamble).run();
}

} // namespace hipshift
