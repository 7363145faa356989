// GitLab's Code Quality report.

#include "base/digest.h"
#include "report/figures.h"
#include "report/formats.h"
#include "report/json_writing.h"
#include "report/omissions.h"

namespace hipshift {

std::string formatGitLab(const Report& report) {
  using llvm::json::Object;
  const auto locationOf = [&](StringRef path, std::size_t line) {
    return Object{{"path", validUtf8(pathFromRoot(report, path))}, {"lines", Object{{"begin", line}}}};
  };
  return jsonText(2, [&](JsonStream& json) {
    json.array([&] {
      for (const Finding& finding : report.findings)
        json.value(Object{{"check_name", finding.id},
                          {"description", fullMessage(finding)},
                          {"fingerprint", finding.fingerprint},
                          {"severity", finding.severity == Severity::Error ? "major" : "minor"},
                          {"location", locationOf(finding.path, finding.line)}});
      for (const OmissionGroup& group : groupOmissions(report)) {
        for (const Omission& omission : group.omissions) {
          const std::string description =
              validUtf8("skipped as " + group.key.str() + ": " + describe(omission));
          json.value(
              Object{{"check_name", "skipped"},
                     {"description", description},
                     {"fingerprint", digestOf(description)},
                     {"severity", "info"},
                     {"location", locationOf(omission.path, std::max<std::size_t>(omission.line, 1))}});
        }
      }
    });
  });
}

} // namespace hipshift
