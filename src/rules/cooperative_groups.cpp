// HIP's cooperative groups lack collectives and members, and its coalesced groups span a wavefront. A project
// that uses any such part gets the shim's groups throughout, since the two kinds do not mix.

#include "rules/rule.h"

namespace hipshift {
namespace {

bool isBeyondHips(TokenRef word) {
  if (word.before().is(".", "->"))
    return word->is("block_rank", "num_blocks", "dim_blocks", "dim_threads", "block_index", "group_dim",
                    "shfl", "shfl_up", "shfl_down", "shfl_xor", "ballot", "any", "all", "match_any",
                    "match_all", "meta_group_rank", "meta_group_size");
  return word->is("coalesced_threads", "coalesced_group", "binary_partition", "labeled_partition",
                  "invoke_one", "invoke_one_broadcast", "block_tile_memory", "this_thread") &&
         !word.before(2).is("std");
}

bool needsShim(const Program& program, const Library& groups) {
  bool needed = false;
  for (const ProjectFile& file : program.project.files) {
    for (const Inclusion& inclusion : file.inclusions)
      needed |= inclusion.targets.empty() && inclusion.name().starts_with("cooperative_groups/");
  }
  program.project.forEachWord([&](TokenRef word) {
    needed = needed || (isBeyondHips(word) && program.includesLibrary(word.place().file, groups));
  });
  return needed;
}

void rewrite(const Program& program, Changes& changes) {
  const ApiName& space = *program.catalog.find("cooperative_groups");
  // In a file that is ported already, the name is HIP's by choice.
  const auto includesCudas = [&](const ProjectFile& file) {
    return llvm::any_of(file.inclusions, [&](const Inclusion& each) {
      return each.apiHeader() != nullptr && each.apiHeader()->library == space.library;
    });
  };
  if (llvm::none_of(program.project.files, includesCudas) || !needsShim(program, *space.library))
    return;
  program.project.forEachWord([&](TokenRef word) {
    if (!word->is(space.cuda) || program.owners.of(word).owner != Owner::Toolkit)
      return;
    changes.groups.push_back({{insertingBefore(word, "hipshift::")}, {tallyOf(space, word.place())}});
    changes.needs.push_back({"cooperative_groups.h", word.place()});
  });
}

} // namespace

constexpr Rule kCooperativeGroupsRule{nullptr, rewrite};

} // namespace hipshift
