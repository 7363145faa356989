// Many enumerators have other numbers in ROCm: `CUBLAS_OP_N` is 0, and `HIPBLAS_OP_N` 111. A number that is
// cast to such an enumeration becomes the enumerator; any other mixing of the two is reported.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// Proposals at a cast of a constant.
constexpr Topic<Proposed> kCastConstant{"enum-cast-constant"};
/// Where an enumeration's number matters, with its name.
constexpr Topic<StringRef> kAsNumber{"enum-as-number"};

constexpr FindingKind kNumber{"enum-number", Severity::Error, "use the enumerators by name"};

const ApiName* entryOf(const EnumConstantDecl* enumerator) {
  return Catalog::builtIn().find(enumerator->getName());
}

bool isRenumbered(const EnumConstantDecl* enumerator) {
  return entryOf(enumerator) != nullptr && entryOf(enumerator)->isRenumbered;
}

const EnumDecl* asRenumbered(const ParsedUnit& unit, QualType type) {
  const auto* enumeration = type.isNull() ? nullptr : dyn_cast_or_null<EnumDecl>(type->getAsTagDecl());
  return enumeration != nullptr && unit.isToolkits(*enumeration) &&
                 llvm::any_of(enumeration->enumerators(), isRenumbered)
             ? enumeration
             : nullptr;
}

const EnumConstantDecl* withValue(const EnumDecl& enumeration, std::int64_t value) {
  const auto found = llvm::find_if(enumeration.enumerators(),
                                   [&](const EnumConstantDecl* each) { return each->getInitVal() == value; });
  return found == enumeration.enumerator_end() ? nullptr : *found;
}

bool keepsNumber(const EnumDecl& enumeration, std::int64_t value) {
  const EnumConstantDecl* enumerator = withValue(enumeration, value);
  return enumerator == nullptr || !isRenumbered(enumerator);
}

/// Errors are passed around as numbers all the time, and come back as what they were.
bool isStatus(const EnumDecl& enumeration) {
  const EnumConstantDecl* zero = withValue(enumeration, 0);
  return zero != nullptr && zero->getName().ends_with_insensitive("success");
}

bool mentionsEnumeration(const Expr& expression, const EnumDecl& enumeration, ASTContext& context) {
  // In C, an enumerator is an int.
  const auto mention =
      expr(anyOf(hasType(hasCanonicalType(hasDeclaration(equalsNode(&enumeration)))),
                 declRefExpr(to(enumConstantDecl(hasDeclContext(equalsNode(&enumeration)))))));
  return !match(findAll(mention), expression, context).empty();
}

/// In a file that is HIP, a number is ROCm's, unless it is cast to a type that still has CUDA's name.
bool meansRocmsNumber(const ParsedUnit& unit, const Expr& where) {
  const auto* cast = dyn_cast<ExplicitCastExpr>(&where);
  return unit.isHip(where.getExprLoc()) &&
         (cast == nullptr || Catalog::builtIn().find(cast->getTypeAsWritten().getAsString()) == nullptr);
}

void report(ParsedUnit& unit, const Expr& where, const EnumDecl& enumeration) {
  if (!meansRocmsNumber(unit, where))
    unit.record(kAsNumber, unit.locator.expansion(where.getExprLoc()), enumeration.getName());
}

void observeCast(ParsedUnit& unit, const ExplicitCastExpr& cast) {
  const EnumDecl* enumeration = asRenumbered(unit, cast.getType());
  const Expr& number = *cast.getSubExprAsWritten();
  // Clang writes a template's argument as a cast of its number, all at one place.
  if (enumeration == nullptr || cast.getBeginLoc() == cast.getEndLoc() || meansRocmsNumber(unit, cast) ||
      number.isValueDependent() || !number.getType()->isIntegerType() ||
      mentionsEnumeration(number, *enumeration, unit.context))
    return;
  const std::optional<std::int64_t> value = constantOf(unit, number);
  if (!value && !isStatus(*enumeration))
    report(unit, cast, *enumeration);
  if (!value || keepsNumber(*enumeration, *value))
    return;
  const ApiName& name = *entryOf(withValue(*enumeration, *value));
  Proposal proposal(unit, cast.getBeginLoc());
  proposal.replace(number.getSourceRange(), unit.settings.roc && name.library->hasRoc ? name.roc : name.hip);
  // A macro or a constant may stand for another number in another build.
  if (!isa<IntegerLiteral, UnaryOperator>(number.IgnoreParens()) || number.getEndLoc().isMacroID())
    proposal.giveUp();
  proposal.record(kCastConstant);
}

void observeConversion(ParsedUnit& unit, const CastExpr& conversion) {
  const EnumDecl* enumeration = asRenumbered(unit, conversion.getSubExpr()->getType());
  if (enumeration == nullptr)
    return;
  if (conversion.getCastKind() == CK_IntegralToBoolean && !keepsNumber(*enumeration, 0))
    report(unit, conversion, *enumeration);
  const Stmt* user = &conversion;
  do {
    const DynTypedNodeList parents = unit.parentsOf(*user);
    user = parents.empty() ? nullptr : parents[0].get<Stmt>();
  } while (isa_and_nonnull<CastExpr, ParenExpr>(user));

  const auto* operation = dyn_cast_or_null<BinaryOperator>(user);
  if (operation != nullptr && operation->isEqualityOp()) {
    for (const Expr* side : {operation->getLHS(), operation->getRHS()}) {
      const std::optional<std::int64_t> value =
          mentionsEnumeration(*side, *enumeration, unit.context) ? std::nullopt : constantOf(unit, *side);
      if (value && !keepsNumber(*enumeration, *value))
        report(unit, *operation, *enumeration);
    }
  } else if ((operation != nullptr && !isStatus(*enumeration) &&
              (operation->isAdditiveOp() || operation->isMultiplicativeOp() ||
               operation->isRelationalOp()))) {
    report(unit, *cast<Expr>(user), *enumeration);
  }
}

void observe(ParsedUnit& unit) {
  unit.onEach<ArraySubscriptExpr>([&unit](const ArraySubscriptExpr& element) {
    if (const EnumDecl* enumeration = asRenumbered(unit, element.getIdx()->IgnoreParenCasts()->getType()))
      report(unit, element, *enumeration);
  });
  unit.onEach<ExplicitCastExpr>([&unit](const ExplicitCastExpr& cast) { observeCast(unit, cast); });
  unit.onEach<CastExpr>([&unit](const CastExpr& cast) {
    if (cast.getCastKind() == CK_IntegralCast || cast.getCastKind() == CK_IntegralToBoolean)
      observeConversion(unit, cast);
  });
  const auto observeZero = [&unit](const Expr& value) {
    const EnumDecl* enumeration = asRenumbered(unit, value.getType());
    if (enumeration != nullptr && value.children().empty() && !keepsNumber(*enumeration, 0))
      report(unit, value, *enumeration);
  };
  unit.onEach<InitListExpr>(observeZero);
  unit.onEach<CXXScalarValueInitExpr>(observeZero);
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kCastConstant, kNumber, "this number stands for another enumerator in ROCm",
                 changes);
  for (const auto& fact : program.evidence.all(kAsNumber))
    changes.report(kNumber, fact.place,
                   "'" + fact.value + "' is used as a number, and ROCm numbers its values differently");
}

} // namespace

constexpr Rule kEnumNumberRule{observe, rewrite};

} // namespace hipshift
