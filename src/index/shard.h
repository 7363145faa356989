#pragma once

#include "index/evidence.h"
#include "project/project.h"

namespace hipshift {

/// The result of one parse. Most of its facts are those of many other parses too, so they stay compressed
/// until they are merged.
struct Shard {
  /// The facts that say whether the parse is to be tried in another way.
  std::vector<StoredFact> errors;
  /// The others, each of whose files is a position in `files`.
  std::string packed = {};
  std::size_t unpackedSize = 0;
  std::vector<FileId> files = {};

  /// Adds all its facts.
  Error unpackTo(std::vector<StoredFact>& facts) const;
};

/// The bytes name their files by path, so they mean the same to any run that has their key.
std::string writeShard(const Project& project, const Unit& unit, std::vector<StoredFact> facts);
/// Fails if the bytes are cut short, or name a file that the project lacks.
Expected<Shard> readShard(const Project& project, const Unit& unit, StringRef bytes);

} // namespace hipshift
