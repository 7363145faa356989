#pragma once

#include "document.h"

namespace hipshift {

/// The starts of lines where a line with a comment can go in without changing what the text means.
class CommentSites {
public:
  CommentSites(StringRef text, Language language);

  /// The nearest at or before the offset.
  Offset before(Offset offset) const;

private:
  StringRef text_;
  /// What must not be split, in order: tokens, comments, commands and continued lines.
  std::vector<Span> wholes_;
};

} // namespace hipshift
