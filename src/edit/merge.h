#pragma once

#include "edit/changes.h"

namespace hipshift {

struct MergedChanges {
  /// For each file, edits in order that do not overlap.
  std::vector<std::vector<Edit>> edits;
  std::vector<Tally> converted;
  std::vector<Tally> unconverted;
  std::vector<Remark> remarks;
  std::map<std::string, std::string> newFiles = {};
};

/// Takes the groups in order. A replacement or a new line that is already there applies once; a group with an
/// edit that overlaps another, or lies outside its file, is dropped whole and becomes a finding. This is the
/// one place where ranges are checked. `texts` has each file's text.
MergedChanges merge(Changes changes, ArrayRef<StringRef> texts);

/// `edits` are one file's, from `merge`.
std::string applyEdits(StringRef text, ArrayRef<Edit> edits);

/// Where an offset of the edited text was before. One in new text gives the start of its edit.
Offset originalOffset(ArrayRef<Edit> edits, Offset edited);

} // namespace hipshift
