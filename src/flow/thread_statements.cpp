// A thread's way through blocks, branches and loops.

#include "flow/thread.h"
#include "flow/uses.h"

#include <llvm/Support/SaveAndRestore.h>

namespace hipshift::flow {

using namespace clang;
using llvm::SaveAndRestore;

namespace {

/// The last statement of the block that jumps back to the label at `first`.
std::optional<unsigned> lastJumpBack(const CompoundStmt& block, unsigned first) {
  const auto* label = dyn_cast<LabelStmt>(block.body_begin()[first]);
  std::optional<unsigned> last;
  for (unsigned index = first; label != nullptr && index < block.size(); ++index) {
    forEachWithin(block.body_begin()[index], [&](const Stmt& statement) {
      if (const auto* jump = dyn_cast<GotoStmt>(&statement);
          jump != nullptr && jump->getLabel() == label->getDecl())
        last = index;
    });
  }
  return last;
}

bool writesNothing(const Expr& initializer) {
  const auto* made = dyn_cast<CXXConstructExpr>(&initializer);
  return made != nullptr && made->getNumArgs() == 0 && made->getConstructor()->isTrivial() &&
         !made->requiresZeroInitialization();
}

} // namespace

void Thread::run(const Stmt* statement) {
  if (statement == nullptr || givesUp() || (!state_.isReached && !isa<LabelStmt, SwitchCase>(statement)))
    return;
  if (const auto* expression = dyn_cast<Expr>(statement)) {
    evaluate(expression);
  } else if (const auto* block = dyn_cast<CompoundStmt>(statement)) {
    runBlock(*block);
  } else if (const auto* declarations = dyn_cast<DeclStmt>(statement)) {
    declare(*declarations);
  } else if (const auto* branch = dyn_cast<IfStmt>(statement)) {
    run(branch->getInit());
    run(branch->getConditionVariableDeclStmt());
    fork(*branch, read(branch->getCond()), [&] { run(branch->getThen()); }, [&] { run(branch->getElse()); });
  } else if (const auto* counted = dyn_cast<ForStmt>(statement)) {
    run(counted->getInit());
    runLoop(*counted, counted->getConditionVariableDeclStmt(), counted->getCond(), counted->getBody(),
            counted->getInc());
  } else if (const auto* tested = dyn_cast<WhileStmt>(statement)) {
    runLoop(*tested, tested->getConditionVariableDeclStmt(), tested->getCond(), tested->getBody(), nullptr);
  } else if (const auto* repeated = dyn_cast<DoStmt>(statement)) {
    runLoop(*repeated, repeated->getBody(), repeated->getCond(), nullptr, nullptr);
  } else if (const auto* ranged = dyn_cast<CXXForRangeStmt>(statement)) {
    run(ranged->getRangeStmt());
    run(ranged->getBeginStmt());
    run(ranged->getEndStmt());
    runLoop(*ranged, ranged->getLoopVarStmt(), ranged->getCond(), ranged->getBody(), ranged->getInc());
  } else if (const auto* choice = dyn_cast<SwitchStmt>(statement)) {
    runSwitch(*choice);
  } else if (const auto* result = dyn_cast<ReturnStmt>(statement)) {
    const Term value = evaluate(result->getRetValue());
    store(addressOf(*callers_.back()), value, *result);
    jump(returns_);
  } else if (isa<BreakStmt, ContinueStmt>(statement)) {
    jump(isa<BreakStmt>(statement) ? breaks_ : continues_);
  } else if (const auto* leap = dyn_cast<GotoStmt>(statement)) {
    jump(&labels_[leap->getLabel()->getStmt()]);
  } else if (const auto* assembly = dyn_cast<GCCAsmStmt>(statement)) {
    runAssembly(*assembly);
  } else {
    if (isa<LabelStmt, SwitchCase>(statement))
      join(labels_[statement]);
    for (const Stmt* child : statement->children())
      run(child);
  }
}

void Thread::declare(const DeclStmt& declarations) {
  for (const Decl* declaration : declarations.decls()) {
    const auto* variable = dyn_cast<VarDecl>(declaration);
    if (variable == nullptr || !variable->hasLocalStorage() || variable->hasAttr<CUDASharedAttr>())
      continue;
    declared_.insert(variable);
    if (const Expr* initializer = variable->getInit();
        initializer != nullptr && !writesNothing(*initializer)) {
      const QualType type = variable->getType();
      const Term value = type->isReferenceType() ? evaluate(initializer) : read(initializer);
      assign(addressOf(*variable), value, type, declarations);
    }
  }
}

void Thread::runBlock(const CompoundStmt& block) {
  llvm::SmallVector<const VarDecl*> guards;
  for (unsigned index = 0; index < block.size(); ++index) {
    const Stmt* statement = block.body_begin()[index];
    if (const std::optional<unsigned> last = lastJumpBack(block, index)) {
      runRetries(block, index, *last);
      index = *last;
      continue;
    }
    const Step step(*this, block, index);
    run(statement);
    if (const auto* declarations = dyn_cast<DeclStmt>(statement)) {
      for (const Decl* declaration : declarations->decls()) {
        if (operations_.definitionOf(destructorOf(*declaration)) != nullptr)
          guards.push_back(cast<VarDecl>(declaration));
      }
    }
  }
  const Step end(*this, block, block.size());
  for (const VarDecl* guard : llvm::reverse(guards)) {
    // A return leaves through the destructors too.
    if (!state_.isReached && isa<ReturnStmt>(block.body_back()) && !returns_->empty()) {
      state_ = std::move(returns_->back());
      returns_->pop_back();
      invoke(*operations_.definitionOf(destructorOf(*guard)), block, addressOf(*guard), {});
      jump(returns_);
    } else if (state_.isReached) {
      invoke(*operations_.definitionOf(destructorOf(*guard)), block, addressOf(*guard), {});
    }
  }
}

void Thread::runRetries(const CompoundStmt& block, unsigned first, unsigned last) {
  const Stmt& label = *block.body_begin()[first];
  const Step step(*this, block, first);
  join(labels_[&label]);
  runRounds(label, operations_.summaryOf(&block), [&](Arrivals& exits) {
    for (unsigned index = first; index <= last; ++index) {
      const Step inner(*this, block, index);
      run(block.body_begin()[index]);
    }
    jump(&exits);
    join(labels_[&label]);
  });
}

void Thread::runSwitch(const SwitchStmt& choice) {
  run(choice.getInit());
  run(choice.getConditionVariableDeclStmt());
  const Term value = read(choice.getCond());
  Arrivals exits;
  Arrivals* otherwise = &exits;
  for (const SwitchCase* label = choice.getSwitchCaseList(); label != nullptr;
       label = label->getNextSwitchCase()) {
    if (const auto* named = dyn_cast<CaseStmt>(label))
      jumpIf(difference(value, read(named->getLHS())), false, labels_[label]);
    else
      otherwise = &labels_[label];
  }
  jump(otherwise);
  const SaveAndRestore breaks(breaks_, &exits);
  const Step step(*this, choice);
  if (const auto* block = dyn_cast_or_null<CompoundStmt>(choice.getBody()))
    runBlock(*block);
  else
    run(choice.getBody());
  join(exits);
}

void Thread::runLoop(const Stmt& loop, const Stmt* before, const Expr* test, const Stmt* body,
                     const Expr* step) {
  runRounds(loop, operations_.summaryOf(&loop), [&](Arrivals& exits) {
    Arrivals skipped;
    const SaveAndRestore breaks(breaks_, &exits);
    const SaveAndRestore continues(continues_, &skipped);
    run(before);
    join(skipped);
    if (test != nullptr && state_.isReached)
      jumpIf(read(test), false, exits);
    // A template's range has no test yet, and ends all the same.
    if (test == nullptr && isa<CXXForRangeStmt>(loop))
      jumpIf(unknown(here()), false, exits);
    run(body);
    join(skipped);
    run(step);
  });
}

bool Thread::noteWait(const Path& entry, ArrayRef<Access> polls, ArrayRef<Meeting> meetings,
                      bool hasNewWayOut) {
  const auto triesLock = [](const Access& poll) {
    return poll.value.isConstant() && poll.expected.isConstant() &&
           (poll.operation == Operation::CompareAndSwap || poll.operation == Operation::Exchange);
  };
  // A loop that looks where another poll has sent it is starting over, after another thread has gone on.
  const auto startsOver = [](const Access& poll) { return poll.address.has(Polled); };
  if (polls.empty() || (hasNewWayOut && (polls.size() > 1 || !triesLock(polls.front()))) ||
      llvm::any_of(polls, startsOver) ||
      llvm::is_contained(llvm::map_range(meetings, std::mem_fn(&Meeting::operation)), Operation::Barrier))
    return false;
  const ArrayRef<Assumption> stuck =
      ArrayRef(state_.path).drop_front(std::min(entry.size(), state_.path.size()));
  trace_.waits.push_back(
      {{here(), entry}, polls, Path(stuck), meetings.empty() ? 0 : lanesOf(meetings.back()), hasNewWayOut});
  return !hasNewWayOut;
}

void Thread::runRounds(const Stmt& loop, Summary summary, llvm::function_ref<void(Arrivals&)> round) {
  // A retry needs a second round to settle, and a counter a third to show that it goes on.
  const bool isInFull = summary.polls || hasTimeFor(loop);
  const unsigned fullRounds = summary.polls ? 3 : 2;
  const unsigned rounds = isInFull ? fullRounds : 1;
  const bool isOutermost = pollingLoop_ == nullptr;
  if (summary.polls) {
    forgetWrites();
    state_.own.removeTaint(Polled);
  }
  const SaveAndRestore polling(pollingLoop_, summary.polls ? &loop : pollingLoop_);
  const SaveAndRestore fenced(pollsByFence_, summary.polls ? !summary.pollsByAccess : pollsByFence_);
  const Path entry = state_.path;
  const std::size_t earlierPolls = polls_.size();
  bool waits = false;
  Arrivals exits;
  llvm::DenseSet<std::uint64_t> waysOut;
  for (unsigned number = 0; number < rounds && state_.isReached && !givesUp(); ++number) {
    const Step step(*this, loop, number);
    const OwnMemory before = number + 2 == rounds ? state_.own : OwnMemory();
    const std::size_t assumed = state_.path.size();
    const std::size_t left = exits.size();
    const std::size_t returned = returns_->size();
    const std::size_t met = trace_.meetings.size();
    const unsigned updated = updates_;
    if (summary.polls)
      polls_.resize(earlierPolls);
    round(exits);

    bool hasNewWayOut = false;
    for (const State& exit :
         llvm::concat<const State>(llvm::drop_begin(exits, left), llvm::drop_begin(*returns_, returned))) {
      llvm::hash_code way = 0;
      for (const Assumption& each : ArrayRef(exit.path).drop_front(std::min(assumed, exit.path.size())))
        way = llvm::hash_combine(way, each.term, each.isNonzero);
      hasNewWayOut |= waysOut.insert(way).second;
    }
    if (number == 2 && state_.isReached && !givesUp() && updates_ == updated)
      waits = noteWait(entry, ArrayRef(polls_).drop_front(earlierPolls),
                       ArrayRef(trace_.meetings).drop_front(met), hasNewWayOut);
    widen(before);
  }
  // What only another thread can end is left by one of the earlier exits.
  if (waits && !waysOut.empty())
    jump(nullptr);
  join(exits);
  if (summary.polls)
    forgetWrites();
  if (isOutermost) {
    state_.written.clear();
    polls_.clear();
  }
}

} // namespace hipshift::flow
