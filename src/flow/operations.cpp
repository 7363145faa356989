#include "flow/operations.h"

#include "flow/assembly.h"
#include "flow/libcu_calls.h"
#include "flow/uses.h"
#include "rules/ast.h"

#include <llvm/ADT/StringSwitch.h>

namespace hipshift::flow {
namespace {

using namespace clang;

constexpr unsigned kMostCounted = 1 << 20;
constexpr unsigned kDeepest = 512;

/// CUDA's name, or that of its shim, with no leading underscores.
Operation operationNamed(StringRef name) {
  return llvm::StringSwitch<Operation>(name)
      .Cases({"ldcv", "ldcg", "nv_atomic_load_n", "atomic_load_n", "ThreadLoad"}, Operation::Load)
      .Cases({"stwt", "stcg", "nv_atomic_store_n", "atomic_store_n", "ThreadStore"}, Operation::Store)
      .StartsWith("atomicAdd", Operation::Add)
      .StartsWith("atomicInc", Operation::Add)
      .EndsWith("atomic_fetch_add", Operation::Add)
      .StartsWith("atomicSub", Operation::Subtract)
      .StartsWith("atomicDec", Operation::Subtract)
      .EndsWith("atomic_fetch_sub", Operation::Subtract)
      .StartsWith("atomicExch", Operation::Exchange)
      .EndsWith("atomic_exchange_n", Operation::Exchange)
      .StartsWith("atomicCAS", Operation::CompareAndSwap)
      .StartsWith("atomic", Operation::Merge)
      .StartsWith("nv_atomic_fetch", Operation::Merge)
      .StartsWith("threadfence", Operation::Fence)
      .StartsWith("syncthreads", Operation::Barrier)
      .Cases({"syncwarp", "any", "all", "ballot", "any_sync", "all_sync", "ballot_sync", "uni_sync"},
             Operation::Vote)
      .StartsWith("reduce_", Operation::Vote)
      .StartsWith("match_all", Operation::Vote)
      .Cases({"shfl", "shfl_sync"}, Operation::Broadcast)
      .StartsWith("shfl_down", Operation::ShuffleDown)
      .StartsWith("shfl_", Operation::Permute)
      .StartsWith("match_any", Operation::Permute)
      .Cases({"WARP_SYNC", "WARP_BALLOT", "WarpReduceSum", "WarpReduceMax"}, Operation::Vote)
      .Case("WARP_SHFL", Operation::Broadcast)
      .Case("WARP_SHFL_DOWN", Operation::ShuffleDown)
      .StartsWith("WARP_SHFL_", Operation::Permute)
      .StartsWith("gpuAtomicAdd", Operation::Add)
      .Cases({"activemask", "ACTIVE_MASK"}, Operation::ActiveMask)
      .Cases({"laneId", "LaneId", "lane_id"}, Operation::LaneNumber)
      .Cases({"inTurns", "warpsInTurns"}, Operation::InTurns)
      .Cases({"move", "forward"}, Operation::Identity)
      .Default(name.contains("_as_") ? Operation::Identity : Operation::None);
}

void add(const Summary& part, Summary& whole) {
  whole.hasPollingLoop |= part.hasPollingLoop;
  whole.polls |= part.polls;
  whole.pollsByAccess |= part.pollsByAccess;
  whole.writesForOthers |= part.writesForOthers;
  whole.callsUnseen |= part.callsUnseen;
  whole.hasBarrier |= part.hasBarrier;
  whole.countsAtBarrier |= part.countsAtBarrier;
  whole.meetsWarp |= part.meetsWarp;
  whole.meetsUnderBranch |= part.meetsUnderBranch;
  whole.shufflesDown |= part.shufflesDown;
  whole.readsOtherAxes |= part.readsOtherAxes;
  whole.asksWhichThread |= part.asksWhichThread;
  whole.meetings = std::min(whole.meetings + part.meetings, kMostCounted);
  whole.nodes = std::min(whole.nodes + part.nodes, kMostCounted);
}

bool isBodyOf(const Stmt& statement, const Stmt* child) {
  if (const auto* branch = dyn_cast<IfStmt>(&statement))
    return child == branch->getThen() || child == branch->getElse();
  const auto* loop = dyn_cast<ForStmt>(&statement);
  return loop != nullptr && child == loop->getBody();
}

bool isOtherAxis(const Stmt& statement) {
  const auto* member = dyn_cast<MemberExpr>(&statement);
  const auto* object =
      member != nullptr ? dyn_cast<DeclRefExpr>(member->getBase()->IgnoreImplicit()) : nullptr;
  return object != nullptr && nameOf(*object->getDecl()) == "threadIdx" &&
         nameOf(*member->getMemberDecl()) != "x";
}

} // namespace

StringRef calledName(const CallExpr& call) {
  if (const FunctionDecl* callee = call.getDirectCallee())
    return nameOf(*callee);
  const auto* overloads = dyn_cast<OverloadExpr>(call.getCallee()->IgnoreParenImpCasts());
  const IdentifierInfo* name = overloads != nullptr ? overloads->getName().getAsIdentifierInfo() : nullptr;
  return name != nullptr ? name->getName() : StringRef();
}

bool isConstantBranch(const ParsedUnit& unit, const Stmt& statement) {
  const auto* branch = dyn_cast<IfStmt>(&statement);
  return branch != nullptr && branch->getCond() != nullptr && constantOf(unit, *branch->getCond());
}

const FunctionDecl* destructorOf(const Decl& declaration) {
  const auto* variable = dyn_cast<VarDecl>(&declaration);
  const CXXRecordDecl* record = variable != nullptr && variable->hasLocalStorage()
                                    ? variable->getType()->getAsCXXRecordDecl()
                                    : nullptr;
  return record != nullptr && record->hasDefinition() && !record->hasTrivialDestructor()
             ? record->getDestructor()
             : nullptr;
}

const FunctionDecl* Operations::definitionOf(const FunctionDecl* function) const {
  const FunctionDecl* definition = nullptr;
  return function != nullptr && function->hasBody(definition) && definition->getBody() != nullptr &&
                 (unit_.locator.inProject(definition->getLocation()) || isLibcuFormula(unit_, *definition))
             ? definition
             : nullptr;
}

Group Operations::groupOf(const CallExpr& call) const {
  const auto* member = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParenImpCasts());
  if (member == nullptr && call.getNumArgs() == 0)
    return {};
  const QualType type = (member != nullptr ? member->getBase() : call.getArg(0))->IgnoreImplicit()->getType();
  const CXXRecordDecl* record = (type->isPointerType() ? type->getPointeeType() : type)->getAsCXXRecordDecl();
  if (record == nullptr || unit_.libraryAround(record) == nullptr)
    return {};
  const StringRef name = nameOf(*record);
  const auto* tile = dyn_cast<ClassTemplateSpecializationDecl>(record);
  if (name == "thread_block_tile" && tile != nullptr)
    return {Group::Kind::Tile,
            std::max<unsigned>(1, tile->getTemplateArgs()[0].getAsIntegral().getZExtValue())};
  return {llvm::StringSwitch<Group::Kind>(name)
              .Case("grid_group", Group::Kind::Grid)
              .Cases({"BlockLoad", "BlockStore"}, Group::Kind::None)
              .Case("thread_block", Group::Kind::Block)
              .StartsWith("Block", Group::Kind::Block)
              .Cases({"coalesced_group", "thread_group"}, Group::Kind::Coalesced)
              .StartsWith("Warp", Group::Kind::Coalesced)
              .Default(Group::Kind::None)};
}

Operation Operations::classify(const CallExpr& call) const {
  if (definitionOf(call.getDirectCallee()) != nullptr)
    return Operation::None;
  if (barrierUsedBy(call))
    return Operation::Barrier;
  if (const std::optional<LibcuCall> meaning = asLibcuCall(unit_, call))
    return meaning->operation;
  const StringRef name = calledName(call);
  const Group group = groupOf(call);
  if (group.kind == Group::Kind::None)
    return name == "coalesced_threads" ? Operation::ActiveMask : operationNamed(name.ltrim('_'));
  const Token word{.text = name};
  // CUB's members are capitalised, and all of them are collective.
  const bool synchronises =
      word.is("sync", "synchronize", "reduce", "inclusive_scan", "exclusive_scan", "wait", "wait_prior") ||
      (!name.empty() && llvm::isUpper(name.front()));
  if (group.kind == Group::Kind::Grid || group.kind == Group::Kind::Block || group.size > 32)
    return synchronises ? Operation::Barrier : Operation::None;
  if (synchronises)
    return word.is("sync", "synchronize", "reduce", "wait", "wait_prior") ? Operation::Vote
                                                                          : Operation::Permute;
  return meetsWarp(operationNamed(name)) ? operationNamed(name) : Operation::None;
}

Operation Operations::of(const Stmt& statement) {
  if (!isa<CallExpr, GCCAsmStmt>(statement))
    return Operation::None;
  const auto [known, isNew] = operations_.try_emplace(&statement);
  if (isNew)
    known->second = isa<CallExpr>(statement)
                        ? classify(cast<CallExpr>(statement))
                        : operationOfAssembly(cast<GCCAsmStmt>(statement).getAsmString());
  return known->second;
}

Summary Operations::summaryOf(const FunctionDecl* function) {
  function = definitionOf(function);
  if (function == nullptr)
    return {};
  // A recursive call finds the empty summary here.
  if (const auto [known, isNew] = summaries_.try_emplace(function); !isNew)
    return known->second;
  Summary summary;
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(function)) {
    for (const CXXCtorInitializer* initializer : constructor->inits())
      summarise(initializer->getInit(), summary);
  }
  summarise(function->getBody(), summary);
  return summaries_[function] = summary;
}

Summary Operations::summaryOf(const Stmt* statement) {
  if (const auto known = summaries_.find(statement); known != summaries_.end())
    return known->second;
  Summary summary;
  summarise(statement, summary);
  return summaries_[statement] = summary;
}

bool Operations::asksWhichThread(const Stmt& statement) {
  if (const auto* name = dyn_cast<DeclRefExpr>(&statement))
    return nameOf(*name->getDecl()) == "threadIdx";
  const auto* call = dyn_cast<CallExpr>(&statement);
  return of(statement) != Operation::None || (call != nullptr && (groupOf(*call).kind != Group::Kind::None ||
                                                                  calledName(*call).starts_with("clock")));
}

void Operations::summarise(const Stmt* statement, Summary& summary, bool isDiscarded) {
  if (statement == nullptr || depth_ > kDeepest)
    return;
  ++depth_;
  const Operation operation = of(*statement);
  const auto* value = dyn_cast<Expr>(statement);
  const bool waits = operation == Operation::Watch || operation == Operation::Take;
  const bool pollsByAccess = operation == Operation::Load || waits || (isAtomic(operation) && !isDiscarded) ||
                             (value != nullptr && !value->getType().isNull() &&
                              value->getType().isVolatileQualified() && !value->getType()->isRecordType());
  Summary own{.hasPollingLoop = waits,
              .polls = pollsByAccess || operation == Operation::Fence,
              .pollsByAccess = pollsByAccess,
              .writesForOthers = isAtomic(operation) || operation == Operation::Store,
              .hasBarrier = operation == Operation::Barrier || isOfPhase(operation),
              .countsAtBarrier = operation == Operation::Barrier && countsThreadsAtBarrier(*statement),
              .meetsWarp = meetsWarp(operation) || operation == Operation::ActiveMask,
              // Threads drop out at different times.
              .meetsUnderBranch = operation == Operation::Drop,
              .shufflesDown = operation == Operation::ShuffleDown,
              .readsOtherAxes = isOtherAxis(*statement),
              .meetings =
                  operation == Operation::Barrier || meetsWarp(operation) || isOfPhase(operation) ? 1U : 0U,
              .nodes = 1};
  if (const FunctionDecl* callee = calleeOf(*statement); isa<CallExpr>(statement))
    own.callsUnseen = callee == nullptr || (!callee->isImplicit() && !callee->isDefined() &&
                                            unit_.locator.inProject(callee->getLocation()));
  own.asksWhichThread = asksWhichThread(*statement);
  for (const Stmt* child : statement->children())
    summarise(child, own, isa<CompoundStmt>(statement) || isBodyOf(*statement, child));
  if (!isa<CUDAKernelCallExpr>(statement))
    add(summaryOf(calleeOf(*statement)), own);
  if (const auto* declarations = dyn_cast<DeclStmt>(statement)) {
    for (const Decl* declaration : declarations->decls())
      add(summaryOf(destructorOf(*declaration)), own);
  }
  own.hasPollingLoop |= own.polls && isa<ForStmt, WhileStmt, DoStmt, LabelStmt>(statement);
  own.hasPollingLoop |= isa<GotoStmt>(statement) && summary.polls;
  own.meetsUnderBranch |= own.meetings > 0 && isa<IfStmt, SwitchStmt, ConditionalOperator>(statement) &&
                          !isConstantBranch(unit_, *statement);
  add(own, summary);
  --depth_;
}

} // namespace hipshift::flow
