#pragma once

#include "support.h"

#include <string>
#include <vector>

namespace hipshift {

/// Files that are written under temporary names, and take their places only when all of them are whole.
/// Whatever was not committed is removed on destruction. Missing folders are made.
class StagedFiles {
public:
  StagedFiles() = default;
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;
  ~StagedFiles();

  /// The file gets the mode of `model`, if one is named. A link at `name` is written through.
  Error write(StringRef name, StringRef text, StringRef model = {});
  Error copy(StringRef name, StringRef original);
  Error link(StringRef name, StringRef target);
  static Error makeDirectory(StringRef name);

  /// Renames the files in the order in which they were staged.
  Error commit();

private:
  struct Entry {
    std::string shown;
    std::string temporary;
    std::string destination;
  };

  Error stage(StringRef name, StringRef model, llvm::function_ref<std::error_code(int descriptor)> fill);

  std::vector<Entry> entries_;
};

} // namespace hipshift
