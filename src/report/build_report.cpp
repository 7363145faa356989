#include "report/build_report.h"

#include "catalog/finding_pages.h"
#include "edit/lines.h"
#include "report/jobs.h"

#include <llvm/ADT/DenseSet.h>

namespace hipshift {
namespace {

constexpr FindingKind kBadComment{"bad-comment", Severity::Warning,
                                  "write 'hipshift: ignore ID', or 'hipshift: off' and later 'hipshift: on'"};

void add(References& references, const Tally& tally) {
  ++references.count;
  ++references.byKind[tally.kind.str()];
  ++references.byApi[tally.api.str()];
  ++references.byName[tally.name];
}

void add(Statistics& statistics, const Tally& tally, bool converted) {
  if (tally.what == Tally::What::Launch)
    ++(converted ? statistics.launchesRewritten : statistics.launchesKept);
  else
    add(converted ? statistics.converted : statistics.unconverted, tally);
}

void measure(Statistics& statistics, const Document& document, const Lines& lines, ArrayRef<Edit> edits) {
  llvm::DenseSet<std::size_t> changed;
  for (const Edit& edit : edits) {
    statistics.replacedBytes += edit.end - edit.begin;
    // A whole new line changes none that was there.
    if (!edit.addsLine())
      changed.insert_range(
          std::array{lines.indexOf(edit.begin), lines.indexOf(std::max(edit.begin + 1, edit.end) - 1)});
  }
  statistics.changedLines += changed.size();
  statistics.codeLines += document.coverage.code;
  statistics.uncheckedLines += document.coverage.unchecked;
  const Extent extent = document.whole.value_or(Extent{document.text.size(), lines.count()});
  statistics.bytes += extent.bytes;
  statistics.lines += extent.lines;
}

auto sortKey(const Finding& finding) {
  return std::tie(finding.path, finding.line, finding.column, finding.id, finding.message);
}

std::vector<Cause> causesOf(ArrayRef<Finding> findings) {
  std::vector<Cause> causes;
  for (const FindingPage& page : findingPages()) {
    if (llvm::any_of(findings, [&](const Finding& finding) { return finding.id == page.cause.id; }))
      causes.push_back(page.cause);
  }
  return causes;
}

void sortUnique(std::vector<Finding>& findings) {
  llvm::sort(findings, [](const Finding& a, const Finding& b) { return sortKey(a) < sortKey(b); });
  findings.erase(
      llvm::unique(findings, [](const Finding& a, const Finding& b) { return sortKey(a) == sortKey(b); }),
      findings.end());
}

void addBadComments(FileId file, const Markers& markers, std::vector<Remark>& remarks) {
  for (const Offset stray : markers.strays)
    remarks.push_back({kBadComment, {file, stray}, "no 'hipshift: off' comes before this"});
  for (const LineComment& silence : markers.silences) {
    if (findFindingPage(silence.id) == nullptr)
      remarks.push_back(
          {kBadComment, {file, silence.comment}, "no finding has the id '" + silence.id.str() + "'"});
  }
}

void addFindings(Report& report, const Document& document, const Lines& lines, ArrayRef<Remark> remarks) {
  for (const Remark& remark : remarks) {
    const bool isSilenced = document.markers->silence(remark.kind.id.text(), remark.place.offset);
    Finding& finding = (isSilenced ? report.silenced : report.findings).emplace_back();
    finding.id = remark.kind.id.text();
    finding.severity = remark.kind.severity;
    finding.path = document.input->path;
    finding.message = remark.message;
    finding.advice = remark.kind.advice;
    finding.effect = remark.effect;
    finding.condition = remark.condition;
    finding.cause = remark.cause;
    lines.locate(finding, remark.place.offset);
  }
}

void addCounterpart(Report& report, const Tally& tally, ArrayRef<Edit> edits) {
  const Offset at = tally.place.offset;
  const auto* edit = llvm::partition_point(edits, [&](const Edit& each) { return each.end <= at; });
  if (tally.what == Tally::What::Reference && edit != edits.end() && edit->begin == at && !edit->text.empty())
    report.counterparts.try_emplace(tally.name, edit->text);
}

void completeOmissions(Report& report) {
  using Reason = Omission::Reason;
  for (const Finding& finding : report.silenced)
    report.omissions.push_back({Reason::IgnoreComment, finding.path, finding.line, finding.id});
  llvm::sort(report.omissions, [](const Omission& a, const Omission& b) {
    return std::tie(a.reason, a.path, a.line, a.detail) < std::tie(b.reason, b.path, b.line, b.detail);
  });
  report.ignored = llvm::count_if(report.omissions, [](const Omission& each) {
    return each.reason == Reason::Ignored || each.reason == Reason::BuildFolder;
  });
}

} // namespace

Report buildReport(ArrayRef<Document> documents, const MergedChanges& changes, std::vector<Finding> other,
                   std::vector<Omission> omissions, bool keepTexts) {
  Report report;
  report.findings = std::move(other);
  report.omissions = std::move(omissions);
  std::vector<std::vector<Remark>> remarks(documents.size());
  for (const Remark& remark : changes.remarks)
    remarks[remark.place.file].push_back(remark);

  std::vector<std::size_t> positions(documents.size());
  for (const auto [id, document] : llvm::enumerate(documents)) {
    if (document.input == nullptr)
      continue;
    positions[id] = report.files.size();
    FileReport& file = report.files.emplace_back(FileReport{document.input->path, {}});
    const Lines lines(document.text);
    const ArrayRef<Edit> edits = changes.edits[id];
    measure(file.statistics, document, lines, edits);
    measure(report.totals, document, lines, edits);
    addBadComments(id, *document.markers, remarks[id]);
    addFindings(report, document, lines, remarks[id]);
    for (const Span fence : document.markers->fences)
      report.omissions.push_back({Omission::Reason::Fence, file.path, lines.indexOf(fence.begin) + 1});
    if (keepTexts && !(edits.empty() && remarks[id].empty())) {
      file.original = document.text;
      for (const Edit& edit : edits)
        file.changes.push_back({edit.begin, edit.end, edit.text});
    }
  }
  for (const bool converted : {true, false}) {
    for (const Tally& tally : converted ? changes.converted : changes.unconverted) {
      add(report.files[positions[tally.place.file]].statistics, tally, converted);
      add(report.totals, tally, converted);
    }
  }
  for (const Tally& tally : changes.converted)
    addCounterpart(report, tally, changes.edits[tally.place.file]);

  llvm::sort(report.files, [](const FileReport& a, const FileReport& b) { return a.path < b.path; });
  sortUnique(report.findings);
  sortUnique(report.silenced);
  completeOmissions(report);
  report.causes = causesOf(report.findings);
  findJobs(report);
  return report;
}

} // namespace hipshift
