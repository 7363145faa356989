#include "flow/hazards.h"

#include <llvm/ADT/MapVector.h>

namespace hipshift::flow {
namespace {

using namespace clang;

bool shareWarp(const Trace& a, const Trace& b) { return a.thread / 32 == b.thread / 32; }
bool shareWavefront(const Trace& a, const Trace& b) { return &a != &b && a.thread / 64 == b.thread / 64; }

bool mayAlias(Term a, Term b) { return a.symbol == b.symbol ? a.offset == b.offset : a.object == b.object; }

/// Whether the step is a side of a branch that does not come back to what follows the branch.
bool leaves(const Position& side) {
  const auto* branch = dyn_cast<IfStmt>(side.node);
  const Stmt* last = branch == nullptr ? nullptr : side.index == 0 ? branch->getThen() : branch->getElse();
  if (const auto* block = dyn_cast_or_null<CompoundStmt>(last))
    last = block->body_back();
  return isa_and_nonnull<ReturnStmt>(last);
}

/// Whether a wavefront is surely done with `first` when it gets to `second`. The compiler may order the
/// sides of a branch either way.
bool precedes(const Position* first, const Position* second) {
  const auto [a, b] = parting(first, second);
  if (a->node != b->node)
    return a->node->getEndLoc() < b->node->getEndLoc();
  if (isa<IfStmt, Expr>(a->node) || (a->outer != nullptr && isa<SwitchStmt>(a->outer->node)))
    return false;
  for (const Position* step = first; step != a; step = step->outer) {
    if (leaves(*step) && step->outer == a)
      return false;
  }
  return a->index < b->index;
}

bool isInLoopOf(const Wait& wait, const Position* position) {
  const auto [a, b] = parting(wait.at, position);
  return a == wait.at && b->node == a->node;
}

/// Whether the write is one that the waiting loop makes in every round.
bool isRepeated(const Wait& wait, const Access& write, const Trace& writer) {
  return isInLoopOf(wait, write.at) && llvm::any_of(writer.writes, [&](const Access& other) {
           return other.at->node == write.at->node && parting(wait.at, other.at).second == wait.at;
         });
}

/// Whether the writer gets to the write only after the waiter has gone on, also on NVIDIA.
bool meetFirst(const Trace& waiter, const Wait& wait, const Trace& writer, const Access& write) {
  return llvm::any_of(waiter.meetings, [&](const Meeting& meeting) {
    return (meeting.operation == Operation::Barrier || shareWarp(waiter, writer)) &&
           !isInLoopOf(wait, meeting.at) && precedes(wait.at, meeting.at) && precedes(meeting.at, write.at);
  });
}

bool competeForLock(const Wait& wait, const Trace& other) {
  return llvm::any_of(other.waits, [&](const Wait& rival) {
    return rival.at == wait.at && canCoincide(wait.path, rival.path) &&
           llvm::any_of(llvm::zip(wait.polls, rival.polls), [](const auto& polls) {
             const auto& [ours, theirs] = polls;
             return isAtomic(ours.operation) && ours.turn == nullptr &&
                    mayAlias(ours.address, theirs.address);
           });
  });
}

bool waitsForWrite(const Trace& waiter, const Wait& wait, const Trace& writer) {
  // Lanes that watch for the same thing leave together.
  if (llvm::any_of(writer.waits, [&](const Wait& other) {
        return other.at == wait.at && other.stuck == wait.stuck && other.path == wait.path &&
               llvm::none_of(wait.stuck, [](const Assumption& each) { return each.term.has(Raced); });
      }))
    return false;
  return llvm::any_of(writer.writes, [&](const Access& write) {
    return llvm::any_of(wait.polls,
                        [&](const Access& poll) {
                          return mayAlias(poll.address, write.address) &&
                                 (poll.turn == nullptr || poll.turn != write.turn);
                        }) &&
           (isInLoopOf(wait, write.at) || !precedes(write.at, wait.at)) &&
           canCoincide(wait.path, write.path) && !isRepeated(wait, write, writer) &&
           !meetFirst(waiter, wait, writer, write);
  });
}

/// Finds the stretch in which the thread holds the lock that it waits for. Taking turns there cannot hang,
/// as each lane leaves the lock as it found it.
void findHolding(const Trace& trace, const Wait& wait, Hazard& hazard) {
  const auto attempt = llvm::find_if(wait.polls, [](const Access& poll) { return isAtomic(poll.operation); });
  const Access& poll = attempt != wait.polls.end() ? *attempt : wait.polls.front();
  const Position* taken = attempt != wait.polls.end() ? wait.at : nullptr;
  const bool drewTicket =
      llvm::any_of(wait.stuck, [](const Assumption& each) { return each.term.has(Raced); });
  const Access* release = nullptr;
  for (const Access& write : trace.writes) {
    if (!isInLoopOf(wait, write.at) && precedes(write.at, wait.at)) {
      if (attempt == wait.polls.end() && drewTicket && write.operation == Operation::Add)
        taken = write.at;
    } else if (write.address == poll.address && !isRepeated(wait, write, trace)) {
      // A later release counts only where the one before may be skipped.
      if (release != nullptr && !excludeEachOther(release->path, write.path))
        break;
      release = &write;
    }
  }
  const bool restores =
      poll.operation != Operation::CompareAndSwap || release == nullptr ||
      (release->operation != Operation::Store && release->operation != Operation::Exchange) ||
      release->value == poll.expected || (!poll.expected.isConstant() && !release->value.isConstant());
  if (taken != nullptr && release != nullptr && restores) {
    hazard.kind = Hazard::Kind::Lock;
    hazard.taken = taken;
    hazard.released = release->at;
  }
}

void findWaits(ArrayRef<Trace> traces, std::vector<Hazard>& hazards) {
  llvm::MapVector<const Position*, Hazard> found;
  for (const Trace& waiter : traces) {
    for (const Wait& wait : waiter.waits) {
      for (const Trace& other : traces) {
        const auto* const known = found.find(wait.at);
        if (!shareWavefront(waiter, other) ||
            (known != found.end() && (known->second.isWithinWarp || !shareWarp(waiter, other))))
          continue;
        const bool isLock = competeForLock(wait, other);
        if (!isLock && !waitsForWrite(waiter, wait, other))
          continue;
        Hazard& hazard = found[wait.at];
        hazard = {.kind = isLock ? Hazard::Kind::Lock : Hazard::Kind::Wait,
                  .statement = wait.at->node,
                  .isWithinWarp = shareWarp(waiter, other)};
        findHolding(waiter, wait, hazard);
      }
    }
  }
  llvm::append_range(hazards, llvm::make_second_range(found));
}

bool waitForEachOther(const Trace& a, const Meeting& ours, const Trace& b, const Meeting& theirs) {
  if (ours.operation == Operation::Barrier)
    return shareWavefront(a, b);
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
  for (const auto [index, trace] : llvm::enumerate(traces)) {
    for (const Meeting& meeting : trace.meetings) {
      Attendance& attendance = meetings[{meeting.at, meeting.operation}];
      attendance.resize(traces.size());
      attendance[index] = &meeting;
    }
  }
  meetings.remove_if([](const auto& meeting) {
    return llvm::all_of(meeting.second,
                        [](const Meeting* each) { return each != nullptr && each->path.empty(); });
  });
  for (const auto* first = meetings.begin(); first != meetings.end(); ++first) {
    const auto [at, operation] = first->first;
    const auto* second = std::find_if(first + 1, std::as_const(meetings).end(), [&](const auto& other) {
      return other.first.second == operation && meetFromBoth(traces, first->second, other.second);
    });
    if (second != meetings.end())
      hazards.push_back({operation == Operation::Barrier ? Hazard::Kind::WarpsMeet : Hazard::Kind::LanesMeet,
                         precedes(second->first.first, at) ? branchBetween(second->first.first, at)
                                                           : branchBetween(at, second->first.first)});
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

std::vector<Hazard> findHazards(ArrayRef<Trace> traces) {
  std::vector<Hazard> hazards;
  findWaits(traces, hazards);
  findSplitMeetings(traces, hazards);
  findRacingStores(traces, hazards);
  return hazards;
}

} // namespace hipshift::flow
