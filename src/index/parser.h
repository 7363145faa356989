#pragma once

#include "hipshift/port.h"
#include "index/coverage.h"

namespace hipshift {

class ParsedUnit;

/// Runs in a worker, and records facts about the unit.
using Observer = llvm::function_ref<void(ParsedUnit&)>;

/// All that Clang saw of a project.
struct Index {
  Evidence evidence;
  Coverage coverage;
};

/// Makes the parses that src/plan asks for, in parallel, and gathers what the observer records.
class Indexer {
public:
  static Expected<Indexer> create(const Project& project, const Settings& settings, Observer observe,
                                  const Progress& progress);
  Indexer(Indexer&&) noexcept;
  ~Indexer();

  /// The host's pass of each unit, which is the same for every GPU.
  Expected<Index> indexHostPass();
  /// Adds the device's pass for this GPU, and the further configurations.
  Expected<Index> complete(Index host, int capability);

private:
  class Parser;
  explicit Indexer(std::unique_ptr<Parser> parser);

  std::unique_ptr<Parser> parser_;
};

} // namespace hipshift
