#pragma once

#include "base/workers.h"
#include "cache/disk_cache.h"
#include "index/environment.h"

#include <map>

namespace hipshift {

/// The precompiled preamble of each dialect, from the cache or built into it now. A dialect whose preamble
/// cannot be cached is missing, which costs only time.
std::map<Dialect, std::string> precompilePreambles(const Environment& environment, ArrayRef<Dialect> dialects,
                                                   DiskCache& cache, const WorkerLimits& limits);

} // namespace hipshift
