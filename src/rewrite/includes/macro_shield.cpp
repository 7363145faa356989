// A macro such as `N` may leave CUDA's header as it is, and rewrite a parameter of ROCm's. The runtime's
// header is simply included first, as nvcc did. A library's stays where it is, as it may follow macros that
// set it up.

#include "rewrite/includes/macro_shield.h"

#include "rules/hip_in_view.h"

namespace hipshift {
namespace {

/// By file, and by the position of the first line that needs it among the file's inclusions.
using Shields = std::map<std::pair<FileId, std::size_t>, MacroNames>;

/// Whether the rule for implicit includes puts the runtime's header ahead of the unit's macros.
bool getsRuntimeFirst(const Program& program, const Unit& unit) {
  return unit.flags.cuda || llvm::any_of(unit.files, [&](FileId file) {
           return llvm::any_of(program.project.files[file].inclusions, [&](const Inclusion& each) {
             return hipHeadersOf(program, each) == hipRuntimeHeaders();
           });
         });
}

/// Follows one unit's directives in order, through every branch.
class Walk {
public:
  Walk(const Program& program, const FlagMacros& flags, const Unit& unit, Shields& shields)
      : program_(program), flags_(flags), unit_(unit), shields_(shields),
        included_(getsRuntimeFirst(program, unit) ? hipRuntimeHeaders() : 0) {}

  void enter(FileId id, bool isConditional) {
    if (!visited_.insert(id).second)
      return;
    const ProjectFile& file = program_.project.files[id];
    std::size_t position = 0;
    for (const Directive& directive : file.source.directives) {
      const bool isUncertain = isConditional || directive.conditional;
      if (directive.kind == DirectiveKind::Define)
        define(directive);
      else if (directive.kind == DirectiveKind::Undef && !isUncertain)
        defined_.erase(directive.passage.tokens[0].text);
      else if (position < file.inclusions.size() && file.inclusions[position].directive == &directive)
        include(file, position++, isUncertain);
    }
  }

private:
  /// One that HIP defines too is renamed.
  void define(const Directive& macro) {
    if (const HipGlobal* global = findHipGlobal(macro.name.text); global != nullptr && !global->isMacro())
      defined_[macro.name.text] = macro.functionLike;
  }

  void include(const ProjectFile& file, std::size_t position, bool isUncertain) {
    const Inclusion& inclusion = file.inclusions[position];
    for (const FileId target : inclusion.targets)
      enter(target, isUncertain);
    const HipHeaders fresh = hipHeadersOf(program_, inclusion) & ~included_;
    if (fresh == 0 || file.isLeftAlone(inclusion.directive->name.begin))
      return;
    included_ |= isUncertain ? 0 : fresh;
    MacroNames macros = flags_.disturbing(unit_.main, fresh);
    for (const auto [name, hasParameters] : defined_) {
      if (disturbs(name, hasParameters, fresh))
        macros.insert(name);
    }
    if (!macros.empty())
      shields_[{file.id(), position}].merge(macros);
  }

  const Program& program_;
  const FlagMacros& flags_;
  const Unit& unit_;
  Shields& shields_;
  llvm::DenseSet<FileId> visited_;
  /// With whether each has parameters.
  std::map<StringRef, bool> defined_;
  HipHeaders included_;
};

/// The last of the toolkit's headers that follow this one directly. Any of Thrust's may be the one that
/// counts.
std::size_t lastOfRun(const ProjectFile& file, std::size_t position) {
  for (; position + 1 < file.inclusions.size(); ++position) {
    const Directive* line = file.inclusions[position].directive;
    const Inclusion& next = file.inclusions[position + 1];
    if (next.directive != std::next(line) || next.directive->nextCode != line->nextCode ||
        next.apiHeader() == nullptr || file.isLeftAlone(next.directive->name.begin))
      break;
  }
  return position;
}

} // namespace

void shieldIncludes(const Program& program, Changes& changes) {
  const FlagMacros flags(program.project);
  Shields shields;
  for (const Unit& unit : program.project.units) {
    if (!unit.mentionsCuda || program.seesHip(unit.main))
      continue;
    Walk walk(program, flags, unit, shields);
    for (const FileId file : unit.forced)
      walk.enter(file, /*isConditional=*/false);
    walk.enter(unit.main, /*isConditional=*/false);
  }
  for (auto shield = shields.begin(); shield != shields.end();) {
    const auto [id, first] = shield->first;
    const ProjectFile& file = program.project.files[id];
    const std::size_t last = lastOfRun(file, first);
    MacroNames macros;
    for (; shield != shields.end() && shield->first <= std::pair(id, last); ++shield)
      macros.merge(shield->second);
    const StringRef text = file.source.text;
    const StringRef newline = file.source.newline();
    const Offset begin = file.inclusions[first].directive->begin;
    // After the line's end, since a line that repeats an earlier one is removed whole.
    const std::size_t lineEnd = text.find('\n', file.source.lineEndAfter(*file.inclusions[last].directive));
    const auto end = static_cast<Offset>(lineEnd == StringRef::npos ? text.size() : lineEnd + 1);
    changes.groups.push_back(
        {{{id, begin, begin, suspending(macros, newline)},
          {id, end, end, (lineEnd == StringRef::npos ? newline.str() : "") + restoring(macros, newline)}}});
  }
}

} // namespace hipshift
