// The way through: discover, parse, rules, merge, verify, then report and write.

#include "hipshift/port.h"

#include "buildfiles/build_files.h"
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
    for (const auto step : {&Job::discover, &Job::translate, &Job::report, &Job::write}) {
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

  Error translate() {
    Expected<Evidence> evidence = parseProject(project_, settings_, observeUnit, progress_);
    if (!evidence)
      return evidence.takeError();
    Changes proposed = applyRules(project_, settings_, *evidence);
    if (settings_.portBuildFiles)
      buildFiles_ = portBuildFiles(inputs_, project_, settings_, proposed);
    for (const ProjectFile& file : project_.files)
      documents_.push_back({file.input, file.source.text, &file.markers});
    for (const auto& file : buildFiles_)
      documents_.push_back({file->input, file->text, &file->markers});
    changes_ = merge(std::move(proposed), llvm::map_to_vector(documents_, std::mem_fn(&Document::text)));
    if (settings_.gate.ported)
      reportCudaLeft(documents_, changes_);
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
    StagedFiles staged;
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
    return staged.commit();
  }

  Settings settings_;
  const Progress& progress_;
  Result& result_;
  Inputs inputs_;
  std::unique_ptr<Baseline> baseline_;
  Project project_;
  std::vector<std::unique_ptr<BuildFile>> buildFiles_;
  std::vector<Document> documents_;
  MergedChanges changes_;
  std::optional<Verification> verification_;
};

} // namespace

Result port(const Settings& settings, const Progress& progress) {
  Result result;
  result.error = printable(llvm::toString(Job(settings, progress, result).run()));
  return result;
}

const char* version() { return HIPSHIFT_VERSION; }

} // namespace hipshift
