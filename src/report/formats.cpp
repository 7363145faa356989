#include "report/formats.h"

#include "base/support.h"

#include <llvm/Support/Path.h>

#include <array>

namespace hipshift {
namespace {

struct Format {
  ReportFormat format;
  StringRef name;
  StringRef extension;
  std::string (*write)(const Report&);
  /// Near the start of every such report.
  StringRef signature;
  bool needsTexts = false;
};

constexpr std::array kFormats = std::to_array<Format>({
    {ReportFormat::Json, "json", ".json", formatJson, "\"format_version\": "},
    {ReportFormat::Csv, "csv", ".csv", formatCsv, "scope,file,section"},
    {ReportFormat::Statistics, "statistics", {}, formatStatisticsCsv, "scope,file,section"},
    {ReportFormat::Sarif, "sarif", ".sarif", formatSarif, "sarif-schema"},
    {ReportFormat::Markdown, "markdown", ".md", formatMarkdown, "| References converted |"},
    {ReportFormat::Html, "html", ".html", formatHtml, "hipshift report</title>", true},
    {ReportFormat::Patch, "patch", ".patch", formatPatch, "diff --git ", true},
    {ReportFormat::GitHub, "github", {}, formatGitHub, "title="},
    {ReportFormat::GitLab, "gitlab", {}, formatGitLab, "\"check_name\": "},
    {ReportFormat::HipifyCsv, "hipify-csv", {}, formatHipifyCsv, "CONVERTED refs count;"},
});

const Format& rowOf(ReportFormat format) {
  return *llvm::find_if(kFormats, [&](const Format& each) { return each.format == format; });
}

} // namespace

std::string format(const Report& report, ReportFormat format) { return rowOf(format).write(report); }

bool needsTexts(ReportFormat format) { return rowOf(format).needsTexts; }

bool isReportText(StringRef text) {
  constexpr std::size_t kStart = 1024;
  const StringRef start = text.take_front(kStart);
  return text.trim("[]\r\n").empty() || start.starts_with("# hipshift skipped ") ||
         llvm::any_of(kFormats, [&](const Format& each) {
           return start.contains(each.signature) &&
                  (each.format != ReportFormat::GitHub || start.starts_with("::"));
         });
}

std::optional<ReportFile> reportFileFor(const std::string& argument) {
  const auto [name, path] = StringRef(argument).split('=');
  for (const Format& each : kFormats) {
    if (each.name == name && !path.empty())
      return ReportFile{path.str(), each.format};
  }
  for (const Format& each : kFormats) {
    if (!each.extension.empty() && llvm::sys::path::extension(argument).equals_insensitive(each.extension))
      return ReportFile{argument, each.format};
  }
  return std::nullopt;
}

} // namespace hipshift
