#pragma once

#include "flow/trace.h"

// Sets the traces of threads that share a wavefront beside each other.
namespace hipshift::flow {

struct Hazard {
  enum class Kind : std::uint8_t {
    /// Two lanes want one lock.
    Lock,
    /// A lane waits for what another has yet to write.
    Wait,
    /// The lanes of a warp, or the threads of a block, meet from two places.
    LanesMeet,
    WarpsMeet,
    /// Lanes store a sum to one address, and only the first has all of it.
    RacingStore,
  };

  Kind kind = Kind::Lock;
  const clang::Stmt* statement = nullptr;
  /// For a lock that the thread gives back itself: where it starts to take it, and where it has done so.
  const Position* taken = nullptr;
  const Position* released = nullptr;
  /// Whether lanes of one warp compete, and not only the two warps of a wavefront.
  bool isWithinWarp = false;
};

/// The traces are of one block.
std::vector<Hazard> findHazards(ArrayRef<Trace> traces);

} // namespace hipshift::flow
