#include "report/figures.h"

namespace hipshift {

std::string percentage(std::size_t part, std::size_t whole) {
  const std::size_t tenths = whole == 0 ? 0 : part * 1000 / whole;
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

std::string conversionPercentage(const Statistics& statistics) {
  const std::size_t all = statistics.converted.count + statistics.unconverted.count;
  return all == 0 ? percentage(1, 1) : percentage(statistics.converted.count, all);
}

StringRef severityName(Severity severity) { return severity == Severity::Error ? "error" : "warning"; }

std::vector<Section> sectionsOf(const Statistics& statistics) {
  using std::to_string;
  std::vector<Section> sections{
      {"",
       {
           {"CONVERTED refs count", to_string(statistics.converted.count)},
           {"UNCONVERTED refs count", to_string(statistics.unconverted.count)},
           {"CONVERSION %", conversionPercentage(statistics)},
           {"REWRITTEN launches", to_string(statistics.launchesRewritten)},
           {"KEPT launches", to_string(statistics.launchesKept)},
           {"REPLACED bytes", to_string(statistics.replacedBytes)},
           {"TOTAL bytes", to_string(statistics.bytes)},
           {"CHANGED lines of code", to_string(statistics.changedLines)},
           {"TOTAL lines of code", to_string(statistics.lines)},
           {"CODE CHANGED (in bytes) %", percentage(statistics.replacedBytes, statistics.bytes)},
           {"CODE CHANGED (in lines) %", percentage(statistics.changedLines, statistics.lines)},
       }}};
  const auto addBreakdown = [&](const std::string& title, const std::map<std::string, std::size_t>& counts) {
    if (!counts.empty())
      sections.push_back({title, {}});
    for (const auto& [name, count] : counts)
      sections.back().figures.push_back({name, to_string(count)});
  };
  const auto addBreakdowns = [&](const std::string& outcome, const References& references) {
    addBreakdown(outcome + " refs by type", references.byKind);
    addBreakdown(outcome + " refs by API", references.byApi);
    addBreakdown(outcome + " refs by names", references.byName);
  };
  addBreakdowns("CONVERTED", statistics.converted);
  addBreakdowns("UNCONVERTED", statistics.unconverted);
  return sections;
}

std::vector<Section> totalSectionsOf(const Report& report) {
  const auto converted = llvm::count_if(report.files, [](const FileReport& file) {
    return file.statistics.unconverted.count == 0 &&
           file.statistics.converted.count + file.statistics.launchesRewritten > 0;
  });
  std::vector<Section> sections = sectionsOf(report.totals);
  llvm::append_values(sections.front().figures, Figure{"CONVERTED files", std::to_string(converted)},
                      Figure{"PROCESSED files", std::to_string(report.files.size())});
  return sections;
}

} // namespace hipshift
