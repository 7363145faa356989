#pragma once

#include "hipshift/report.h"
#include "support.h"

// The figures that every format shows.
namespace hipshift {

/// With one decimal, rounded down, so that it is 100.0 only if nothing is left.
std::string percentage(std::size_t part, std::size_t whole);
/// 100.0 for a file with no references.
std::string conversionPercentage(const Statistics& statistics);

StringRef severityName(Severity severity);

struct Figure {
  std::string name;
  std::string value;
};

struct Section {
  /// Empty for the first section.
  std::string title;
  std::vector<Figure> figures;
};

/// Under hipify-clang's labels, which users' scripts look for. Empty sections are left out.
std::vector<Section> sectionsOf(const Statistics& statistics);
std::vector<Section> totalSectionsOf(const Report& report);

} // namespace hipshift
