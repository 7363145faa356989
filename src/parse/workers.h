#pragma once

#include "support.h"

#include <chrono>
#include <string>

namespace hipshift {

struct WorkerLimits {
  unsigned atOnce = 1;
  std::chrono::seconds time{120};
};

/// For `Settings::jobs`.
unsigned workersFor(unsigned jobs);

/// Runs `task` for each index below `count`, each in a forked process of its own, so that a crash, a stack
/// overflow or a hang costs that task alone. `done` gets what the task returned, or why it did not, in the
/// calling process and in the order in which tasks end.
void runInWorkers(std::size_t count, const WorkerLimits& limits,
                  llvm::function_ref<std::string(std::size_t)> task,
                  llvm::function_ref<void(std::size_t, Expected<std::string>)> done);

} // namespace hipshift
