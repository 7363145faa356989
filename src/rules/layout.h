#pragma once

#include "edit/markers.h"
#include "index/parsed_unit.h"

namespace hipshift {

/// What sets new text apart from a token as the author did: a line end and the token's indentation if it
/// starts its line, and else a blank.
inline std::string gapBefore(ParsedUnit& unit, clang::SourceLocation token) {
  const std::optional<Place> place = unit.locator.expansion(token);
  if (!place)
    return " ";
  const SourceFile& source = unit.locator.project().files[place->file].source;
  const StringRef indent =
      StringRef(source.text).slice(lineAt(source.text, place->offset).begin, place->offset);
  return indent.trim().empty() ? (source.newline() + indent).str() : " ";
}

} // namespace hipshift
