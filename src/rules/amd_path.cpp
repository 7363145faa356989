#include "rules/amd_path.h"

#include "rewrite/branches/cuda_macros.h"

namespace hipshift {
namespace {

/// HIP code cannot have meant it.
bool isOnlyCudas(const Program& program, StringRef word) {
  const ApiName* name = program.catalog.find(word);
  if (name == nullptr)
    return program.catalog.findHeader(word) != nullptr;
  return name->isRenamed() && (program.catalog.libraryByPrefix(word) != nullptr || name->kind == "namespace");
}

/// HIP code may test for a macro of CUDA's, and cannot use its value.
bool isValueOfCudaMacro(const Program& program, Place place) {
  const std::optional<TokenRef> word = program.tokenAt(place);
  return word && findCudaMacro((*word)->text) != nullptr &&
         (word->passage->directive == nullptr || word->passage->isMacroBody());
}

} // namespace

bool staysInAmdPath(const Program& program, TokenRef word) {
  return program.project.files[word.place().file].isForAmdOnly(word->begin) &&
         !isOnlyCudas(program, word->text) && !isValueOfCudaMacro(program, word.place());
}

void leaveAmdPathAlone(const Program& program, Changes& changes) {
  const auto isInPath = [&](Place place) {
    return program.project.files[place.file].isForAmdOnly(place.offset);
  };
  llvm::erase_if(changes.groups, [&](const EditGroup& group) {
    const auto edits = [&](const Edit& edit) { return isInPath({edit.file, edit.begin}); };
    const auto counts = [&](const Tally& tally) { return isInPath(tally.place); };
    const auto isNeeded = [&](const Tally& tally) {
      return tally.kind == "assembly" || isOnlyCudas(program, tally.name) ||
             isValueOfCudaMacro(program, tally.place);
    };
    return (llvm::any_of(group.edits, edits) || llvm::any_of(group.tallies, counts)) &&
           llvm::none_of(group.tallies, isNeeded);
  });
  llvm::erase_if(changes.needs, [&](const Need& need) {
    const std::optional<TokenRef> word = isInPath(need.place) ? program.tokenAt(need.place) : std::nullopt;
    return word && staysInAmdPath(program, *word) && !(*word)->is("asm", "__asm", "__asm__");
  });
  llvm::erase_if(changes.unconverted, [&](const Tally& tally) { return isInPath(tally.place); });
  llvm::erase_if(changes.remarks,
                 [&](const Remark& remark) { return isInPath(remark.place) && !isLack(remark); });
}

} // namespace hipshift
