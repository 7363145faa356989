// libFuzzer's entry, for the target that FUZZ_TARGET names. bin/test-deeply runs it.

#include "targets.h"

#include <llvm/Support/Process.h>

// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage): libFuzzer calls it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace hipshift;
  static const FuzzTarget* const target = llvm::find_if(fuzzTargets(), [](const FuzzTarget& each) {
    return llvm::sys::Process::GetEnv("FUZZ_TARGET") == each.name.str();
  });
  const std::string broken =
      target == fuzzTargets().end() ? "FUZZ_TARGET names no target" : target->run({data, size});
  if (!broken.empty())
    llvm::reportFatalInternalError(StringRef(broken));
  return 0;
}
