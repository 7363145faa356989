// The way through: find the inputs, read the build and the sources, analyse, edit, verify, triage, report,
// write. Each stage is a function whose signature shows what it reads.

#include "hipshift/port.h"

#include "analysis.h"
#include "base/paths.h"
#include "both_vendors/guarded_edits.h"
#include "both_vendors/saved_text.h"
#include "both_vendors/tree.h"
#include "build/build_files.h"
#include "build/compilation_database.h"
#include "build/driver.h"
#include "gate/baseline.h"
#include "gate/broken_shims.h"
#include "gate/cuda_left.h"
#include "gate/error_marks.h"
#include "gate/last_scan.h"
#include "gate/tree_comparison.h"
#include "gate/verdict.h"
#include "output/delivery.h"
#include "output/journal.h"
#include "output/staged_files.h"
#include "project/libraries.h"
#include "project/omissions.h"
#include "report/build_report.h"
#include "report/formats.h"
#include "triage/triage.h"
#include "verify/verify.h"

#include <llvm/Support/TimeProfiler.h>

#include <chrono>

namespace hipshift {
namespace {

/// The edits and findings of sources and build files, with the texts that they refer to.
struct Translation {
  BuildFiles buildFiles;
  std::vector<Document> documents;
  MergedChanges changes;
  /// Findings on whole files, which have their paths already.
  std::vector<Finding> onWholeFiles;
  std::optional<Verification> verification;
};

template <class Stage> auto timed(StringRef name, const Stage& stage) {
  const llvm::TimeTraceScope trace(name);
  return stage();
}

/// Fills in what follows from the other settings.
Expected<Settings> completed(Settings settings) {
  // Chevrons are HIP too.
  settings.keepChevrons |= settings.gate.ported;
  settings.keepTexts |=
      llvm::any_of(settings.reports, [](const ReportFile& file) { return needsTexts(file.format); });
  if (Error error = settings.inputs.empty() && !settings.compilationDatabase.empty()
                        ? listedSources(settings.compilationDatabase).moveInto(settings.inputs)
                        : Error::success())
    return error;
  return settings;
}

/// What can be refused is refused here, before the slow part.
Expected<Inputs> findInputs(const Settings& settings) {
  Expected<Inputs> inputs = discoverInputs(settings);
  if (!inputs)
    return inputs;
  if (Error error = checkInputsAreWholeTrees(settings))
    return error;
  if (Error error = checkReportPaths(settings))
    return error;
  if (Error error = settings.verify ? findHipCompiler(settings).takeError() : Error::success())
    return error;
  if (Error error = recoverFromJournals(*inputs, settings))
    return error;
  return inputs;
}

Translation translate(const Settings& settings, const Inputs& inputs, const Project& project,
                      Analysis& analysis) {
  Changes proposed = std::move(analysis.changes);
  Translation translation;
  translation.buildFiles = portBuildFiles(inputs, project, settings, proposed);
  for (const ProjectFile& file : project.files)
    translation.documents.push_back({file.input, file.whole ? StringRef() : file.source.text, &file.markers,
                                     Language::Source, analysis.index.coverage.linesOf(project, file),
                                     file.whole});
  for (const auto& file : translation.buildFiles.reported)
    translation.documents.push_back({file->input, file->text, &file->markers, file->language});
  translation.changes =
      merge(std::move(proposed), llvm::map_to_vector(translation.documents, std::mem_fn(&Document::text)));
  if (settings.bothVendors)
    guardEdits(project, translation.changes);
  translation.onWholeFiles = checkShims(inputs, project, translation.buildFiles, translation.documents,
                                        analysis.decisions.capability, translation.changes);
  nameGpusInDrivers(inputs, settings, analysis.decisions.capability, translation.changes.newFiles);
  for (const SkippedFile& skipped :
       llvm::concat<const SkippedFile>(project.skipped, translation.buildFiles.skipped))
    translation.onWholeFiles.push_back({.id = "file-skipped",
                                        .path = skipped.input->path,
                                        .message = "not ported: " + skipped.reason,
                                        .advice = "if the port needs it, mend that and port again"});
  scanCopiedFiles(inputs, project, settings, translation.onWholeFiles, translation.buildFiles.omissions);
  if (settings.gate.ported && !settings.bothVendors)
    reportCudaLeft(translation.documents, translation.changes);
  return translation;
}

Report describe(const Settings& settings, const Inputs& inputs, const Project& project,
                const Translation& translation) {
  std::vector<Omission> omissions = omissionsOf(inputs, project, settings);
  llvm::append_range(omissions, translation.buildFiles.omissions);
  Report report = buildReport(translation.documents, translation.changes, translation.onWholeFiles,
                              std::move(omissions), settings.keepTexts);
  report.checkedFiles =
      translation.buildFiles.count +
      llvm::count_if(project.files, [](const ProjectFile& file) { return file.input != nullptr; });
  report.libraries = librariesOf(project, settings);
  report.verification = translation.verification;
  report.root = patchRoot(settings.inputs);
  return report;
}

Error run(Settings settings, const Progress& progress, const WaitNotice& onWait, Result& result) {
  const auto start = std::chrono::steady_clock::now();
  const TreeLock lock(foldersInUse(settings), onWait);
  Inputs inputs;
  if (Error error = timed("discover", [&] { return findInputs(settings); }).moveInto(inputs))
    return error;
  settings.bothVendors |= isTreeForBothVendors(inputs);
  settings.keepChevrons |= settings.bothVendors;
  Expected<Baseline> baseline = Baseline::open(inputs, settings);
  if (!baseline)
    return baseline.takeError();
  Project project;
  if (Error error = timed("lex", [&] { return loadProject(inputs, settings); }).moveInto(project))
    return error;
  const RecordedChoices earlier = findEarlierChoices(project, isTreeForBothVendors(inputs));
  if (Error error = adoptChoices(earlier, settings))
    return error;
  Expected<Analysis> analysis = analyse(project, settings, earlier, progress);
  if (!analysis)
    return analysis.takeError();
  Translation translation = timed("edit", [&] { return translate(settings, inputs, project, *analysis); });
  const std::vector<Document>& documents = translation.documents;
  MergedChanges& changes = translation.changes;
  if (Error error = settings.verify ? timed("verify",
                                            [&] {
                                              return verifyPort(settings, inputs, project,
                                                                analysis->index.evidence, changes, progress);
                                            })
                                          .moveInto(translation.verification)
                                    : Error::success())
    return error;
  // Where the sources stay CUDA, every run finds its errors again.
  if (!settings.bothVendors)
    markErrors(documents, changes);
  reportMarkedErrors(documents, changes);
  triage(settings, inputs, project, *analysis, changes.remarks);

  const llvm::TimeTraceScope trace("report and write");
  const std::deque<Markers> savedMarkers =
      returnToSavedTexts(project, settings.bothVendors, translation.documents, changes);
  if (settings.bothVendors && settings.compare && settings.destination == Destination::Nowhere)
    reportMissingEdits(documents, changes);
  if (Error error = checkHeadersServeInputs(settings, changes))
    return error;
  std::vector<Output> outputs;
  if (Error error = listOutputs(settings, inputs, documents, changes).moveInto(outputs))
    return error;
  if (Error error = settings.compare
                        ? compareWithDestination(settings, inputs, outputs, translation.onWholeFiles)
                        : Error::success())
    return error;
  result.report = describe(settings, inputs, project, translation);
  if (!settings.gate.newBaseline.empty())
    baseline->record(result.report);
  baseline->apply(result.report);
  result.report.verdict = judge(result.report, settings.gate);
  result.report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (settings.destination == Destination::Text)
    result.text = portAsText(settings, inputs, documents, changes);
  return deliver(settings, inputs, documents, outputs, choicesToRecord(analysis->decisions, settings),
                 *baseline, result);
}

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

Result port(const Settings& settings, const Progress& progress, const WaitNotice& onWait) {
  Result result;
  Error error = traced(settings.timeTrace, [&] {
    Expected<Settings> all = completed(settings);
    return all ? run(std::move(*all), progress, onWait, result) : all.takeError();
  });
  result.error = printable(llvm::toString(std::move(error)));
  return result;
}

const char* version() { return HIPSHIFT_VERSION; }

} // namespace hipshift
