// A thread's memory, and how its states part at a branch and join again.

#include "flow/thread.h"
#include "rules/ast.h"

#include <clang/AST/RecordLayout.h>

#include <bit>

namespace hipshift::flow {

using namespace clang;

namespace {

/// Past this many nodes, a thread takes one round of each loop, and enters only the calls that matter.
constexpr std::size_t kStepsInFull = 100'000;
constexpr std::size_t kFurtherSteps = 900'000;
constexpr std::size_t kMostWaits = 400;

Term unwritten(Cell cell, const void* period) { return unknown(cell.symbol, cell.offset, period); }

} // namespace

Thread::Thread(ParsedUnit& unit, Block& block, unsigned number)
    : unit_(unit), operations_(unit.shared<Operations>()), block_(block), trace_{number},
      self_(unknown(&block)), lastStep_(block.steps + kStepsInFull) {}

Trace Thread::follow(const FunctionDecl& kernel) && {
  keepsAllWrites_ = operations_.summaryOf(&kernel).hasPollingLoop;
  const auto arguments = llvm::map_to_vector(kernel.parameters(), [&](const ParmVarDecl* parameter) {
    const auto given = block_.arguments.find(parameter);
    return given != block_.arguments.end() ? constant(given->second) : unknown(parameter, "argument");
  });
  invoke(kernel, *kernel.getBody(), self_, arguments);
  return std::move(trace_);
}

const Position* Thread::here() {
  std::size_t known = steps_.size();
  while (known > 0 && std::get<const Position*>(steps_[known - 1]) == nullptr)
    --known;
  const Position* at = known > 0 ? std::get<const Position*>(steps_[known - 1]) : nullptr;
  for (auto& [node, index, position] : llvm::drop_begin(steps_, known))
    at = position = block_.positions.within(at, *node, index);
  return at;
}

const Term* Thread::findOwn(Term address) const {
  const auto* cell = ownCells_.find({address.symbol, address.offset});
  return cell != ownCells_.end() ? state_.own.find(cell - ownCells_.begin()) : nullptr;
}

bool Thread::givesUp() {
  trace_.isCutShort |= block_.steps > lastStep_ + kFurtherSteps || trace_.waits.size() > kMostWaits;
  return trace_.isCutShort;
}

bool Thread::hasTimeFor(const Stmt& node) {
  return block_.inFull.try_emplace({here(), &node}, block_.steps < lastStep_).first->second;
}

void Thread::fork(const Stmt& node, Term test, llvm::function_ref<void()> ifTrue,
                  llvm::function_ref<void()> ifFalse) {
  const auto take = [&](bool holds) {
    const Step side(*this, node, holds ? 0 : 1);
    (holds ? ifTrue : ifFalse)();
  };
  if (const std::optional<bool> holds = block_.choices.isNonzero(test, state_.path)) {
    take(*holds);
    return;
  }
  State other = state_;
  block_.steps += other.own.size() / 8;
  block_.choices.assume(test, true, state_.path);
  take(true);
  std::swap(other, state_);
  block_.choices.assume(test, false, state_.path);
  take(false);
  join(std::move(other));
}

void Thread::jump(Arrivals* target) {
  if (target != nullptr && state_.isReached)
    target->push_back(std::move(state_));
  state_ = {.isReached = false, .path = {}, .own = {}, .written = Memory()};
}

void Thread::jumpIf(Term test, bool isNonzero, Arrivals& target) {
  const std::optional<bool> known = block_.choices.isNonzero(test, state_.path);
  if (known == isNonzero)
    jump(&target);
  if (known || !state_.isReached)
    return;
  block_.steps += state_.own.size() / 8;
  block_.choices.assume(test, isNonzero, target.emplace_back(state_).path);
  block_.choices.assume(test, !isNonzero, state_.path);
}

void Thread::join(State other) {
  if (!other.isReached || !state_.isReached) {
    if (other.isReached)
      state_ = std::move(other);
    return;
  }
  auto* const parted = std::ranges::mismatch(state_.path, other.path).in1;
  const std::size_t common = parted - state_.path.begin();
  // This holds where `other` is the one that came.
  Assumption cause;
  if (common < other.path.size())
    cause = other.path[common];
  else if (parted != state_.path.end())
    cause = {parted->term, !parted->isNonzero};
  else
    cause = {unknown(here(), common), true};
  state_.path.truncate(common);
  const auto either = [&](Term ours, Term theirs) {
    return block_.choices.choose(cause.term, cause.isNonzero ? theirs : ours,
                                 cause.isNonzero ? ours : theirs);
  };
  state_.own.forEachDifference(other.own, [&](unsigned cell, Term theirs) {
    const Term* ours = state_.own.find(cell);
    state_.own.store(cell, ours != nullptr ? either(*ours, theirs) : theirs);
  });
  for (const auto& cell : llvm::make_first_range(other.written))
    state_.written.try_emplace(cell, unwritten(cell, pollingLoop_));
  for (auto& [cell, ours] : state_.written)
    ours = either(ours, other.written.lookup_or(cell, unwritten(cell, pollingLoop_)));
}

void Thread::join(Arrivals& arrivals) {
  // The last to leave parted last.
  for (State& state : llvm::reverse(arrivals))
    join(std::move(state));
  arrivals.clear();
}

void Thread::forgetWrites() {
  // Whatever others do, a counter does not give one number twice.
  for (const auto& cell : llvm::to_vector(llvm::make_first_range(state_.written))) {
    if (pollingLoop_ == nullptr || !counters_.contains(cell))
      state_.written.erase(cell);
  }
}

void Thread::widen(const OwnMemory& before) {
  state_.own.forEachDifference(before, [&](unsigned number, Term earlier) {
    const Term* value = state_.own.find(number);
    if (value == nullptr || block_.choices.isNonzero(difference(block_.choices.resolved(earlier, state_.path),
                                                                block_.choices.resolved(*value, state_.path)),
                                                     state_.path) == false)
      return;
    // Any number of further strides, the same in each thread.
    const Term stride = *value - earlier;
    const Cell cell = ownCells_.begin()[number].first;
    Term strides = unknown(here(), cell.symbol, cell.offset);
    strides.alignment =
        std::min<int>(stride.alignment, std::countr_zero(static_cast<std::uint64_t>(stride.offset)));
    state_.own.store(number, *value + strides);
  });
}

Term Thread::addressOf(const ValueDecl& variable) const {
  return tainted(unknown(variable.getCanonicalDecl()), declared_.contains(&variable) ? Private : 0);
}

Term Thread::memberOf(Term object, const FieldDecl& field) const {
  const RecordDecl& record = *field.getParent();
  const bool hasLayout =
      !record.isDependentType() && !record.isInvalidDecl() && record.isCompleteDefinition();
  const std::uint64_t bits =
      hasLayout ? unit_.context.getFieldOffset(&field) : std::uint64_t{64} * field.getFieldIndex();
  Term member = object + constant(static_cast<std::int64_t>(bits / 8));
  member.object = bits == 0 ? object.object : unknown(object.object, bits).symbol;
  return member;
}

Access Thread::accessAt(const Stmt& node, Operation operation, Term address, Term value) {
  return {{block_.positions.within(here(), node, 0), state_.path}, operation, address, value, {}, turn_};
}

Term Thread::load(Term address, const Stmt& node, bool isPoll) {
  const Cell cell{address.symbol, address.offset};
  if ((isPoll || pollsByFence_) && !address.has(Private) && pollingLoop_ != nullptr)
    polls_.push_back(accessAt(node, Operation::Load, address));
  if (address.has(Private)) {
    const Term* known = findOwn(address);
    return known != nullptr ? block_.choices.resolved(*known, state_.path) : unknown(address, trace_.thread);
  }
  if (const auto known = state_.written.find(cell); known != state_.written.end())
    return block_.choices.resolved(known->second, state_.path);
  // Outside a loop, each poll may find another value.
  Term value = unwritten(cell, isPoll && pollingLoop_ == nullptr ? &node : pollingLoop_);
  value.object = unknown(address.object).symbol;
  return tainted(value, (address.taints & Raced) | (isPoll && pollingLoop_ != nullptr ? Polled : 0));
}

void Thread::store(Term address, Term value, const Stmt& node) {
  if (!state_.isReached)
    return;
  if (address.has(Private)) {
    const auto* cell = ownCells_.try_emplace({address.symbol, address.offset}).first;
    state_.own.store(cell - ownCells_.begin(), value);
    return;
  }
  if (pollingLoop_ != nullptr)
    state_.written[{address.symbol, address.offset}] = value;
  if (keepsAllWrites_ || value.has(PartialSum))
    trace_.writes.push_back(accessAt(node, Operation::Store, address, value));
}

void Thread::assign(Term address, Term value, QualType type, const Stmt& node) {
  const RecordDecl* record = type->getAsRecordDecl();
  if (record == nullptr) {
    if (!type->isArrayType())
      store(address, value, node);
    return;
  }
  if (const auto* derived = dyn_cast<CXXRecordDecl>(record); derived != nullptr && derived->hasDefinition()) {
    for (const CXXBaseSpecifier& base : derived->bases())
      assign(address, value, base.getType(), node);
  }
  for (const FieldDecl* field : record->fields()) {
    const Term from = memberOf(value, *field);
    assign(memberOf(address, *field), field->getType()->isRecordType() ? from : load(from, node),
           field->getType(), node);
  }
}

} // namespace hipshift::flow
