// ROCm has one type for some two of CUDA's, so that overloads or specialisations for both would be one twice.
// A handle that it makes `void*` becomes a pointer of its own in the whole project. With any other pair, such
// as `CUresult` and `cudaError_t`, one overload's parameter gets a wrapper, and so do the arguments that
// chose it.

#include "rewrite/types/merged_types.h"
#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

struct Wrapper {
  std::string type;
  StringRef shim;

  auto fields() { return std::tie(type, shim); }
};

constexpr Topic<Proposed> kWrappedArgument{"wrapped-argument"};
/// At the name of a parameter's type.
constexpr Topic<Wrapper> kWrappedParameter{"wrapped-parameter"};
/// At a declaration, with what the handle that it must tell from others points to.
constexpr Topic<StringRef> kOwnPointer{"own-pointer"};
/// At the name of a function that fills in such a handle, where it is not called. The value is the same.
constexpr Topic<StringRef> kFillerPassed{"filler-passed"};
/// At a declaration that nothing here keeps apart from another.
constexpr Topic<> kStaysMerged{"stays-merged"};
/// Starts the name of a topic for each handle, with the casts where the library fills it in.
constexpr llvm::StringLiteral kFilledIn("filled-in ");

constexpr llvm::StringLiteral kHandlesShim("handles.h");
constexpr llvm::StringLiteral kDriverShim("driver_result.h");
constexpr llvm::StringLiteral kDriverResult("hipshift::DriverResult");

constexpr FindingKind kMerged{"merged-overload", Severity::Error, "give one of the two another name"};

/// A type as ROCm sees it.
class Ported {
public:
  Ported(const ParsedUnit& unit, QualType type) : unit_(unit) { add(type); }
  Ported(const ParsedUnit& unit, ArrayRef<TemplateArgument> arguments) : unit_(unit) { add(arguments); }

  /// The same for two types if and only if ROCm merges them.
  std::string text;
  /// What the handles in it that become `void*` point to.
  llvm::SmallVector<StringRef, 1> voidHandles;
  bool hasToolkitType = false;

private:
  const ApiName* find(const TagDecl* tag, bool asHandle) const {
    if (tag == nullptr || !unit_.isToolkits(*tag->getFirstDecl()))
      return nullptr;
    const ApiName* name = asHandle ? handleOf(nameOf(*tag)) : Catalog::builtIn().find(nameOf(*tag));
    return name != nullptr && !portedName(*name, unit_.settings.roc).empty() ? name : nullptr;
  }

  void add(ArrayRef<TemplateArgument> arguments) {
    for (const TemplateArgument& argument : arguments) {
      llvm::raw_string_ostream stream(text);
      if (argument.getKind() == TemplateArgument::Type)
        add(argument.getAsType());
      else if (argument.getKind() == TemplateArgument::Pack)
        add(argument.pack_elements());
      else
        argument.print(unit_.context.getPrintingPolicy(), stream, /*IncludeType=*/false);
      text += ',';
    }
  }

  void add(QualType type) {
    type = type.getCanonicalType();
    const QualType pointee = type->isPointerOrReferenceType() ? type->getPointeeType() : QualType();
    const ApiName* handle =
        type->isPointerType() ? find(pointee->getAsTagDecl(), /*asHandle=*/true) : nullptr;
    if (const ApiName* name = handle != nullptr ? handle : find(type->getAsTagDecl(), /*asHandle=*/false)) {
      hasToolkitType |= name->isRenamed();
      text += portedType(*name, unit_.settings.roc);
      text += handle != nullptr && pointee.isConstQualified() ? " to const" : "";
      if (becomesVoidPointer(*name, unit_.settings.roc))
        voidHandles.push_back(pointeeOfHandle(*name));
    } else if (!pointee.isNull()) {
      add(pointee);
      text += type->isPointerType() ? "*" : "&";
      text += pointee.isConstQualified() ? " to const" : "";
    } else if (const auto* instance =
                   dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsTagDecl())) {
      text += (nameOf(*instance) + "<").str();
      add(instance->getTemplateArgs().asArray());
    } else {
      text += type->isBuiltinType() ? type.getUnqualifiedType().getAsString()
                                    : std::to_string(reinterpret_cast<std::uintptr_t>(type.getTypePtr()));
    }
  }

  const ParsedUnit& unit_;
};

QualType passedType(const FunctionDecl& function, unsigned position) {
  const QualType type = function.getParamDecl(position)->getType();
  const bool isLikeValue = !type->isReferenceType() || type.getNonReferenceType().isConstQualified();
  return isLikeValue ? type.getNonReferenceType().getCanonicalType().getUnqualifiedType() : type;
}

/// The other overloads that, under ROCm, take what this one takes.
llvm::SmallVector<const FunctionDecl*, 2> twinsOf(const ParsedUnit& unit, const FunctionDecl& function) {
  llvm::SmallVector<const FunctionDecl*, 2> twins;
  for (const NamedDecl* each :
       function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName())) {
    const FunctionDecl* twin = each->getAsFunction();
    if (twin == nullptr || twin->getCanonicalDecl() == function.getCanonicalDecl() ||
        twin->getNumParams() != function.getNumParams() || unit.isToolkits(*twin))
      continue;
    if (llvm::all_of(llvm::seq(function.getNumParams()), [&](unsigned position) {
          const QualType own = passedType(function, position);
          const QualType other = passedType(*twin, position);
          return own->isDependentType() || other->isDependentType() ||
                 StringRef(Ported(unit, own).text).rsplit(" to const").first ==
                     StringRef(Ported(unit, other).text).rsplit(" to const").first;
        }))
      twins.push_back(twin);
  }
  return twins;
}

/// The catalog's name for a type of the toolkit's that is passed by value.
const ApiName* nameOfType(const ParsedUnit& unit, QualType type) {
  const TagDecl* tag = type->isPointerType() ? type->getPointeeType()->getAsTagDecl() : type->getAsTagDecl();
  if (tag == nullptr || !unit.isToolkits(*tag->getFirstDecl()))
    return nullptr;
  return type->isPointerType() ? handleOf(nameOf(*tag)) : Catalog::builtIn().find(nameOf(*tag));
}

/// Whether the two types differ in CUDA, and not in ROCm even if its `void*` handles are kept apart.
bool needWrapper(const ParsedUnit& unit, QualType own, QualType other) {
  const ApiName* first = nameOfType(unit, own);
  const ApiName* second = nameOfType(unit, other);
  return first != nullptr && second != nullptr && first != second &&
         (!becomesVoidPointer(*first, unit.settings.roc) || first->hip == second->hip);
}

/// Of two twins, the driver's gets the wrapper, or else the one whose type sorts first.
std::optional<Wrapper> wrapperOf(const ParsedUnit& unit, const FunctionDecl& function, unsigned position) {
  const QualType type = passedType(function, position);
  const ApiName* own = nameOfType(unit, type);
  if (own == nullptr || !own->isRenamed() || unit.isToolkits(function))
    return std::nullopt;
  const auto rank = [](const ApiName& name) { return std::pair(name.library->name != "driver", name.cuda); };
  if (llvm::none_of(twinsOf(unit, function), [&](const FunctionDecl* twin) {
        const QualType other = passedType(*twin, position);
        return needWrapper(unit, type, other) && rank(*own) < rank(*nameOfType(unit, other));
      }))
    return std::nullopt;
  if (own->cuda == "cudaError_enum")
    return Wrapper{kDriverResult.str(), kDriverShim};
  const StringRef name = portedName(*own, unit.settings.roc);
  return Wrapper{("hipshift::Distinct<" + name + ">").str(), "distinct.h"};
}

/// An earlier port has given it the new type.
bool isWrapped(QualType type) {
  const auto* alias = type.getNonReferenceType()->getAs<TypedefType>();
  return alias != nullptr && nameOf(*alias->getDecl()) == "DriverResult";
}

void recordOwnPointers(ParsedUnit& unit, const Ported& type, SourceLocation location) {
  for (const StringRef pointee : type.voidHandles)
    unit.record(kOwnPointer, unit.locator.expansion(location), pointee);
}

/// A specialisation for one type would be used for the other too.
template <class Template>
void observeSpecialization(ParsedUnit& unit, const Template& primary, ArrayRef<TemplateArgument> arguments,
                           const NamedDecl& own,
                           llvm::function_ref<ArrayRef<TemplateArgument>(const Decl&)> argumentsOf) {
  const Ported ported(unit, arguments);
  recordOwnPointers(unit, ported, own.getLocation());
  if (!ported.hasToolkitType || !ported.voidHandles.empty())
    return;
  for (const Decl* other : primary.specializations()) {
    if (other->getCanonicalDecl() != own.getCanonicalDecl() &&
        Ported(unit, argumentsOf(*other)).text == ported.text)
      unit.record(kStaysMerged, unit.locator.expansion(own.getLocation()));
  }
}

void observeFunction(ParsedUnit& unit, const FunctionDecl& function) {
  if (function.getPrimaryTemplate() != nullptr &&
      function.getTemplateSpecializationKind() == TSK_ExplicitSpecialization)
    observeSpecialization(
        unit, *function.getPrimaryTemplate(), function.getTemplateSpecializationArgs()->asArray(), function,
        [](const Decl& each) { return cast<FunctionDecl>(each).getTemplateSpecializationArgs()->asArray(); });
  if (function.getPrimaryTemplate() != nullptr)
    return;
  for (const ParmVarDecl* parameter : function.parameters()) {
    const unsigned position = parameter->getFunctionScopeIndex();
    const QualType type = passedType(function, position);
    const Ported ported(unit, type);
    if (!ported.hasToolkitType || isWrapped(parameter->getType()))
      continue;
    for (const FunctionDecl* twin : twinsOf(unit, function)) {
      const QualType other = passedType(*twin, position);
      if (ASTContext::hasSameType(type, other))
        continue;
      recordOwnPointers(unit, ported, function.getLocation());
      const bool isMended = !ported.voidHandles.empty() || needWrapper(unit, type, other);
      if (!isMended && Ported(unit, other).text == ported.text)
        unit.record(kStaysMerged, unit.locator.expansion(function.getLocation()));
    }
    if (std::optional<Wrapper> wrapper = wrapperOf(unit, function, position))
      unit.record(kWrappedParameter, unit.locator.spelling(parameter->getTypeSpecStartLoc()), *wrapper);
  }
}

/// The wrapper of the parameter, or of the one that a template passes it on to.
std::optional<Wrapper> wrapperReached(const ParsedUnit& unit, const FunctionDecl& function, unsigned position,
                                      unsigned depth = 0) {
  constexpr unsigned kDeepest = 8;
  if (position >= function.getNumParams() ||
      nameOfType(unit, function.getParamDecl(position)->getType().getNonReferenceType()) == nullptr)
    return std::nullopt;
  const FunctionDecl* definition = function.getDefinition();
  const FunctionTemplateDecl* primary = function.getPrimaryTemplate();
  const FunctionDecl& declared = primary != nullptr ? *primary->getTemplatedDecl() : function;
  if (position < declared.getNumParams() && !declared.getParamDecl(position)->getType()->isDependentType())
    return wrapperOf(unit, declared, position);
  if (depth == kDeepest || definition == nullptr || definition->getBody() == nullptr)
    return std::nullopt;
  const auto passesIt =
      callExpr(callee(functionDecl().bind("callee")),
               forEachArgumentWithParam(
                   ignoringParenImpCasts(declRefExpr(to(equalsNode(definition->getParamDecl(position))))),
                   parmVarDecl().bind("parameter")));
  for (const BoundNodes& nodes : match(findAll(passesIt), *definition->getBody(), unit.context)) {
    if (auto wrapper =
            wrapperReached(unit, *nodes.getNodeAs<FunctionDecl>("callee"),
                           nodes.getNodeAs<ParmVarDecl>("parameter")->getFunctionScopeIndex(), depth + 1))
      return wrapper;
  }
  return std::nullopt;
}

/// The `void*` handle that a parameter of the toolkit's points to, for the library to fill in.
const ApiName* filledHandle(const ParsedUnit& unit, const ParmVarDecl& parameter) {
  const QualType pointee = parameter.getType()->getPointeeType();
  const auto* alias = pointee.isNull() ? nullptr : pointee->getAs<TypedefType>();
  const ApiName* name = alias != nullptr ? Catalog::builtIn().find(nameOf(*alias->getDecl())) : nullptr;
  return name != nullptr && becomesVoidPointer(*name, unit.settings.roc) ? name : nullptr;
}

bool isCudaFunction(const ParsedUnit& unit, const FunctionDecl& function) {
  return Catalog::builtIn().find(nameOf(function)) != nullptr && unit.isToolkits(*function.getFirstDecl());
}

/// The overload's own parameter has it, and so has a function template's, through its own argument.
bool hasWrapperAlready(const ParsedUnit& unit, const Expr& argument) {
  const auto* name = dyn_cast<DeclRefExpr>(&argument);
  const auto* parameter = name != nullptr ? dyn_cast<ParmVarDecl>(name->getDecl()) : nullptr;
  const auto* owner = parameter != nullptr ? dyn_cast<FunctionDecl>(parameter->getDeclContext()) : nullptr;
  return isWrapped(argument.getType()) ||
         (owner != nullptr && wrapperReached(unit, *owner, parameter->getFunctionScopeIndex()));
}

void proposeWrapper(ParsedUnit& unit, const FunctionDecl& function, unsigned position, const Expr& argument) {
  Proposal proposal(unit, argument.getBeginLoc());
  if (const std::optional<Wrapper> wrapper = wrapperReached(unit, function, position)) {
    proposal.wrap(argument, wrapper->type + "(", ")");
    proposal.need(wrapper->shim);
  } else if (twinsOf(unit, function).empty()) {
    return;
  }
  proposal.record(kWrappedArgument);
}

void observeArguments(ParsedUnit& unit, const FunctionDecl& function, ArrayRef<const Expr*> arguments) {
  const bool isToolkits = isCudaFunction(unit, function);
  for (const auto [position, argument] : llvm::enumerate(arguments.take_front(function.getNumParams()))) {
    const Expr& written = *argument->IgnoreParenImpCasts();
    if (isa<CXXDefaultArgExpr>(written))
      continue;
    if (const ApiName* handle = isToolkits ? filledHandle(unit, *function.getParamDecl(position)) : nullptr) {
      Proposal proposal(unit, argument->getBeginLoc());
      proposal.cast(*argument, (portedName(*handle, unit.settings.roc) + "*").str());
      proposal.record({(kFilledIn + pointeeOfHandle(*handle)).str()});
    }
    if (!isToolkits && nameOfType(unit, written.getType().getCanonicalType()) != nullptr &&
        !hasWrapperAlready(unit, written))
      proposeWrapper(unit, function, position, written);
  }
}

/// Two conversions to types that ROCm merges would be one, or the wrong one would be chosen.
void observeConversion(ParsedUnit& unit, const CXXConversionDecl& conversion) {
  const Ported ported(unit, conversion.getConversionType());
  for (const NamedDecl* each : conversion.getParent()->getVisibleConversionFunctions()) {
    const auto* other = dyn_cast<CXXConversionDecl>(each);
    if (ported.hasToolkitType && other != nullptr &&
        !ASTContext::hasSameType(other->getConversionType(), conversion.getConversionType()) &&
        Ported(unit, other->getConversionType()).text == ported.text)
      unit.record(kStaysMerged, unit.locator.expansion(conversion.getLocation()));
  }
}

void observe(ParsedUnit& unit) {
  unit.onMatch<FunctionDecl>(functionDecl(hasParameter(0, anything()), unless(isImplicit())),
                             [&unit](const FunctionDecl& function) { observeFunction(unit, function); });
  unit.onMatch<FunctionDecl>(functionDecl(parameterCountIs(0), isExplicitTemplateSpecialization()),
                             [&unit](const FunctionDecl& function) { observeFunction(unit, function); });
  unit.onMatch<ClassTemplateSpecializationDecl>(
      classTemplateSpecializationDecl(isExplicitTemplateSpecialization()),
      [&unit](const ClassTemplateSpecializationDecl& own) {
        observeSpecialization(
            unit, *own.getSpecializedTemplate(), own.getTemplateArgs().asArray(), own, [](const Decl& each) {
              return cast<ClassTemplateSpecializationDecl>(each).getTemplateArgs().asArray();
            });
      });
  unit.onEach<CXXConversionDecl>(
      [&unit](const CXXConversionDecl& conversion) { observeConversion(unit, conversion); });
  // A call is matched before the name in it is.
  auto called = std::make_shared<llvm::DenseSet<const Expr*>>();
  unit.onMatch<CallExpr>(callExpr(callee(functionDecl())), [&unit, called](const CallExpr& call) {
    const FunctionDecl& function = *call.getDirectCallee();
    if (isCudaFunction(unit, function))
      called->insert(call.getCallee()->IgnoreParenImpCasts());
    const bool takesObject = isa<CXXOperatorCallExpr>(call) && isa<CXXMethodDecl>(function);
    observeArguments(unit, function,
                     ArrayRef(call.getArgs(), call.getNumArgs()).drop_front(takesObject ? 1 : 0));
  });
  unit.onEach<CXXConstructExpr>([&unit](const CXXConstructExpr& call) {
    observeArguments(unit, *call.getConstructor(), {call.getArgs(), call.getNumArgs()});
  });
  unit.onEach<DeclRefExpr>([&unit, called](const DeclRefExpr& name) {
    const auto* function = dyn_cast<FunctionDecl>(name.getDecl());
    if (function == nullptr || called->contains(&name) || !isCudaFunction(unit, *function))
      return;
    for (const ParmVarDecl* parameter : function->parameters()) {
      if (const ApiName* handle = filledHandle(unit, *parameter))
        unit.record(kFillerPassed, unit.locator.expansion(name.getLocation()), pointeeOfHandle(*handle));
    }
  });
}

/// Whether the word is a template argument that picks by type with no specialisation of the program's.
bool isComparedAsType(TokenRef type) {
  for (TokenRef token = type; token.index > 0 && !token->is(";", "{", "}", "(", ")", "="); --token.index) {
    if (token.after().is("<") && token->is("is_same", "is_same_v", "same_as", "variant", "get", "get_if"))
      return true;
  }
  return false;
}

/// The `void*` handle whose structure the reference names, as in `std::unique_ptr<cublasContext, Deleter>`.
const ApiName* handleToStructure(const Program& program, const Reference& reference) {
  const ApiName* handle = handleOf(reference.name->cuda);
  return handle != nullptr && becomesVoidPointer(*handle, program.settings.roc) &&
                 !reference.token.before().is("struct")
             ? handle
             : nullptr;
}

/// What handles.h calls the handle, or its structure.
std::string ownPointerName(const ApiName& handle, bool ofStructure) {
  const StringRef name = handle.hip.drop_front(StringRef("hip").size());
  return "hipshift::" +
         (ofStructure ? name.take_front().upper() + name.drop_front().rsplit('_').first.str() : name.str());
}

/// What the handles point to that get pointers of their own.
llvm::StringSet<> findOwnPointers(const Program& program) {
  llvm::StringSet<> pointees;
  for (const auto& fact : program.evidence.all(kOwnPointer)) {
    if (!program.project.files[fact.place.file].isHip)
      pointees.insert(fact.value);
  }
  for (const Reference& reference : program.references) {
    if (reference.name == nullptr || !reference.name->kind.ends_with("type"))
      continue;
    if (becomesVoidPointer(*reference.name, program.settings.roc) && isComparedAsType(reference.token))
      pointees.insert(pointeeOfHandle(*reference.name));
    else if (handleToStructure(program, reference) != nullptr)
      pointees.insert(reference.name->cuda);
  }
  return pointees;
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kWrappedArgument, kMerged,
                 "this argument chooses an overload for a type that ROCm merges in only some of its uses",
                 changes);
  const llvm::StringSet<> ownPointers = findOwnPointers(program);
  auto pointees = llvm::to_vector(ownPointers.keys());
  llvm::sort(pointees);
  for (const StringRef pointee : pointees)
    applyProposals(program, {(kFilledIn + pointee).str()}, kMerged,
                   "this handle is kept apart from ROCm's 'void*', and needs a cast here", changes);
  for (const auto& [place, pointee] : program.evidence.all(kFillerPassed)) {
    if (ownPointers.contains(pointee))
      changes.report(kMerged, place,
                     "this function fills in a 'void*' under ROCm, and its handle is kept apart from that");
  }
  const auto reportMerged = [&](Place place) {
    changes.report(kMerged, place,
                   "ROCm has one type for this and another of CUDA's, so two declarations merge");
  };
  for (const auto& fact : program.evidence.all(kStaysMerged))
    reportMerged(fact.place);
  for (const auto& fact : program.evidence.all(kWrappedParameter)) {
    if (!program.respellings.contains(fact.place))
      reportMerged(fact.place);
  }
}

/// The function's name, if the word is the type of one of its parameters.
std::optional<TokenRef> functionTaking(TokenRef type) {
  const TokenRef name = type.at(type->parent - 1);
  const bool declares = name.after().is("(") && name->isWord() &&
                        (name.before().isWord() || name.before().is("*", "&", ">", "::"));
  return declares && !isStatementKeyword(name.before()) && !type.after().is("*") ? std::optional(name)
                                                                                 : std::nullopt;
}

/// The commonest pair is found by its tokens too, for the branches that Clang does not see.
void respellDriverResults(const Program& program, Respellings& respellings) {
  llvm::StringMap<std::vector<FileId>> takingRuntimeError;
  for (const Reference& reference : program.references) {
    if (const auto function =
            reference.token->is("cudaError_t", "cudaError") ? functionTaking(reference.token) : std::nullopt)
      takingRuntimeError[(*function)->text].push_back(function->place().file);
  }
  for (const Reference& reference : program.references) {
    const auto function = reference.token->is("CUresult") ? functionTaking(reference.token) : std::nullopt;
    if (function && llvm::any_of(takingRuntimeError.lookup((*function)->text), [&](FileId file) {
          return program.project.related(file, function->place().file);
        }))
      respellings[reference.token.place()] = {kDriverResult.str(), kDriverShim};
  }
}

void respell(const Program& program, Respellings& respellings) {
  const llvm::StringSet<> ownPointers = findOwnPointers(program);
  for (const Reference& reference : program.references) {
    if (reference.name == nullptr || !reference.name->kind.ends_with("type"))
      continue;
    const Place place = reference.token.place();
    if (const auto wrappers = program.evidence.at(kWrappedParameter, place); !wrappers.empty())
      respellings[place] = {wrappers.front().type, wrappers.front().shim};
    else if (ownPointers.contains(pointeeOfHandle(*reference.name)) &&
             becomesVoidPointer(*reference.name, program.settings.roc))
      respellings[place] = {ownPointerName(*reference.name, /*ofStructure=*/false), kHandlesShim};
    else if (const ApiName* handle = handleToStructure(program, reference))
      respellings[place] = {ownPointerName(*handle, /*ofStructure=*/true), kHandlesShim};
  }
  respellDriverResults(program, respellings);
}

} // namespace

constexpr Rule kMergedOverloadRule{observe, rewrite, respell};

} // namespace hipshift
