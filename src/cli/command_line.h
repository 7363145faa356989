#pragma once

#include "hipshift/settings.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

namespace hipshift::cli {

struct Command {
  enum class Action : std::uint8_t { Port, Explain, ShowHelp, ShowVersion };
  Action action = Action::Port;
  Settings settings;
  bool printStatistics = false;
  bool colour = false;
  /// What to explain.
  std::string word;
};

/// `words` are without the program's name.
llvm::Expected<Command> parseCommandLine(llvm::ArrayRef<const char*> words);

} // namespace hipshift::cli
