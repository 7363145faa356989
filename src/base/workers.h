#pragma once

#include "base/support.h"

#include <chrono>
#include <string>

namespace hipshift {

/// Time and memory are for one task.
struct WorkerLimits {
  unsigned atOnce = 1;
  std::chrono::seconds time{120};
  std::uint64_t mebibytes = 4096;
};

/// For `Settings::jobs`.
unsigned workersFor(unsigned jobs);

/// Runs `task` for each index below `count` in forked processes, so that a crash, a stack overflow, a hang or
/// runaway memory costs that task alone. A process takes one task after another, so a task frees what it
/// uses. `done` gets what the task returned, or why it did not, in the calling process and in the order in
/// which tasks end. `describe` names a task in a time trace. It returns at once if `isInterrupted`.
void runInWorkers(std::size_t count, const WorkerLimits& limits,
                  llvm::function_ref<std::string(std::size_t)> task,
                  llvm::function_ref<void(std::size_t, Expected<std::string>)> done,
                  llvm::function_ref<std::string(std::size_t)> describe);

} // namespace hipshift
