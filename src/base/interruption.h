#pragma once

#include "base/support.h"

#include <csignal>

// Ctrl-C and its like must not end the process while it has temporary files. No handler is installed, as the
// process may be another program's: the signal waits, the work stops at its next check, destructors clean up,
// and then the signal takes its course.
namespace hipshift {

/// While it lives, the signals that ask a process to end wait.
class DeferredSignals {
public:
  DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals();

private:
  sigset_t previous_{};
};

/// Whether such a signal is waiting.
bool isInterrupted();

inline Error checkInterruption() { return isInterrupted() ? failure("interrupted") : Error::success(); }

} // namespace hipshift
