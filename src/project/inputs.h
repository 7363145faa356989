#pragma once

#include "hipshift/report.h"
#include "project/file_names.h"

#include <llvm/ADT/StringSet.h>

#include <set>
#include <string>
#include <vector>

namespace hipshift {

enum class InputKind : std::uint8_t {
  Source,
  /// Copied, unless a source includes it.
  OtherFile,
  /// Copied, and never ported. If nothing is copied, a folder too, which is then not entered.
  Excluded,
  /// A file that git ignores: left out, unless another includes it.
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
  /// The same as `Output::place`.
  std::string outputPlace;
  std::string linkTarget;
  /// Where the shims that it needs are written, and the way there from its output. Empty if the output is no
  /// file in a folder, and has to hold them itself.
  std::string shimDirectory;
  std::string shimPrefix;
  /// Named by the user, not found in a folder.
  bool named = false;
  /// A link that stands for a source outside the paths given, which is never read.
  bool leadsOut = false;
  /// A Python file that builds a PyTorch extension, or a part of one.
  bool isExtensionScript = false;

  bool isPortable() const {
    return kind == InputKind::Source || kind == InputKind::OtherFile || kind == InputKind::Ignored;
  }
};

constexpr llvm::StringLiteral kManifestName("MANIFEST.in");

/// A folder with a `setup.py` or a `pyproject.toml`, whose scripts build a PyTorch extension.
struct PythonProject {
  std::string folder;
  /// The folders that hold its shims' own: itself, or packages in it.
  std::set<std::string> shimHomes;
  /// Where its list of files to distribute is written, if it has none.
  std::string newManifest = {};
};

struct Inputs {
  /// Sorted by path.
  std::vector<Input> entries;
  /// The folders that the user named, canonical.
  std::vector<std::string> roots;
  /// For a tree that goes to a folder: the canonical folder that holds all inputs, and the one for its port.
  std::string top;
  std::string outputTop;
  std::vector<Omission> omissions;
  /// Those that runs in place left in the folders, canonical.
  std::vector<std::string> journals;
  /// The canonical paths of the entries that are portable.
  llvm::StringSet<> portable;
  /// Where the links that leave the paths given lead, canonical.
  std::vector<std::string> linkedOutside;
  std::vector<PythonProject> pythonProjects;

  bool covers(StringRef canonicalPath) const;
  bool isBehindLink(StringRef canonicalPath) const;
};

/// Finds the inputs and decides where everything goes. Refuses outputs that would destroy an input.
Expected<Inputs> discoverInputs(const Settings& settings);

} // namespace hipshift
