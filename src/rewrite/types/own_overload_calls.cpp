// HIP's operators on vectors take any other operand as it is, and so beat an overload that converts one. Its
// plain functions beat a template. Such a call gets casts that make it exact, or names the function in a way
// that leaves HIP's out.

#include "rewrite/types/own_overload_calls.h"

#include "catalog/hip_globals.h"
#include "rules/ast.h"
#include "rules/proposal.h"

#include <clang/AST/QualTypeNames.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// Proposals at an operator, or at the name in a call.
constexpr Topic<Proposed> kOwnCall{"own-call"};

constexpr FindingKind kHipsWins{"different-meaning", Severity::Error,
                                "call a function of another name, or give the operands the exact types"};

QualType writtenType(const Expr& argument) { return argument.IgnoreUnlessSpelledInSource()->getType(); }

bool isExact(const ASTContext& context, const Expr& argument, QualType parameter) {
  const QualType wanted = parameter.getNonReferenceType();
  QualType given = writtenType(argument);
  if (wanted->isPointerType())
    given = context.getAdjustedParameterType(given);
  return ASTContext::hasSameUnqualifiedType(given, wanted);
}

/// The vector that the type is, or derives from.
const RecordDecl* vectorIn(const ParsedUnit& unit, QualType type) {
  const RecordDecl* vector = asVectorType(unit, type);
  const CXXRecordDecl* record = type.getNonReferenceType()->getAsCXXRecordDecl();
  if (vector == nullptr && record != nullptr && record->hasDefinition()) {
    for (const CXXBaseSpecifier& base : record->bases())
      vector = vector != nullptr ? vector : vectorIn(unit, base.getType());
  }
  return vector;
}

PrintingPolicy asWritten(const ASTContext& context) {
  PrintingPolicy policy = context.getPrintingPolicy();
  policy.SuppressUnwrittenScope = true;
  return policy;
}

/// As the port has to spell it.
std::string spellingOf(const ParsedUnit& unit, QualType type) {
  type = type.getCanonicalType();
  const TagDecl* tag = type->getAsTagDecl();
  const ApiName* name =
      tag != nullptr && unit.isToolkits(*tag) ? Catalog::builtIn().find(nameOf(*tag)) : nullptr;
  if (name != nullptr && name->isRenamed())
    return name->hip.str();
  return TypeName::getFullyQualifiedName(type, unit.context, asWritten(unit.context));
}

/// What a cast names so that the argument fits the parameter with no conversion left.
std::string castTypeFor(const ParsedUnit& unit, const Expr& argument, QualType parameter) {
  const QualType wanted = parameter.getNonReferenceType();
  const CXXRecordDecl* given = writtenType(argument)->getAsCXXRecordDecl();
  const CXXRecordDecl* base = wanted->getAsCXXRecordDecl();
  const bool bindsInPlace =
      parameter->isLValueReferenceType() &&
      (!wanted.isConstQualified() ||
       (given != nullptr && base != nullptr && given->hasDefinition() && given->isDerivedFrom(base)));
  const std::string name = spellingOf(unit, wanted.getCanonicalType().getUnqualifiedType());
  return bindsInPlace ? (wanted.isConstQualified() ? "const " : "") + name + "&" : name;
}

/// The first few of a template's arguments, in their brackets.
std::string templateArguments(const ParsedUnit& unit, const FunctionDecl& function, std::size_t count) {
  std::vector<std::string> texts;
  for (const TemplateArgument& argument :
       function.getTemplateSpecializationArgs()->asArray().take_front(count)) {
    if (argument.getKind() == TemplateArgument::Type) {
      texts.push_back(spellingOf(unit, argument.getAsType()));
    } else if (argument.getKind() != TemplateArgument::Pack) {
      llvm::raw_string_ostream text(texts.emplace_back());
      argument.print(asWritten(unit.context), text, /*IncludeType=*/false);
    }
  }
  return "<" + llvm::join(texts, ", ") + ">";
}

/// One use of the program's operator, set against HIP's in amd_hip_vector_types.h.
class OperatorUse {
public:
  OperatorUse(ParsedUnit& unit, const CXXOperatorCallExpr& call)
      : unit_(unit), call_(call), function_(*call.getDirectCallee()),
        symbol_{.text = getOperatorSpelling(call.getOperator())}, isMember_(isa<CXXMethodDecl>(function_)),
        isUnary_(call.getNumArgs() == 1 || symbol_.is("++", "--")),
        left_(vectorIn(unit, writtenType(*call.getArg(0)))),
        right_(call.getNumArgs() == 2 ? vectorIn(unit, writtenType(*call.getArg(1))) : nullptr) {}

  /// Whether HIP has a candidate for these operands.
  bool hasRival() const {
    if (isHipsMember())
      return left_ != nullptr && !isMember_;
    return !isUnary_ && (left_ != nullptr || (right_ != nullptr && !symbol_.is("<<"))) &&
           symbol_.is("+", "-", "*", "/", "%", "^", "|", "&", "<<", ">>", "==", "!=");
  }

  /// False if it needs nothing.
  bool propose(Proposal& proposal) const {
    llvm::SmallVector<unsigned, 2> converted;
    for (unsigned position = 0; position < (isUnary_ ? 1U : 2U); ++position) {
      if (isConverted(position))
        converted.push_back(position);
    }
    const bool loses = function_.getPrimaryTemplate() != nullptr && !isMoreSpecialized();
    if (!loses && (converted.empty() || givesWhatHipsGives(converted)))
      return false;
    // A cast would name one instantiation's type.
    if (isMember_ && (loses || converted.front() == 0 || function_.isTemplateInstantiation())) {
      callAsMember(proposal);
    } else if (loses) {
      callByName(proposal);
    } else {
      for (const unsigned position : converted) {
        const Expr& operand = *call_.getArg(position);
        proposal.cast(*operand.IgnoreImplicit(), castTypeFor(unit_, operand, parameter(function_, position)));
      }
    }
    return true;
  }

private:
  bool isHipsMember() const {
    return isUnary_ ? symbol_.is("-", "~", "++", "--") : call_.isAssignmentOp() && !symbol_.is("=");
  }

  static QualType parameter(const FunctionDecl& function, unsigned position) {
    if (const auto* method = dyn_cast<CXXMethodDecl>(&function))
      return position == 0 ? method->getFunctionObjectParameterType() : method->getParamDecl(0)->getType();
    return function.getParamDecl(position)->getType();
  }

  bool isConverted(unsigned position) const {
    const Expr& operand = *call_.getArg(position);
    const QualType wanted = parameter(function_, position);
    const auto isDimension = [](QualType type) {
      return Token{.text = asInSignature(type)}.is("dim3", "uint3");
    };
    if (!isDimension(wanted) || !isDimension(writtenType(operand)))
      return !isExact(unit_.context, operand, wanted);
    // The rule for dimensions converts between the two. HIP's `blockDim` is neither.
    const auto* name = dyn_cast<DeclRefExpr>(operand.IgnoreUnlessSpelledInSource());
    return name != nullptr && unit_.isToolkits(*name->getDecl()) && asInSignature(wanted) == "dim3";
  }

  /// The first template argument in its brackets, by the name that a template around the call has for it.
  /// Nothing if HIP's templates would take it too: it is the type of a vector's components.
  std::optional<std::string> distinguishingArgument() const {
    const TemplateArgument& first = function_.getTemplateSpecializationArgs()->get(0);
    if (first.getKind() != TemplateArgument::Type)
      return templateArguments(unit_, function_, 1);
    for (const RecordDecl* vector : {left_, right_}) {
      if (vector != nullptr && ASTContext::hasSameType(vector->field_begin()->getType(), first.getAsType()))
        return std::nullopt;
    }
    for (const Expr* operand : call_.arguments()) {
      const auto* name = dyn_cast<DeclRefExpr>(operand->IgnoreUnlessSpelledInSource());
      const auto* variable = name != nullptr ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
      if (variable == nullptr || !variable->isLocalVarDeclOrParm())
        continue;
      const auto* given = dyn_cast<SubstTemplateTypeParmType>(variable->getType().getNonReferenceType());
      if (given != nullptr && !given->getPackIndex() && !given->getReplacedParameter()->isImplicit() &&
          ASTContext::hasSameType(given->getReplacementType(), first.getAsType()))
        return ("<" + nameOf(*given->getReplacedParameter()) + ">").str();
    }
    return templateArguments(unit_, function_, 1);
  }

  /// A template beats HIP's if it names each vector, unless HIP's is a member or a plain function.
  bool isMoreSpecialized() const {
    const FunctionDecl& pattern = *function_.getPrimaryTemplate()->getTemplatedDecl();
    return !isHipsMember() && (left_ != right_ || !symbol_.is("*", "/")) &&
           (left_ == nullptr || !parameter(pattern, 0)->isDependentType()) &&
           (right_ == nullptr || !parameter(pattern, 1)->isDependentType());
  }

  bool givesWhatHipsGives(ArrayRef<unsigned> converted) const {
    return converted.size() == 1 && writtenType(*call_.getArg(converted.front()))->isArithmeticType() &&
           isSameAsHipsOperator(unit_, function_);
  }

  void callAsMember(Proposal& proposal) const {
    const Expr& object = *call_.getArg(0)->IgnoreImplicit();
    const auto* inner = dyn_cast<CXXOperatorCallExpr>(&object);
    const bool isPostfix = inner != nullptr
                               ? llvm::is_contained({OO_Call, OO_Subscript}, inner->getOperator())
                               : isa<DeclRefExpr, MemberExpr, CallExpr, ParenExpr, ArraySubscriptExpr,
                                     CXXTemporaryObjectExpr, CXXFunctionalCastExpr>(object);
    if (!isPostfix || object.getBeginLoc().isMacroID())
      proposal.wrap(object, "(", ")");
    proposal.replace(call_.getOperatorLoc(), (".operator" + symbol_.text + "(").str());
    proposal.insertAfter(call_.getEndLoc(), ")");
  }

  /// A qualified name finds no member and no friend, and a template argument rules out the rest of HIP's.
  void callByName(Proposal& proposal) const {
    std::string name;
    llvm::raw_string_ostream stream(name);
    function_.printQualifiedName(stream, asWritten(unit_.context));
    const bool isGlobal = StringRef(name).starts_with("operator");
    const bool isFoundByQualifier =
        !function_.isInAnonymousNamespace() &&
        function_.getPrimaryTemplate()->getMostRecentDecl()->getFriendObjectKind() == Decl::FOK_None;
    if (!isFoundByQualifier)
      name = ("operator" + symbol_.text).str();
    else if (isGlobal)
      name.insert(0, "::");
    if (!isHipsMember() && (isGlobal || !isFoundByQualifier)) {
      const std::optional<std::string> argument = distinguishingArgument();
      if (!argument)
        proposal.giveUp();
      name += (symbol_.is("<<") ? " " : "") + argument.value_or("");
    }
    name += '(';
    if (call_.getNumArgs() == 1) {
      proposal.replace(call_.getOperatorLoc(), name);
    } else {
      proposal.insertBefore(call_.getBeginLoc(), name);
      proposal.replace(call_.getOperatorLoc(), isUnary_ ? ", 0" : ",");
    }
    proposal.insertAfter(call_.getEndLoc(), ")");
  }

  ParsedUnit& unit_;
  const CXXOperatorCallExpr& call_;
  const FunctionDecl& function_;
  const Token symbol_;
  const bool isMember_;
  const bool isUnary_;
  const RecordDecl* const left_;
  const RecordDecl* const right_;
};

bool isOwn(ParsedUnit& unit, const FunctionDecl* function) {
  return function != nullptr && unit.locator.inProject(function->getLocation());
}

bool meetsHipsOperator(ParsedUnit& unit, const CXXOperatorCallExpr& call) {
  const FunctionDecl* function = call.getDirectCallee();
  return function != nullptr && !unit.isToolkits(*function) && call.getNumArgs() <= 2 &&
         OperatorUse(unit, call).hasRival();
}

const DeclRefExpr* calleeName(const CallExpr& call) {
  return dyn_cast<DeclRefExpr>(call.getCallee()->IgnoreParenImpCasts());
}

/// How HIP's overloads of a named function fit the arguments of a call.
struct Fit {
  /// A plain function, or a template, takes them all as they are.
  bool plainIsExact = false;
  bool templateIsExact = false;
  /// The arguments that some viable overload takes as they are.
  llvm::SmallVector<bool, 4> isTakenAsItIs;
};

Fit fitOf(const ASTContext& context, const CallExpr& call, const HipGlobal& hips) {
  const auto given = llvm::map_to_vector(call.arguments(), [&](const Expr* each) {
    return context.getAdjustedParameterType(writtenType(*each));
  });
  const bool areAlike = llvm::all_of(
      given, [&](QualType each) { return ASTContext::hasSameUnqualifiedType(each, given.front()); });
  Fit fit{.isTakenAsItIs = llvm::SmallVector<bool, 4>(given.size())};
  for (const StringRef signature : llvm::split(hips.detail, ' ')) {
    const auto parameters = llvm::to_vector(llvm::split(signature.trim("()"), ','));
    if (parameters.size() != given.size())
      continue;
    llvm::SmallVector<bool, 4> exact;
    bool isViable = true;
    for (const auto [parameter, type] : llvm::zip(parameters, given)) {
      exact.push_back(parameter == "T" ? areAlike || type->isArithmeticType()
                                       : parameter == asInSignature(type));
      isViable &= exact.back() || (type->isArithmeticType() && !parameter.contains('*'));
    }
    for (std::size_t position = 0; isViable && position < given.size(); ++position)
      fit.isTakenAsItIs[position] |= exact[position];
    if (!llvm::is_contained(exact, false))
      (llvm::is_contained(parameters, "T") ? fit.templateIsExact : fit.plainIsExact) = true;
  }
  return fit;
}

bool isStandardMinOrMax(const FunctionDecl& function) {
  return function.isInStdNamespace() && Token{.text = nameOf(function)}.is("min", "max");
}

/// HIP's function of the name, if the call may reach it and does not call the toolkit's.
const HipGlobal* rivalOfCall(ParsedUnit& unit, const CallExpr& call) {
  const DeclRefExpr* name = calleeName(call);
  const FunctionDecl* function = call.getDirectCallee();
  const HipGlobal* hips = name != nullptr && function != nullptr ? findHipGlobal(nameOf(*function)) : nullptr;
  if (hips == nullptr || !hips->isFunction() || call.getNumArgs() != function->getNumParams() ||
      call.getNumArgs() == 0 ||
      (name->hasQualifier() && name->getQualifier().getKind() != NestedNameSpecifier::Kind::Global))
    return nullptr;
  return isStandardMinOrMax(*function) || (isOwn(unit, function) && standsBesideHips(*function)) ? hips
                                                                                                 : nullptr;
}

bool proposeForCall(ParsedUnit& unit, const CallExpr& call, const HipGlobal& hips, Proposal& proposal) {
  const FunctionDecl& function = *call.getDirectCallee();
  const DeclRefExpr& name = *calleeName(call);
  // HIP's are for the device.
  if (sideAround(unit, call) == Side::Host)
    return false;
  if (isStandardMinOrMax(function)) {
    // Of two equal objects, HIP's gives the other one.
    const bool differs = !name.hasQualifier() && writtenType(*call.getArg(0))->isRecordType();
    if (differs)
      proposal.insertBefore(name.getLocation(), "std::");
    return differs;
  }
  const Fit fit = fitOf(unit.context, call, hips);
  if (const FunctionTemplateDecl* pattern = function.getPrimaryTemplate()) {
    // HIP's `min(T, T)` is more specialised than a `min(A, B)`, and takes no second template argument.
    const bool losesToTemplate =
        fit.templateIsExact && call.getNumArgs() == 2 &&
        ASTContext::hasSameUnqualifiedType(writtenType(*call.getArg(0)), writtenType(*call.getArg(1))) &&
        llvm::all_of(pattern->getTemplatedDecl()->parameters(),
                     [](const ParmVarDecl* each) {
                       return each->getType().getNonReferenceType()->isTemplateTypeParmType();
                     }) &&
        !ASTContext::hasSameUnqualifiedType(pattern->getTemplatedDecl()->getParamDecl(0)->getType(),
                                            pattern->getTemplatedDecl()->getParamDecl(1)->getType());
    if (name.hasExplicitTemplateArgs() || (!fit.plainIsExact && !losesToTemplate))
      return false;
    proposal.insertAfter(name.getLocation(), templateArguments(unit, function, losesToTemplate ? 2 : 0));
    return true;
  }
  bool casts = false;
  for (const auto [argument, parameter, isTaken] :
       llvm::zip(call.arguments(), function.parameters(), fit.isTakenAsItIs)) {
    if (isTaken && !isExact(unit.context, *argument, parameter->getType()) &&
        asInSignature(writtenType(*argument)) != asInSignature(parameter->getType())) {
      proposal.cast(*argument->IgnoreImplicit(), castTypeFor(unit, *argument, parameter->getType()));
      casts = true;
    }
  }
  return casts;
}

class CallWatch {
public:
  explicit CallWatch(ParsedUnit& unit) : unit_(unit) {}

  void observe(const CallExpr& call) {
    if (const auto* use = dyn_cast<CXXOperatorCallExpr>(&call)) {
      if (!meetsHipsOperator(unit_, *use))
        return;
      Proposal proposal(unit_, use->getOperatorLoc());
      record(proposal, OperatorUse(unit_, *use).propose(proposal), use->getOperatorLoc());
    } else if (const HipGlobal* hips = rivalOfCall(unit_, call)) {
      const SourceLocation name = calleeName(call)->getLocation();
      Proposal proposal(unit_, name);
      record(proposal, proposeForCall(unit_, call, *hips, proposal), name);
    }
  }

private:
  void record(Proposal& proposal, bool edits, SourceLocation anchor) {
    if (edits && hasOtherUse(anchor))
      proposal.giveUp();
    proposal.record(kOwnCall);
  }

  /// Whether another expansion or instantiation of the text is none of this rule's, and so proposes nothing.
  bool hasOtherUse(SourceLocation anchor) {
    if (!std::exchange(hasSearched_, true)) {
      const auto uses = expr(anyOf(binaryOperator(), unaryOperator(), callExpr(callee(functionDecl()))),
                             unless(isTypeDependent()));
      for (const BoundNodes& nodes : match(uses.bind("use"), unit_.context)) {
        if (const SourceLocation location = locationIfOther(*nodes.getNodeAs<Expr>("use"));
            location.isValid())
          otherUses_.insert(unit_.sources.getSpellingLoc(location));
      }
    }
    return otherUses_.contains(unit_.sources.getSpellingLoc(anchor));
  }

  SourceLocation locationIfOther(const Expr& use) {
    if (const auto* overloaded = dyn_cast<CXXOperatorCallExpr>(&use)) {
      // These have the location of their first operand.
      const bool isBracket = llvm::is_contained({OO_Call, OO_Subscript}, overloaded->getOperator());
      return isBracket || meetsHipsOperator(unit_, *overloaded) ? SourceLocation()
                                                                : overloaded->getOperatorLoc();
    }
    if (const auto* call = dyn_cast<CallExpr>(&use)) {
      const DeclRefExpr* name = calleeName(*call);
      return name == nullptr || rivalOfCall(unit_, *call) != nullptr ? SourceLocation() : name->getLocation();
    }
    return use.getExprLoc();
  }

  ParsedUnit& unit_;
  llvm::DenseSet<SourceLocation> otherUses_;
  bool hasSearched_ = false;
};

/// Drops the blanks around an operator that has become punctuation of a call, and keeps `::` off a colon.
void tidy(StringRef text, Edit& edit) {
  const StringRef replacement = edit.text;
  const auto isBlank = [](char each) { return each == ' ' || each == '\t'; };
  if (replacement.starts_with(",") || replacement.starts_with(".operator")) {
    while (edit.begin > 0 && isBlank(text[edit.begin - 1]))
      --edit.begin;
  }
  while (replacement.starts_with(".operator") && edit.end < text.size() && isBlank(text[edit.end]))
    ++edit.end;
  if (replacement.starts_with("::") && text.take_front(edit.begin).ends_with(":"))
    edit.text.insert(0, " ");
}

/// Whether a using-declaration outside all namespaces names the function, or its template.
bool isImported(const FunctionDecl& function) {
  const FunctionTemplateDecl* primary = function.getPrimaryTemplate();
  const FunctionDecl* written = primary != nullptr ? primary->getTemplatedDecl() : &function;
  return llvm::any_of(function.getTranslationUnitDecl()->lookup(function.getDeclName()),
                      [&](const NamedDecl* found) {
                        return isa<UsingShadowDecl>(found) &&
                               declaresSameEntity(found->getUnderlyingDecl()->getAsFunction(), written);
                      });
}

} // namespace

bool standsBesideHips(const FunctionDecl& function) {
  const DeclContext* scope = function.getDeclContext()->getRedeclContext();
  while (const auto* space = dyn_cast<NamespaceDecl>(scope)) {
    const auto nominates = [&](const UsingDirectiveDecl* directive) {
      return directive->getNominatedNamespace()->getCanonicalDecl() == space->getCanonicalDecl();
    };
    if (llvm::any_of(function.getTranslationUnitDecl()->using_directives(), nominates))
      return true;
    if (!space->isInline())
      break;
    scope = scope->getParent()->getRedeclContext();
  }
  return scope->isTranslationUnit() || isImported(function);
}

std::string asInSignature(QualType type) {
  type = type.getNonReferenceType().getCanonicalType();
  if (type->isPointerType())
    return (type->getPointeeType().isVolatileQualified() ? "volatile" : "") +
           asInSignature(type->getPointeeType()) + "*";
  if (const TagDecl* tag = type->getAsTagDecl())
    return nameOf(*tag).str();
  return type->isTemplateTypeParmType() ? "T" : withoutBlanks(type.getUnqualifiedType().getAsString());
}

void observeOwnCalls(ParsedUnit& unit) {
  unit.onEach<CallExpr>(
      [watch = std::make_shared<CallWatch>(unit)](const CallExpr& call) { watch->observe(call); });
}

void rewriteOwnCalls(const Program& program, Changes& changes) {
  // Where two expressions begin together, the outer one's text comes first.
  std::multimap<std::tuple<FileId, Offset, std::int64_t>, EditGroup> groups;
  std::optional<Place> done;
  for (const Fact<Proposed>& fact : program.evidence.all(kOwnCall)) {
    if (std::exchange(done, fact.place) == fact.place)
      continue;
    Changes own;
    applyProposal(program.evidence.at(kOwnCall, fact.place), fact.place, kHipsWins,
                  "HIP has an overload for these operands too, and may choose it over yours", own);
    llvm::append_range(changes.remarks, own.remarks);
    for (EditGroup& group : own.groups) {
      Span extent{fact.place.offset, fact.place.offset};
      for (Edit& edit : group.edits) {
        tidy(program.source(edit.file).text, edit);
        extent = {std::min(extent.begin, edit.begin), std::max(extent.end, edit.end)};
      }
      groups.emplace(std::tuple(fact.place.file, extent.begin, -std::int64_t{extent.end}), std::move(group));
    }
  }
  llvm::append_range(changes.groups, llvm::make_second_range(groups));
}

} // namespace hipshift
