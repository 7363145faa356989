#pragma once

#include "index/evidence.h"
#include "project/project.h"

namespace hipshift {

/// The result of one parse. It names its files itself, so it means the same to any run that has its key.
struct Shard {
  /// From the folder of the unit's source. A fact's `place.file` is a position here.
  std::vector<std::string> files;
  std::vector<StoredFact> facts;

  auto fields() { return std::tie(files, facts); }
};

/// `facts` name files by the project's ids.
Shard makeShard(const Project& project, const Unit& unit, std::vector<StoredFact> facts);
/// The way back. Fails if the bytes are cut short, or name a file that the project lacks.
Expected<std::vector<StoredFact>> readShard(const Project& project, const Unit& unit, StringRef bytes);

} // namespace hipshift
