#pragma once

#include "index/parsed_unit.h"

// What a call or an `asm` statement means to the threads around it.
namespace hipshift::flow {

enum class Operation : std::uint8_t {
  None,
  /// Loads and stores that other threads see in time.
  Load,
  Store,
  Add,
  Subtract,
  Exchange,
  CompareAndSwap,
  /// Or, and, minimum and the like: done twice, they change nothing more.
  Merge,
  Fence,
  Barrier,
  /// The lanes of a warp meet, and these three get one result, a named lane's value, and a later lane's.
  Vote,
  Broadcast,
  ShuffleDown,
  /// The same, and each lane has a result of its own.
  Permute,
  ActiveMask,
  LaneNumber,
  /// Gives its argument's bits.
  Identity,
  /// The port's own `inTurns`.
  InTurns,
  /// At a barrier object or a pipeline: it counts for the phase, for the last time, and waits for its end.
  Arrive,
  Drop,
  ArriveAndAwait,
  Await,
  /// Waits until an atomic changes, and until it has a semaphore.
  Watch,
  Take,
  /// Gives an object that stands for its second argument.
  MakeHandle,
};

inline bool isAtomic(Operation operation) {
  return operation >= Operation::Add && operation <= Operation::Merge;
}
inline bool meetsWarp(Operation operation) {
  return operation >= Operation::Vote && operation <= Operation::Permute;
}
inline bool isOfPhase(Operation operation) {
  return operation >= Operation::Arrive && operation <= Operation::Await;
}

/// The group of threads that a type of cooperative groups or CUB stands for.
struct Group {
  enum class Kind : std::uint8_t { None, Grid, Block, Tile, Coalesced };

  Kind kind = Kind::None;
  /// Of a tile.
  unsigned size = 0;
};

/// What code contains, with all that it calls.
struct Summary {
  /// A loop in which a thread may see what another has written.
  bool hasPollingLoop = false;
  /// It reads what others write: with an atomic or volatile access, or after a fence.
  bool polls = false;
  bool pollsByAccess = false;
  bool writesForOthers = false;
  /// It calls through a pointer, or a function of the project that has no body here.
  bool callsUnseen = false;
  bool hasBarrier = false;
  /// It has a barrier for a number of threads.
  bool countsAtBarrier = false;
  bool meetsWarp = false;
  bool meetsUnderBranch = false;
  bool shufflesDown = false;
  bool readsOtherAxes = false;
  /// It may tell one thread from another, with nothing given to it.
  bool asksWhichThread = false;
  /// Both stop counting at a limit.
  unsigned meetings = 0;
  unsigned nodes = 0;

  bool involvesOthers() const { return polls || writesForOthers || meetings > 0; }
};

/// Get it from `ParsedUnit::shared`.
class Operations {
public:
  explicit Operations(ParsedUnit& unit) : unit_(unit) {}

  Operation of(const clang::Stmt& statement);
  /// The group that the call is a member of, or takes first.
  Group groupOf(const clang::CallExpr& call) const;
  /// Null for a function that is not the project's, or has no body here.
  const clang::FunctionDecl* definitionOf(const clang::FunctionDecl* function) const;
  Summary summaryOf(const clang::Stmt* statement);
  Summary summaryOf(const clang::FunctionDecl* function);

private:
  Operation classify(const clang::CallExpr& call) const;
  bool asksWhichThread(const clang::Stmt& statement);
  void summarise(const clang::Stmt* statement, Summary& summary, bool isDiscarded = false);

  ParsedUnit& unit_;
  llvm::DenseMap<const clang::Stmt*, Operation> operations_;
  llvm::DenseMap<const void*, Summary> summaries_;
  unsigned depth_ = 0;
};

/// The name that is called, also where a template has not resolved it yet.
StringRef calledName(const clang::CallExpr& call);

/// Whether it is an `if` that the compiler decides, so that all threads take one side.
bool isConstantBranch(const ParsedUnit& unit, const clang::Stmt& statement);

/// The destructor that a local variable's scope ends with, or null.
const clang::FunctionDecl* destructorOf(const clang::Decl& declaration);

} // namespace hipshift::flow
