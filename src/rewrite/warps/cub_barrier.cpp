// CUB asks for a barrier before the storage of a block's collective is used again. Programs that leave it out
// often work on NVIDIA's GPUs, through the barriers inside CUB. hipCUB's lie elsewhere, so the port writes
// it.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

#include <llvm/ADT/SetOperations.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kBarrier{"cub-barrier"};

constexpr FindingKind kRace{"different-meaning", Severity::Error, "call __syncthreads() before this"};

/// Whether all of the block calls the class's members, and they use its storage. One warp may call those for
/// 32 threads while the others do something else.
bool isBlockCollective(const ParsedUnit& unit, const CXXRecordDecl* record) {
  const auto* instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(record);
  if (instance == nullptr || !nameOf(*instance).starts_with("Block"))
    return false;
  const Library* library = unit.libraryAround(instance->getDeclContext());
  std::int64_t threads = 1;
  for (const auto [parameter, argument] :
       llvm::zip(*instance->getSpecializedTemplate()->getTemplateParameters(),
                 instance->getTemplateArgs().asArray())) {
    if (argument.getKind() != TemplateArgument::Integral)
      continue;
    const StringRef name = nameOf(*parameter);
    if (Token{.text = name.take_back()}.is("X", "Y", "Z"))
      threads *= argument.getAsIntegral().getExtValue();
    // Of the ways to load and to store, the first three are direct.
    if (Token{.text = nameOf(*instance)}.is("BlockLoad", "BlockStore") &&
        argument.getIntegralType()->isEnumeralType() && argument.getAsIntegral() < 3)
      return false;
  }
  return library != nullptr && library->name == "cub" && threads > 32;
}

/// The declaration that stands for the storage behind a collective or a reference. Null where there is no
/// telling, as for an element of an array.
const Decl* storageOf(const Expr& expression, unsigned depth = 8) {
  const Expr& value = *expression.IgnoreImplicit()->IgnoreParenCasts();
  if (depth == 0)
    return nullptr;
  if (const auto* made = dyn_cast<CXXConstructExpr>(&value))
    return made->getNumArgs() == 0 ? made->getConstructor() : storageOf(*made->getArg(0), depth - 1);
  if (const auto* member = dyn_cast<MemberExpr>(&value)) {
    const auto* field = dyn_cast<FieldDecl>(member->getMemberDecl());
    return field != nullptr && field->getParent()->isUnion() ? storageOf(*member->getBase(), depth - 1)
                                                             : field;
  }
  const auto* name = dyn_cast<DeclRefExpr>(&value);
  const auto* variable = name != nullptr ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
  if (variable != nullptr && variable->hasLocalStorage() && variable->hasInit())
    return storageOf(*variable->getInit(), depth - 1);
  return variable;
}

bool isBarrier(const ParsedUnit& unit, const FunctionDecl& function) {
  const Token name{.text = nameOf(function)};
  return (name.text.starts_with("__syncthreads") || name.is("sync", "CTA_SYNC", "barrier_wait")) &&
         unit.isToolkits(function);
}

/// The statement of a block that does nothing before the call but read its operands.
const Stmt* statementOf(ParsedUnit& unit, DynTypedNode node) {
  const DynTypedNodeList parents = unit.parentsOf(node);
  if (parents.empty())
    return nullptr;
  const DynTypedNode& parent = parents[0];
  if (parent.get<CompoundStmt>() != nullptr)
    return node.get<Stmt>();
  const auto* statement = parent.get<Stmt>();
  const auto* assignment = parent.get<BinaryOperator>();
  const auto* declaration = parent.get<DeclStmt>();
  const bool isPlain = parent.get<VarDecl>() != nullptr ||
                       isa_and_nonnull<CastExpr, ExprWithCleanups, ReturnStmt>(statement) ||
                       (assignment != nullptr && assignment->isAssignmentOp()) ||
                       (declaration != nullptr && declaration->isSingleDecl());
  return isPlain ? statementOf(unit, parent) : nullptr;
}

void proposeBarrier(ParsedUnit& unit, const CXXMemberCallExpr& call) {
  Proposal proposal(unit, call.getExprLoc());
  const Stmt* statement = statementOf(unit, DynTypedNode::create(call));
  if (statement != nullptr && statement->getBeginLoc().isFileID() && call.getExprLoc().isFileID()) {
    const SourceLocation start = statement->getBeginLoc();
    const StringRef before = unit.sources.getBufferData(unit.sources.getFileID(start))
                                 .take_front(unit.sources.getFileOffset(start));
    const StringRef rest = before.rtrim(" \t");
    // What parts the statement from the one before it also parts it from the barrier.
    const StringRef gap = before.substr(rest.size() - rest.ends_with("\n") - rest.ends_with("\r\n"));
    proposal.insertBefore(start, ("__syncthreads();" + gap).str());
  } else {
    proposal.wrap(call, "(__syncthreads(), ", ")");
  }
  proposal.record(kBarrier);
}

/// Follows a kernel in the order in which it runs, through its calls, and through each loop twice.
class StorageWalk {
public:
  explicit StorageWalk(ParsedUnit& unit) : unit_(unit) {}

  void enter(const FunctionDecl& function) {
    if (const Stmt* body = function.getBody(); body != nullptr && entered_.insert(body).second) {
      walk(body);
      entered_.erase(body);
    }
  }

private:
  void walk(const Stmt* statement) {
    if (statement == nullptr || isa<LambdaExpr>(statement) || ++steps_ > kMostSteps)
      return;
    if (const auto* branch = dyn_cast<IfStmt>(statement)) {
      walk(branch->getCond());
      auto other = inUse_;
      walk(branch->getThen());
      std::swap(other, inUse_);
      walk(branch->getElse());
      llvm::set_union(inUse_, other);
      return;
    }
    walkChildren(*statement);
    const auto* loop = dyn_cast<DoStmt>(statement);
    const bool repeats = isa<ForStmt, WhileStmt, CXXForRangeStmt>(statement) ||
                         (loop != nullptr && constantOf(unit_, *loop->getCond()) != 0);
    if (repeats && !inUse_.empty())
      walkChildren(*statement);
    if (const auto* call = dyn_cast<CallExpr>(statement);
        call != nullptr && call->getDirectCallee() != nullptr)
      visit(*call, *call->getDirectCallee());
  }

  void walkChildren(const Stmt& statement) {
    for (const Stmt* child : statement.children())
      walk(child);
  }

  void visit(const CallExpr& call, const FunctionDecl& function) {
    const auto* member = dyn_cast<CXXMemberCallExpr>(&call);
    if (member != nullptr && isBlockCollective(unit_, member->getRecordDecl())) {
      const Decl* storage = storageOf(*member->getImplicitObjectArgument());
      if (inUse_.contains(storage) && !unit_.isHip(call.getExprLoc())) {
        proposeBarrier(unit_, *member);
        inUse_.clear();
      }
      if (storage != nullptr)
        inUse_.insert(storage);
    } else if (isBarrier(unit_, function)) {
      inUse_.clear();
    } else if (unit_.locator.inProject(function.getLocation())) {
      enter(function);
    }
  }

  static constexpr unsigned kMostSteps = 200'000;

  ParsedUnit& unit_;
  /// The storage that a collective has used since the last barrier.
  llvm::SmallDenseSet<const Decl*> inUse_;
  llvm::SmallDenseSet<const Stmt*> entered_;
  unsigned steps_ = 0;
};

void observe(ParsedUnit& unit) {
  if (!unit.includesLibraryOfTemplates())
    return;
  unit.onMatch<FunctionDecl>(functionDecl(isDefinition(), hasAttr(attr::CUDAGlobal)),
                             [&unit](const FunctionDecl& kernel) {
                               if (!kernel.isDependentContext())
                                 StorageWalk(unit).enter(kernel);
                             });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kBarrier, kRace,
                 "this collective's storage is used again with no barrier between, which races in hipCUB",
                 changes);
}

} // namespace

constexpr Rule kCubBarrierRule{observe, rewrite};

} // namespace hipshift
