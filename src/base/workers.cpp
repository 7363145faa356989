#include "base/workers.h"

#include "base/interruption.h"
#include "base/worker_process.h"

#include <llvm/Support/Errno.h>
#include <llvm/Support/Threading.h>
#include <llvm/Support/TimeProfiler.h>

#include <poll.h>
#include <vector>

namespace hipshift {
namespace {

/// What Clang does not free goes with the process.
constexpr unsigned kMostTasksOfProcess = 256;
constexpr int kMillisecondsBetweenChecks = 50;

struct Slot {
  std::unique_ptr<WorkerProcess> process;
  unsigned tasks = 0;
  std::size_t index = 0;
  llvm::TimeTraceProfilerEntry* trace = nullptr;
};

} // namespace

unsigned workersFor(unsigned jobs) {
  return jobs != 0 ? jobs : llvm::hardware_concurrency().compute_thread_count();
}

void runInWorkers(std::size_t count, const WorkerLimits& limits,
                  llvm::function_ref<std::string(std::size_t)> task,
                  llvm::function_ref<void(std::size_t, Expected<std::string>)> done,
                  llvm::function_ref<std::string(std::size_t)> describe) {
  std::size_t next = 0;
  // Leaves the slot without a process if no task is left.
  const auto occupy = [&](Slot& slot) {
    if (next == count || slot.tasks++ == kMostTasksOfProcess)
      slot = {};
    while (next < count && !slot.process) {
      if (Error error = WorkerProcess::start(limits, task).moveInto(slot.process))
        done(next++, std::move(error));
    }
    if (!slot.process)
      return;
    slot.process->send(slot.index = next++);
    if (llvm::timeTraceProfilerEnabled())
      slot.trace = llvm::timeTraceAsyncProfilerBegin(validUtf8(describe(slot.index)), "");
  };

  std::vector<Slot> slots(std::min<std::size_t>(limits.atOnce, count));
  llvm::for_each(slots, occupy);
  while (llvm::erase_if(slots, [](const Slot& slot) { return !slot.process; }), !slots.empty()) {
    auto waits = llvm::map_to_vector(
        slots, [](const Slot& slot) { return pollfd{slot.process->descriptor(), POLLIN, 0}; });
    llvm::sys::RetryAfterSignal(-1, ::poll, waits.data(), waits.size(), kMillisecondsBetweenChecks);
    if (isInterrupted()) {
      for (const Slot& slot : slots) {
        slot.process->kill();
        llvm::timeTraceProfilerEnd(slot.trace);
      }
      return;
    }
    for (auto [slot, wait] : llvm::zip_equal(slots, waits)) {
      if (wait.revents == 0)
        continue;
      const std::size_t index = slot.index;
      Expected<std::string> answer = slot.process->receive();
      llvm::timeTraceProfilerEnd(slot.trace);
      if (!answer)
        slot = {};
      occupy(slot);
      done(index, std::move(answer));
    }
  }
}

} // namespace hipshift
