// The way through: discover, parse, rules, merge, then report and write.

#include "hipshift/port.h"

#include "outputs.h"
#include "parse/parser.h"
#include "report/build_report.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

Finding describeSkipped(const SkippedFile& skipped) {
  Finding finding;
  finding.id = "file-skipped";
  finding.path = skipped.input->path;
  finding.message = "not ported: " + skipped.reason;
  finding.advice = "if it is source that the port needs, mend that and port again";
  return finding;
}

Report reportOn(const Project& project, const MergedChanges& changes) {
  std::vector<ReportedFile> files;
  for (const ProjectFile& file : project.files) {
    if (file.input != nullptr)
      files.push_back({file.id(), file.path, file.source.text});
  }
  std::vector<Finding> skipped;
  llvm::transform(project.skipped, std::back_inserter(skipped), describeSkipped);
  return buildReport(files, changes, std::move(skipped));
}

Error run(const Settings& settings, const Progress& progress, Result& result) {
  Expected<Inputs> inputs = discoverInputs(settings);
  if (!inputs)
    return inputs.takeError();
  Expected<Project> project = loadProject(*inputs, settings);
  if (!project)
    return project.takeError();
  Expected<Evidence> evidence = parseProject(*project, settings, observeUnit, progress);
  if (!evidence)
    return evidence.takeError();

  std::vector<StringRef> texts;
  for (const ProjectFile& file : project->files)
    texts.emplace_back(file.source.text);
  const MergedChanges changes = merge(applyRules(*project, settings, *evidence), texts);

  result.report = reportOn(*project, changes);
  if (settings.destination == Destination::Text)
    result.text = applyEdits(texts.front(), changes.edits.front());
  return writeOutputs(settings, *inputs, *project, changes, result.report);
}

} // namespace

Result port(const Settings& settings, const Progress& progress) {
  Result result;
  result.error = llvm::toString(run(settings, progress, result));
  return result;
}

const char* version() { return HIPSHIFT_VERSION; }

} // namespace hipshift
