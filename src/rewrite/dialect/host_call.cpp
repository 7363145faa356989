// nvcc only warns when a `__host__ __device__` function calls a host function. Clang rejects the call if it
// makes device code of the function, as it does for each one that other files could call.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

#include <clang/AST/Attr.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kHostCall{"host-call"};

constexpr FindingKind kNotMended{
    "parse-error", Severity::Error,
    "keep the call under #ifndef __CUDA_ARCH__, or drop the function's __device__"};

bool isForHostOnly(ParsedUnit& unit, const FunctionDecl& function) {
  if (function.isConstexpr() || function.isImplicit() || function.isDefaulted() ||
      sideOf(function) != Side::Host)
    return false;
  // To nvcc, a definition has the side of an earlier declaration.
  for (const NamedDecl* other :
       function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName())) {
    if (const FunctionDecl* twin = other->getAsFunction();
        twin != nullptr && sideOf(*twin) != Side::Host &&
        unit.context.hasSameFunctionTypeIgnoringExceptionSpec(twin->getType(), function.getType()))
      return false;
  }
  if (!function.hasAttr<CUDADeviceAttr>())
    return function.getBuiltinID() == 0;
  // The parse lets both sides call the standard library. HIP gives the device its mathematics, and little
  // else.
  const StringRef header = unit.sources.getFilename(unit.sources.getExpansionLoc(function.getLocation()));
  return !unit.locator.inProject(function.getLocation()) && !unit.isToolkits(function) &&
         !nameOf(function).starts_with("_") && Catalog::builtIn().find(nameOf(function)) == nullptr &&
         Catalog::builtIn().hipForm(nameOf(function)) == HipForm::None &&
         !llvm::is_contained({"complex", "cmath", "new"}, llvm::sys::path::filename(header));
}

/// Whether the device cannot destroy such a value.
bool hasHostDestructor(ParsedUnit& unit, QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return record != nullptr && record->hasDefinition() && record->getDestructor() != nullptr &&
         !record->hasTrivialDestructor() && isForHostOnly(unit, *record->getDestructor());
}

class Walk {
public:
  explicit Walk(ParsedUnit& unit) : unit_(unit) {}

  void enter(const FunctionDecl* function) {
    const FunctionDecl* definition = function != nullptr ? function->getDefinition() : nullptr;
    if (definition != nullptr && sideOf(*definition) == Side::Both && entered_.insert(definition).second)
      visit(definition->getBody());
  }

private:
  void visit(const Stmt* body) {
    for (std::vector pending{body}; !pending.empty();) {
      const Stmt* node = pending.back();
      pending.pop_back();
      if (node == nullptr || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, LambdaExpr>(node))
        continue;
      const auto* call = dyn_cast<CallExpr>(node);
      const FunctionDecl* callee = call != nullptr ? call->getDirectCallee() : nullptr;
      if (callee != nullptr && isForHostOnly(unit_, *callee)) {
        propose(*call);
        continue;
      }
      if (const auto* made = dyn_cast<CXXConstructExpr>(node);
          made != nullptr && isForHostOnly(unit_, *made->getConstructor())) {
        unit_.record(kHostCall, unit_.locator.expansion(made->getLocation()), {.isPossible = false});
        continue;
      }
      enter(callee);
      llvm::append_range(pending, node->children());
    }
  }

  void propose(const CallExpr& call) {
    Proposal proposal(unit_, call.getBeginLoc());
    proposal.wrap(call, "HIPSHIFT_HOST_CALL(", ")");
    proposal.need("host_call.h");
    // A lambda cannot stand in the shim's `decltype`.
    if (!match(findAll(lambdaExpr()), call, unit_.context).empty() ||
        (call.isPRValue() && hasHostDestructor(unit_, call.getType())))
      proposal.giveUp();
    proposal.record(kHostCall);
  }

  ParsedUnit& unit_;
  llvm::DenseSet<const FunctionDecl*> entered_;
};

void observe(ParsedUnit& unit) {
  if (!unit.showsDeviceCode())
    return;
  unit.onMatch<FunctionDecl>(functionDecl(isDefinition(), hasAttr(attr::CUDADevice)),
                             [&unit, walk = std::make_shared<Walk>(unit)](const FunctionDecl& function) {
                               if (!function.isTemplated() && !function.isInvalidDecl() &&
                                   !isDiscardableGVALinkage(unit.context.GetGVALinkageForFunction(&function)))
                                 walk->enter(&function);
                             });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kHostCall, kNotMended, "HIP's compiler rejects this call of a host function",
                 changes);
}

} // namespace

constexpr Rule kHostCallRule{observe, rewrite};

} // namespace hipshift
