#pragma once

#include "base/workers.h"

#include <sys/types.h>

namespace hipshift {

/// One forked process, which answers each index that it is sent with the task's text.
class WorkerProcess {
public:
  static Expected<std::unique_ptr<WorkerProcess>> start(const WorkerLimits& limits,
                                                        llvm::function_ref<std::string(std::size_t)> task);
  WorkerProcess(const WorkerLimits& limits, pid_t process, int socket)
      : limits_(limits), process_(process), socket_(socket) {}
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;
  ~WorkerProcess();

  void send(std::size_t index) const;
  /// Ends it in the middle of its task, with the programs that it started.
  void kill() const;
  /// Waits for the answer. After an error the process is gone.
  Expected<std::string> receive();
  /// Becomes readable when the answer is there.
  int descriptor() const { return socket_; }

private:
  /// Returns its status.
  int stop();

  WorkerLimits limits_;
  pid_t process_;
  int socket_;
};

/// For a task in a worker: runs a part of it in a copy of the process, so that nothing which the part changes
/// or breaks is kept. Each has the time that the task has left. Gives nothing if the copy ends early.
std::string runInCopy(llvm::function_ref<std::string()> part);

} // namespace hipshift
