#include "index/shard.h"

#include "base/paths.h"

#include <llvm/ADT/DenseMap.h>

namespace hipshift {

Shard makeShard(const Project& project, const Unit& unit, std::vector<StoredFact> facts) {
  llvm::sort(facts);
  facts.erase(llvm::unique(facts), facts.end());
  Shard shard{{}, std::move(facts)};
  llvm::DenseMap<FileId, FileId> positions;
  for (StoredFact& fact : shard.facts) {
    const auto [position, isNew] = positions.try_emplace(fact.place.file, shard.files.size());
    if (isNew)
      shard.files.push_back(
          pathBetween(project.files[unit.main].canonical, project.files[fact.place.file].canonical));
    fact.place.file = position->second;
  }
  return shard;
}

Expected<std::vector<StoredFact>> readShard(const Project& project, const Unit& unit, StringRef bytes) {
  Shard shard;
  if (!codec::read(bytes, shard))
    return failure("gave a result that is cut short");
  std::vector<FileId> ids;
  for (const std::string& path : shard.files) {
    const auto found = project.idByCanonicalPath.find(pathFrom(project.files[unit.main].canonical, path));
    if (found == project.idByCanonicalPath.end())
      return failure("gave a result for another project");
    ids.push_back(found->second);
  }
  for (StoredFact& fact : shard.facts) {
    if (fact.place.file >= ids.size())
      return failure("gave a result for another project");
    fact.place.file = ids[fact.place.file];
  }
  return std::move(shard.facts);
}

} // namespace hipshift
