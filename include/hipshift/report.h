#pragma once

#include "hipshift/export.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace hipshift {

enum class Severity : std::uint8_t {
  Warning, ///< The port should work, but something differs or was left as it was.
  Error,   ///< The port will not build, or may give other answers.
};

/// A place in the original text that needs a person's attention.
struct Finding {
  std::string id;
  Severity severity = Severity::Error;
  std::string path;
  /// Both count from 1; the column counts bytes.
  std::size_t line = 1;
  std::size_t column = 1;
  std::string message;
  std::string advice;
  /// The line's text, cut down around the column where it is very long, and the column's offset in that.
  std::string excerpt;
  std::size_t caret = 0;
};

/// Counts of references. A reference is one CUDA name, or one included CUDA header, where it is spelled.
struct References {
  std::size_t count = 0;
  std::map<std::string, std::size_t> byKind;
  std::map<std::string, std::size_t> byApi;
  std::map<std::string, std::size_t> byName;
};

struct Statistics {
  References converted;
  References unconverted;
  std::size_t launchesRewritten = 0;
  std::size_t launchesKept = 0;
  /// Sizes and changes are those of the original text.
  std::size_t bytes = 0;
  std::size_t replacedBytes = 0;
  std::size_t lines = 0;
  std::size_t changedLines = 0;
};

struct FileReport {
  std::string path;
  Statistics statistics;
};

/// Files are sorted by path, and findings by path and position.
struct Report {
  std::vector<FileReport> files;
  std::vector<Finding> findings;
  Statistics totals;
};

/// As a compiler would print it, with the source line, a caret and the advice.
HIPSHIFT_EXPORT std::string formatFinding(const Finding& finding);
/// One line: what was ported and what is left.
HIPSHIFT_EXPORT std::string formatSummary(const Report& report);
HIPSHIFT_EXPORT std::string formatStatistics(const Report& report);
HIPSHIFT_EXPORT std::string formatCsv(const Report& report);
HIPSHIFT_EXPORT std::string formatJson(const Report& report);

} // namespace hipshift
