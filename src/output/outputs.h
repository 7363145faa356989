#pragma once

#include "document.h"
#include "edit/merge.h"

namespace hipshift {

/// One entry that a port consists of.
struct Output {
  /// In the order in which they are written.
  enum class Kind : std::uint8_t {
    Directory,
    Shim,
    /// An input's old text, under a name that is free.
    Backup,
    /// An input with its edits.
    Port,
    Copy,
    Link,
    /// What hipshift wrote into a folder.
    Record,
  };

  Kind kind = Kind::Port;
  /// As the user would write it.
  std::string path;
  /// Absolute. In an output tree no link is resolved below the tree's top, as none is written through.
  std::string place;
  /// The content, or a link's target. A copy has none here.
  std::string text = {};
  /// The canonical input that it is made from, and whose mode it gets.
  std::string original = {};
};

/// The ported files, the rest of an output tree, backups and shims, each folder before what it holds. Where
/// no port is written, these are the shims alone.
Expected<std::vector<Output>> listOutputs(const Settings& settings, const Inputs& inputs,
                                          ArrayRef<Document> documents, const MergedChanges& changes);

/// The ports of the named inputs, one after another, for `Destination::Text`.
std::string portAsText(const Settings& settings, const Inputs& inputs, ArrayRef<Document> documents,
                       const MergedChanges& changes);

} // namespace hipshift
