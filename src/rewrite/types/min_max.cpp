// HIP's global `min` and `max` take only `int` on the host, and go through `double` for mixed types on the
// device. A call that either would change goes to the shim's, which have CUDA's overloads.

#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

enum class Callee : std::uint8_t {
  Another,
  SameInHip,
  /// The same on the device, as the device's pass saw it. The host's pass may call another.
  SameInThisPass,
  SameOnTheDevice,
  Different,
};

/// At the name in a call.
constexpr Topic<Callee> kMinMax{"min-max"};
/// At the name in a call whose first argument does not tell the callee: CUDA's for a number, and else not.
constexpr Topic<> kNotToldByArgument{"min-max-not-told-by-argument"};
/// At the use of a macro of the build's or of a library's, which gives a name that would have to be edited.
constexpr Topic<> kSpelledElsewhere{"min-max-spelled-elsewhere"};
/// At a function of the project's, with its name.
constexpr Topic<StringRef> kOwnFunction{"own-min-max"};
/// At the name in a call in a template, which code that Clang does not see may instantiate.
constexpr Topic<> kOpenTemplate{"min-max-in-open-template"};

constexpr FindingKind kShared{"different-meaning", Severity::Error,
                              "call std::min or std::max with the type that CUDA's result has"};

/// Whether the body only returns one parameter or the other, by a comparison of the two.
bool isPlainChoice(const FunctionDecl& function) {
  const auto parameter = ignoringParenImpCasts(declRefExpr(to(parmVarDecl())));
  const auto choice =
      conditionalOperator(hasCondition(ignoringParenImpCasts(binaryOperation(
                              hasAnyOperatorName("<", ">", "<=", ">="), hasOperands(parameter, parameter)))),
                          hasTrueExpression(parameter), hasFalseExpression(parameter));
  const auto body =
      compoundStmt(statementCountIs(1), has(returnStmt(has(expr(ignoringParenImpCasts(choice))))));
  return function.getBody() != nullptr && !match(body, *function.getBody(), function.getASTContext()).empty();
}

/// The program's template loses to each of CUDA's plain functions, and HIP lacks most of them.
bool hasUnusualTemplate(ParsedUnit& unit, const FunctionDecl& function) {
  return llvm::any_of(
      unit.context.getTranslationUnitDecl()->lookup(function.getDeclName()), [&](const NamedDecl* each) {
        return isa<FunctionTemplateDecl>(each) && unit.locator.inProject(each->getLocation()) &&
               !isPlainChoice(*each->getAsFunction());
      });
}

Callee classify(ParsedUnit& unit, const CallExpr& call) {
  const FunctionDecl& function = *call.getDirectCallee();
  if (!unit.isToolkitsOwn(function) || function.getNumParams() != 2)
    return Callee::Another;
  if (unit.lacksOwnHeader && !unit.isHip(call.getExprLoc()))
    return Callee::Different;
  const auto written = [&](unsigned index) { return call.getArg(index)->IgnoreParenImpCasts()->getType(); };
  if (function.getReturnType()->isSpecificBuiltinType(BuiltinType::Int))
    return Callee::SameInHip;
  if (function.getReturnType()->isIntegerType() && hasUnusualTemplate(unit, function))
    return Callee::Different;
  return ASTContext::hasSameUnqualifiedType(written(0), written(1)) ? Callee::SameOnTheDevice
                                                                    : Callee::Different;
}

void observeCall(ParsedUnit& unit, const CallExpr& call) {
  const auto* name = dyn_cast<DeclRefExpr>(call.getCallee()->IgnoreParenImpCasts());
  if (name == nullptr)
    return;
  Callee callee = classify(unit, call);
  // A macro's body is on whichever side its use is.
  if (callee == Callee::SameOnTheDevice && sideAround(unit, call) == Side::Device)
    callee = Callee::SameInHip;
  else if (callee == Callee::SameOnTheDevice && unit.parse.pass == Pass::Device)
    callee = Callee::SameInThisPass;
  const std::optional<Place> spelled = unit.locator.spelling(name->getLocation());
  unit.record(kMinMax, spelled, callee);
  if (!spelled && callee > Callee::SameInHip)
    unit.record(kSpelledElsewhere, unit.locator.expansion(name->getLocation()));
  const QualType first = call.getArg(0)->IgnoreUnlessSpelledInSource()->getType();
  const bool isNumber = first->isBuiltinType() && first->isArithmeticType();
  if (isNumber ? callee == Callee::Another : callee > Callee::SameInThisPass)
    unit.record(kNotToldByArgument, spelled);
}

void observe(ParsedUnit& unit) {
  unit.onMatch<CallExpr>(callExpr(callee(functionDecl(hasAnyName("min", "max"))), argumentCountIs(2)),
                         [&unit](const CallExpr& call) { observeCall(unit, call); });
  unit.onMatch<FunctionDecl>(functionDecl(hasAnyName("min", "max"), hasParameter(0, anything())),
                             [&unit](const FunctionDecl& function) {
                               unit.record(kOwnFunction, unit.locator.expansion(function.getLocation()),
                                           nameOf(function));
                             });
  if (unit.unit.isHeader || unit.includesLibraryOfTemplates()) {
    unit.onMatch<UnresolvedLookupExpr>(
        unresolvedLookupExpr(hasAnyDeclaration(functionDecl(hasAnyName("::min", "::max")))),
        [&unit](const UnresolvedLookupExpr& name) {
          unit.record(kOpenTemplate, unit.locator.spelling(name.getNameLoc()));
        });
  }
}

/// What else than the toolkit's an unqualified call may reach, in the units that a file is part of.
struct Rivals {
  bool hasOwn = false;
  bool hasStandard = false;
};

Rivals findRivals(const Program& program, FileId file, StringRef name) {
  Rivals rivals;
  for (const OwnDeclaration& own : program.owners.declarations(name, file)) {
    const std::optional<TokenRef> token = program.tokenAt(own.place);
    rivals.hasOwn |= !own.parsed && token && token->after().is("(");
  }
  for (const auto& [place, own] : program.evidence.all(kOwnFunction))
    rivals.hasOwn |= own == name && program.project.related(file, place.file);
  for (const ProjectFile& other : program.project.files) {
    for (const TokenIndex index : other.source.usings) {
      const TokenRef keyword{&other.source.code, index};
      const bool usesAll = keyword.after().is("namespace") && keyword.after(2).is("std", "thrust", "cub");
      const bool usesOne = keyword.after(2).is("::") && keyword.after(3).is(name);
      if ((usesAll || usesOne) && program.project.related(file, other.id()))
        (usesAll && keyword.after(2).is("std") ? rivals.hasStandard : rivals.hasOwn) = true;
    }
  }
  return rivals;
}

bool isUnqualifiedCall(const Program& program, TokenRef word) {
  const bool isDeclared = word.before().isWord() && !isStatementKeyword(word.before());
  return word.after().is("(") && !word.before().is(".", "->", "::") && !isDeclared &&
         word.tokens().arguments(word.index + 1).size() == 2 && !isMacro(program, word) &&
         llvm::all_of(program.project.files[word.place().file].units,
                      [&](UnitId unit) { return program.project.units[unit].flags.cuda; });
}

void qualify(const Program& program, TokenRef word, StringRef space, Changes& changes) {
  changes.groups.push_back(
      {{insertingBefore(word, space)}, {tallyOf(*program.catalog.find(word->text), word.place())}});
  changes.needs.push_back({"min_max.h", word.place()});
}

/// For a call that is CUDA's in only some of its uses. A number's wrapper brings the shim's overloads along.
void chooseByArgument(const Program& program, TokenRef word, Changes& changes) {
  if (!program.evidence.at(kNotToldByArgument, word.place()).empty() || !isUnqualifiedCall(program, word)) {
    changes.report(kShared, word.place(),
                   "this is CUDA's '" + word->text +
                       "' in only some of its uses, and HIP's gives another result for those");
    return;
  }
  const TokenRange first = word.tokens().arguments(word.index + 1).front();
  changes.groups.push_back({{insertingBefore({word.passage, first.begin}, "hipshift::if_number("),
                             insertingBefore({word.passage, first.end}, ")")},
                            {tallyOf(*program.catalog.find(word->text), word.place())}});
  changes.needs.push_back({"min_max.h", word.place()});
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& use : program.evidence.all(kSpelledElsewhere))
    changes.report(kShared, use.place,
                   "this macro calls CUDA's 'min' or 'max', and HIP's gives another result here");
  std::map<std::pair<FileId, StringRef>, Rivals> known;
  program.project.words.forEach({"min", "max"}, [&](TokenRef word) {
    if (word.before(2).is("hipshift", "or_std"))
      return;
    const auto seen = program.evidence.at(kMinMax, word.place());
    if (!seen.empty() && seen.back() > Callee::SameInHip) {
      if (seen.front() != Callee::Another)
        qualify(program, word, "hipshift::", changes);
      else if (seen.back() != Callee::SameInThisPass)
        chooseByArgument(program, word, changes);
      return;
    }
    // The shim has all of CUDA's overloads, so it is right for every type unless the call has a rival.
    const FileId file = word.place().file;
    const bool isInDoubt =
        seen.empty() ? program.isInDoubt(word) || !program.evidence.at(kOpenTemplate, word.place()).empty()
                     : word.passage->isMacroBody() && program.isInDoubt(word);
    const bool isSwitchedOff = seen.empty() && word.passage->directive == nullptr &&
                               program.coverage.at(word.place()) != Sight::Resolved &&
                               program.deviceCode.sideAt(word.place()) != Side::Device;
    if (program.project.files[file].isHip || !(isInDoubt || isSwitchedOff) ||
        !isUnqualifiedCall(program, word))
      return;
    const auto [rivals, isNew] = known.try_emplace({file, word->text});
    if (isNew)
      rivals->second = findRivals(program, file, word->text);
    if (!rivals->second.hasOwn && (isInDoubt || !rivals->second.hasStandard))
      qualify(program, word, rivals->second.hasStandard ? "hipshift::or_std::" : "hipshift::", changes);
    else if (isInDoubt)
      changes.report(kNotChecked, word.place(),
                     "the types of this call are not known, and HIP's '" + word->text +
                         "' gives other results than CUDA's for some");
  });
}

} // namespace

constexpr Rule kMinMaxRule{observe, rewrite};

} // namespace hipshift
