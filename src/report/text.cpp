#include "report/figures.h"

#include <llvm/Support/FormatVariadic.h>

namespace hipshift {
namespace {

/// Users' text must not steer the terminal, or pass for a line of ours.
std::string printable(StringRef text) {
  std::string shown = validUtf8(text);
  llvm::replace_copy_if(
      shown, shown.begin(), [](unsigned char each) { return (each < ' ' && each != '\t') || each == '\x7f'; },
      '?');
  return shown;
}

/// Blanks as wide as the text, where each character takes one column.
std::string indentation(StringRef text) {
  std::string blanks;
  for (const unsigned char each : printable(text)) {
    const bool continuesCharacter = (each & 0xC0U) == 0x80U;
    if (!continuesCharacter)
      blanks += each == '\t' ? '\t' : ' ';
  }
  return blanks;
}

std::string counted(std::size_t count, StringRef one, StringRef many) {
  return std::to_string(count) + " " + (count == 1 ? one : many).str();
}

void print(llvm::raw_ostream& out, const Twine& heading, ArrayRef<Section> sections) {
  out << heading << " statistics:\n";
  for (const Section& section : sections) {
    if (!section.title.empty())
      out << "  " << section.title << ":\n";
    for (const Figure& figure : section.figures)
      out << (section.title.empty() ? "  " : "    ") << printable(figure.name) << ": " << figure.value
          << '\n';
  }
}

} // namespace

std::string formatFinding(const Finding& finding) {
  std::string text =
      llvm::formatv("{0}:{1}:{2}: {3}: {4} [{5}]\n", printable(finding.path), finding.line, finding.column,
                    severityName(finding.severity), printable(finding.message), finding.id);
  if (!finding.excerpt.empty()) {
    text += "  " + printable(finding.excerpt) + "\n";
    text += "  " + indentation(StringRef(finding.excerpt).take_front(finding.caret)) + "^\n";
  }
  return text + "  help: " + finding.advice + "\n";
}

std::string formatSummary(const Report& report) {
  const Statistics& totals = report.totals;
  const std::size_t errors = llvm::count_if(
      report.findings, [](const Finding& finding) { return finding.severity == Severity::Error; });
  return llvm::formatv(
      "{0}: {1} of {2} converted, {3} of {4} rewritten; {5}, {6}\n",
      counted(report.files.size(), "file", "files"), totals.converted.count,
      counted(totals.converted.count + totals.unconverted.count, "reference", "references"),
      totals.launchesRewritten, counted(totals.launchesRewritten + totals.launchesKept, "launch", "launches"),
      counted(errors, "error", "errors"), counted(report.findings.size() - errors, "warning", "warnings"));
}

std::string formatStatistics(const Report& report) {
  std::string text;
  llvm::raw_string_ostream out(text);
  for (const FileReport& file : report.files)
    print(out, "file '" + printable(file.path) + "'", sectionsOf(file.statistics));
  if (report.files.size() != 1)
    print(out, "TOTAL", totalSectionsOf(report));
  return text;
}

} // namespace hipshift
