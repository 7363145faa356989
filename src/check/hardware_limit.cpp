// What fits on NVIDIA's GPUs and not on AMD's: shared memory, grids, and vectors of four 8-byte numbers in a
// struct.

#include "rules/ast.h"
#include "rules/rule.h"

#include <clang/AST/RecordLayout.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At a kernel, or at a request for dynamic shared memory. The value is the bytes, or -1 if they are not
/// constant.
constexpr Topic<std::int64_t> kSharedBytes{"shared-bytes"};
constexpr Topic<> kHugeGrid{"huge-grid"};
constexpr Topic<> kMovedField{"moved-field"};

constexpr std::int64_t kMostSharedBytes = 64 << 10;
constexpr std::int64_t kMostSharedBytesOnGfx950 = 160 << 10;

constexpr FindingKind kTooMuchShared{"shared-memory", Severity::Error, "use smaller tiles"};
constexpr FindingKind kMayBeTooMuch{"shared-memory", Severity::Warning,
                                    "keep it within sharedMemPerBlock of the device's properties"};
constexpr FindingKind kGrid{"different-limit", Severity::Error,
                            "launch fewer blocks, and loop in the kernel"};
constexpr FindingKind kLayout{"different-type", Severity::Warning,
                              "put the vector first in the struct, if its bytes are stored or exchanged"};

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
  for (const Stmt* child : statement->children())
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

/// The first dimension, if it is a constant.
std::optional<std::int64_t> widthOf(const ParsedUnit& unit, const Expr& size) {
  Expr::EvalResult result;
  if (size.isValueDependent() || !size.EvaluateAsRValue(result, unit.context) || !result.Val.isStruct() ||
      !result.Val.getStructField(0).isInt())
    return std::nullopt;
  return result.Val.getStructField(0).getInt().getExtValue();
}

void observeGrid(ParsedUnit& unit, const CUDAKernelCallExpr& launch) {
  const CallExpr* configuration = launch.getConfig();
  if (configuration == nullptr || configuration->getNumArgs() < 2)
    return;
  constexpr std::int64_t kMostThreads = std::numeric_limits<std::uint32_t>::max();
  if (widthOf(unit, *configuration->getArg(0)).value_or(0) >
      kMostThreads / std::max<std::int64_t>(1, widthOf(unit, *configuration->getArg(1)).value_or(1)))
    unit.record(kHugeGrid, unit.locator.expansion(launch.getBeginLoc()));
}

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

void observe(ParsedUnit& unit) {
  unit.onMatch<FunctionDecl>(
      functionDecl(isDefinition(), hasAttr(attr::CUDAGlobal)), [&unit](const FunctionDecl& kernel) {
        llvm::DenseSet<const Decl*> seen;
        std::int64_t bytes = 0;
        addSharedVariables(kernel.getBody(), seen, bytes, unit.context);
        if (bytes > kMostSharedBytes)
          unit.record(kSharedBytes, unit.locator.expansion(kernel.getLocation()), bytes);
      });
  const auto dynamicSize =
      declRefExpr(to(enumConstantDecl(hasName("cudaFuncAttributeMaxDynamicSharedMemorySize"))));
  unit.onMatch<CallExpr>(callExpr(argumentCountIs(3), hasArgument(1, dynamicSize)),
                         [&unit](const CallExpr& request) {
                           if (!request.isInstantiationDependent())
                             unit.record(kSharedBytes, unit.locator.expansion(request.getBeginLoc()),
                                         measuresLibrary(unit, request.getArg(2))
                                             ? -1
                                             : constantOf(unit, *request.getArg(2)).value_or(-1));
                         });
  unit.onMatch<CUDAKernelCallExpr>(cudaKernelCallExpr(),
                                   [&unit](const CUDAKernelCallExpr& launch) { observeGrid(unit, launch); });
  unit.onMatch<FieldDecl>(fieldDecl(), [&unit](const FieldDecl& field) { observeField(unit, field); });
}

void rewrite(const Program& program, Changes& changes) {
  const bool allLarge =
      llvm::all_of(program.settings.targets, [](StringRef target) { return target.starts_with("gfx950"); });
  const std::int64_t most = allLarge ? kMostSharedBytesOnGfx950 : kMostSharedBytes;
  const std::string limit = "a block on AMD has at most " + std::to_string(most >> 10) + " KiB";
  for (const auto& fact : program.evidence.all(kSharedBytes)) {
    if (fact.value < 0)
      changes.report(kMayBeTooMuch, fact.place,
                     "this asks for more shared memory than the default, and " + limit);
    else if (fact.value > most && fact.value == program.evidence.at(kSharedBytes, fact.place).back())
      changes.report(kTooMuchShared, fact.place,
                     "this needs " + Twine(fact.value) + " bytes of shared memory, and " + limit);
  }
  for (const auto& fact : program.evidence.all(kHugeGrid))
    changes.report(kGrid, fact.place, "HIP cannot launch 2^32 threads or more along one axis");
  for (const auto& fact : program.evidence.all(kMovedField))
    changes.report(kLayout, fact.place,
                   "HIP aligns this vector to 32 bytes and CUDA to 16, which changes the struct's layout");
}

} // namespace

constexpr Rule kHardwareLimitRule{observe, rewrite};

} // namespace hipshift
