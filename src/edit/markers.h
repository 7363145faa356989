#pragma once

#include "edit/changes.h"

// Comments that speak to hipshift: `hipshift: off`, `hipshift: on` and `hipshift: ignore ID, ID`.
namespace hipshift {

struct Silence {
  Span line;
  StringRef id;
  /// The start of the comment's line.
  Offset comment = 0;
};

struct Markers {
  /// From the start of an `off` line to the end of its `on` line, or of the file.
  std::vector<Span> fences;
  /// In order.
  std::vector<Silence> silences;
  /// Each `on` that ends no fence.
  std::vector<Offset> strays;

  bool silence(StringRef id, Offset offset) const;
  /// Where to insert a line before the one at the offset, so that it is not parted from its comment.
  Offset beforeComment(Offset offset) const;
};

/// `leaders` start a comment, where `isComment` says that the offset is in no string.
Markers findMarkers(StringRef text, ArrayRef<StringRef> leaders, llvm::function_ref<bool(Offset)> isComment);

/// Drops the edits, counts, findings and needs in each file's spans. A rewrite that reaches both into a fence
/// and out of it is a finding. Findings on the parse stay, since they are about the whole file.
void dropInSpans(Changes& changes, llvm::function_ref<ArrayRef<Span>(FileId)> spansOf, bool areFences);

} // namespace hipshift
