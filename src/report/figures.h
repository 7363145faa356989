#pragma once

#include "base/support.h"
#include "hipshift/report.h"

// The figures that every format shows.
namespace hipshift {

/// With one decimal, rounded down, so that it is 100.0 only if nothing is left.
std::string percentage(std::size_t part, std::size_t whole);
/// 100.0 for a file with no references.
std::string conversionPercentage(const Statistics& statistics);

StringRef severityName(Severity severity);
StringRef effortName(Effort effort);

/// From `Report::root`.
std::string pathFromRoot(const Report& report, StringRef path);
/// The message and the advice as one text.
std::string fullMessage(const Finding& finding);
/// `passed`, `failed: WHY`, or that errors were let through.
std::string describe(const Verdict& verdict);
/// One sentence on whether the port builds.
std::string describeVerification(const Report& report);

struct CauseCount {
  const Cause* cause = nullptr;
  std::size_t errors = 0;
  std::size_t warnings = 0;
};

/// Those with the most errors first, then those with the most warnings.
std::vector<CauseCount> countCauses(const Report& report);
std::size_t countFindings(const Report& report, Severity severity);

struct Figure {
  std::string name;
  std::string value;
};

struct Section {
  /// Empty for the first section.
  std::string title;
  std::vector<Figure> figures;
};

/// Those that hipify-clang has too, in its order.
std::vector<Figure> hipifyFiguresOf(const Statistics& statistics);
/// Under hipify-clang's labels, which users' scripts look for. Empty sections are left out.
std::vector<Section> sectionsOf(const Statistics& statistics);
std::vector<Section> totalSectionsOf(const Report& report);

/// How much of the code Clang resolved.
std::string describeCoverage(const Report& report);

} // namespace hipshift
