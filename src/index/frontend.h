#pragma once

#include "index/batches.h"
#include "index/parser.h"

namespace hipshift {

/// What a worker sends back for one parse.
struct ParseAnswer {
  /// Of the order.
  std::size_t position = 0;
  std::vector<std::vector<std::string>> lookups;
  std::string shard;

  auto fields() { return std::tie(position, lookups, shard); }
};

/// Runs Clang in this process, and in copies of it that have read the members' common headers. Meant for a
/// worker, as Clang may crash. A batch of one always has its answer. Of several, one has none if its copy
/// crashed, or might have answered otherwise than it would alone.
std::vector<ParseAnswer> runBatch(const Project& project, const Environment& environment, const Batch& batch,
                                  Observer observe);

} // namespace hipshift
