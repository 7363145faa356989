#include "decide/capability.h"

#include "rewrite/branches/file_conditionals.h"

#include <llvm/ADT/BitVector.h>

namespace hipshift {
namespace {

llvm::BitVector selectedAt(int capability, const Program& program, ArrayRef<Place> lacks) {
  const FeatureMacros macros(program, capability);
  std::map<FileId, FileConditionals> files;
  llvm::BitVector selected;
  for (const Place lack : lacks)
    selected.push_back(files.try_emplace(lack.file, program, macros, lack.file)
                           .first->second.reaches(Pass::Device, lack.offset));
  return selected;
}

} // namespace

std::optional<OlderGpu> findPortableGpu(const Program& program, ArrayRef<Place> lacks) {
  const ArrayRef<int> named = program.project.namedCapabilities;
  llvm::BitVector present = selectedAt(program.decisions.capability, program, lacks);
  auto others = llvm::map_to_vector(named, [&](int each) { return selectedAt(each, program, lacks); });
  llvm::BitVector unavoidable = present;
  for (const llvm::BitVector& other : others)
    unavoidable &= other;
  if (present.reset(unavoidable).none())
    return std::nullopt;
  for (auto [capability, selected] : llvm::zip_equal(named, others)) {
    if (selected.reset(unavoidable).none())
      return OlderGpu{capability, lacks[present.find_first()]};
  }
  return std::nullopt;
}

} // namespace hipshift
