#include "report/build_report.h"
#include "report/figures.h"

#include <gmock/gmock.h>
#include <llvm/Support/JSON.h>

namespace hipshift {
namespace {

using testing::HasSubstr;

Report reportOn(StringRef path, StringRef text, Offset offset) {
  MergedChanges changes{{{}}, {}, {}, {{{"lockstep", Severity::Error, "advice"}, {0, offset}, "message"}}};
  Input input;
  input.path = path;
  const Markers none;
  return buildReport({{&input, text, &none}}, changes, {}, {}, false);
}

TEST(Figures, ConversionNeverRoundsUpToAHundred) {
  Statistics statistics;
  EXPECT_EQ(conversionPercentage(statistics), "100.0");
  statistics.converted.count = 99999;
  statistics.unconverted.count = 1;
  EXPECT_EQ(conversionPercentage(statistics), "99.9");
}

TEST(Text, AFindingPointsAtItsColumn) {
  const Report report = reportOn("a.cu", "one\r\n\t\xC3\xA9 \x1B word\r\n", 11);
  EXPECT_EQ(formatFinding(report.findings.front()),
            "a.cu:2:7: error: message [lockstep]\n  | \t\xC3\xA9 ? word\n  | \t    ^\n  help: advice\n");
}

TEST(Text, AVeryLongLineIsCutAroundTheColumn) {
  const std::string half(5000, 'x');
  const Finding finding = reportOn("a.cu", half + "!" + half, 5000).findings.front();
  EXPECT_EQ(finding.column, 5001U);
  EXPECT_LT(finding.excerpt.size(), 400U);
  EXPECT_EQ(finding.excerpt[finding.caret], '!');
}

TEST(Formats, AFileNameStaysText) {
  const Report report = reportOn("=cmd,\"x\xE9\".cu", "text", 0);
  EXPECT_THAT(formatCsv(report), HasSubstr("\r\nfile,\"'=cmd,\"\"x\xEF\xBF\xBD\"\".cu\",,TOTAL bytes,4\r\n"));
  EXPECT_EQ(llvm::toString(llvm::json::parse(formatJson(report)).takeError()), "");
}

} // namespace
} // namespace hipshift
