#pragma once

#include "cache/result_cache.h"
#include "index/environment.h"
#include "plan/parse.h"

namespace hipshift {

/// The shards of earlier runs, by all that a parse and the rules' `observe` read.
class ShardCache {
public:
  ShardCache(const Project& project, const Environment& environment, DiskCache& disk);
  ShardCache(const ShardCache&) = delete;
  ShardCache& operator=(const ShardCache&) = delete;

  /// Parses of one key give one shard, while the files that are not the project's stay as they are.
  std::string keyOf(const Parse& parse, const Dialect& dialect);
  std::optional<std::string> find(const std::string& key);
  void store(const std::string& key, ArrayRef<std::vector<std::string>> lookups, std::string shard);

private:
  const std::string& describe(FileId id);
  std::string describe(ArrayRef<std::string> words) const;

  const Project& project_;
  const Environment& environment_;
  const std::string root_;
  ResultCache results_;
  std::string ofRun_;
  std::vector<std::string> descriptions_;
};

} // namespace hipshift
