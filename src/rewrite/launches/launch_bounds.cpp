// The second argument of `__launch_bounds__` counts blocks in CUDA and waves in HIP, which has no third. Both
// are hints, so they go; the first is a limit, and stays.

#include "rewrite/names/call.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

constexpr FindingKind kHint{"different-limit", Severity::Warning, "pass only the number of threads"};

void rewrite(const Program& program, Changes& changes) {
  program.project.words.forEach({"__launch_bounds__"}, [&](TokenRef word) {
    if (!word.after().is("("))
      return;
    const auto arguments = spelledArguments(program, word);
    if (!arguments)
      changes.report(kHint, word.place(), "a second argument here would count waves in HIP, not blocks");
    if (!arguments || arguments->size() < 2)
      return;
    const TokenList& tokens = word.tokens();
    changes.groups.push_back({{{word.place().file,
                                tokens[arguments->front().end].begin,
                                tokens[arguments->back().end - 1].end,
                                {}}},
                              {},
                              /*isNeeded=*/false});
  });
}

} // namespace

constexpr Rule kLaunchBoundsRule{nullptr, rewrite};

} // namespace hipshift
