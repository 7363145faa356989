#include "flow/hazards.h"

#include "flow/named_barriers.h"
#include "flow/phases.h"
#include "flow/waits.h"

#include <llvm/ADT/MapVector.h>

namespace hipshift::flow {
namespace {

using namespace clang;

bool waitForEachOther(const Trace& a, const Meeting& ours, const Trace& b, const Meeting& theirs) {
  if (ours.operation == Operation::Barrier)
    return shareWavefront(a, b) && !ours.barrier.isCounted && !theirs.barrier.isCounted;
  if (!shareWarp(a, b) || &a == &b)
    return false;
  // A lane is always in its own mask.
  return ours.mask.isConstant() && theirs.mask.isConstant()
             ? (ours.mask.offset >> (b.thread % 32) & theirs.mask.offset >> (a.thread % 32) & 1) != 0
             : ours.mask == theirs.mask;
}

/// Each thread's arrival at one meeting, or null.
using Attendance = std::vector<const Meeting*>;

bool meetFromBoth(ArrayRef<Trace> traces, const Attendance& here, const Attendance& there) {
  const auto comesOnlyTo = [](const Meeting* one, const Meeting* other) {
    return one != nullptr && (other == nullptr || excludeEachOther(one->path, other->path));
  };
  llvm::SmallVector<std::size_t> others;
  for (std::size_t b = 0; b < traces.size(); ++b) {
    if (comesOnlyTo(there[b], here[b]))
      others.push_back(b);
  }
  for (std::size_t a = 0; a < traces.size() && !others.empty(); ++a) {
    if (comesOnlyTo(here[a], there[a]) && llvm::any_of(others, [&](std::size_t b) {
          return waitForEachOther(traces[a], *here[a], traces[b], *there[b]) &&
                 canCoincide(here[a]->path, there[b]->path);
        }))
      return true;
  }
  return false;
}

/// The branch that parts the two, or else the first one's own statement.
const Stmt* branchBetween(const Position* first, const Position* second) {
  const Position* step = parting(first, second).first;
  const auto* block = dyn_cast<CompoundStmt>(step->node);
  if (step->outer != nullptr && isa<SwitchStmt>(step->outer->node))
    return step->outer->node;
  return block != nullptr && step->index < block->size() ? block->body_begin()[step->index] : step->node;
}

void findSplitMeetings(ArrayRef<Trace> traces, std::vector<Hazard>& hazards) {
  llvm::MapVector<std::pair<const Position*, Operation>, Attendance> meetings;
  auto copies = llvm::map_to_vector(traces, [](const Trace& trace) { return trace.meetings; });
  std::vector<Path*> paths;
  for (const auto [index, ofThread] : llvm::enumerate(copies)) {
    for (Meeting& meeting : ofThread) {
      paths.push_back(&meeting.path);
      Attendance& attendance = meetings[{meeting.at, meeting.operation}];
      attendance.resize(traces.size());
      attendance[index] = &meeting;
    }
  }
  keepContested(paths);
  meetings.remove_if([](const auto& meeting) {
    return llvm::all_of(meeting.second,
                        [](const Meeting* each) { return each != nullptr && each->path.empty(); });
  });
  for (const auto* first = meetings.begin(); first != meetings.end(); ++first) {
    const auto [at, operation] = first->first;
    // A function that is called twice has rivals in its other call too. The nearest is the one that is meant.
    const Position* nearest = nullptr;
    for (const auto& [other, attendance] : llvm::make_range(first + 1, std::as_const(meetings).end())) {
      if (other.second == operation &&
          (nearest == nullptr || parting(at, other.first).first->depth > parting(at, nearest).first->depth) &&
          meetFromBoth(traces, first->second, attendance))
        nearest = other.first;
    }
    if (nearest != nullptr)
      hazards.push_back({operation == Operation::Barrier ? Hazard::Kind::WarpsMeet : Hazard::Kind::LanesMeet,
                         precedes(nearest, at) ? branchBetween(nearest, at) : branchBetween(at, nearest)});
  }
}

void findRacingStores(ArrayRef<Trace> traces, std::vector<Hazard>& hazards) {
  for (const Access& store : traces.front().writes) {
    const auto races = [&](const Access& other) {
      return other.at == store.at && other.address == store.address && canCoincide(store.path, other.path);
    };
    if (store.operation == Operation::Store && store.value.has(PartialSum) &&
        llvm::any_of(traces.drop_front(), [&](const Trace& other) {
          return shareWarp(traces.front(), other) && llvm::any_of(other.writes, races);
        }))
      hazards.push_back({Hazard::Kind::RacingStore, store.at->node});
  }
}

} // namespace

std::vector<Hazard> findHazards(ArrayRef<Trace> traces, bool isWholeKernel) {
  std::vector<Hazard> hazards = findWaits(traces, isWholeKernel);
  llvm::append_range(hazards, findStalledPhases(traces));
  findSplitMeetings(traces, hazards);
  llvm::append_range(hazards, findStuckBarriers(traces));
  findRacingStores(traces, hazards);
  return hazards;
}

} // namespace hipshift::flow
