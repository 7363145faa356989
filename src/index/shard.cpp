#include "index/shard.h"

#include "base/paths.h"
#include "index/topics.h"
#include "index/unchecked_bodies.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>

namespace hipshift {
namespace {

namespace zstd = llvm::compression::zstd;

struct StoredShard {
  /// From the folder of the unit's source. Each fact's file is a position here.
  std::vector<std::string> files;
  std::vector<StoredFact> errors;
  std::size_t unpackedSize = 0;
  StringRef packed;

  auto fields() { return std::tie(files, errors, unpackedSize, packed); }
};

bool isError(const StoredFact& fact) {
  return llvm::is_contained({topic::kRejection.name, topic::kErrorInBody.name, topic::kParserFailed.name},
                            fact.topic);
}

Error nameFilesByIds(ArrayRef<FileId> ids, std::vector<StoredFact>& facts) {
  for (StoredFact& fact : facts) {
    if (fact.place.file >= ids.size())
      return failure("gave a result for another project");
    fact.place.file = ids[fact.place.file];
  }
  return Error::success();
}

} // namespace

std::string writeShard(const Project& project, const Unit& unit, std::vector<StoredFact> facts) {
  llvm::sort(facts);
  facts.erase(llvm::unique(facts), facts.end());
  StoredShard shard;
  llvm::DenseMap<FileId, FileId> positions;
  for (StoredFact& fact : facts) {
    const auto [position, isNew] = positions.try_emplace(fact.place.file, shard.files.size());
    if (isNew)
      shard.files.push_back(
          pathBetween(project.files[unit.main].canonical, project.files[fact.place.file].canonical));
    fact.place.file = position->second;
  }
  llvm::copy_if(facts, std::back_inserter(shard.errors), isError);
  llvm::erase_if(facts, isError);
  const std::string others = codec::encode(std::move(facts));
  llvm::SmallVector<std::uint8_t> packed;
  zstd::compress(llvm::arrayRefFromStringRef(others), packed, zstd::BestSpeedCompression);
  shard.unpackedSize = others.size();
  shard.packed = llvm::toStringRef(packed);
  return codec::encode(std::move(shard));
}

Expected<Shard> readShard(const Project& project, const Unit& unit, StringRef bytes) {
  StoredShard stored;
  if (!codec::read(bytes, stored))
    return failure("gave a result that is cut short");
  Shard shard{std::move(stored.errors), stored.packed.str(), stored.unpackedSize};
  for (const std::string& path : stored.files) {
    const auto found = project.idByCanonicalPath.find(pathFrom(project.files[unit.main].canonical, path));
    if (found == project.idByCanonicalPath.end())
      return failure("gave a result for another project");
    shard.files.push_back(found->second);
  }
  if (Error error = nameFilesByIds(shard.files, shard.errors))
    return error;
  return shard;
}

Error Shard::unpackTo(std::vector<StoredFact>& facts) const {
  llvm::append_range(facts, errors);
  if (packed.empty())
    return Error::success();
  llvm::SmallVector<std::uint8_t> bytes;
  if (Error error = zstd::decompress(llvm::arrayRefFromStringRef(packed), bytes, unpackedSize))
    return error;
  std::vector<StoredFact> others;
  if (StringRef rest = llvm::toStringRef(bytes); !codec::read(rest, others))
    return failure("a parse gave a result that is cut short");
  if (Error error = nameFilesByIds(files, others))
    return error;
  llvm::move(others, std::back_inserter(facts));
  return Error::success();
}

} // namespace hipshift
