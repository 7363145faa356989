#include "report/figures.h"

namespace hipshift {
namespace {

std::string cell(StringRef text) {
  std::string value = validUtf8(text);
  // A spreadsheet runs a cell that starts like this as a formula.
  if (!text.empty() && StringRef("=+-@\t\r").contains(text.front()))
    value.insert(0, "'");
  if (value.find_first_of(",;\"\r\n") == std::string::npos)
    return value;
  std::string quoted = "\"";
  for (const char each : value)
    quoted.append(each == '"' ? 2 : 1, each);
  return quoted + '"';
}

void appendRows(std::string& out, StringRef scope, StringRef path, ArrayRef<Section> sections) {
  for (const Section& section : sections) {
    for (const Figure& figure : section.figures)
      out += (scope + "," + cell(path) + "," + section.title + "," + cell(figure.name) + "," + figure.value +
              "\r\n")
                 .str();
  }
}

} // namespace

std::string formatCsv(const Report& report) {
  std::string out = "scope,file,section,name,value\r\n";
  for (const FileReport& file : report.files)
    appendRows(out, "file", file.path, sectionsOf(file.statistics));
  appendRows(out, "total", "", totalSectionsOf(report));
  return out;
}

} // namespace hipshift
