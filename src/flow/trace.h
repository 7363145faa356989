#pragma once

#include "flow/operations.h"
#include "flow/term.h"

#include <deque>

// What one thread of a kernel does that other threads can notice.
namespace hipshift::flow {

/// A point in a kernel's run. Threads that are at one point have the same object.
struct Position {
  const Position* outer = nullptr;
  /// A block, a branch, a loop, or an expression that calls or accesses.
  const clang::Stmt* node = nullptr;
  /// The block's statement, the branch's side or the loop's round.
  unsigned index = 0;
  unsigned depth = 0;
};

class Positions {
public:
  const Position* within(const Position* outer, const clang::Stmt& node, unsigned index) {
    const Position*& position = known_[{outer, &node, index}];
    if (position == nullptr)
      position = &all_.emplace_back(outer, &node, index, outer != nullptr ? outer->depth + 1 : 0);
    return position;
  }

private:
  std::deque<Position> all_;
  llvm::DenseMap<std::tuple<const Position*, const clang::Stmt*, unsigned>, const Position*> known_;
};

/// The outermost steps in which the two differ. They are equal if one position lies within the other.
inline std::pair<const Position*, const Position*> parting(const Position* a, const Position* b) {
  while (a->depth > b->depth)
    a = a->outer;
  while (b->depth > a->depth)
    b = b->outer;
  while (a->outer != b->outer) {
    a = a->outer;
    b = b->outer;
  }
  return {a, b};
}

struct Event {
  const Position* at = nullptr;
  Path path;
};

/// A load, a store or an atomic, on memory that is not the thread's own.
struct Access : Event {
  Operation operation = Operation::Load;
  Term address;
  /// What is stored.
  Term value;
  /// What a compare-and-swap wants to find.
  Term expected;
  /// The call of `inTurns` that it lies in, if any.
  const Position* turn = nullptr;
};

/// A barrier, or a warp function.
struct Meeting : Event {
  Operation operation = Operation::Barrier;
  /// The lanes of its warp that a warp function waits for.
  Term mask;
};

/// A loop that ends only when another thread writes. Its position is that of its last round.
struct Wait : Event {
  /// What it reads in each round. An atomic that would change the value is an attempt to take a lock.
  std::vector<Access> polls;
  /// What holds while it goes on.
  Path stuck;
};

struct Trace {
  /// In the block, with x counting fastest.
  unsigned thread = 0;
  std::vector<Access> writes = {};
  std::vector<Meeting> meetings = {};
  std::vector<Wait> waits = {};
};

} // namespace hipshift::flow
