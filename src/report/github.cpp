// GitHub Actions' workflow commands. It shows few annotations, so those of the baseline are left out.

#include "report/figures.h"
#include "report/formats.h"
#include "report/omissions.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace hipshift {
namespace {

std::string escaped(StringRef text, StringRef special) {
  std::string out;
  for (const char each : validUtf8(text))
    out += special.contains(each) ? "%" + llvm::toHex(StringRef(&each, 1)) : std::string(1, each);
  return out;
}

} // namespace

std::string formatGitHub(const Report& report) {
  std::string out;
  for (const Finding& finding : report.findings) {
    if (!finding.isBaselined)
      out += llvm::formatv("::{0} file={1},line={2},col={3},title={4}::{5}\n", severityName(finding.severity),
                           escaped(pathFromRoot(report, finding.path), "%\r\n:,"), finding.line,
                           finding.column, finding.id, escaped(fullMessage(finding), "%\r\n"));
  }
  for (const OmissionGroup& group : groupOmissions(report))
    out += "::notice title=hipshift skipped::" + escaped(describe(group), "%\r\n") + "\n";
  return out;
}

} // namespace hipshift
