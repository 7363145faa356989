// The way through: discover, parse, rules, merge, verify, then report and write.

#include "hipshift/port.h"

#include "buildfiles/build_files.h"
#include "edit/journal.h"
#include "edit/staged_files.h"
#include "gate/baseline.h"
#include "gate/cuda_left.h"
#include "gate/tree_comparison.h"
#include "gate/verdict.h"
#include "outputs.h"
#include "parse/parser.h"
#include "project/libraries.h"
#include "project/paths.h"
#include "report/build_report.h"
#include "report/formats.h"
#include "rules/rule.h"
#include "verify/verify.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/TimeProfiler.h>

namespace hipshift {
namespace {

class Job {
public:
  Job(Settings settings, const Progress& progress, Result& result)
      : settings_(std::move(settings)), progress_(progress), result_(result) {
    // Chevrons are HIP too.
    settings_.keepChevrons |= settings_.gate.ported;
    settings_.keepTexts |=
        llvm::any_of(settings_.reports, [](const ReportFile& file) { return needsTexts(file.format); });
  }

  Error run() {
    for (const auto& [name, step] : {std::pair("discover", &Job::discover),
                                     {"parse", &Job::parse},
                                     {"rules", &Job::translate},
                                     {"verify", &Job::verify},
                                     {"report", &Job::report},
                                     {"write", &Job::write}}) {
      const llvm::TimeTraceScope trace(name);
      if (Error error = (this->*step)())
        return error;
    }
    return Error::success();
  }

private:
  /// What can be refused is refused here, before the slow part.
  Error discover() {
    if (Error error = discoverInputs(settings_).moveInto(inputs_))
      return error;
    if (settings_.destination == Destination::InPlace) {
      journal_ = std::make_unique<Journal>(commonDirectory(settings_.inputs.front()));
      if (Error error = journal_->undo([&](StringRef path) { return inputs_.portable.contains(path); }))
        return error;
    }
    if (Error error = settings_.verify ? findHipCompiler(settings_).takeError() : Error::success())
      return error;
    baseline_ = std::make_unique<Baseline>(inputs_, settings_);
    const Gate& gate = settings_.gate;
    const std::string& known = gate.newBaseline.empty() ? gate.baseline : gate.newBaseline;
    std::uint64_t size = 0;
    const bool isNew = !gate.newBaseline.empty() && (llvm::sys::fs::file_size(known, size) || size == 0);
    if (Error error = known.empty() || isNew ? Error::success() : baseline_->read(known))
      return error;
    return loadProject(inputs_, settings_).moveInto(project_);
  }

  Error parse() { return parseProject(project_, settings_, observeUnit, progress_).moveInto(evidence_); }

  Error translate() {
    Changes proposed = applyRules(project_, settings_, std::exchange(evidence_, {}));
    if (settings_.portBuildFiles)
      buildFiles_ = portBuildFiles(inputs_, project_, settings_, proposed);
    for (const ProjectFile& file : project_.files)
      documents_.push_back({file.input, file.source.text, &file.markers});
    for (const auto& file : buildFiles_)
      documents_.push_back({file->input, file->text, &file->markers});
    changes_ = merge(std::move(proposed), llvm::map_to_vector(documents_, std::mem_fn(&Document::text)));
    if (settings_.gate.ported)
      reportCudaLeft(documents_, changes_);
    return Error::success();
  }

  Error verify() {
    return settings_.verify
               ? verifyPort(settings_, inputs_, project_, changes_, progress_).moveInto(verification_)
               : Error::success();
  }

  Expected<std::vector<Finding>> findingsOnWholeFiles() const {
    TreeComparison comparison(settings_);
    if (Error error = settings_.compare ? emitPort(settings_, inputs_, documents_, changes_, comparison)
                                        : Error::success())
      return error;
    if (Error error =
            settings_.compare && !inputs_.top.empty() ? comparison.findExtraFiles() : Error::success())
      return error;
    std::vector<Finding> findings = comparison.takeFindings();
    for (const SkippedFile& skipped : project_.skipped) {
      Finding& finding = findings.emplace_back();
      finding.id = "file-skipped";
      finding.path = skipped.input->path;
      finding.message = "not ported: " + skipped.reason;
      finding.advice = "if the port needs it, mend that and port again";
    }
    return findings;
  }

  Error report() {
    Expected<std::vector<Finding>> other = findingsOnWholeFiles();
    if (!other)
      return other.takeError();
    Report& report = result_.report;
    report = buildReport(documents_, changes_, std::move(*other), settings_.keepTexts);
    report.libraries = librariesOf(project_, settings_);
    report.ignored = inputs_.ignored;
    report.verification = verification_;
    report.root = patchRoot(settings_.inputs);
    if (!settings_.gate.newBaseline.empty())
      baseline_->record(report);
    baseline_->apply(report);
    report.verdict = judge(report, settings_.gate);
    return Error::success();
  }

  /// All of it, or nothing.
  Error write() {
    StagedFiles staged(/*isDurable=*/journal_ != nullptr);
    if (Error error =
            settings_.compare ? Error::success() : emitPort(settings_, inputs_, documents_, changes_, staged))
      return error;
    if (settings_.destination == Destination::Text)
      result_.text = applyEdits(documents_.front().text, changes_.edits.front());
    for (const ReportFile& file : settings_.reports) {
      const std::string text = format(result_.report, file.format);
      if (file.path == "-")
        result_.text += text;
      else if (Error error = staged.write(file.path, text, {}))
        return error;
    }
    const std::string& newBaseline = settings_.gate.newBaseline;
    if (Error error =
            newBaseline.empty() ? Error::success() : staged.write(newBaseline, baseline_->text(), {}))
      return error;
    if (!journal_)
      return staged.commit();
    for (const auto [document, edits] : llvm::zip_equal(documents_, changes_.edits)) {
      if (!edits.empty())
        journal_->add(document.input->canonical, document.text, applyEdits(document.text, edits));
    }
    return journal_->guard([&] { return staged.commit(); });
  }

  Settings settings_;
  const Progress& progress_;
  Result& result_;
  Inputs inputs_;
  std::unique_ptr<Journal> journal_;
  std::unique_ptr<Baseline> baseline_;
  Project project_;
  Evidence evidence_;
  std::vector<std::unique_ptr<BuildFile>> buildFiles_;
  std::vector<Document> documents_;
  MergedChanges changes_;
  std::optional<Verification> verification_;
};

Error traced(const std::string& path, llvm::function_ref<Error()> run) {
  if (path.empty())
    return run();
  llvm::timeTraceProfilerInitialize(/*TimeTraceGranularity=*/0, "hipshift");
  Error error = run();
  llvm::SmallString<0> trace;
  llvm::raw_svector_ostream out(trace);
  llvm::timeTraceProfilerWrite(out);
  llvm::timeTraceProfilerCleanup();
  if (error)
    return error;
  StagedFiles staged;
  error = staged.write(path, trace, {});
  return error ? std::move(error) : staged.commit();
}

} // namespace

Result port(const Settings& settings, const Progress& progress) {
  Result result;
  result.error = printable(
      llvm::toString(traced(settings.timeTrace, [&] { return Job(settings, progress, result).run(); })));
  return result;
}

const char* version() { return HIPSHIFT_VERSION; }

} // namespace hipshift
