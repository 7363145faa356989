#include "report/build_report.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral kByteOrderMark("\xEF\xBB\xBF");

class Lines {
public:
  explicit Lines(StringRef text) : text_(text) {
    const Offset first = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    starts_.push_back(first);
    for (Offset at = first; at < text.size(); ++at) {
      if (text[at] == '\n' || (text[at] == '\r' && !text.drop_front(at).starts_with("\r\n")))
        starts_.push_back(at + 1);
    }
  }

  /// A last line counts whether or not it has a line end.
  std::size_t count() const { return starts_.size() - (starts_.back() == text_.size() ? 1 : 0); }
  std::size_t indexOf(Offset offset) const {
    return llvm::upper_bound(starts_, std::max(offset, starts_.front())) - starts_.begin() - 1;
  }

  void locate(Finding& finding, Offset offset) const {
    constexpr std::size_t kContext = 160;
    const std::size_t index = indexOf(offset);
    const std::size_t inLine = std::max(offset, starts_[index]) - starts_[index];
    const std::size_t hidden = inLine - std::min(inLine, kContext);
    const StringRef shown = text_.substr(starts_[index] + hidden, inLine - hidden + kContext);
    finding.line = index + 1;
    finding.column = inLine + 1;
    finding.excerpt = shown.take_front(shown.find_first_of("\r\n"));
    finding.caret = inLine - hidden;
  }

private:
  StringRef text_;
  std::vector<Offset> starts_;
};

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

void measure(Statistics& statistics, const ReportedFile& file, const Lines& lines, ArrayRef<Edit> edits) {
  llvm::DenseSet<std::size_t> changed;
  for (const Edit& edit : edits) {
    statistics.replacedBytes += edit.end - edit.begin;
    // A whole new line changes none that was there.
    const bool addsLine = edit.begin == edit.end && edit.text.find_first_of("\r\n") != std::string::npos;
    if (!addsLine)
      changed.insert_range(
          std::array{lines.indexOf(edit.begin), lines.indexOf(std::max(edit.begin + 1, edit.end) - 1)});
  }
  statistics.changedLines += changed.size();
  statistics.bytes += file.text.size();
  statistics.lines += lines.count();
}

auto sortKey(const Finding& finding) {
  return std::tie(finding.path, finding.line, finding.column, finding.id, finding.message);
}

} // namespace

Report buildReport(ArrayRef<ReportedFile> files, const MergedChanges& changes, std::vector<Finding> other) {
  Report report;
  report.findings = std::move(other);
  llvm::DenseMap<FileId, std::vector<const Remark*>> remarks;
  for (const Remark& remark : changes.remarks)
    remarks[remark.place.file].push_back(&remark);

  llvm::DenseMap<FileId, std::size_t> positions;
  for (const ReportedFile& file : files) {
    positions[file.id] = report.files.size();
    report.files.push_back({file.path.str(), {}});
    const Lines lines(file.text);
    measure(report.files.back().statistics, file, lines, changes.edits[file.id]);
    measure(report.totals, file, lines, changes.edits[file.id]);
    for (const Remark* remark : remarks[file.id]) {
      Finding& finding = report.findings.emplace_back();
      finding.id = remark->kind.id;
      finding.severity = remark->kind.severity;
      finding.path = file.path;
      finding.message = remark->message;
      finding.advice = remark->kind.advice;
      lines.locate(finding, remark->place.offset);
    }
  }
  for (const bool converted : {true, false}) {
    for (const Tally& tally : converted ? changes.converted : changes.unconverted) {
      add(report.files[positions.at(tally.place.file)].statistics, tally, converted);
      add(report.totals, tally, converted);
    }
  }

  llvm::sort(report.files, [](const FileReport& a, const FileReport& b) { return a.path < b.path; });
  llvm::sort(report.findings, [](const Finding& a, const Finding& b) { return sortKey(a) < sortKey(b); });
  report.findings.erase(
      llvm::unique(report.findings,
                   [](const Finding& a, const Finding& b) { return sortKey(a) == sortKey(b); }),
      report.findings.end());
  return report;
}

} // namespace hipshift
