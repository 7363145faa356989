#include "report/formats.h"

#include "support.h"

#include <llvm/Support/Path.h>

#include <array>

namespace hipshift {
namespace {

struct Format {
  ReportFormat format;
  StringRef name;
  StringRef extension;
  std::string (*write)(const Report&);
  bool needsTexts = false;
};

constexpr std::array kFormats = std::to_array<Format>({
    {ReportFormat::Json, "json", ".json", formatJson},
    {ReportFormat::Csv, "csv", ".csv", formatCsv},
    {ReportFormat::Statistics, "statistics", {}, formatStatisticsCsv},
    {ReportFormat::Sarif, "sarif", ".sarif", formatSarif},
    {ReportFormat::Markdown, "markdown", ".md", formatMarkdown},
    {ReportFormat::Html, "html", ".html", formatHtml, true},
    {ReportFormat::Patch, "patch", ".patch", formatPatch, true},
    {ReportFormat::GitHub, "github", {}, formatGitHub},
    {ReportFormat::GitLab, "gitlab", {}, formatGitLab},
});

const Format& rowOf(ReportFormat format) {
  return *llvm::find_if(kFormats, [&](const Format& each) { return each.format == format; });
}

} // namespace

std::string format(const Report& report, ReportFormat format) { return rowOf(format).write(report); }

bool needsTexts(ReportFormat format) { return rowOf(format).needsTexts; }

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
