#pragma once

#include "project/inputs.h"

#include <string>
#include <vector>

namespace hipshift {

/// The old texts of the files that a run is replacing. It is on disk only while they take their new ones.
/// A half-ported tree would be ported wrongly, so the run after one that was cut short first undoes that one.
class Journal {
public:
  /// It will lie in the folder that holds all the inputs, where a run on any of them finds it.
  explicit Journal(ArrayRef<std::string> inputs);

  void add(const std::string& canonical, StringRef before, StringRef after);
  /// Runs `replace` with the journal on disk. If that fails, what it replaced is put back.
  Error guard(llvm::function_ref<Error()> replace) const;

private:
  std::string folder_;
  std::string text_;
};

/// Looks for journals in, under and above the inputs. A run in place undoes each that is about its inputs
/// alone. Any other stops the run.
Error recoverFromJournals(const Inputs& inputs, const Settings& settings);

} // namespace hipshift
