// A thread's calls of libcu++, in the terms of the plain atomics where they have any.

#include "flow/libcu_calls.h"
#include "flow/thread.h"

namespace hipshift::flow {

using namespace clang;

Term Thread::handleTo(Term target, const Stmt& node) {
  const Term handle = tainted(unknown(&node), Private);
  store(handle, target, node);
  return handle;
}

Term Thread::performLibcu(const LibcuCall& meaning, const CallExpr& call, Term object,
                          ArrayRef<Term> arguments) {
  const Operation operation = meaning.operation;
  if (operation == Operation::MakeHandle)
    return handleTo(arguments.size() > 1 ? arguments[1] : Term(), call);
  if (!isa<CXXMethodDecl>(call.getDirectCallee()) && !arguments.empty())
    object = arguments.front();
  const Term address = (meaning.isByHandle ? load(object, call) : object) + constant(meaning.channel);
  const Token name{.text = calledName(call)};
  // A flag or a semaphore is a lock that holds 1 while it is taken.
  const bool steps =
      isa<CXXOperatorCallExpr>(call) &&
      llvm::is_contained({OO_PlusPlus, OO_MinusMinus}, cast<CXXOperatorCallExpr>(call).getOperator());
  Term operand = arguments.empty() ? Term() : arguments.front();
  if (steps || name.is("test_and_set", "clear", "release"))
    operand = constant(name.is("clear", "release") ? 0 : 1);

  switch (operation) {
  case Operation::CompareAndSwap:
    return compareAndExchange(call, address, arguments);
  case Operation::Watch:
  case Operation::Take:
    waitInCall(operation, call, address, operand);
    return {};
  case Operation::Arrive:
  case Operation::Drop:
  case Operation::Await:
  case Operation::ArriveAndAwait:
    if (operation != Operation::Await)
      trace_.arrivals.push_back(accessAt(call, operation, address));
    if (operation == Operation::Await || operation == Operation::ArriveAndAwait) {
      const Access poll = accessAt(call, Operation::Load, address);
      trace_.awaits.push_back({{poll, {poll}, {}}, meaning.mayPassAtOnce});
    }
    return unknown(here(), &call);
  default:
    return perform(operation, call, {address, operand});
  }
}

Term Thread::compareAndExchange(const CallExpr& call, Term address, ArrayRef<Term> arguments) {
  // A semaphore's has no operands.
  const bool hasOperands = arguments.size() > 1;
  const Term cell = hasOperands ? evaluate(call.getArg(0)) : Term();
  const Term expected = hasOperands ? load(cell, call) : Term();
  const Term before = performAtomic(Operation::CompareAndSwap, call,
                                    {address, expected, hasOperands ? arguments[1] : constant(1)});
  if (hasOperands)
    store(cell, before, call);
  return block_.choices.choose(difference(before, expected), constant(0), constant(1));
}

void Thread::waitInCall(Operation operation, const CallExpr& call, Term address, Term old) {
  // The loop around it shows what it waits for.
  if (operation == Operation::Watch && pollingLoop_ != nullptr &&
      llvm::any_of(polls_, [&](const Access& poll) { return poll.address == address; }))
    return;
  const Step round(*this, call);
  const bool takes = operation == Operation::Take;
  const Access poll =
      accessAt(call, takes ? Operation::CompareAndSwap : Operation::Load, address, constant(1));
  if (takes)
    trace_.writes.push_back(poll);
  const Term seen = unknown(address, &call);
  const Assumption stuck{takes ? tainted(seen, Raced) : difference(seen, old), takes};
  trace_.waits.push_back({{here(), state_.path}, {poll}, {stuck}});
}

} // namespace hipshift::flow
