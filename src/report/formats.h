#pragma once

#include "base/support.h"
#include "hipshift/report.h"

// Each is in the file of its name, and has a row in formats.cpp.
namespace hipshift {

std::string formatStatisticsCsv(const Report& report);
std::string formatSarif(const Report& report);
std::string formatMarkdown(const Report& report);
std::string formatHtml(const Report& report);
std::string formatPatch(const Report& report);
std::string formatGitHub(const Report& report);
std::string formatGitLab(const Report& report);
std::string formatHipifyCsv(const Report& report);

/// Whether the text is a report in any format, or as good as empty.
bool isReportText(StringRef text);

/// Whether the format shows the files' texts.
bool needsTexts(ReportFormat format);

} // namespace hipshift
