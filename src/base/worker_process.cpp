#include "base/worker_process.h"

#include <llvm/Support/Compiler.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/thread.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// A build that measures coverage has it. A worker ends without running exit handlers.
extern "C" __attribute__((weak)) int
__llvm_profile_write_file(); // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)

namespace hipshift {
namespace {

/// Clang wants 8 MiB, whatever `ulimit -s` says; generated code nests deeper still.
constexpr unsigned kStackBytes = 64U << 20U;
constexpr int kOutOfMemory = 99;
/// A sanitizer maps terabytes, and brings its own allocator.
constexpr bool kIsSanitized = LLVM_ADDRESS_SANITIZER_BUILD || LLVM_THREAD_SANITIZER_BUILD;

template <class Transfer, class Byte>
bool transferAll(Transfer transfer, int socket, Byte* data, std::size_t size) {
  while (size != 0) {
    const ssize_t count = llvm::sys::RetryAfterSignal(-1, transfer, socket, data, size, MSG_NOSIGNAL);
    if (count <= 0)
      return false;
    data += count;
    size -= count;
  }
  return true;
}

bool sendNumber(int socket, std::size_t number) {
  return transferAll(::send, socket, reinterpret_cast<const char*>(&number), sizeof number);
}

bool receiveNumber(int socket, std::size_t& number) {
  return transferAll(::recv, socket, reinterpret_cast<char*>(&number), sizeof number);
}

bool sendText(int socket, StringRef text) {
  return sendNumber(socket, text.size()) && transferAll(::send, socket, text.begin(), text.size());
}

std::optional<std::string> receiveText(int socket) {
  std::size_t size = 0;
  if (!receiveNumber(socket, size))
    return std::nullopt;
  std::string text(size, '\0');
  return transferAll(::recv, socket, text.data(), size) ? std::optional(std::move(text)) : std::nullopt;
}

[[noreturn]] void endProcess() {
  if (__llvm_profile_write_file != nullptr)
    __llvm_profile_write_file();
  ::_exit(0);
}

void limitMemory(std::uint64_t mebibytes) {
  std::uint64_t inheritedPages = 0;
  std::ifstream("/proc/self/statm") >> inheritedPages;
  rlimit limit{};
  ::getrlimit(RLIMIT_DATA, &limit);
  limit.rlim_cur =
      std::min<rlim_t>(limit.rlim_cur, inheritedPages * ::getpagesize() + kStackBytes + (mebibytes << 20U));
  ::setrlimit(RLIMIT_DATA, &limit);
  llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { ::_exit(kOutOfMemory); });
  std::set_new_handler([] { ::_exit(kOutOfMemory); });
}

[[noreturn]] void serve(int socket, const WorkerLimits& limits,
                        llvm::function_ref<std::string(std::size_t)> task) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none{};
  ::sigemptyset(&none);
  ::pthread_sigmask(SIG_SETMASK, &none, nullptr);
  const rlimit noCoreFile{0, 0};
  ::setrlimit(RLIMIT_CORE, &noCoreFile);
  // The host's handlers would clean up the host's files.
  for (const int signal : {SIGALRM, SIGSEGV, SIGBUS, SIGILL, SIGABRT, SIGFPE, SIGTRAP, SIGINT, SIGTERM})
    std::ignore = std::signal(signal, SIG_DFL);
  if (!kIsSanitized)
    limitMemory(limits.mebibytes);
  llvm::thread(std::optional(kStackBytes), [&] {
    for (std::size_t index = 0; receiveNumber(socket, index);) {
      ::alarm(limits.time.count());
      const std::string answer = task(index);
      ::alarm(0);
      sendText(socket, answer);
    }
  }).join();
  endProcess();
}

} // namespace

std::string runInCopy(llvm::function_ref<std::string()> part) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return {};
  const unsigned seconds = ::alarm(0);
  const pid_t process = ::fork();
  if (process == 0) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::alarm(seconds);
    sendText(ends[1], part());
    endProcess();
  }
  ::close(ends[1]);
  std::string answer = receiveText(ends[0]).value_or("");
  ::close(ends[0]);
  if (process > 0)
    llvm::sys::RetryAfterSignal(-1, ::waitpid, process, nullptr, 0);
  ::alarm(seconds);
  return answer;
}

Expected<std::unique_ptr<WorkerProcess>>
WorkerProcess::start(const WorkerLimits& limits, llvm::function_ref<std::string(std::size_t)> task) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return failure("could not start: " + llvm::sys::StrError());
  const pid_t process = ::fork();
  // In both processes, so that the group is there before either goes on.
  if (process >= 0)
    ::setpgid(process, process);
  if (process == 0) {
    ::close(ends[0]);
    serve(ends[1], limits, task);
  }
  const std::string cause = process < 0 ? llvm::sys::StrError() : std::string();
  ::close(ends[1]);
  if (process > 0)
    return std::make_unique<WorkerProcess>(limits, process, ends[0]);
  ::close(ends[0]);
  return failure("could not start: " + cause);
}

WorkerProcess::~WorkerProcess() {
  if (socket_ >= 0)
    stop();
}

int WorkerProcess::stop() {
  // Later workers hold copies of the descriptor, so to close it would not end the stream.
  ::shutdown(socket_, SHUT_RDWR);
  ::close(std::exchange(socket_, -1));
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, ::waitpid, process_, &status, 0);
  return status;
}

void WorkerProcess::kill() const { ::kill(-process_, SIGKILL); }

// If the process is gone, `receive` says why.
void WorkerProcess::send(std::size_t index) const { sendNumber(socket_, index); }

Expected<std::string> WorkerProcess::receive() {
  if (std::optional<std::string> answer = receiveText(socket_))
    return std::move(*answer);
  const int status = stop();
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    return failure("took longer than the limit of " + Twine(limits_.time.count()) + " s");
  if (WIFSIGNALED(status))
    return failure(Twine("crashed (") + ::strsignal(WTERMSIG(status)) + ")");
  if (WEXITSTATUS(status) == kOutOfMemory)
    return failure("ran out of memory; its limit is " + Twine(limits_.mebibytes) + " MiB");
  return failure("stopped with status " + Twine(WEXITSTATUS(status)));
}

} // namespace hipshift
