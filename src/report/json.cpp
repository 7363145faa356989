#include "report/figures.h"

#include <llvm/Support/JSON.h>

namespace hipshift {
namespace {

using llvm::json::OStream;

constexpr int kFormatVersion = 1;

void writeText(OStream& json, StringRef key, StringRef text) { json.attribute(key, validUtf8(text)); }

void writeCounts(OStream& json, const Twine& key, const std::map<std::string, std::size_t>& counts) {
  json.attributeObject(key.str(), [&] {
    for (const auto& [name, count] : counts)
      json.attribute(name, count);
  });
}

void writeStatistics(OStream& json, const Statistics& statistics) {
  json.attribute("converted", statistics.converted.count);
  json.attribute("unconverted", statistics.unconverted.count);
  json.attribute("launches_rewritten", statistics.launchesRewritten);
  json.attribute("launches_kept", statistics.launchesKept);
  json.attributeBegin("conversion_percent");
  json.rawValue(conversionPercentage(statistics));
  json.attributeEnd();
  json.attribute("bytes", statistics.bytes);
  json.attribute("replaced_bytes", statistics.replacedBytes);
  json.attribute("lines", statistics.lines);
  json.attribute("changed_lines", statistics.changedLines);
  const auto writeBreakdowns = [&](StringRef outcome, const References& references) {
    writeCounts(json, outcome + "_by_kind", references.byKind);
    writeCounts(json, outcome + "_by_api", references.byApi);
    writeCounts(json, outcome + "_by_name", references.byName);
  };
  writeBreakdowns("converted", statistics.converted);
  writeBreakdowns("unconverted", statistics.unconverted);
}

void writeFinding(OStream& json, const Finding& finding) {
  json.attribute("id", finding.id);
  json.attribute("severity", severityName(finding.severity));
  writeText(json, "path", finding.path);
  json.attribute("line", finding.line);
  json.attribute("column", finding.column);
  writeText(json, "message", finding.message);
  writeText(json, "advice", finding.advice);
}

} // namespace

std::string formatJson(const Report& report) {
  std::string text;
  llvm::raw_string_ostream out(text);
  OStream json(out, /*IndentSize=*/2);
  json.object([&] {
    json.attribute("format_version", kFormatVersion);
    json.attributeArray("files", [&] {
      for (const FileReport& file : report.files) {
        json.object([&] {
          writeText(json, "path", file.path);
          writeStatistics(json, file.statistics);
        });
      }
    });
    json.attributeArray("findings", [&] {
      for (const Finding& finding : report.findings)
        json.object([&] { writeFinding(json, finding); });
    });
    json.attributeObject("totals", [&] { writeStatistics(json, report.totals); });
  });
  return text + "\n";
}

} // namespace hipshift
