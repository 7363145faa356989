// HIP's cooperative groups lack collectives and members, and its coalesced groups span a wavefront. A project
// that uses any such part gets the shim's groups throughout, since the two kinds do not mix.

#include "rules/ast.h"
#include "rules/rule.h"

#include <clang/AST/Attr.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// catalog/data/groups.inc marks the functions that are not.
bool isBeyondHips(const ParsedUnit& unit, const NamedDecl& declaration) {
  const FunctionDecl* function = declaration.getUnderlyingDecl()->getAsFunction();
  const Library* library = function != nullptr ? unit.libraryAround(function->getDeclContext()) : nullptr;
  return library != nullptr && library->name == "groups" && !function->isImplicit() &&
         !function->hasAttr<AnnotateAttr>();
}

/// The names that only the shim's groups have, for calls in templates that nothing instantiates.
void addNamesBeyondHips(const ParsedUnit& unit, const DeclContext& scope, llvm::StringMap<bool>& names) {
  for (const Decl* member : scope.decls()) {
    const auto* pattern = dyn_cast<ClassTemplateDecl>(member);
    if (const auto* record =
            pattern != nullptr ? pattern->getTemplatedDecl() : dyn_cast<CXXRecordDecl>(member))
      addNamesBeyondHips(unit, *record, names);
    else if (const FunctionDecl* function = member->getAsFunction())
      names.try_emplace(nameOf(*function), true).first->second &= isBeyondHips(unit, *function);
  }
}

void observe(ParsedUnit& unit) {
  const auto* space = unit.context.getTranslationUnitDecl()
                          ->lookup(&unit.context.Idents.get("cooperative_groups"))
                          .find_first<NamespaceDecl>();
  if (space == nullptr)
    return;
  const auto recordIf = [&unit](bool isNeeded, SourceLocation location) {
    if (isNeeded)
      unit.record(topic::kNeedsOwnGroups, unit.locator.expansion(location));
  };
  unit.onMatch<CallExpr>(callExpr(callee(functionDecl())), [&unit, recordIf](const CallExpr& call) {
    recordIf(isBeyondHips(unit, *call.getDirectCallee()), call.getExprLoc());
  });
  unit.onEach<UnresolvedLookupExpr>([&unit, recordIf](const UnresolvedLookupExpr& name) {
    const auto isBeyond = [&](const NamedDecl* each) { return isBeyondHips(unit, *each); };
    recordIf(name.getNumDecls() != 0 && llvm::all_of(name.decls(), isBeyond), name.getNameLoc());
  });
  const auto names = std::make_shared<llvm::StringMap<bool>>();
  addNamesBeyondHips(unit, *space->getFirstDecl(), *names);
  unit.onEach<CXXDependentScopeMemberExpr>([names, recordIf](const CXXDependentScopeMemberExpr& member) {
    recordIf(names->lookup(member.getMember().getAsString()), member.getMemberLoc());
  });
}

void rewrite(const Program& program, Changes& changes) {
  if (!program.decisions.usesOwnGroups)
    return;
  const ApiName& space = *program.catalog.find("cooperative_groups");
  program.project.words.forEach({space.cuda}, [&](TokenRef word) {
    if (program.owners.of(word).owner != Owner::Toolkit)
      return;
    changes.groups.push_back({{insertingBefore(word, "hipshift::")}, {tallyOf(space, word.place())}});
    changes.needs.push_back({"groups.h", word.place()});
  });
}

} // namespace

constexpr Rule kCooperativeGroupsRule{observe, rewrite};

} // namespace hipshift
