#include "index/shard.h"

#include "base/digest.h"

#include <llvm/ADT/DenseMap.h>

namespace hipshift {

std::string shardKey(const Project& project, const Parse& parse) {
  const Unit& unit = project.units[parse.unit];
  std::string identity = codec::encode(unit.flags) + codec::encode(unit.guessedDirectories) +
                         codec::encode(parse.macros) + codec::encode(parse.pass) +
                         codec::encode(parse.capability) + codec::encode(unit.isListed);
  for (const FileId id : unit.files)
    identity += project.files[id].canonical + '\0' + project.files[id].digest;
  return digestOf(identity);
}

Shard makeShard(const Project& project, std::vector<StoredFact> facts) {
  llvm::sort(facts);
  facts.erase(llvm::unique(facts), facts.end());
  Shard shard{{}, std::move(facts)};
  llvm::DenseMap<FileId, FileId> positions;
  for (StoredFact& fact : shard.facts) {
    const auto [position, isNew] = positions.try_emplace(fact.place.file, shard.files.size());
    if (isNew)
      shard.files.push_back(project.files[fact.place.file].canonical);
    fact.place.file = position->second;
  }
  return shard;
}

Expected<std::vector<StoredFact>> readShard(const Project& project, StringRef bytes) {
  Shard shard;
  if (!codec::read(bytes, shard))
    return failure("gave a result that is cut short");
  std::vector<FileId> ids;
  for (const std::string& path : shard.files) {
    const auto found = project.idByCanonicalPath.find(path);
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
