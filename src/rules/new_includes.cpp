#include "rules/new_includes.h"

#include "rules/hip_in_view.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

std::string withLineEnds(const SourceFile& source, StringRef lines) {
  return llvm::join(llvm::split(lines, '\n'), source.newline());
}

/// The lines go before a fence that the offset is in.
Edit inserting(const ProjectFile& file, Offset at, StringRef lines, bool atLineEnd) {
  const SourceFile& source = file.source;
  const std::string text = withLineEnds(source, lines);
  if (const Span* fence = spanAt(file.markers.fences, at))
    return {source.id, fence->begin, fence->begin, text + source.newline().str()};
  return {source.id, at, at, atLineEnd ? source.newline().str() + text : text + source.newline().str()};
}

Edit insertingAfter(const ProjectFile& file, const Directive& directive, StringRef lines) {
  return inserting(file, file.source.lineEndAfter(directive), lines, /*atLineEnd=*/true);
}

} // namespace

Edit insertingAtTop(const ProjectFile& file, StringRef lines) {
  const SourceFile& source = file.source;
  const ArrayRef<Directive> rest = ArrayRef(source.directives).drop_front(source.guardDirectives);
  Offset at = source.headingEnd;
  if (!rest.empty() && rest.front().nextCode == 0 && rest.front().kind == DirectiveKind::Include)
    at = rest.front().begin;
  else if (source.guardDirectives != 0)
    return insertingAfter(file, source.directives[source.guardDirectives - 1], lines);
  return inserting(file, file.markers.beforeComment(at), lines, /*atLineEnd=*/false);
}

Edit insertingAfterSystemIncludes(const ProjectFile& file, StringRef lines) {
  const SourceFile& source = file.source;
  const Directive* last = nullptr;
  for (const auto [position, inclusion] : llvm::enumerate(file.inclusions)) {
    const Directive* directive = inclusion.directive;
    if (directive != &source.directives[source.guardDirectives + position] || directive->nextCode != 0 ||
        !inclusion.targets.empty())
      break;
    // A toolkit header's line may be removed as a repeat.
    if (directive->angled && (inclusion.apiHeader() == nullptr || position == 0))
      last = directive;
  }
  return last != nullptr ? insertingAfter(file, *last, lines) : insertingAtTop(file, lines);
}

const Directive* firstHarmfulMacro(const SourceFile& source) {
  const auto found = llvm::find_if(source.directives, [](const Directive& directive) {
    const StringRef name = directive.name.text;
    if (directive.kind != DirectiveKind::Define)
      return false;
    // One that HIP defines too is renamed.
    return (!name.contains('_') && (name.size() <= 3 || name != name.upper())) ||
           (disturbs(name, directive.functionLike, hipRuntimeHeaders()) && !findHipGlobal(name)->isMacro());
  });
  return found == source.directives.end() ? nullptr : &*found;
}

std::vector<bool> findFilesAtFileScope(const Project& project) {
  std::vector<bool> atFileScope(project.files.size(), true);
  for (bool changed = true; changed;) {
    changed = false;
    for (const ProjectFile& file : project.files) {
      for (const Inclusion& inclusion : file.inclusions) {
        const Token& next = file.source.code.tokens[inclusion.directive->nextCode];
        if (atFileScope[file.id()] && next.parent == kNoToken && !next.closes())
          continue;
        for (const FileId target : inclusion.targets) {
          changed |= atFileScope[target];
          atFileScope[target] = false;
        }
      }
    }
  }
  return atFileScope;
}

} // namespace hipshift
