// HIP declares functions and operators that CUDA leaves to the program, such as `atomicMax` on floats and `*`
// on two vectors. The program's own are marked so that they stay, and win: they may well mean something else.

#include "catalog/declarations.h"
#include "catalog/hip_globals.h"
#include "rewrite/types/own_overload_calls.h"
#include "rewrite/types/own_warp_function.h"
#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At the name in a declaration that Clang saw. The value says whether HIP has one like it.
constexpr Topic<bool> kRival{"own-overload"};
/// Where a template that HIP has too is specialised, or named with no call. The mark decides only calls.
constexpr Topic<> kUndecided{"own-template-undecided"};

constexpr llvm::StringLiteral kMark("HIPSHIFT_PREFERRED");

constexpr FindingKind kFitsBoth{"name-clash", Severity::Error, "give your template another name"};

bool isHipFunction(StringRef name) {
  const HipGlobal* global = findHipGlobal(name);
  return Catalog::builtIn().hipForm(name) == HipForm::Function ||
         (global != nullptr && global->form == HipGlobal::Form::Function && !global->detail.empty());
}

/// False for `make_float2(float)`, which no overload of HIP's is like.
bool hipHasArity(StringRef name, std::size_t count) {
  const HipGlobal* global = findHipGlobal(name);
  return Catalog::builtIn().hipForm(name) == HipForm::Function ||
         (global != nullptr && llvm::any_of(llvm::split(global->detail, ' '), [&](StringRef signature) {
            return signature.count(',') + 1 == count;
          }));
}

/// HIP has these as plain functions for two operands of one vector type. Its others are templates, and lose.
bool hipHasExactly(StringRef symbol) {
  return Token{.text = symbol}.is("*", "/",
                                  "+=", "-=", "*=", "/=", "%=", "^=", "|=", "&=", "<<=", ">>=", "++", "--");
}

bool isBfloat16(StringRef type) { return type.ltrim('_').starts_with("nv_bfloat16"); }

/// HIP has no macro that leaves these out. Its others take one type throughout.
bool isOperatorOfBfloat16(StringRef symbol, ArrayRef<StringRef> parameterTypes) {
  const bool counts = symbol == "++" || symbol == "--";
  return !parameterTypes.empty() && isBfloat16(parameterTypes.front()) &&
         (counts || (parameterTypes.front().ltrim('_') == parameterTypes.back().ltrim('_') &&
                     Token{.text = symbol}.is("+", "-", "*", "/", "+=", "-=", "*=", "/=", "==", "!=", "<",
                                              "<=", ">", ">=")));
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
    return standsBesideHips(function) && function.isDefined() &&
           hipHasArity(nameOf(function), function.getNumParams()) &&
           (onHostToo || sideOf(function) != Side::Host) &&
           llvm::all_of(function.parameters(),
                        [](const ParmVarDecl* each) { return isPlainType(each->getType()); });
  }
  const auto classes = llvm::map_to_vector(function.parameters(), [](const ParmVarDecl* each) {
    const TagDecl* tag = each->getType().getNonReferenceType()->getAsTagDecl();
    return tag != nullptr ? nameOf(*tag) : StringRef();
  });
  if (isOperatorOfBfloat16(getOperatorSpelling(function.getOverloadedOperator()), classes))
    return true;
  const RecordDecl* vector = asVectorType(unit, function.getParamDecl(0)->getType());
  const bool counts =
      function.getOverloadedOperator() == OO_PlusPlus || function.getOverloadedOperator() == OO_MinusMinus;
  return vector != nullptr && hipHasExactly(getOperatorSpelling(function.getOverloadedOperator())) &&
         (counts || (function.getNumParams() == 2 &&
                     asVectorType(unit, function.getParamDecl(1)->getType()) == vector));
}

/// Whether a template of this name in HIP's headers takes the same arguments equally well.
bool hasRivalTemplate(const FunctionDecl& pattern) {
  const HipGlobal* hips = findHipGlobal(nameOf(pattern));
  const auto parameters = llvm::map_to_vector(
      pattern.parameters(), [](const ParmVarDecl* each) { return asInSignature(each->getType()); });
  return hips != nullptr && (sideOf(pattern) != Side::Host || pattern.isConstexpr()) &&
         standsBesideHips(pattern) && llvm::is_contained(parameters, "T") &&
         llvm::is_contained(llvm::split(hips->detail, ' '), "(" + llvm::join(parameters, ",") + ")");
}

/// A specialization looks for its template in its own namespace alone.
bool sharesScopeWithHips(const FunctionDecl& function) {
  const DeclContext* scope = function.getDeclContext()->getRedeclContext();
  return scope->isTranslationUnit() || scope->isInlineNamespace() ||
         llvm::any_of(scope->lookup(function.getDeclName()), llvm::IsaPred<UsingShadowDecl>);
}

void observeFunction(ParsedUnit& unit, const FunctionDecl& function) {
  const std::optional<Place> place = unit.locator.spelling(function.getLocation());
  const FunctionTemplateDecl* primary = function.getPrimaryTemplate();
  if (primary == nullptr) {
    const bool isTemplate = function.getDescribedFunctionTemplate() != nullptr;
    unit.record(kRival, place, isTemplate ? hasRivalTemplate(function) : hasRivalInHip(unit, function));
  } else if (function.getTemplateSpecializationKind() == TSK_ExplicitSpecialization) {
    unit.record(kRival, place, false);
    if (hasRivalTemplate(*primary->getTemplatedDecl()) && sharesScopeWithHips(function))
      unit.record(kUndecided, unit.locator.expansion(function.getLocation()));
  }
}

/// The parse declares the operators of 16-bit floats whatever the macros say, so the program's own repeat
/// them.
void excuseOwnOperators(ParsedUnit& unit) {
  for (ParseError& error : unit.errors) {
    const TokenIndex name = unit.expandedIndex(error.location);
    error.isMended |= unit.expanded.tokens[name].is("operator") && error.notes.size() == 1 &&
                      unit.sources.getFilename(unit.sources.getSpellingLoc(error.notes.front()))
                          .ends_with(declarationsHeader(*Catalog::builtIn().findLibrary("half")));
  }
}

void observe(ParsedUnit& unit) {
  excuseOwnOperators(unit);
  unit.onMatch<FunctionDecl>(functionDecl(unless(isImplicit())), [&unit](const FunctionDecl& function) {
    if (function.isOverloadedOperator() || isHipFunction(nameOf(function)))
      observeFunction(unit, function);
  });
  unit.onMatch<DeclRefExpr>(
      declRefExpr(to(functionDecl(hasAnyName("min", "max"), isTemplateInstantiation()))),
      [&unit](const DeclRefExpr& name) {
        const auto callsIt = [&](const CallExpr& call) {
          return call.getCallee()->IgnoreParenImpCasts() == &name;
        };
        const FunctionTemplateDecl* primary = name.getDecl()->getAsFunction()->getPrimaryTemplate();
        if (primary != nullptr && !name.hasQualifier() && unit.locator.inProject(primary->getLocation()) &&
            hasRivalTemplate(*primary->getTemplatedDecl()) && unit.around<CallExpr>(name, callsIt) == nullptr)
          unit.record(kUndecided, unit.locator.expansion(name.getLocation()));
      });
  observeOwnCalls(unit);
  observeOwnWarpFunctions(unit);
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
  const auto types = llvm::map_to_vector(parameters, [&](TokenRange each) { return typeWord(tokens, each); });
  if (isOperator && isOperatorOfBfloat16(name.after().text, types))
    return isAtFileScope(name);
  if (isOperator)
    return hipHasExactly(name.after().text) && parameters.size() == 2 &&
           isVectorName(typeWord(tokens, parameters[0])) &&
           typeWord(tokens, parameters[0]) == typeWord(tokens, parameters[1]);
  const auto isPlain = [&](TokenRange parameter) {
    const Token type{.text = typeWord(tokens, parameter)};
    return isTypeKeyword(type) || type.is("half", "half2") || type.text.starts_with("__");
  };
  return isAtFileScope(name) && !parameters.empty() && hipHasArity(name->text, parameters.size()) &&
         llvm::all_of(parameters, isPlain) && !name.before().is("::") &&
         tokens[tokens[open].partner + 1].is("{") &&
         program.deviceCode.sideAt({name.place().file, tokens[tokens[open].partner + 2].begin}) != Side::Host;
}

void rewrite(const Program& program, Changes& changes) {
  program.project.words.forEachIf(
      [](StringRef word) { return word == "operator" || isHipFunction(word) || word.starts_with("__"); },
      [&](TokenRef word) {
        if (renameOwnWarpFunction(program, word, changes) ||
            (!word->is("operator") && !isHipFunction(word->text)))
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
  for (const auto& fact : program.evidence.all(kUndecided))
    changes.report(kFitsBoth, fact.place, "this names your template, and one of HIP's as well");
  rewriteOwnCalls(program, changes);
}

} // namespace

constexpr Rule kOwnOverloadRule{observe, rewrite, respellMixedShuffles};

} // namespace hipshift
