#pragma once

#include "edit/file_sink.h"
#include "hipshift/report.h"

#include <llvm/ADT/StringSet.h>

namespace hipshift {

/// Writes nothing, and finds the files that are not what it is given.
class TreeComparison : public FileSink {
public:
  explicit TreeComparison(const Settings& settings) : settings_(settings) {}

  Error write(StringRef name, StringRef text, StringRef model) override;
  Error copy(StringRef name, StringRef original) override;
  Error link(StringRef name, StringRef target) override;
  Error makeDirectory(StringRef name) override;

  /// Adds the files of an output tree that it was not given.
  Error findExtraFiles();
  std::vector<Finding> takeFindings() { return std::move(findings_); }

private:
  Finding& report(StringRef name, StringRef message, StringRef advice);

  const Settings& settings_;
  llvm::StringSet<> given_;
  std::vector<Finding> findings_;
};

} // namespace hipshift
