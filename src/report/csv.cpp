#include "report/csv.h"

#include "report/figures.h"
#include "report/formats.h"

#include <llvm/Support/FormatVariadic.h>

namespace hipshift {
namespace {

void appendRows(std::string& out, StringRef scope, StringRef path, ArrayRef<Section> sections) {
  for (const Section& section : sections) {
    for (const Figure& figure : section.figures)
      out += (scope + "," + csvCell(path) + "," + csvCell(section.title) + "," + csvCell(figure.name) + "," +
              figure.value + "\r\n")
                 .str();
  }
}

} // namespace

std::string csvCell(StringRef text) {
  std::string value = validUtf8(text);
  // A spreadsheet runs a cell that starts like this as a formula.
  if (text.ltrim(' ').find_first_of("=+-@\t\r\n") == 0)
    value.insert(0, "'");
  if (value.find_first_of(",;\"\t\r\n") == std::string::npos)
    return value;
  std::string quoted = "\"";
  for (const char each : value)
    quoted.append(each == '"' ? 2 : 1, each);
  return quoted + '"';
}

std::string formatStatisticsCsv(const Report& report) {
  std::string out = "scope,file,section,name,value\r\n";
  for (const FileReport& file : report.files)
    appendRows(out, "file", file.path, sectionsOf(file.statistics));
  appendRows(out, "total", "", totalSectionsOf(report));
  return out;
}

std::string formatCsv(const Report& report) {
  std::string out = formatStatisticsCsv(report);
  for (const Finding& finding : report.findings)
    out += llvm::formatv("{0},{1},{2},line {3} column {4},{5}\r\n", severityName(finding.severity),
                         csvCell(finding.path), finding.id, finding.line, finding.column,
                         csvCell(finding.message));
  return out;
}

} // namespace hipshift
