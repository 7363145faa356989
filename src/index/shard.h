#pragma once

#include "index/evidence.h"
#include "plan/parse.h"

namespace hipshift {

/// The result of one parse. It names its files itself, so it means the same to any run that has its key.
struct Shard {
  /// Canonical paths. A fact's `place.file` is a position here.
  std::vector<std::string> files;
  std::vector<StoredFact> facts;

  auto fields() { return std::tie(files, facts); }
};

/// A digest of the parse's flags and of the text of the project's files that it may read. With one release,
/// one set of system headers and the same settings, parses of one key give one shard.
std::string shardKey(const Project& project, const Parse& parse);

/// `facts` name files by the project's ids.
Shard makeShard(const Project& project, std::vector<StoredFact> facts);
/// The way back. Fails if the bytes are cut short, or name a file that the project lacks.
Expected<std::vector<StoredFact>> readShard(const Project& project, StringRef bytes);

} // namespace hipshift
