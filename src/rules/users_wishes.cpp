#include "rules/users_wishes.h"

namespace hipshift {

void followUsersWishes(const Program& program, Changes& changes) {
  const std::deque<ProjectFile>& files = program.project.files;
  dropInSpans(changes, [&](FileId id) { return ArrayRef(files[id].claimed); }, /*areFences=*/false);
  for (const ProjectFile& file : files) {
    for (const Span span : file.claimed) {
      const ArrayRef<Directive> earlier = file.source.directivesIn(0, span.begin);
      const bool isHeader = !earlier.empty() && earlier.back().kind == DirectiveKind::Include &&
                            earlier.back().name.begin == span.begin;
      const auto& renames = (isHeader ? program.settings.headers : program.settings.names).rename;
      const std::optional<TokenRef> token = tokenAt(file.source, span.begin);
      const auto rule = renames.find((token && !isHeader ? (*token)->text : earlier.back().name.text).str());
      if (rule != renames.end())
        changes.groups.push_back({{{file.id(), span.begin, span.end, rule->second}},
                                  {{Tally::What::Reference,
                                    {file.id(), span.begin},
                                    rule->first,
                                    isHeader ? "include" : "name",
                                    "Your own rules"}}});
    }
  }
  dropInSpans(changes, [&](FileId id) { return ArrayRef(files[id].markers.fences); }, /*areFences=*/true);
}

} // namespace hipshift
