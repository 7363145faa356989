// Records whose declaration each API word resolves to, and each word that only HIP's headers declare.

#include "catalog/hip_globals.h"
#include "rules/ast.h"
#include "rules/hip_namesakes.h"
#include "rules/owners.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

bool isGlobal(const Decl& declaration) {
  const DeclContext* context = declaration.getDeclContext()->getRedeclContext();
  while (context->isNamespace() && cast<NamespaceDecl>(context)->isAnonymousNamespace())
    context = context->getParent()->getRedeclContext();
  return context->isTranslationUnit() && !isa<ParmVarDecl>(declaration) && !declaration.isTemplateParameter();
}

bool isFunction(const Decl& declaration) { return declaration.getAsFunction() != nullptr; }

bool isInNamespace(const NamedDecl& declared) {
  return declared.getDeclContext()->getRedeclContext()->isFileContext() && !isa<ParmVarDecl>(declared) &&
         !declared.isTemplateParameter();
}

/// Such as `__lane_id()`. ROCm's headers and the shims call these, so the program's must not win over them.
bool repeatsDeviceQuery(const HipGlobal& hips, const FunctionDecl& function) {
  return function.isDefined() && function.getMinRequiredArguments() == 0 && sideOf(function) != Side::Host &&
         llvm::is_contained(llvm::split(hips.detail, ' '), "()");
}

/// A namespace joins HIP's, an alias may repeat it, and a function may overload one that is not C's.
bool conflictsWith(const HipGlobal& hips, const NamedDecl& declared) {
  if (const auto* alias = dyn_cast<TypedefNameDecl>(&declared); alias && hips.form == HipGlobal::Form::Alias)
    return withoutBlanks(alias->getUnderlyingType().getCanonicalType().getAsString()) != hips.detail;
  if (const FunctionDecl* function = declared.getAsFunction(); function != nullptr && hips.isFunction())
    return hips.detail.empty() || repeatsDeviceQuery(hips, *function);
  return !isa<NamespaceDecl>(declared) || hips.form != HipGlobal::Form::Namespace ||
         !declared.getDeclContext()->getRedeclContext()->isTranslationUnit();
}

Namesake describeNamesake(const HipGlobal& hips, const NamedDecl& declared) {
  Namesake namesake{nameOf(declared), isInNamespace(declared) && conflictsWith(hips, declared), {}};
  const DeclContext* scope = declared.getDeclContext()->getRedeclContext();
  while (const auto* space = dyn_cast<NamespaceDecl>(scope)) {
    if (!space->isAnonymousNamespace() && !space->isInline())
      break;
    scope = scope->getParent()->getRedeclContext();
  }
  if (const auto* named = dyn_cast<NamedDecl>(scope); named != nullptr && !scope->isFunctionOrMethod())
    namesake.scopeName = nameOf(*named);
  const auto* function = dyn_cast<FunctionDecl>(&declared);
  const auto* variable = dyn_cast<VarDecl>(&declared);
  namesake.isLinked = (function != nullptr || variable != nullptr) && isInNamespace(declared) &&
                      declared.isExternallyVisible();
  namesake.isDefined = (function != nullptr && function->isDefined()) ||
                       (variable != nullptr && variable->hasDefinition() != VarDecl::DeclarationOnly);
  return namesake;
}

class OwnerRecorder {
public:
  explicit OwnerRecorder(ParsedUnit& unit) : unit_(unit) {}

  void declaration(const NamedDecl& declared) const {
    const StringRef name = nameOf(declared);
    if (declared.isImplicit())
      return;
    namesake(declared);
    if (!isApiWord(name))
      return;
    use(declared.getLocation(), &declared);
    if (!isProjects(declared))
      return;
    const DeclContext* context = declared.getDeclContext()->getRedeclContext();
    const auto* named = dyn_cast<NamedDecl>(context);
    Scope scope = isGlobal(declared) ? Scope::Global : Scope::Local;
    if (scope == Scope::Local && named != nullptr && !context->isFunctionOrMethod() &&
        !isa<ParmVarDecl>(declared))
      scope = Scope::Named;
    std::optional<Place> place = unit_.locator.spelling(declared.getLocation());
    if (!place)
      place = unit_.locator.expansion(declared.getLocation());
    unit_.record(topic::kDeclares, place, {scope, name, scope == Scope::Named ? nameOf(*named) : ""});
  }

  void use(SourceLocation location, const NamedDecl* used) const {
    const StringRef name = used != nullptr ? nameOf(*used) : "";
    if (name.empty())
      return;
    referent(location, *used);
    if (const auto* field = dyn_cast<FieldDecl>(used); field != nullptr && unit_.isToolkits(*field)) {
      toolkitField(location, *field);
      return;
    }
    if (isApiWord(name) ? !isHips(name, *used) : isUnlistedIntrinsic(*used))
      record(location, isProjects(*used) ? Owner::Project : Owner::Toolkit, name);
  }

  /// A call in a template may reach any of these.
  void overloads(const OverloadExpr& lookup) const {
    for (const NamedDecl* candidate : lookup.decls()) {
      if (!isProjects(*candidate->getUnderlyingDecl())) {
        use(lookup.getNameLoc(), candidate->getUnderlyingDecl());
        return;
      }
    }
    if (lookup.getNumDecls() != 0)
      use(lookup.getNameLoc(), (*lookup.decls_begin())->getUnderlyingDecl());
  }

  void type(TypeLoc type) const {
    if (const auto alias = type.getAs<TypedefTypeLoc>())
      use(alias.getNameLoc(), alias.getDecl());
    else if (const auto tag = type.getAs<TagTypeLoc>())
      use(tag.getNameLoc(), tag.getDecl());
    else if (const auto parameter = type.getAs<TemplateTypeParmTypeLoc>())
      use(parameter.getNameLoc(), parameter.getDecl());
    else if (const auto instance = type.getAs<TemplateSpecializationTypeLoc>())
      use(instance.getTemplateNameLoc(), instance.getTypePtr()->getTemplateName().getAsTemplateDecl());
  }

private:
  /// Some nodes that Clang makes up borrow the location of another token.
  std::optional<Place> placeOfWord(SourceLocation location, StringRef word) const {
    const std::optional<Place> place = unit_.locator.spelling(location);
    const std::optional<TokenRef> token = place ? unit_.tokenAt(*place) : std::nullopt;
    return token && (*token)->is(word) ? place : std::nullopt;
  }

  void record(SourceLocation location, Owner owner, StringRef key) const {
    unit_.record(topic::kOwner, placeOfWord(location, key.drop_front(key.find('.') + 1)),
                 {unit_.parse.isBuilt(), owner, owner == Owner::Toolkit ? key : ""});
  }

  void referent(SourceLocation location, const NamedDecl& used) const {
    if (findHipAddition(nameOf(used)) == nullptr)
      return;
    const Referent own = isInNamespace(used) ? Referent::Outer : Referent::Inner;
    unit_.record(topic::kReferent, placeOfWord(location, nameOf(used)),
                 unit_.locator.inProject(used.getLocation()) ? own : Referent::Foreign);
  }

  void namesake(const NamedDecl& declared) const {
    if (const auto* constructor = dyn_cast<CXXConstructorDecl>(&declared))
      referent(declared.getLocation(), *constructor->getParent());
    const HipGlobal* hips = findHipAddition(nameOf(declared));
    // After a macro that is not defined, as in `INLINE uchar* f()`, Clang takes the type for a new name.
    if (hips == nullptr || declared.isInvalidDecl() || isa<BaseUsingDecl>(declared))
      return;
    referent(declared.getLocation(), declared);
    const std::optional<Place> place = unit_.locator.spelling(declared.getLocation());
    unit_.record(topic::kNamesake, place ? place : unit_.locator.expansion(declared.getLocation()),
                 describeNamesake(*hips, declared));
  }

  void toolkitField(SourceLocation location, const FieldDecl& field) const {
    const RecordDecl* outermost = field.getParent();
    while (const auto* outer = dyn_cast<RecordDecl>(outermost->getParent()))
      outermost = outer;
    const std::string key = (nameOf(*outermost) + "." + field.getName()).str();
    if (Catalog::builtIn().find(key) != nullptr)
      record(location, Owner::Toolkit, key);
  }

  /// A HIP name in a file that is ported in part needs nothing.
  bool isHips(StringRef name, const NamedDecl& declared) const {
    return Catalog::builtIn().find(name) == nullptr && Catalog::builtIn().libraryByPrefix(name) == nullptr &&
           !isProjects(declared);
  }

  /// With `--cuda-path`, the toolkit may be newer than the catalog.
  bool isUnlistedIntrinsic(const NamedDecl& declared) const {
    const auto* function = dyn_cast<FunctionDecl>(&declared);
    return function != nullptr && isGlobal(declared) && function->getBuiltinID() == 0 &&
           declared.getName().starts_with("__") && unit_.isToolkits(*function->getFirstDecl());
  }

  /// A third party's name counts as the project's: it is not ours to rename.
  bool isProjects(const NamedDecl& declared) const {
    // A library's `min`, or a shim's `warpSize`, is not the toolkit's of that name.
    if (unit_.isToolkits(declared))
      return !unit_.isToolkitsOwn(declared);
    const ApiName* name = Catalog::builtIn().find(nameOf(declared));
    if (name == nullptr || !isGlobal(declared))
      return true;
    const FunctionDecl* function = declared.getAsFunction();
    if (function != nullptr && function->isDefined() && !name->isRenamedToWord())
      return true;
    return !isForwardDeclaration(declared) && !joinsToolkitDeclaration(declared);
  }

  /// What a header writes to spare its users the toolkit's: `typedef struct CUstream_st* cudaStream_t;`.
  bool isForwardDeclaration(const NamedDecl& declared) const {
    if (const auto* function = dyn_cast<FunctionDecl>(&declared))
      return function->isExternC() && !function->isDefined();
    if (const auto* alias = dyn_cast<TypedefNameDecl>(&declared)) {
      const TagDecl* tag = alias->getUnderlyingType()->getPointeeOrArrayElementType()->getAsTagDecl();
      return tag != nullptr && Catalog::builtIn().find(nameOf(*tag)) != nullptr && isForwardDeclaration(*tag);
    }
    const auto* tag = dyn_cast<TagDecl>(&declared);
    return tag != nullptr && tag->getDefinition() == nullptr;
  }

  /// An overload or a redeclaration, which has to keep the name of what it joins.
  bool joinsToolkitDeclaration(const NamedDecl& declared) const {
    const auto isJoined = [&](const NamedDecl* other) {
      return (isFunction(declared) ? isFunction(*other) : isa<TypeDecl>(declared) && isa<TypeDecl>(other)) &&
             llvm::any_of(other->redecls(), [&](const Decl* each) { return unit_.isToolkits(*each); });
    };
    return llvm::any_of(unit_.context.getTranslationUnitDecl()->lookup(declared.getDeclName()), isJoined);
  }

  ParsedUnit& unit_;
};

} // namespace

void observeOwners(ParsedUnit& unit) {
  const OwnerRecorder record(unit);
  unit.onEach<NamedDecl>([=](const NamedDecl& node) { record.declaration(node); });
  unit.onEach<NamespaceAliasDecl>([&unit](const NamespaceAliasDecl& alias) {
    const NamespaceDecl* space = alias.getNamespace();
    if (space->getParent()->getRedeclContext()->isTranslationUnit() && unit.libraryAround(space) != nullptr)
      unit.record(topic::kLibraryAlias, unit.locator.spelling(alias.getLocation()), space->getName());
  });
  unit.onEach<DeclRefExpr>([=](const DeclRefExpr& node) { record.use(node.getLocation(), node.getDecl()); });
  unit.onEach<MemberExpr>(
      [=](const MemberExpr& node) { record.use(node.getMemberLoc(), node.getMemberDecl()); });
  unit.onEach<OverloadExpr>([=](const OverloadExpr& node) { record.overloads(node); });
  unit.onEach<TypeLoc>([=](const TypeLoc& node) { record.type(node); });
  unit.onMatch<CXXCtorInitializer>(cxxCtorInitializer(isWritten()), [=](const CXXCtorInitializer& node) {
    record.use(node.getMemberLocation(), node.getAnyMember());
  });
}

} // namespace hipshift
