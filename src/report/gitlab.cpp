// GitLab's Code Quality report.

#include "report/figures.h"
#include "report/formats.h"
#include "report/json_writing.h"

namespace hipshift {

std::string formatGitLab(const Report& report) {
  using llvm::json::Object;
  return jsonText(2, [&](JsonStream& json) {
    json.array([&] {
      for (const Finding& finding : report.findings)
        json.value(Object{{"check_name", finding.id},
                          {"description", fullMessage(finding)},
                          {"fingerprint", finding.fingerprint},
                          {"severity", finding.severity == Severity::Error ? "major" : "minor"},
                          {"location", Object{{"path", validUtf8(pathFromRoot(report, finding.path))},
                                              {"lines", Object{{"begin", finding.line}}}}}});
    });
  });
}

} // namespace hipshift
