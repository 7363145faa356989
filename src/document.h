#pragma once

#include "edit/lines.h"
#include "edit/markers.h"
#include "project/inputs.h"

namespace hipshift {

enum class Language : std::uint8_t { Source, CMake, Make, Python, Other };

/// A source's lines that hold code, and those of them that no parse resolved.
struct LineCoverage {
  std::size_t code = 0;
  std::size_t unchecked = 0;
};

/// A text that edits and findings refer to: a source or a build file. Its `FileId` is its place in the list.
struct Document {
  /// Null for a header outside the inputs, which is read and never changed.
  const Input* input = nullptr;
  StringRef text;
  const Markers* markers = nullptr;
  Language language = Language::Source;
  LineCoverage coverage = {};
  /// Set if the file stays as it is, and its text was not kept.
  std::optional<Extent> whole = {};
};

} // namespace hipshift
