#include "triage/triage.h"

#include "triage/causes.h"
#include "triage/reach.h"

#include <llvm/Support/TimeProfiler.h>

namespace hipshift {
namespace {

Effect effectOf(const FindingKind& kind) {
  static constexpr auto kAboutAnswers = std::to_array<FindingId>(
      {"compute-capability", "different-limit", "different-meaning", "enum-number", "kernel-lookup",
       "lambda-numbering", "lockstep", "not-checked", "predefined-macro", "runtime-source", "shared-memory",
       "texture", "warp-width"});
  return kind.effect.value_or(llvm::is_contained(kAboutAnswers, kind.id) ? Effect::Answers : Effect::Build);
}

/// These are about the port as it is written, and hold whether or not a build reads the line.
bool holdsUnreached(const FindingKind& kind) {
  static constexpr auto kIds = std::to_array<FindingId>({"compile-error", "cuda-left", "broken-shim"});
  return llvm::is_contained(kIds, kind.id);
}

void weigh(Remark& remark, Standing standing) {
  remark.condition = std::move(standing.condition);
  if (remark.kind.severity == Severity::Warning) {
    remark.effect = Effect::Notice;
  } else if (standing.level == Standing::Level::Default) {
    remark.effect = effectOf(remark.kind);
  } else if (standing.level == Standing::Level::Option || holdsUnreached(remark.kind)) {
    remark.effect = Effect::Option;
  } else {
    remark.effect = Effect::Unreached;
    remark.kind.severity = Severity::Warning;
  }
}

} // namespace

void triage(const Settings& settings, const Inputs& inputs, const Project& project, const Analysis& analysis,
            llvm::MutableArrayRef<Remark> remarks) {
  if (remarks.empty())
    return;
  const llvm::TimeTraceScope trace("triage");
  const Program program(project, settings, analysis.index, analysis.decisions);
  Reach reach(program, inputs, *project.build);
  for (Remark& remark : remarks) {
    if (remark.place.file >= project.files.size())
      weigh(remark, {});
    else
      weigh(remark, remark.kind.id == FindingId("parse-error") ? reach.ofRejection(remark.place)
                                                               : reach.at(remark.place));
  }
  findCauses(program, remarks);
}

} // namespace hipshift
