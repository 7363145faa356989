#pragma once

#include "flow/own_memory.h"
#include "flow/trace.h"

#include <llvm/ADT/MapVector.h>

#include <array>

// Follows one thread through a kernel and its calls, with terms for values. It takes both sides of a branch
// that it cannot decide, and a few rounds of each loop. Other threads write nothing meanwhile, so a loop that
// finds no new way out in its last round is waiting for them.
namespace hipshift::flow {

struct LibcuCall;

/// A place in memory.
struct Cell {
  std::uint64_t symbol = 0;
  std::int64_t offset = 0;

  static Cell getEmptyKey() { return {~0ULL, INT64_MAX}; }
  static Cell getTombstoneKey() { return {~0ULL, INT64_MIN}; }
  /// The symbol is a hash already.
  static unsigned getHashValue(Cell cell) {
    return ((cell.symbol + cell.offset) * 0x9e3779b97f4a7c15) >> 32U;
  }
  static bool isEqual(Cell a, Cell b) { return a.symbol == b.symbol && a.offset == b.offset; }
};

/// What the threads of one block share.
struct Block {
  std::array<unsigned, 3> shape{};
  /// The parameters that every launch gives one value.
  llvm::DenseMap<const clang::ParmVarDecl*, std::int64_t> arguments;
  Positions positions;
  Choices choices;
  llvm::DenseMap<const clang::Expr*, std::optional<std::int64_t>> constants;
  /// What the first lane of each warp gave to a shuffle that reads it.
  llvm::DenseMap<std::pair<const Position*, unsigned>, Term> broadcasts;
  /// A warp function gives back what the lane polled, as if it spoke for its warp. That shows a wait by a
  /// leader, and hides which lanes agree.
  bool followsLeaders = false;
  /// Whether there was time to follow a call or a loop in full. The first thread there decides for all, as
  /// threads agree on a value only if they come to it in one way.
  llvm::DenseMap<std::pair<const Position*, const clang::Stmt*>, bool> inFull;
  /// The work of all its threads, in nodes evaluated and variables copied.
  std::size_t steps = 0;

  unsigned size() const { return shape[0] * shape[1] * shape[2]; }
};

class Thread {
public:
  Thread(ParsedUnit& unit, Block& block, unsigned number);

  Trace follow(const clang::FunctionDecl& kernel) &&;

private:
  using Memory = llvm::DenseMap<Cell, Term, Cell>;

  struct State {
    bool isReached = true;
    Path path;
    OwnMemory own;
    /// The thread's writes to other memory. They count only within a loop that polls.
    Memory written;
  };
  /// The states that have jumped to one place.
  using Arrivals = std::vector<State>;

  /// Adds a step to the position while it lives.
  class Step {
  public:
    Step(Thread& thread, const clang::Stmt& node, unsigned index = 0) : thread_(thread) {
      thread.steps_.push_back({&node, index, nullptr});
    }
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;
    ~Step() { thread_.steps_.pop_back(); }

  private:
    Thread& thread_;
  };

  // thread_state.cpp
  const Position* here();
  /// Null if the thread's own memory has nothing there.
  const Term* findOwn(Term address) const;
  void fork(const clang::Stmt& node, Term test, llvm::function_ref<void()> ifTrue,
            llvm::function_ref<void()> ifFalse);
  void jump(Arrivals* target);
  void jumpIf(Term test, bool isNonzero, Arrivals& target);
  void join(State other);
  void join(Arrivals& arrivals);
  /// Whether the thread has used up its budget, and goes no further.
  bool givesUp();
  bool hasTimeFor(const clang::Stmt& node);
  void forgetWrites();
  void widen(const OwnMemory& before);
  Term addressOf(const clang::ValueDecl& variable) const;
  Term memberOf(Term object, const clang::FieldDecl& field) const;
  Term load(Term address, const clang::Stmt& node, bool isPoll = false);
  void store(Term address, Term value, const clang::Stmt& node);
  void assign(Term address, Term value, clang::QualType type, const clang::Stmt& node);
  Access accessAt(const clang::Stmt& node, Operation operation, Term address, Term value = {});

  // thread_statements.cpp
  void run(const clang::Stmt* statement);
  void runBlock(const clang::CompoundStmt& block);
  void runRetries(const clang::CompoundStmt& block, unsigned first, unsigned last);
  void runSwitch(const clang::SwitchStmt& choice);
  void runLoop(const clang::Stmt& loop, const clang::Stmt* before, const clang::Expr* test,
               const clang::Stmt* body, const clang::Expr* step);
  void runRounds(const clang::Stmt& loop, Summary summary, llvm::function_ref<void(Arrivals&)> round);
  /// Records the loop's last round, if that finds the thread waiting.
  bool noteWait(const Path& entry, ArrayRef<Access> polls, ArrayRef<Meeting> meetings, bool hasNewWayOut);
  void declare(const clang::DeclStmt& declarations);

  // thread_expressions.cpp
  /// The address of an object or a struct, and the value of anything else.
  Term evaluate(const clang::Expr* expression);
  /// The address of a struct, and the value of anything else.
  Term read(const clang::Expr* expression);
  Term evaluateName(const clang::DeclRefExpr& name);
  /// Puts the thread's three indices, or the block's sizes, at an address of the thread's own.
  Term storeAxes(Term address, bool areIndices, const clang::Stmt& node);
  Term evaluateCast(const clang::CastExpr& cast);
  Term evaluateUnary(const clang::UnaryOperator& operation);
  Term evaluateBinary(const clang::BinaryOperator& operation);
  Term evaluateChoice(const clang::Expr& node, Term test, llvm::function_ref<Term()> ifTrue,
                      llvm::function_ref<Term()> ifFalse);
  Term evaluateList(const clang::InitListExpr& list);
  Term evaluateOther(const clang::Expr& expression);
  Term compute(clang::BinaryOperatorKind kind, Term a, Term b, const clang::BinaryOperator& operation);
  Term advanced(Term pointer, Term count, clang::QualType type) const;
  Term strideOf(clang::QualType pointer) const;

  // thread_calls.cpp
  Term evaluateCall(const clang::CallExpr& call);
  Term construct(const clang::CXXConstructExpr& made);
  Term invoke(const clang::FunctionDecl& function, const clang::Stmt& node, Term object,
              ArrayRef<Term> arguments);
  Term passOver(const clang::FunctionDecl& function, const clang::Stmt& node, ArrayRef<Term> arguments);
  /// The addresses of a number, or of the members of a struct of numbers. False for any other type.
  bool addCells(Term address, clang::QualType type, llvm::SmallVectorImpl<Term>& cells) const;
  void runAssembly(const clang::GCCAsmStmt& statement);
  Term perform(Operation operation, const clang::Stmt& node, ArrayRef<Term> arguments);
  Term performAtomic(Operation operation, const clang::Stmt& node, ArrayRef<Term> arguments);
  NamedBarrier barrierAt(const clang::Stmt& node);
  Term meet(Operation operation, const clang::Stmt& node, ArrayRef<Term> arguments);
  std::optional<Term> askGroup(const clang::CallExpr& call) const;

  // thread_libcu.cpp
  /// An object of the thread's own whose first member points to the target.
  Term handleTo(Term target, const clang::Stmt& node);
  Term performLibcu(const LibcuCall& meaning, const clang::CallExpr& call, Term object,
                    ArrayRef<Term> arguments);
  Term compareAndExchange(const clang::CallExpr& call, Term address, ArrayRef<Term> arguments);
  void waitInCall(Operation operation, const clang::CallExpr& call, Term address, Term old);

  ParsedUnit& unit_;
  Operations& operations_;
  Block& block_;
  Trace trace_;
  State state_;
  /// The way to here. Few steps ever need their `Position`, which is null until then.
  llvm::SmallVector<std::tuple<const clang::Stmt*, unsigned, const Position*>> steps_;
  /// The cells of its own memory, in the order of their numbers.
  llvm::MapVector<Cell, std::monostate, llvm::DenseMap<Cell, unsigned, Cell>> ownCells_;
  const Position* turn_ = nullptr;
  Term self_;
  /// The variables that the thread has declared. Others, such as a kernel's captures, are every thread's.
  llvm::DenseSet<const clang::Decl*> declared_;
  llvm::SmallVector<const clang::FunctionDecl*> callers_;
  Arrivals* breaks_ = nullptr;
  Arrivals* continues_ = nullptr;
  Arrivals* returns_ = nullptr;
  std::map<const clang::Stmt*, Arrivals> labels_;
  /// The innermost loop that polls, and what its present round has read.
  const clang::Stmt* pollingLoop_ = nullptr;
  std::vector<Access> polls_;
  /// It has only a fence, which makes a poll of every load.
  bool pollsByFence_ = false;
  /// The places that it has added to within such a loop.
  llvm::DenseSet<Cell, Cell> counters_;
  /// The warp functions to which it has given what it polled.
  llvm::DenseSet<const clang::Stmt*> led_;
  /// How many of its compare-and-swaps have surely replaced what it had read.
  unsigned updates_ = 0;
  bool keepsAllWrites_ = false;
  std::size_t lastStep_ = 0;
  unsigned depth_ = 0;
};

} // namespace hipshift::flow
