// HIP declares functions and operators that CUDA leaves to the program, such as `atomicMax` on floats and `*`
// on two vectors. The program's own are marked so that they stay, and win: they may well mean something else.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At the name in a declaration that Clang saw. The value says whether HIP has one like it.
constexpr Topic<bool> kRival{"own-overload"};
/// Proposals at an operator whose scalar operand is converted.
constexpr Topic<Proposed> kScalarOperand{"scalar-operand"};

constexpr llvm::StringLiteral kMark("HIPSHIFT_PREFERRED");

constexpr FindingKind kHipsWins{"different-meaning", Severity::Error,
                                "call a named function, or give the operands the operator's exact types"};

/// HIP has these as plain functions for two operands of one vector type. Its others are templates, and lose.
bool hipHasExactly(StringRef symbol) {
  return Token{.text = symbol}.is("*", "/",
                                  "+=", "-=", "*=", "/=", "%=", "^=", "|=", "&=", "<<=", ">>=", "++", "--");
}

bool isPlainType(QualType type) {
  const QualType innermost =
      type.getNonReferenceType()->getPointeeOrArrayElementType()->getCanonicalTypeUnqualified();
  const TagDecl* tag = innermost->getAsTagDecl();
  return innermost->isBuiltinType() || (tag != nullptr && nameOf(*tag).starts_with("__"));
}

bool hasRivalInHip(const ParsedUnit& unit, const FunctionDecl& function) {
  if (function.getNumParams() == 0 || isa<CXXMethodDecl>(function) ||
      function.getTemplatedKind() != FunctionDecl::TK_NonTemplate || function.isTemplated())
    return false;
  if (!function.isOverloadedOperator()) {
    const bool onHostToo = nameOf(function) == "min" || nameOf(function) == "max";
    return function.getDeclContext()->getRedeclContext()->isTranslationUnit() && function.isDefined() &&
           (onHostToo || sideOf(function) != Side::Host) &&
           llvm::all_of(function.parameters(),
                        [](const ParmVarDecl* each) { return isPlainType(each->getType()); });
  }
  const RecordDecl* vector = asVectorType(unit, function.getParamDecl(0)->getType());
  const bool counts =
      function.getOverloadedOperator() == OO_PlusPlus || function.getOverloadedOperator() == OO_MinusMinus;
  return vector != nullptr && hipHasExactly(getOperatorSpelling(function.getOverloadedOperator())) &&
         (counts || (function.getNumParams() == 2 &&
                     asVectorType(unit, function.getParamDecl(1)->getType()) == vector));
}

/// HIP's operator takes any scalar as it is, and so wins over one of the program's that has to convert it.
void observeOperatorCall(ParsedUnit& unit, const CXXOperatorCallExpr& call) {
  const FunctionDecl* function = call.getDirectCallee();
  if (function == nullptr || isa<CXXMethodDecl>(function) || call.getNumArgs() != 2 ||
      unit.isToolkits(*function))
    return;
  const RecordDecl* left = asVectorType(unit, call.getArg(0)->getType());
  const RecordDecl* right = asVectorType(unit, call.getArg(1)->getType());
  if (left == nullptr && right == nullptr)
    return;
  Proposal proposal(unit, call.getOperatorLoc());
  const unsigned position = left == nullptr ? 0 : 1;
  const QualType wanted = function->getParamDecl(position)
                              ->getType()
                              .getNonReferenceType()
                              .getCanonicalType()
                              .getUnqualifiedType();
  const Expr& operand = *call.getArg(position)->IgnoreImplicit();
  if (function->isTemplateInstantiation()) {
    const bool isGeneric = function->getPrimaryTemplate() != nullptr && left == right;
    if (isGeneric)
      proposal.giveUp();
  } else if (wanted->isArithmeticType() && !ASTContext::hasSameUnqualifiedType(operand.getType(), wanted) &&
             !isSameAsHipsOperator(unit, *function)) {
    proposal.cast(operand, wanted.getAsString());
  }
  proposal.record(kScalarOperand);
}

void observe(ParsedUnit& unit) {
  unit.onMatch<FunctionDecl>(functionDecl(unless(isImplicit())), [&unit](const FunctionDecl& function) {
    if (function.isOverloadedOperator() || Catalog::builtIn().hipForm(nameOf(function)) == HipForm::Function)
      unit.record(kRival, unit.locator.spelling(function.getLocation()), hasRivalInHip(unit, function));
  });
  unit.onMatch<CXXOperatorCallExpr>(
      cxxOperatorCallExpr(), [&unit](const CXXOperatorCallExpr& call) { observeOperatorCall(unit, call); });
}

/// The first word of a parameter that says what type it has.
StringRef typeWord(const TokenList& tokens, TokenRange parameter) {
  while (tokens[parameter.begin].is("const", "volatile"))
    ++parameter.begin;
  return tokens[parameter.begin].text;
}

bool hasRivalByTokens(const Program& program, TokenRef name) {
  const TokenList& tokens = name.tokens();
  const bool isOperator = name->is("operator");
  const TokenIndex open = name.index + (isOperator ? 2 : 1);
  const TokenIndex start = statementStart(tokens, name.index);
  if (!tokens[open].is("(") || tokens[start].is("template") || (name.passage->isMacroBody() && !isOperator))
    return false;
  const std::vector<TokenRange> parameters = tokens.arguments(open);
  if (isOperator)
    return hipHasExactly(name.after().text) && parameters.size() == 2 &&
           isVectorName(typeWord(tokens, parameters[0])) &&
           typeWord(tokens, parameters[0]) == typeWord(tokens, parameters[1]);
  const auto isPlain = [&](TokenRange parameter) {
    const Token type{.text = typeWord(tokens, parameter)};
    return isTypeKeyword(type) || type.is("half", "half2") || type.text.starts_with("__");
  };
  return isAtFileScope(name) && !parameters.empty() && llvm::all_of(parameters, isPlain) &&
         !name.before().is("::") && tokens[tokens[open].partner + 1].is("{") &&
         program.deviceCode.sideAt({name.place().file, tokens[tokens[open].partner + 2].begin}) != Side::Host;
}

void rewrite(const Program& program, Changes& changes) {
  program.project.forEachWord([&](TokenRef word) {
    if (!word->is("operator") && program.catalog.hipForm(word->text) != HipForm::Function)
      return;
    const auto seen = program.evidence.at(kRival, word.place());
    if (seen.empty() ? !hasRivalByTokens(program, word) : !seen.back())
      return;
    TokenRef start = word;
    while (start.before().is("::") && start.before(2).isWord())
      start.index -= 2;
    if (start.before().is(kMark))
      return;
    changes.groups.push_back({{insertingBefore(start, (kMark + " ").str())}});
    changes.needs.push_back({"preferred.h", word.place()});
  });
  applyProposals(program, kScalarOperand, kHipsWins,
                 "HIP has an operator for these operands too, and may choose it over yours", changes);
}

} // namespace

constexpr Rule kOwnOverloadRule{observe, rewrite};

} // namespace hipshift
