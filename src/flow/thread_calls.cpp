// A thread's calls: into the project's functions, and of the operations that other threads notice.

#include "flow/assembly.h"
#include "flow/libcu_calls.h"
#include "flow/thread.h"
#include "flow/uses.h"
#include "rules/ast.h"

#include <llvm/Support/SaveAndRestore.h>

namespace hipshift::flow {

using namespace clang;
using llvm::SaveAndRestore;

namespace {

constexpr unsigned kWarpSize = 32;
constexpr std::int64_t kAllLanes = 0xffffffff;
/// A longer function that no other thread notices is taken for a formula of its arguments.
constexpr unsigned kLongestFollowed = 300;
/// One this short is followed even when time is up: it may well give a warp function its mask.
constexpr unsigned kAlwaysFollowed = 60;
constexpr unsigned kDeepestCall = 24;

Term resultOf(const void* function, ArrayRef<Term> arguments) {
  Term result = unknown(function);
  for (const Term& argument : arguments)
    result = derived(0, result, argument);
  return result;
}

} // namespace

bool Thread::addCells(Term address, QualType type, llvm::SmallVectorImpl<Term>& cells) const {
  if (type->isArithmeticType() || type->isEnumeralType()) {
    cells.push_back(address);
    return true;
  }
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return record != nullptr && record->hasDefinition() && !record->isUnion() && record->getNumBases() == 0 &&
         llvm::all_of(record->fields(), [&](const FieldDecl* field) {
           return addCells(memberOf(address, *field), field->getType(), cells);
         });
}

Term Thread::passOver(const FunctionDecl& function, const Stmt& node, ArrayRef<Term> arguments) {
  // What it writes is a formula too, if all that it can read is in sight.
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  bool isFormula =
      !operations_.summaryOf(&function).asksWhichThread && (method == nullptr || method->isStatic());
  llvm::SmallVector<Term> inputs(arguments);
  llvm::SmallVector<Term> outputs;
  for (const auto [parameter, argument] : llvm::zip(function.parameters(), arguments)) {
    if (!argument.has(Private))
      continue;
    const QualType type = parameter->getType();
    llvm::SmallVector<Term> cells;
    if (!addCells(argument, type.getNonReferenceType(), cells)) {
      isFormula = false;
      cells = {argument};
    }
    for (const Term& cell : cells) {
      const Term* value = findOwn(cell);
      inputs.push_back(value != nullptr ? *value : Term());
    }
    if (const QualType target = type->getPointeeType(); !target.isNull() && !target.isConstQualified())
      llvm::append_range(outputs, cells);
  }
  const Term cause = isFormula ? resultOf(&function, inputs) : unknown(&node, trace_.thread);
  for (const Term& output : outputs)
    store(output, derived(0, cause, output), node);
  return resultOf(&function, arguments);
}

Term Thread::invoke(const FunctionDecl& function, const Stmt& node, Term object, ArrayRef<Term> arguments) {
  const Summary summary = operations_.summaryOf(&function);
  const bool isWorthIt = summary.involvesOthers() || summary.nodes <= kAlwaysFollowed ||
                         (summary.nodes <= kLongestFollowed && hasTimeFor(node));
  if (!isWorthIt || callers_.size() > kDeepestCall || llvm::is_contained(callers_, &function))
    return passOver(function, node, arguments);
  const Step step(*this, node);
  Arrivals returns;
  const SaveAndRestore ownReturns(returns_, &returns);
  const SaveAndRestore self(self_, isLambdaCallOperator(&function) ? self_ : object);
  callers_.push_back(&function);
  // The result lies where the function's own name would.
  declared_.insert(&function);
  for (const auto [parameter, argument] : llvm::zip(function.parameters(), arguments)) {
    declared_.insert(parameter);
    assign(addressOf(*parameter), argument, parameter->getType(), node);
  }
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(&function)) {
    for (const CXXCtorInitializer* initializer : constructor->inits()) {
      const Term value = evaluate(initializer->getInit());
      if (const FieldDecl* field = initializer->getMember())
        assign(memberOf(object, *field), value, field->getType(), node);
      else
        assign(object, value, initializer->getInit()->getType(), node);
    }
  }
  run(function.getBody());
  join(returns);
  callers_.pop_back();
  return load(addressOf(function), node);
}

Term Thread::construct(const CXXConstructExpr& made) {
  const auto arguments =
      llvm::map_to_vector(made.arguments(), [&](const Expr* each) { return evaluate(each); });
  const CXXConstructorDecl* constructor = made.getConstructor();
  if (constructor->isCopyOrMoveConstructor() && !arguments.empty())
    return arguments.front();
  if (isAtomicRef(unit_, made.getType()) && !arguments.empty())
    return handleTo(arguments.front(), made);
  const FunctionDecl* definition = operations_.definitionOf(constructor);
  if (definition == nullptr)
    return arguments.empty() ? tainted(unknown(&made), Private) : resultOf(constructor, arguments);
  const Term object = tainted(unknown(&made), Private);
  invoke(*definition, made, object, arguments);
  return object;
}

Term Thread::evaluateCall(const CallExpr& call) {
  const FunctionDecl* callee = call.getDirectCallee();
  const FunctionDecl* definition = operations_.definitionOf(callee);
  const auto* member = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParenImpCasts());
  Term object = member != nullptr ? evaluate(member->getBase()) : Term();
  llvm::SmallVector<Term> arguments;
  for (const Expr* argument : call.arguments())
    arguments.push_back(definition != nullptr ? evaluate(argument) : read(argument));
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
  if (method != nullptr && isa<CXXOperatorCallExpr>(call) && !arguments.empty()) {
    object = arguments.front();
    arguments.erase(arguments.begin());
    if (!method->isUserProvided() && method->getOverloadedOperator() == OO_Equal && !arguments.empty()) {
      assign(object, arguments.front(), call.getArg(0)->getType(), call);
      return object;
    }
  }
  if (!state_.isReached)
    return {};
  if (definition != nullptr)
    return invoke(*definition, call, object, arguments);
  if (const Operation operation = operations_.of(call); operation != Operation::None) {
    const std::optional<LibcuCall> meaning = asLibcuCall(unit_, call);
    return meaning ? performLibcu(*meaning, call, object, arguments) : perform(operation, call, arguments);
  }
  const Token name{.text = calledName(call)};
  if (name.is("thread_index", "dim_threads", "group_dim") &&
      operations_.groupOf(call).kind == Group::Kind::Block)
    return storeAxes(unknown(&call), name.is("thread_index"), call);
  if (const std::optional<Term> answer = askGroup(call))
    return *answer;
  if (name.is("memcpy", "__builtin_memcpy") && arguments.size() == 3)
    store(arguments[0], load(arguments[1], call), call);
  if (name.is("__ldg") && arguments.size() == 1)
    return load(arguments[0], call);
  if (name.is("__trap", "__assert_fail"))
    jump(nullptr);
  // Time passes, so a loop that watches it ends.
  if (name.is("clock", "clock64"))
    return unknown(here(), &call);
  arguments.push_back(object);
  // So does a loop over a library's iterators, whose steps are out of sight.
  if (const auto* symbol = dyn_cast<CXXOperatorCallExpr>(&call);
      symbol != nullptr && symbol->isComparisonOp() &&
      llvm::any_of(arguments, [](Term each) { return each.has(Private); }))
    return unknown(here(), &call);
  return resultOf(callee, arguments);
}

std::optional<Term> Thread::askGroup(const CallExpr& call) const {
  const Group group = operations_.groupOf(call);
  const Token name{.text = calledName(call)};
  const unsigned size = group.kind == Group::Kind::Tile ? group.size : block_.size();
  if (group.kind == Group::Kind::None)
    return std::nullopt;
  if (group.kind == Group::Kind::Coalesced)
    // The ranks differ, and any lane may have the first.
    return name.is("thread_rank")
               ? unknown(&block_, trace_.thread / kWarpSize) + constant(trace_.thread % kWarpSize)
               : unknown(call.getDirectCallee(), trace_.thread / kWarpSize);
  if (name.is("thread_rank"))
    return (group.kind == Group::Kind::Grid ? unknown(&block_) * constant(size) : Term()) +
           constant(trace_.thread % size);
  if (name.is("meta_group_rank"))
    return constant(trace_.thread / size);
  if (name.is("size", "num_threads") && group.kind != Group::Kind::Grid)
    return constant(size);
  return name.is("thread_index") ? unknown(&call, trace_.thread) : unknown(call.getDirectCallee());
}

void Thread::runAssembly(const GCCAsmStmt& statement) {
  auto inputs = llvm::map_to_vector(statement.inputs(), [&](const Expr* each) { return read(each); });
  const Operation operation = operations_.of(statement);
  Term result = operation != Operation::None ? perform(operation, statement, inputs)
                                             : resultOf(statement.isVolatile() ? here() : nullptr, inputs);
  for (const Expr* output : statement.outputs()) {
    store(evaluate(output), result, statement);
    result = derived(0, result);
  }
}

Term Thread::perform(Operation operation, const Stmt& node, ArrayRef<Term> arguments) {
  const Term first = arguments.empty() ? Term() : arguments.front();
  if (isAtomic(operation))
    return performAtomic(operation, node, arguments);
  if (operation == Operation::Barrier || meetsWarp(operation))
    return meet(operation, node, arguments);
  switch (operation) {
  case Operation::Load:
    return load(first, node, /*isPoll=*/true);
  case Operation::Store:
    store(first, arguments.size() > 1 ? arguments[1] : Term(), node);
    return {};
  case Operation::ActiveMask:
    return unknown(here(), &node, trace_.thread / kWarpSize);
  case Operation::LaneNumber:
    return constant(trace_.thread % kWarpSize);
  case Operation::Identity:
    return cast<CallExpr>(node).isGLValue() && !arguments.empty() ? evaluate(cast<CallExpr>(node).getArg(0))
                                                                  : first;
  case Operation::InTurns: {
    const auto& call = cast<CallExpr>(node);
    const CXXRecordDecl* closure =
        arguments.empty() ? nullptr : call.getArg(0)->getType()->getAsCXXRecordDecl();
    const FunctionDecl* body =
        operations_.definitionOf(closure != nullptr ? closure->getLambdaCallOperator() : nullptr);
    const SaveAndRestore turn(turn_, turn_ != nullptr ? turn_ : block_.positions.within(here(), node, 0));
    return body != nullptr ? invoke(*body, node, self_, {}) : Term();
  }
  default:
    return {};
  }
}

Term Thread::performAtomic(Operation operation, const Stmt& node, ArrayRef<Term> arguments) {
  if (arguments.empty())
    return {};
  const Term address = arguments[0];
  const bool compares = operation == Operation::CompareAndSwap && arguments.size() > 2;
  const auto* call = dyn_cast<CallExpr>(&node);
  const StringRef name = call != nullptr ? calledName(*call) : "";
  // The operand of these two is where they wrap.
  const bool counts = name.starts_with("atomicInc") || name.starts_with("atomicDec") || arguments.size() < 2;
  const Term operand = counts ? constant(1) : arguments[compares ? 2 : 1];
  const bool adds = operation == Operation::Add || operation == Operation::Subtract;
  if (compares ? operand == arguments[1] : operand == Term() && (adds || name.starts_with("atomicOr")))
    return load(address, node, /*isPoll=*/true);

  const Term before = load(address, node);
  Access access = accessAt(node, operation, address, operand);
  access.expected = compares ? arguments[1] : Term();
  if (keepsAllWrites_)
    trace_.writes.push_back(access);
  if (pollingLoop_ != nullptr) {
    polls_.push_back(access);
    updates_ += compares && !before.isConstant() && before == arguments[1] ? 1 : 0;
    Term after = operation == Operation::Exchange ? operand : before;
    if (adds)
      after = operation == Operation::Add ? before + operand : before - operand;
    else if (compares)
      after = block_.choices.choose(tainted(difference(before, arguments[1]), Raced), before, operand);
    state_.written[{address.symbol, address.offset}] = after;
    if (adds)
      counters_.insert({address.symbol, address.offset});
  }
  // Each thread that adds gets a number of its own.
  const Term own = unknown(address, trace_.thread, pollingLoop_ != nullptr ? pollingLoop_ : &node);
  return before.isConstant() ? before : tainted(adds ? before + own : before, Raced);
}

NamedBarrier Thread::barrierAt(const Stmt& node) {
  const std::optional<BarrierUse> use = barrierUsedBy(node);
  if (!use)
    return {};
  // The operands have been evaluated, so one with an effect must not be again.
  const auto valueOf = [&](const BarrierUse::Operand& operand) {
    if (operand.expression == nullptr)
      return constant(operand.number);
    return operand.expression->HasSideEffects(unit_.context, false) ? unknown(operand.expression)
                                                                    : read(operand.expression);
  };
  const Term number = valueOf(use->barrier);
  if (!use->threads)
    return {number};
  const Term threads = valueOf(*use->threads);
  const bool countsAll = threads.isConstant() && std::cmp_equal(threads.offset, block_.size());
  // The shim gives the first barrier to the hardware where all wait at it.
  return {number, !countsAll || !use->waits || number != Term(), countsAll, use->waits};
}

Term Thread::meet(Operation operation, const Stmt& node, ArrayRef<Term> arguments) {
  const Position* at = block_.positions.within(here(), node, 0);
  const auto* call = dyn_cast<CallExpr>(&node);
  const Group group = call != nullptr ? operations_.groupOf(*call) : Group();
  const StringRef name = call != nullptr ? calledName(*call) : "";
  const unsigned lane = trace_.thread % kWarpSize;
  unsigned width = kWarpSize;
  // With no mask, those that are here take part.
  Term mask = unknown(at);
  if (group.kind == Group::Kind::Tile && group.size <= kWarpSize) {
    width = group.size;
    mask = constant(kAllLanes >> (kWarpSize - width) << (lane / width * width));
  } else if (name.ends_with("_sync") || name.ends_with("syncwarp")) {
    mask =
        arguments.empty() || call->getArg(0)->isDefaultArgument() ? constant(kAllLanes) : arguments.front();
    arguments = arguments.drop_front(arguments.empty() ? 0 : 1);
  }
  trace_.meetings.push_back({{at, state_.path},
                             operation,
                             mask,
                             operation == Operation::Barrier ? barrierAt(node) : NamedBarrier()});
  // After a barrier, all threads read the same, even from a counter.
  if (operation == Operation::Barrier)
    state_.written.clear();
  forgetWrites();
  if (arguments.size() > 2 && arguments[2].isConstant() && arguments[2].offset > 0)
    width = arguments[2].offset;
  const Term given = arguments.empty() ? Term() : arguments.front();
  const bool isShared = operation == Operation::Vote || operation == Operation::Broadcast;
  if (block_.followsLeaders && isShared && (given.has(Raced) || given.has(Polled)))
    led_.insert(&node);
  if (led_.contains(&node))
    return given;
  if (operation == Operation::Broadcast && width == kWarpSize && arguments.size() > 1 &&
      arguments[1] == Term()) {
    const std::pair key(at, trace_.thread / kWarpSize);
    if (lane == 0 && given.taints == 0)
      block_.broadcasts[key] = given;
    if (const auto known = block_.broadcasts.find(key); known != block_.broadcasts.end())
      return known->second;
  }
  switch (operation) {
  case Operation::Barrier:
    return name.contains("syncthreads") ? unknown(at) : unknown(at, trace_.thread);
  case Operation::Vote:
    return unknown(at, mask, trace_.thread / width);
  case Operation::Broadcast:
    return unknown(at, arguments.size() > 1 ? arguments[1] : Term(), trace_.thread / width);
  case Operation::ShuffleDown:
    return tainted(unknown(at, trace_.thread), ShuffledDown | (given.has(ShuffledDown) ? PartialSum : 0));
  default:
    return unknown(at, trace_.thread);
  }
}

} // namespace hipshift::flow
