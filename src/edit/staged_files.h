#pragma once

#include "edit/file_sink.h"

#include <llvm/ADT/StringSet.h>

#include <string>
#include <vector>

namespace hipshift {

/// Files that are written under temporary names, and take their places only when all of them are whole.
/// Missing folders are made. Whatever was not committed is removed on destruction.
class StagedFiles : public FileSink {
public:
  /// A durable file is on the disk before it takes its place, as one that replaces its only copy must be.
  explicit StagedFiles(bool isDurable = false) : isDurable_(isDurable) {}
  ~StagedFiles() override;

  /// A link at `name` is written through.
  Error write(StringRef name, StringRef text, StringRef model) override;
  Error copy(StringRef name, StringRef original) override;
  Error link(StringRef name, StringRef target) override;
  Error makeDirectory(StringRef name) override;

  /// Renames the files in the order in which they were staged.
  Error commit();

private:
  struct Entry {
    std::string shown;
    std::string temporary;
    std::string destination;
  };

  Error stage(StringRef name, StringRef model, llvm::function_ref<std::error_code(int descriptor)> fill);

  /// The first time that it is asked about a folder, it removes what runs that were killed left there.
  std::string temporaryName(StringRef destination);
  std::error_code makeFolders(StringRef name);

  bool isDurable_;
  std::vector<std::string> madeFolders_;
  std::vector<Entry> entries_;
  llvm::StringSet<> sweptFolders_;
};

} // namespace hipshift
