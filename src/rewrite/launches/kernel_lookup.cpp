// nvcc finds a kernel through its arguments' namespaces. Clang does not, with chevrons or without, so such a
// launch gets the kernel's namespace written out.

#include "rules/ast.h"
#include "rules/rule.h"

#include <clang/Sema/Lookup.h>

#include <set>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At a launch's unqualified kernel, with the qualifier that it needs, which may be none.
constexpr Topic<StringRef> kQualifier{"kernel-qualifier"};
/// At a launch's kernel, where no one qualifier is sure to select what nvcc does.
constexpr Topic<> kUndecided{"kernel-undecided"};

constexpr FindingKind kLookup{"kernel-lookup", Severity::Error,
                              "write the kernel's namespace before its name"};

std::string qualifierOf(const Decl& kernel) {
  std::string qualifier;
  for (const DeclContext* context = kernel.getDeclContext(); context != nullptr;
       context = context->getParent()) {
    if (const auto* space = dyn_cast<NamespaceDecl>(context);
        space != nullptr && !space->isAnonymousNamespace())
      qualifier.insert(0, (space->getName() + "::").str());
  }
  return qualifier;
}

/// Whether the arguments' namespaces have a better overload than the one that Clang chose.
bool argumentsFindAnother(ParsedUnit& unit, const CUDAKernelCallExpr& call, const DeclRefExpr& callee) {
  llvm::SmallVector<Expr*> arguments;
  for (const Expr* argument : call.arguments())
    arguments.push_back(
        const_cast<Expr*>(argument->IgnoreUnlessSpelledInSource())); // NOLINT: Sema only reads it
  ADLResult others;
  unit.sema.ArgumentDependentLookup(callee.getDecl()->getDeclName(), callee.getLocation(), arguments, others);
  const DeclContext* chosen = callee.getDecl()->getDeclContext()->getEnclosingNamespaceContext();
  return llvm::any_of(others, [&](const NamedDecl* other) {
    return other->getAsFunction()->hasAttr<CUDAGlobalAttr>() &&
           !other->getDeclContext()->getEnclosingNamespaceContext()->Equals(chosen);
  });
}

void recordLaunch(ParsedUnit& unit, const CUDAKernelCallExpr& call) {
  const Expr* callee = call.getCallee()->IgnoreImpCasts();
  const auto* lookup = dyn_cast<UnresolvedLookupExpr>(callee);
  const auto* reference = dyn_cast<DeclRefExpr>(callee);
  if (lookup == nullptr && reference == nullptr)
    return;
  const SourceLocation name = lookup != nullptr ? lookup->getNameLoc() : reference->getLocation();
  const bool foundElsewhere = unit.expanded.kernelsFoundElsewhere.contains(name);
  const std::optional<Place> spelled = unit.locator.spelling(name);
  const auto recordQualifier = [&](const Decl& kernel) {
    if (spelled || !foundElsewhere)
      unit.record(kQualifier, spelled, foundElsewhere ? qualifierOf(kernel) : "");
    else
      unit.record(kUndecided, unit.locator.expansion(name));
  };
  if (lookup != nullptr) {
    if (lookup->getNumDecls() == 1 || (!foundElsewhere && lookup->getNumDecls() != 0))
      recordQualifier(**lookup->decls_begin());
  } else {
    recordQualifier(*reference->getDecl());
    if (!foundElsewhere && !reference->hasQualifier() && isa<FunctionDecl>(reference->getDecl()) &&
        !call.isInstantiationDependent() && argumentsFindAnother(unit, call, *reference))
      unit.record(kUndecided, unit.locator.expansion(name));
  }
}

void observe(ParsedUnit& unit) {
  unit.onEach<CUDAKernelCallExpr>([&unit](const CUDAKernelCallExpr& call) { recordLaunch(unit, call); });
}

void reportUndecided(Place kernel, Changes& changes) {
  changes.report(kLookup, kernel,
                 "nvcc also looks for this kernel in its arguments' namespaces, and HIP's compiler does not");
}

void qualify(Place kernel, const std::set<std::string>& qualifiers, Changes& changes) {
  if (qualifiers.size() > 1)
    reportUndecided(kernel, changes);
  else if (!qualifiers.empty() && !qualifiers.begin()->empty())
    changes.groups.push_back({{{kernel.file, kernel.offset, kernel.offset, *qualifiers.begin()}}});
}

void rewrite(const Program& program, Changes& changes) {
  std::map<Place, std::set<std::string>> seen;
  for (const auto& fact : program.evidence.all(kQualifier))
    seen[fact.place].insert(fact.value.str());
  for (const auto& [kernel, qualifiers] : seen)
    qualify(kernel, qualifiers, changes);
  for (const auto& fact : program.evidence.all(kUndecided))
    reportUndecided(fact.place, changes);
}

} // namespace

constexpr Rule kKernelLookupRule{observe, rewrite, nullptr, /*suitsNvcc=*/true};

} // namespace hipshift
