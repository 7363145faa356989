// The statistics in the forms of AMD's hipify-clang and hipify-perl, for scripts that read those. The
// headings and their order are HIPIFY's, from its src/Statistics.cpp and bin/hipify-perl.

#include "report/csv.h"
#include "report/figures.h"
#include "report/formats.h"

#include <llvm/Support/FormatVariadic.h>

namespace hipshift {
namespace {

/// hipify-clang prints the same lines in two styles.
class ClangWriter {
public:
  explicit ClangWriter(bool isCsv) : isCsv_(isCsv) {}

  std::string write(const Report& report) {
    for (const FileReport& file : report.files)
      writeFile(file.path, file.statistics, report.seconds / static_cast<double>(report.files.size()));
    if (report.files.size() > 1) {
      writeFile("GLOBAL", report.totals, report.seconds);
      writeHeading("TOTAL statistics:");
      writeFigure("CONVERTED files", std::to_string(llvm::count_if(report.files, [](const FileReport& file) {
                    return file.statistics.changedLines != 0;
                  })));
      writeFigure("PROCESSED files", std::to_string(report.files.size()));
    }
    return text_;
  }

private:
  void writeHeading(const std::string& heading) {
    text_ += (isCsv_ ? "\n" + csvCell(printable(heading)) : "\n[HIPIFY] info: " + printable(heading)) + "\n";
  }

  void writeFigure(StringRef name, StringRef value) {
    text_ += (isCsv_ ? csvCell(name) + ";" : "  " + printable(name) + ": ") + value.str() + "\n";
  }

  void writeCounts(const Twine& title, StringRef column, const std::map<std::string, std::size_t>& counts) {
    if (!counts.empty())
      text_ += (isCsv_ ? "\n" + column + ";Count\n" : "[HIPIFY] info: " + title + ":\n").str();
    for (const auto& [name, count] : counts)
      writeFigure(name, std::to_string(count));
  }

  void writeBreakdowns(StringRef outcome, const References& references) {
    writeCounts(outcome + " refs by type", "CUDA ref type", references.byKind);
    writeCounts(outcome + " refs by API", "CUDA API", references.byApi);
    writeCounts(outcome + " refs by names", "CUDA ref name", references.byName);
  }

  void writeFile(const std::string& path, const Statistics& statistics, double seconds) {
    writeHeading("file '" + path + "' statistics:");
    for (const Figure& figure : hipifyFiguresOf(statistics))
      writeFigure(figure.name, figure.value);
    writeFigure("TIME ELAPSED s", llvm::formatv("{0:F2}", seconds).str());
    writeBreakdowns("CONVERTED", statistics.converted);
    writeBreakdowns("UNCONVERTED", statistics.unconverted);
  }

  bool isCsv_;
  std::string text_;
};

std::string asPerl(const Report& report, StringRef path, const Statistics& statistics, std::size_t findings) {
  std::string text =
      llvm::formatv("\n[HIPIFY] info: file '{0}' statistics:\n  CONVERTED refs count: {1}\n"
                    "  TOTAL lines of code: {2}\n  WARNINGS: {3}\n[HIPIFY] info: CONVERTED refs by names:\n",
                    printable(path), statistics.converted.count, statistics.lines, findings);
  for (const auto& [name, count] : statistics.converted.byName) {
    const auto counterpart = report.counterparts.find(name);
    text += llvm::formatv("  {0} => {1}: {2}\n", printable(name),
                          printable(counterpart != report.counterparts.end() ? counterpart->second : name),
                          count);
  }
  return text;
}

} // namespace

std::string formatHipifyClangStatistics(const Report& report) {
  return ClangWriter(/*isCsv=*/false).write(report);
}

std::string formatHipifyCsv(const Report& report) { return ClangWriter(/*isCsv=*/true).write(report); }

std::string formatHipifyPerlStatistics(const Report& report) {
  std::map<StringRef, std::size_t> findings;
  for (const Finding& finding : report.findings)
    ++findings[finding.path];
  std::string text;
  for (const FileReport& file : report.files) {
    if (file.statistics.converted.count + findings[file.path] != 0)
      text += asPerl(report, file.path, file.statistics, findings[file.path]);
  }
  return report.files.size() > 1
             ? text + asPerl(report, "GLOBAL", report.totals, report.findings.size()) + "\n"
             : text;
}

} // namespace hipshift
