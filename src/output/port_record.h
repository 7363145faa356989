#pragma once

#include "base/support.h"

#include <llvm/ADT/StringMap.h>

#include <map>

namespace hipshift {

/// Decisions and settings that hold for a whole port. Those that are as by default are left out.
using RecordedChoices = std::map<std::string, std::string>;

/// What hipshift wrote into a folder, as the `.hipshift-record` at its top has it.
struct PortRecord {
  struct Entry {
    /// Tells the trees apart that were ported into one folder. Empty if the file was ported alone, or is a
    /// shim of a port in place.
    std::string origin;
    std::string digest;
  };

  /// By the way to the file, which never leaves the folder.
  std::map<std::string, Entry> files;

  RecordedChoices choices;

  /// Empty if the folder has none.
  static Expected<PortRecord> read(StringRef folder);
  std::string text() const;
};

/// A checkout may change line ends, so those do not count.
std::string digestOfContent(StringRef bytes);
std::string digestOfLink(StringRef target);
/// Of the file or link that is there. Empty for anything else.
std::string digestOfEntry(StringRef place);

} // namespace hipshift
