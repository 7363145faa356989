#pragma once

#include "hipshift/settings.h"
#include "project/file_names.h"

#include <llvm/ADT/StringSet.h>

#include <string>
#include <vector>

namespace hipshift {

enum class InputKind : std::uint8_t {
  Source,
  /// Copied, unless a source includes it.
  OtherFile,
  /// Copied, and never ported.
  Excluded,
  /// A source that git ignores: left out, unless another includes it.
  Ignored,
  Directory,
  /// Made again in an output tree, and never written through.
  Link,
};

struct Input {
  InputKind kind = InputKind::Source;
  /// As the user would write it.
  std::string path;
  std::string canonical;
  /// Where it goes. Empty if it is not written to a file.
  std::string output;
  std::string linkTarget;
  /// Where the shims that it needs are written, and the way there from its output. Empty if the output is no
  /// file in a folder, and has to hold them itself.
  std::string shimDirectory;
  std::string shimPrefix;
  /// Named by the user, not found in a folder.
  bool named = false;

  bool isPortable() const {
    return kind == InputKind::Source || kind == InputKind::OtherFile || kind == InputKind::Ignored;
  }
};

struct Inputs {
  /// Sorted by path.
  std::vector<Input> entries;
  /// The folders that the user named, canonical.
  std::vector<std::string> roots;
  /// For a tree that goes to a folder: the canonical folder that holds all inputs, and the one for its port.
  std::string top;
  std::string outputTop;
  /// How many sources and folders were ignored.
  std::size_t ignored = 0;
  /// The canonical paths of the entries that are portable.
  llvm::StringSet<> portable;

  bool covers(StringRef canonicalPath) const;
};

/// Finds the inputs and decides where everything goes. Refuses outputs that would destroy an input.
Expected<Inputs> discoverInputs(const Settings& settings);

} // namespace hipshift
