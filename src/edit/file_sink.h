#pragma once

#include "support.h"

namespace hipshift {

/// Takes the entries of a tree.
class FileSink {
public:
  FileSink() = default;
  FileSink(const FileSink&) = delete;
  FileSink& operator=(const FileSink&) = delete;
  virtual ~FileSink() = default;

  /// The file gets the mode of `model`, if one is named.
  virtual Error write(StringRef name, StringRef text, StringRef model) = 0;
  virtual Error copy(StringRef name, StringRef original) = 0;
  virtual Error link(StringRef name, StringRef target) = 0;
  virtual Error makeDirectory(StringRef name) = 0;
};

} // namespace hipshift
