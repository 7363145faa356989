#include "parse/workers.h"

#include <llvm/Support/Errno.h>
#include <llvm/Support/Threading.h>
#include <llvm/Support/raw_ostream.h>
#include <llvm/Support/thread.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace hipshift {
namespace {

/// Clang wants 8 MiB, whatever `ulimit -s` says; generated code nests deeper still.
constexpr unsigned kStackBytes = 64U << 20U;

struct Worker {
  std::size_t index = 0;
  pid_t process = 0;
  int pipe = -1;
  std::string output;
};

[[noreturn]] void serve(int pipe, std::chrono::seconds limit, llvm::function_ref<std::string()> task) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit noCoreFile{0, 0};
  ::setrlimit(RLIMIT_CORE, &noCoreFile);
  // Unlike the alarm, this reaches the programs that a task starts.
  const rlimit processorTime{static_cast<rlim_t>(limit.count()) + 1, static_cast<rlim_t>(limit.count()) + 1};
  ::setrlimit(RLIMIT_CPU, &processorTime);
  // The host's handlers would clean up the host's files.
  for (const int signal : {SIGALRM, SIGSEGV, SIGBUS, SIGILL, SIGABRT, SIGFPE, SIGTRAP})
    std::ignore = std::signal(signal, SIG_DFL);
  ::alarm(limit.count());
  llvm::thread(std::optional(kStackBytes), [&] {
    llvm::raw_fd_ostream(pipe, /*shouldClose=*/false, /*unbuffered=*/true) << task();
  }).join();
  ::_exit(0);
}

Expected<Worker> start(std::size_t index, const WorkerLimits& limits,
                       llvm::function_ref<std::string(std::size_t)> task) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0)
    return failure("could not start: " + llvm::sys::StrError());
  const pid_t process = ::fork();
  if (process == 0)
    serve(ends[1], limits.time, [&] { return task(index); });
  const std::string cause = process < 0 ? llvm::sys::StrError() : std::string();
  ::close(ends[1]);
  if (process < 0) {
    ::close(ends[0]);
    return failure("could not start: " + cause);
  }
  return Worker{index, process, ends[0], {}};
}

/// False at the end of the worker's output.
bool readMore(Worker& worker) {
  std::array<char, 1U << 16U> buffer; // NOLINT(cppcoreguidelines-pro-type-member-init): read() fills it
  const ssize_t count = llvm::sys::RetryAfterSignal(-1, ::read, worker.pipe, buffer.data(), buffer.size());
  if (count > 0)
    worker.output.append(buffer.data(), count);
  return count > 0;
}

Expected<std::string> finish(Worker& worker, const WorkerLimits& limits) {
  ::close(worker.pipe);
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, ::waitpid, worker.process, &status, 0);
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    return failure("took longer than the limit of " + Twine(limits.time.count()) + " s");
  if (WIFSIGNALED(status))
    return failure(Twine("crashed (") + ::strsignal(WTERMSIG(status)) + ")");
  if (WEXITSTATUS(status) != 0)
    return failure("stopped with status " + Twine(WEXITSTATUS(status)));
  return std::move(worker.output);
}

} // namespace

unsigned workersFor(unsigned jobs) {
  return jobs != 0 ? jobs : llvm::hardware_concurrency().compute_thread_count();
}

void runInWorkers(std::size_t count, const WorkerLimits& limits,
                  llvm::function_ref<std::string(std::size_t)> task,
                  llvm::function_ref<void(std::size_t, Expected<std::string>)> done) {
  std::vector<Worker> running;
  for (std::size_t next = 0; next < count || !running.empty();) {
    if (next < count && running.size() < limits.atOnce) {
      Expected<Worker> worker = start(next, limits, task);
      if (worker)
        running.push_back(std::move(*worker));
      else
        done(next, worker.takeError());
      ++next;
      continue;
    }
    std::vector<pollfd> pipes;
    pipes.reserve(running.size());
    for (const Worker& worker : running)
      pipes.push_back({worker.pipe, POLLIN, 0});
    llvm::sys::RetryAfterSignal(-1, ::poll, pipes.data(), pipes.size(), -1);
    for (std::size_t at = running.size(); at-- > 0;) {
      if (pipes[at].revents == 0 || readMore(running[at]))
        continue;
      done(running[at].index, finish(running[at], limits));
      running.erase(running.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
}

} // namespace hipshift
