// HIP's global `min` and `max` take only `int` on the host, and go through `double` for mixed types on the
// device. A call that either would change goes to the shim's, which have CUDA's overloads.

#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At the name in a call. The number is a `Callee`.
constexpr llvm::StringLiteral kMinMax("min-max");

enum class Callee : std::uint8_t { Another, SameInHip, SameOnTheDevice, Different };

constexpr FindingKind kShared{"different-meaning", Severity::Error,
                              "call std::min or std::max with the type that CUDA's result has"};

Callee classify(const ParsedUnit& unit, const CallExpr& call) {
  const FunctionDecl& function = *call.getDirectCallee();
  if (!unit.isToolkits(function) || function.getNumParams() != 2)
    return Callee::Another;
  const auto written = [&](unsigned index) { return call.getArg(index)->IgnoreParenImpCasts()->getType(); };
  if (function.getReturnType()->isSpecificBuiltinType(BuiltinType::Int))
    return Callee::SameInHip;
  return ASTContext::hasSameUnqualifiedType(written(0), written(1)) ? Callee::SameOnTheDevice
                                                                    : Callee::Different;
}

void observe(ParsedUnit& unit) {
  unit.onMatch<CallExpr>(callExpr(callee(functionDecl(hasAnyName("min", "max"))), argumentCountIs(2)),
                         [&unit](const CallExpr& call) {
                           const auto* name = dyn_cast<DeclRefExpr>(call.getCallee()->IgnoreParenImpCasts());
                           if (name == nullptr)
                             return;
                           Callee callee = classify(unit, call);
                           // A macro's body is on whichever side its use is.
                           if (callee == Callee::SameOnTheDevice && sideAround(unit, call) == Side::Device)
                             callee = Callee::SameInHip;
                           unit.record(kMinMax, unit.locator.spelling(name->getLocation()),
                                       static_cast<int>(callee));
                         });
}

/// For a call that Clang never resolved: the project has no `min` or `max` of its own that it could be.
bool mayBeToolkits(const Program& program, TokenRef word) {
  const FileId file = word.place().file;
  const auto isCuda = [&](UnitId unit) { return program.project.units[unit].flags.cuda; };
  const auto usesStd = [&](const ProjectFile& other) {
    return mentionsInUsing(other.source, "std") && program.project.related(file, other.id());
  };
  return word.passage->directive == nullptr && word.after().is("(") && !word.before().is("::") &&
         word.tokens().arguments(word.index + 1).size() == 2 &&
         program.owners.declarations(word->text, file).empty() && program.macros.definitions(word).empty() &&
         program.owners.of(word).owner == Owner::Toolkit &&
         llvm::all_of(program.project.files[file].units, isCuda) &&
         program.deviceCode.sideAt(word.place()) != Side::Device &&
         llvm::none_of(program.project.files, usesStd);
}

void rewrite(const Program& program, Changes& changes) {
  program.project.forEachWord([&](TokenRef word) {
    if (!word->is("min", "max") || word.before(2).is("hipshift"))
      return;
    const ArrayRef<Fact> seen = program.evidence.at(kMinMax, word.place());
    if (seen.empty() ? !mayBeToolkits(program, word)
                     : static_cast<Callee>(seen.back().number) <= Callee::SameInHip)
      return;
    if (!seen.empty() && static_cast<Callee>(seen.front().number) == Callee::Another) {
      changes.report(kShared, word.place(),
                     "this is CUDA's '" + word->text +
                         "' in only some of its uses, and HIP's gives another result for those");
      return;
    }
    changes.groups.push_back(
        {{insertingBefore(word, "hipshift::")}, {tallyOf(*program.catalog.find(word->text), word.place())}});
    changes.needs.push_back({"min_max.h", word.place()});
  });
}

} // namespace

constexpr Rule kMinMaxRule{observe, rewrite};

} // namespace hipshift
