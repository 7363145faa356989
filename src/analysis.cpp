#include "analysis.h"

#include "decide/capability.h"
#include "plan/parse.h"
#include "rules/rule.h"
#include "triage/rejecting_units.h"
#include "verify/second_opinion.h"

#include <llvm/Support/TimeProfiler.h>

namespace hipshift {
namespace {

constexpr FindingKind kOlderGpu{
    "portable-branch", Severity::Warning,
    "nothing to do, unless the speed depended on it; --cuda-gpu-arch chooses the GPU"};

void observe(ParsedUnit& unit) {
  observeUnit(unit);
  observeResolutions(unit);
  observeRejectingUnit(unit);
}

/// What the rules make of one index.
struct Outcome {
  Analysis analysis;
  /// If the project may choose, and another GPU's code can be ported where this one's cannot.
  std::optional<OlderGpu> better;
};

Outcome runRules(const Project& project, const Settings& settings, const RecordedChoices& earlier,
                 const Index& index, int capability, bool mayChoose) {
  const llvm::TimeTraceScope trace("rules");
  const Decisions decisions = decide(project, settings, index, earlier, capability);
  Program program(project, settings, index, decisions);
  Changes changes = applyRules(program);
  const std::vector<Place> lacks = mayChoose ? lacksOf(changes) : std::vector<Place>();
  const std::optional<OlderGpu> better = lacks.empty() ? std::nullopt : findPortableGpu(program, lacks);
  finishChanges(program, changes);
  return {{std::move(changes), decisions, {}}, better};
}

} // namespace

Expected<Analysis> analyse(const Project& project, const Settings& settings, const RecordedChoices& earlier,
                           const Progress& progress) {
  Expected<Indexer> indexer = Indexer::create(project, settings, observe, progress);
  if (!indexer)
    return indexer.takeError();
  Expected<Index> host = indexer->indexHostPass();
  if (!host)
    return host.takeError();
  const int first = settings.capability != 0 ? settings.capability : kDefaultCapability;
  const bool mayChoose = settings.capability == 0 && !planDevicePass(project, first).empty() &&
                         llvm::any_of(project.namedCapabilities, [&](int named) { return named != first; });
  // Tokens show most of what AMD lacks, which spares a device's pass that would be thrown away.
  std::optional<OlderGpu> older =
      mayChoose ? runRules(project, settings, earlier, *host, first, mayChoose).better : std::nullopt;
  while (true) {
    const int capability = older ? older->capability : first;
    Expected<Index> index =
        indexer->complete(mayChoose && !older ? Index(*host) : std::exchange(*host, {}), capability);
    if (!index)
      return index.takeError();
    Outcome outcome = runRules(project, settings, earlier, *index, capability, mayChoose && !older);
    if (outcome.better) {
      older = outcome.better;
      continue;
    }
    if (older && project.files[older->reason.file].input != nullptr)
      outcome.analysis.changes.report(kOlderGpu, older->reason,
                                      "AMD lacks this, so the whole port takes the code for sm_" +
                                          Twine(capability / 10) + ", which the project's build names");
    outcome.analysis.index = std::move(*index);
    return std::move(outcome.analysis);
  }
}

} // namespace hipshift
