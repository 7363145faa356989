// SARIF 2.1.0.

#include "api/finding_pages.h"
#include "hipshift/port.h"
#include "report/figures.h"
#include "report/formats.h"
#include "report/json_writing.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

using llvm::json::Array;
using llvm::json::Object;

std::string uriOf(StringRef path) {
  std::string uri;
  for (const char each : path)
    uri += llvm::isAlnum(each) || StringRef("/-._~").contains(each) ? std::string{each}
                                                                    : "%" + llvm::toHex(StringRef(&each, 1));
  return uri;
}

/// In a message, brackets make a link (section 3.11.6).
std::string plainMessage(StringRef text) {
  std::string escaped;
  for (const char each : text)
    escaped += each == '[' || each == ']' || each == '\\' ? std::string{'\\', each} : std::string{each};
  return escaped;
}

/// SARIF counts characters, where a finding counts bytes.
std::size_t columnOf(const Finding& finding) {
  const std::string before = validUtf8(StringRef(finding.excerpt).take_front(finding.caret));
  return finding.column - finding.caret +
         llvm::count_if(before, [](unsigned char each) { return (each & 0xC0U) != 0x80U; });
}

llvm::json::Value ruleOf(const Cause& cause) {
  const std::string page = findFindingPage(cause.id)->text.str();
  return Object{{"id", cause.id},
                {"shortDescription", Object{{"text", cause.title}}},
                {"help", Object{{"text", page}, {"markdown", page}}},
                {"properties", Object{{"effort", effortName(cause.effort)}}}};
}

llvm::json::Value resultOf(const Report& report, const Finding& finding) {
  Object location{{"artifactLocation",
                   Object{{"uri", uriOf(pathFromRoot(report, finding.path))}, {"uriBaseId", "%SRCROOT%"}}},
                  {"region", Object{{"startLine", finding.line}, {"startColumn", columnOf(finding)}}}};
  Object result{{"ruleId", finding.id},
                {"level", severityName(finding.severity)},
                {"message", Object{{"text", plainMessage(fullMessage(finding))}}},
                {"locations", Array{Object{{"physicalLocation", std::move(location)}}}},
                {"partialFingerprints", Object{{"hipshiftFinding/v1", finding.fingerprint}}}};
  // All results have this property, or none (section 3.27.23).
  result["suppressions"] = finding.isBaselined ? Array{Object{{"kind", "external"}}} : Array{};
  return result;
}

} // namespace

std::string formatSarif(const Report& report) {
  Object driver{{"name", "hipshift"},
                {"version", version()},
                {"rules", Array(llvm::map_to_vector(report.causes, ruleOf))}};
  Object run{{"tool", Object{{"driver", std::move(driver)}}},
             {"columnKind", "unicodeCodePoints"},
             {"results", Array(llvm::map_to_vector(
                             report.findings, [&](const Finding& each) { return resultOf(report, each); }))}};
  return jsonText(2, [&](JsonStream& json) {
    json.value(
        Object{{"$schema",
                "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
               {"version", "2.1.0"},
               {"runs", Array{std::move(run)}}});
  });
}

} // namespace hipshift
