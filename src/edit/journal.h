#pragma once

#include "support.h"

#include <string>
#include <vector>

namespace hipshift {

/// The old texts of the files that a run is replacing. It is on disk only while they take their new ones.
/// A half-ported tree would be ported wrongly, so the run after one that was cut short first undoes that one.
class Journal {
public:
  /// The canonical folder that holds it.
  explicit Journal(const std::string& folder);

  /// The texts must outlive the journal.
  void add(const std::string& canonical, StringRef before, StringRef after);
  /// Runs `replace` with the journal on disk. If that fails, what it replaced is put back.
  Error guard(llvm::function_ref<Error()> replace) const;
  /// Puts back the files that still have the text that the run gave them. The journal may come with a
  /// checkout, so `isInput` says which files it may touch.
  Error undo(llvm::function_ref<bool(StringRef canonical)> isInput) const;

private:
  struct Entry {
    std::string name;
    std::string hashAfter;
    StringRef before;
  };

  std::string folder_;
  std::string path_;
  std::vector<Entry> entries_;
};

} // namespace hipshift
