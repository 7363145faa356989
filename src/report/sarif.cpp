// SARIF 2.1.0, within what GitHub's code scanning reads. That takes no notice of suppressions, so the
// findings of the baseline are left out, and it tells alerts apart only by the fingerprint
// `primaryLocationLineHash`.

#include "catalog/finding_pages.h"
#include "hipshift/port.h"
#include "report/figures.h"
#include "report/formats.h"
#include "report/jobs.h"
#include "report/json_writing.h"
#include "report/omissions.h"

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

/// The word or the one character at the finding's column.
std::size_t widthOf(const Finding& finding) {
  const StringRef rest = StringRef(finding.excerpt).substr(finding.caret);
  const StringRef word = rest.take_while([](char each) { return llvm::isAlnum(each) || each == '_'; });
  return std::max<std::size_t>(word.size(), 1);
}

llvm::json::Value ruleOf(const Cause& cause) {
  constexpr std::size_t kLongestDescription = 1000;
  const StringRef page = findFindingPage(cause.id)->text;
  // After the title and the severity.
  const StringRef paragraph = page.split("\n\n").second.split("\n\n").second.split("\n\n").first.trim();
  const std::string description =
      llvm::join(llvm::split(paragraph.take_front(kLongestDescription), '\n'), " ");
  return Object{{"id", cause.id},
                {"shortDescription", Object{{"text", cause.title}}},
                {"fullDescription", Object{{"text", validUtf8(description)}}},
                {"help", Object{{"text", page}, {"markdown", page}}},
                {"properties", Object{{"effort", effortName(cause.effort)}}}};
}

Object artifactOf(const Report& report, StringRef path) {
  return Object{{"uri", uriOf(pathFromRoot(report, path))}, {"uriBaseId", "%SRCROOT%"}};
}

llvm::json::Value resultOf(const Report& report, const Finding& finding) {
  Object location{{"artifactLocation", artifactOf(report, finding.path)},
                  {"region", Object{{"startLine", finding.line},
                                    {"startColumn", columnOf(finding)},
                                    {"endLine", finding.line},
                                    {"endColumn", columnOf(finding) + widthOf(finding)}}}};
  Object properties{
      {"effect", effectName(finding.effect)}, {"job", finding.job}, {"cause", validUtf8(finding.cause)}};
  if (!finding.condition.empty())
    properties["condition"] = validUtf8(finding.condition);
  return Object{{"ruleId", finding.id},
                {"properties", std::move(properties)},
                {"level", severityName(finding.severity)},
                {"message", Object{{"text", plainMessage(fullMessage(finding))}}},
                {"locations", Array{Object{{"physicalLocation", std::move(location)}}}},
                {"partialFingerprints", Object{{"primaryLocationLineHash", finding.fingerprint}}}};
}

llvm::json::Value invocationOf(const Report& report) {
  Array notifications;
  for (const OmissionGroup& group : groupOmissions(report)) {
    Array locations;
    for (const Omission& omission : group.omissions) {
      Object location{{"artifactLocation", artifactOf(report, omission.path)}};
      if (omission.line != 0)
        location["region"] = Object{{"startLine", omission.line}};
      locations.push_back(Object{{"id", locations.size()}, {"physicalLocation", std::move(location)}});
    }
    notifications.push_back(Object{{"level", "note"},
                                   {"message", Object{{"text", plainMessage("skipped " + describe(group))}}},
                                   {"locations", std::move(locations)}});
  }
  return Object{{"executionSuccessful", true}, {"toolExecutionNotifications", std::move(notifications)}};
}

} // namespace

std::string formatSarif(const Report& report) {
  Object driver{{"name", "hipshift"},
                {"version", version()},
                {"rules", Array(llvm::map_to_vector(report.causes, ruleOf))}};
  return jsonText(2, [&](JsonStream& json) {
    // One result at a time, as a tree of them all is many times the text's size.
    const auto writeResults = [&] {
      for (const Finding& finding : report.findings) {
        if (!finding.isBaselined)
          json.value(resultOf(report, finding));
      }
    };
    const auto writeRun = [&] {
      json.attribute("columnKind", "unicodeCodePoints");
      json.attribute("invocations", Array{invocationOf(report)});
      json.attributeArray("results", writeResults);
      json.attribute("tool", Object{{"driver", std::move(driver)}});
    };
    json.object([&] {
      json.attribute(
          "$schema",
          "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
      json.attributeArray("runs", [&] { json.object(writeRun); });
      json.attribute("version", "2.1.0");
    });
  });
}

} // namespace hipshift
