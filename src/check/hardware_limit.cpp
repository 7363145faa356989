// What fits on NVIDIA's GPUs and not on AMD's: shared memory, stacks, and vectors of four 8-byte numbers in a
// struct.

#include "flow/range.h"
#include "rules/ast.h"
#include "rules/rule.h"

#include <clang/AST/RecordLayout.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At a request for dynamic shared memory. The value is the bytes, or -1 if they are not known.
constexpr Topic<std::int64_t> kSharedBytes{"shared-bytes"};
/// At a kernel whose own variables are too large, which the compiler refuses.
constexpr Topic<std::int64_t> kStaticSharedBytes{"static-shared-bytes"};
constexpr Topic<std::int64_t> kStackBytes{"stack-bytes"};
constexpr Topic<> kMovedField{"moved-field"};

constexpr std::int64_t kMostSharedBytes = 64 << 10;
constexpr std::int64_t kMostSharedBytesOnGfx950 = 160 << 10;
/// What LLVM's AMDGPU back end allows a lane of a 64-lane and of a 32-lane wavefront.
constexpr std::int64_t kMostStackBytes = 131'056;
constexpr std::int64_t kMostStackBytesIn32Lanes = 262'112;

constexpr FindingKind kTooMuchShared{"shared-memory", Severity::Error, "use smaller tiles"};
constexpr FindingKind kMayBeTooMuch{"shared-memory", Severity::Warning,
                                    "keep it within sharedMemPerBlock of the device's properties"};
constexpr FindingKind kTooMuchStack{
    .id = "different-limit", .advice = "keep the large arrays in global memory", .effect = Effect::Build};
constexpr FindingKind kLayout{"different-type", Severity::Warning,
                              "put the vector first in the struct, if its bytes are stored or exchanged"};

/// The statement's parts, less the side of a branch that a constant rules out.
llvm::SmallVector<const Stmt*> liveChildren(const Stmt& statement, const ASTContext& context) {
  const auto* branch = dyn_cast<IfStmt>(&statement);
  bool holds = false;
  if (branch != nullptr && branch->getCond() != nullptr && !branch->getCond()->isValueDependent() &&
      branch->getCond()->EvaluateAsBooleanCondition(holds, context))
    return {holds ? branch->getThen() : branch->getElse()};
  return llvm::to_vector(statement.children());
}

/// Adds the variables of the function, and of those that it calls.
void addSharedVariables(const Stmt* statement, llvm::DenseSet<const Decl*>& seen, std::int64_t& bytes,
                        const ASTContext& context) {
  if (statement == nullptr)
    return;
  const auto* reference = dyn_cast<DeclRefExpr>(statement);
  const auto* member = dyn_cast<MemberExpr>(statement);
  const ValueDecl* used = reference != nullptr ? reference->getDecl() : nullptr;
  if (member != nullptr)
    used = member->getMemberDecl();
  if (used != nullptr && !used->isInvalidDecl() && seen.insert(used).second) {
    if (used->hasAttr<CUDASharedAttr>() && !used->getType()->isIncompleteType() &&
        !used->getType()->isDependentType())
      bytes += context.getTypeSizeInChars(used->getType()).getQuantity();
    addSharedVariables(used->getBody(), seen, bytes, context);
  }
  for (const Stmt* child : liveChildren(*statement, context))
    addSharedVariables(child, seen, bytes, context);
}

/// The declarations of CUB and Thrust do not give their types the real sizes.
bool measuresLibrary(const ParsedUnit& unit, const Stmt* value, unsigned depth = 0) {
  constexpr unsigned kDeepest = 16;
  if (value == nullptr || depth > kDeepest)
    return false;
  if (const auto* size = dyn_cast<UnaryExprOrTypeTraitExpr>(value))
    return unit.libraryAround(size->getTypeOfArgument()->getBaseElementTypeUnsafe()->getAsTagDecl()) !=
           nullptr;
  const auto* reference = dyn_cast<DeclRefExpr>(value);
  if (const auto* variable = reference != nullptr ? dyn_cast<VarDecl>(reference->getDecl()) : nullptr)
    return measuresLibrary(unit, variable->getAnyInitializer(), depth + 1);
  return llvm::any_of(value->children(),
                      [&](const Stmt* part) { return measuresLibrary(unit, part, depth + 1); });
}

std::int64_t staticSharedBytes(const ParsedUnit& unit, const FunctionDecl& kernel) {
  llvm::DenseSet<const Decl*> seen;
  std::int64_t bytes = 0;
  addSharedVariables(kernel.getBody(), seen, bytes, unit.context);
  return bytes;
}

/// The kernel that a name, an address or a variable that holds one stands for.
const FunctionDecl* kernelOf(ParsedUnit& unit, const Expr& pointer, unsigned depth = 0) {
  constexpr unsigned kDeepest = 4;
  const Expr* plain = pointer.IgnoreParenCasts();
  if (const auto* address = dyn_cast<UnaryOperator>(plain))
    plain = address->getSubExpr()->IgnoreParenCasts();
  if (const auto* name = dyn_cast<DeclRefExpr>(plain); name != nullptr && isa<FunctionDecl>(name->getDecl()))
    return cast<FunctionDecl>(name->getDecl());
  const auto origins = unit.shared<Uses>().originsOf(*plain);
  return origins.empty() || depth > kDeepest ? nullptr : kernelOf(unit, *origins.front(), depth + 1);
}

bool namesLimit(StringRef name) {
  return name.ends_with("PerBlockOptin") || name.ends_with("PER_BLOCK_OPTIN") ||
         name.ends_with("MemPerMultiprocessor") || name.ends_with("SharedMemoryPerMultiprocessor") ||
         name.ends_with("SHARED_MEMORY_PER_MULTIPROCESSOR");
}

/// Whether the unit asks the device how much it may have, and so is likely to choose a size that fits.
bool asksForLimit(const ParsedUnit& unit) {
  return llvm::any_of(unit.expanded.tokens, [](const Token& token) { return namesLimit(token.text); });
}

bool mentionsLimit(const Stmt* statement) {
  bool mentions = false;
  forEachWithin(statement, [&](const Stmt& part) {
    if (const auto* member = dyn_cast<MemberExpr>(&part))
      mentions |= namesLimit(nameOf(*member->getMemberDecl()));
    else if (const auto* name = dyn_cast<DeclRefExpr>(&part))
      mentions |= namesLimit(nameOf(*name->getDecl()));
  });
  return mentions;
}

/// Whether the value is computed from the limit's field, or from a variable that a query for it fills in.
bool dependsOnLimit(ParsedUnit& unit, const Expr& value) {
  const Uses& uses = unit.shared<Uses>();
  const auto isQuery = [&](const Expr* change) {
    for (auto parents = unit.parentsOf(*change); !parents.empty() && parents[0].get<Expr>() != nullptr;
         parents = unit.parentsOf(parents[0])) {
      if (const auto* call = parents[0].get<CallExpr>())
        return mentionsLimit(call);
    }
    return false;
  };
  const auto holdsLimit = [&](const Expr& part) {
    const auto* name = dyn_cast<DeclRefExpr>(&part);
    const auto* variable = name != nullptr ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
    return variable != nullptr &&
           (mentionsLimit(variable->getInit()) || llvm::any_of(uses.changesOf(*variable), isQuery));
  };
  return mentionsLimit(&value) || uses.dependsOn(value, holdsLimit);
}

/// Whether the statement runs only where a test of the device's limit allows it, here or in every caller.
bool isChosenByLimit(ParsedUnit& unit, const Stmt& statement, unsigned depth = 0) {
  constexpr unsigned kDeepest = 3;
  for (auto parents = unit.parentsOf(statement); !parents.empty(); parents = unit.parentsOf(parents[0])) {
    const auto* branch = parents[0].get<IfStmt>();
    if (branch != nullptr && branch->getCond() != nullptr && dependsOnLimit(unit, *branch->getCond()))
      return true;
    if (const auto* function = parents[0].get<FunctionDecl>()) {
      const ArrayRef<const CallExpr*> calls = unit.shared<Uses>().callsOf(*function);
      return depth < kDeepest && !calls.empty() &&
             llvm::all_of(
                 calls, [&](const CallExpr* call) { return isChosenByLimit(unit, *call, depth + 1); });
    }
  }
  return false;
}

/// The most that the size can be, or -1 if the code does not show it.
std::int64_t mostBytes(ParsedUnit& unit, const Expr& size) {
  const Range range = measuresLibrary(unit, &size) ? Range() : unit.shared<Estimates>().of(size);
  double most = range.high;
  if (range.high > kMostSharedBytes && !range.isOneNumber() && (std::isinf(range.high) || asksForLimit(unit)))
    most = range.low > kMostSharedBytes ? range.low : -1;
  return most >= 0 && most < 0x1p53 ? static_cast<std::int64_t>(most) : -1;
}

/// A kernel gets more than 48 KiB only by asking, so the request is where both kinds are added up.
void observeRequest(ParsedUnit& unit, const CallExpr& request) {
  const FunctionDecl* kernel = kernelOf(unit, *request.getArg(0));
  std::int64_t bytes = mostBytes(unit, *request.getArg(2));
  if (bytes < 0 && kernel != nullptr) {
    for (const CallExpr* call : unit.shared<Uses>().callsOf(*kernel)) {
      const auto* launch = dyn_cast<CUDAKernelCallExpr>(call);
      if (launch != nullptr && launch->getConfig() != nullptr && launch->getConfig()->getNumArgs() > 2)
        bytes = std::max(bytes, mostBytes(unit, *launch->getConfig()->getArg(2)));
    }
  }
  if (bytes >= 0 && kernel != nullptr)
    bytes += staticSharedBytes(unit, *kernel);
  if (bytes > kMostSharedBytes && isChosenByLimit(unit, request))
    bytes = -1;
  unit.record(kSharedBytes, unit.locator.expansion(request.getBeginLoc()), bytes);
}

/// The most memory that a thread's variables take at one time.
class StackSizes {
public:
  explicit StackSizes(ParsedUnit& unit) : unit_(unit) {}

  std::int64_t of(const FunctionDecl* function) {
    if (function == nullptr || !unit_.locator.inProject(function->getLocation()))
      return 0;
    // A recursive call finds zero here.
    if (const auto [known, isNew] = known_.try_emplace(function); !isNew)
      return known->second;
    const std::int64_t bytes = of(function->getBody());
    return known_[function] = bytes;
  }

private:
  std::int64_t of(const Stmt* statement) {
    std::int64_t held = 0;
    std::int64_t most = 0;
    if (isa_and_nonnull<Expr>(statement)) {
      forEachWithin(statement, [&](const Stmt& part) { most = std::max(most, of(calleeOf(part))); });
    } else if (statement != nullptr) {
      for (const Stmt* child : liveChildren(*statement, unit_.context)) {
        held += declaredBy(child);
        most = std::max(most, held + of(child));
      }
    }
    return most;
  }

  std::int64_t declaredBy(const Stmt* statement) const {
    std::int64_t bytes = 0;
    if (const auto* declarations = dyn_cast_or_null<DeclStmt>(statement)) {
      for (const Decl* declaration : declarations->decls()) {
        const auto* variable = dyn_cast<VarDecl>(declaration);
        // The compiler keeps a table of constants elsewhere.
        if (variable != nullptr && variable->hasLocalStorage() && variable->isReferenced() &&
            !variable->isInvalidDecl() && !variable->hasAttr<CUDASharedAttr>() &&
            !variable->getType()->isReferenceType() && !variable->getType().isConstant(unit_.context))
          bytes += unit_.context.getTypeSizeInCharsIfKnown(variable->getType())
                       .value_or(CharUnits())
                       .getQuantity();
      }
    }
    return bytes;
  }

  ParsedUnit& unit_;
  llvm::DenseMap<const FunctionDecl*, std::int64_t> known_;
};

/// CUDA aligns `double4` and its like to 16 bytes, and HIP to 32.
void observeField(ParsedUnit& unit, const FieldDecl& field) {
  constexpr std::uint64_t kBits = 256;
  const RecordDecl* vector = asVectorType(unit, unit.context.getBaseElementType(field.getType()));
  const RecordDecl* owner = field.getParent();
  if (vector == nullptr || owner->isDependentType() || owner->isInvalidDecl() ||
      !owner->isCompleteDefinition() || owner->isLambda() ||
      unit.context.getTypeSize(unit.context.getBaseElementType(field.getType())) != kBits)
    return;
  const ASTRecordLayout& layout = unit.context.getASTRecordLayout(owner);
  if (layout.getFieldOffset(field.getFieldIndex()) % kBits != 0 ||
      unit.context.toBits(layout.getSize()) % kBits != 0)
    unit.record(kMovedField, unit.locator.expansion(field.getLocation()));
}

void observeKernel(ParsedUnit& unit, const FunctionDecl& kernel) {
  // A template's uses show more.
  if (const FunctionTemplateDecl* pattern = kernel.getDescribedFunctionTemplate();
      pattern != nullptr && !pattern->specializations().empty())
    return;
  const std::optional<Place> place = unit.locator.expansion(kernel.getLocation());
  if (const std::int64_t bytes = staticSharedBytes(unit, kernel); bytes > kMostSharedBytes)
    unit.record(kStaticSharedBytes, place, bytes);
  if (const std::int64_t bytes = unit.shared<StackSizes>().of(&kernel); bytes > kMostStackBytes)
    unit.record(kStackBytes, place, bytes);
}

void observe(ParsedUnit& unit) {
  unit.onMatch<FunctionDecl>(functionDecl(isDefinition(), hasAttr(attr::CUDAGlobal)),
                             [&unit](const FunctionDecl& kernel) { observeKernel(unit, kernel); });
  const auto constant = [](auto... names) { return declRefExpr(to(enumConstantDecl(hasAnyName(names...)))); };
  unit.onMatch<CallExpr>(
      callExpr(argumentCountIs(3),
               hasArgument(1, constant("cudaFuncAttributeMaxDynamicSharedMemorySize",
                                       "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES"))),
      [&unit](const CallExpr& request) {
        if (!request.isInstantiationDependent())
          observeRequest(unit, request);
      });
  unit.onMatch<CallExpr>(
      callExpr(argumentCountIs(2), hasArgument(0, constant("cudaLimitStackSize", "CU_LIMIT_STACK_SIZE"))),
      [&unit](const CallExpr& request) {
        if (const std::int64_t bytes = mostBytes(unit, *request.getArg(1)); bytes > kMostStackBytes)
          unit.record(kStackBytes, unit.locator.expansion(request.getBeginLoc()), bytes);
      });
  unit.onEach<FieldDecl>([&unit](const FieldDecl& field) { observeField(unit, field); });
}

void rewrite(const Program& program, Changes& changes) {
  const bool allLarge =
      llvm::all_of(program.settings.targets, [](StringRef target) { return target.starts_with("gfx950"); });
  const std::int64_t most = allLarge ? kMostSharedBytesOnGfx950 : kMostSharedBytes;
  const std::string limit = "a block on AMD has at most " + std::to_string(most >> 10) + " KiB";
  for (const auto [topic, effect] :
       {std::pair(kSharedBytes, Effect::Answers), {kStaticSharedBytes, Effect::Build}}) {
    FindingKind tooMuch = kTooMuchShared;
    tooMuch.effect = effect;
    for (const auto& fact : program.evidence.all(topic)) {
      if (fact.value < 0)
        changes.report(kMayBeTooMuch, fact.place,
                       "this asks for more shared memory than the default, and " + limit);
      else if (fact.value > most && fact.value == program.evidence.at(topic, fact.place).back())
        changes.report(tooMuch, fact.place,
                       "this needs " + Twine(fact.value) + " bytes of shared memory, and " + limit);
    }
  }
  const std::int64_t stack = program.hasTarget("gfx9*") ? kMostStackBytes : kMostStackBytesIn32Lanes;
  for (const auto& fact : program.evidence.all(kStackBytes)) {
    if (fact.value > stack && fact.value == program.evidence.at(kStackBytes, fact.place).back())
      changes.report(kTooMuchStack, fact.place,
                     "this needs a stack of " + Twine(fact.value) +
                         " bytes, and a thread on AMD has at most " + Twine(stack));
  }
  for (const auto& fact : program.evidence.all(kMovedField))
    changes.report(kLayout, fact.place,
                   "HIP aligns this vector to 32 bytes and CUDA to 16, which changes the struct's layout");
}

} // namespace

constexpr Rule kHardwareLimitRule{observe, rewrite};

} // namespace hipshift
