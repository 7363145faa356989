#include "analysis.h"

#include "decide/capability.h"
#include "rules/rule.h"

#include <llvm/Support/TimeProfiler.h>

namespace hipshift {
namespace {

constexpr FindingKind kOlderGpu{
    "portable-branch", Severity::Warning,
    "nothing to do, unless the speed depended on it; --cuda-gpu-arch chooses the GPU"};

Expected<Index> timedIndex(const Project& project, const Settings& settings, int capability,
                           const Progress& progress) {
  const llvm::TimeTraceScope trace("parse");
  return indexProject(project, settings, capability, observeUnit, progress);
}

} // namespace

Expected<Analysis> analyse(const Project& project, const Settings& settings, const RecordedChoices& earlier,
                           const Progress& progress) {
  const int capability = settings.capability != 0 ? settings.capability : kDefaultCapability;
  Expected<Index> index = timedIndex(project, settings, capability, progress);
  if (!index)
    return index.takeError();
  const llvm::TimeTraceScope trace("rules");
  const Decisions decisions = decide(project, *index, earlier, capability);
  Program program(project, settings, *index, decisions);
  Changes changes = applyRules(program);

  const bool mayChoose = settings.capability == 0 && !project.namedCapabilities.empty();
  const std::vector<Place> lacks = mayChoose ? lacksOf(changes) : std::vector<Place>();
  if (const std::optional<OlderGpu> older = lacks.empty() ? std::nullopt : findPortableGpu(program, lacks)) {
    Settings forOlder = settings;
    forOlder.capability = older->capability;
    Expected<Analysis> again = analyse(project, forOlder, earlier, progress);
    if (again && project.files[older->reason.file].input != nullptr)
      again->changes.report(kOlderGpu, older->reason,
                            "AMD lacks this, so the whole port takes the code for sm_" +
                                Twine(older->capability / 10) + ", which the project's build names");
    return again;
  }
  finishChanges(program, changes);
  return Analysis{std::move(changes), decisions, index->coverage};
}

} // namespace hipshift
