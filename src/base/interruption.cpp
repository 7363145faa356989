#include "base/interruption.h"

#include <array>

namespace hipshift {
namespace {

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

} // namespace

DeferredSignals::DeferredSignals() {
  sigset_t deferred{};
  ::sigemptyset(&deferred);
  for (const int signal : kEndingSignals) {
    // A blocked signal waits even if it is ignored, as SIGHUP is under nohup.
    struct sigaction action{};
    if (::sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
      ::sigaddset(&deferred, signal);
  }
  ::pthread_sigmask(SIG_BLOCK, &deferred, &previous_);
}

DeferredSignals::~DeferredSignals() { ::pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

bool isInterrupted() {
  sigset_t waiting{};
  ::sigpending(&waiting);
  return llvm::any_of(kEndingSignals, [&](int signal) { return ::sigismember(&waiting, signal) == 1; });
}

} // namespace hipshift
