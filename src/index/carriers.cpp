#include "index/carriers.h"

#include "index/topics.h"
#include "project/survey.h"

namespace hipshift {
namespace {

using namespace clang;

class CarrierFinder {
public:
  explicit CarrierFinder(ParsedUnit& unit) : unit_(unit) {}

  void run() {
    search(*unit_.context.getTranslationUnitDecl());
    llvm::copy_if(llvm::make_first_range(templatesWith_), std::back_inserter(pending_), looksLikeGpu);
    while (!pending_.empty()) {
      for (const NamedDecl* user : std::exchange(templatesWith_[pending_.pop_back_val()], {}))
        record(*user);
    }
  }

private:
  void search(const DeclContext& scope) {
    for (const Decl* each : scope.noload_decls()) {
      if (each->isImplicit() || !unit_.locator.inProject(each->getLocation()))
        continue;
      const auto* pattern = dyn_cast<ClassTemplateDecl>(each);
      if (const Decl* inner = pattern != nullptr ? pattern->getTemplatedDecl() : each;
          isa<NamespaceDecl, LinkageSpecDecl, RecordDecl>(inner))
        search(*cast<DeclContext>(inner));
      const auto* friendship = dyn_cast<FriendDecl>(each);
      const NamedDecl* named =
          friendship != nullptr ? friendship->getFriendDecl() : dyn_cast<NamedDecl>(each);
      if (named == nullptr || isa<NamespaceDecl>(named))
        continue;
      // Those that bring in a library's names have no type to go by.
      if (named->isTemplated() || named->isInvalidDecl() ||
          isa<BaseUsingDecl, UsingDirectiveDecl, NamespaceAliasDecl>(named))
        noteWords(*named);
      else if (carries(*named))
        record(*named);
    }
  }

  void noteWords(const NamedDecl& declaration) {
    const TokenIndex last = unit_.expandedIndex(declaration.getEndLoc());
    for (TokenIndex index = unit_.expandedIndex(declaration.getBeginLoc()); index <= last && last != kNoToken;
         ++index) {
      const TokenList& tokens = unit_.expanded.tokens;
      if (!tokens[index].isWord())
        continue;
      templatesWith_[tokens[index].text].push_back(&declaration);
      // For some arguments, HIP's may win over the project's own.
      if (tokens[index].is("min", "max") && tokens[index + 1].is("(") && !tokens[index - 1].is(".", "->") &&
          !(tokens[index - 1].is("::") && tokens[index - 2].is("std", ">")))
        record(declaration);
    }
  }

  bool carries(const NamedDecl& declaration) {
    if (const auto* value = dyn_cast<ValueDecl>(&declaration))
      return carries(value->getType());
    if (const auto* alias = dyn_cast<TypedefNameDecl>(&declaration))
      return carries(alias->getUnderlyingType());
    const auto* record = dyn_cast<RecordDecl>(&declaration);
    return record != nullptr && holds(*record);
  }

  bool carries(QualType type) {
    if (type.isNull())
      return false;
    // `CUdeviceptr` is only a number.
    if (const auto* alias = type->getAs<TypedefType>())
      return unit_.isToolkits(*alias->getDecl()) || carries(alias->desugar());
    if (const QualType target = type->getPointeeType(); !target.isNull())
      return carries(target);
    if (const ArrayType* array = type->getAsArrayTypeUnsafe())
      return carries(array->getElementType());
    if (const auto* function = type->getAs<FunctionProtoType>())
      return carries(function->getReturnType()) ||
             llvm::any_of(function->param_types(), [&](QualType each) { return carries(each); });
    const TagDecl* tag = type->getAsTagDecl();
    return tag != nullptr &&
           (unit_.isToolkits(*tag) || (isa<RecordDecl>(tag) && holds(*cast<RecordDecl>(tag))));
  }

  bool carries(const TemplateArgument& argument) {
    if (argument.getKind() == TemplateArgument::Pack)
      return llvm::any_of(argument.pack_elements(),
                          [&](const TemplateArgument& each) { return carries(each); });
    return argument.getKind() == TemplateArgument::Type && carries(argument.getAsType());
  }

  /// Whether an object gives or takes a carrier with no member named: by braces, an operator or a loop.
  bool holds(const RecordDecl& record) {
    const auto [known, isNew] = holders_.try_emplace(record.getCanonicalDecl(), false);
    if (!isNew)
      return known->second;
    const auto* instance = dyn_cast<ClassTemplateSpecializationDecl>(&record);
    bool does =
        instance != nullptr && llvm::any_of(instance->getTemplateArgs().asArray(),
                                            [&](const TemplateArgument& each) { return carries(each); });
    const RecordDecl* whole =
        unit_.locator.inProject(record.getLocation()) ? record.getDefinition() : nullptr;
    for (const Decl* member :
         whole != nullptr ? llvm::to_vector(whole->decls()) : llvm::SmallVector<Decl*>()) {
      const auto* method = dyn_cast<CXXMethodDecl>(member);
      const bool isUnnamed = method != nullptr && !method->isImplicit() &&
                             (method->getIdentifier() == nullptr || method->getName() == "begin");
      does = does || ((isUnnamed || isa<FieldDecl>(member)) && carries(cast<ValueDecl>(member)->getType()));
    }
    if (const auto* derived = dyn_cast_or_null<CXXRecordDecl>(whole))
      does = does || llvm::any_of(derived->bases(),
                                  [&](const CXXBaseSpecifier& base) { return carries(base.getType()); });
    return holders_[record.getCanonicalDecl()] = does;
  }

  /// A member with no name of its own goes by its class's.
  void record(const NamedDecl& declaration) {
    const NamedDecl* named = &declaration;
    while (named->getIdentifier() == nullptr && isa<RecordDecl>(named->getDeclContext()))
      named = cast<RecordDecl>(named->getDeclContext());
    // A class with no name is reached through what has its type, and an operator through its operands.
    const FunctionDecl* function = named->getAsFunction();
    const bool hasName = named->getIdentifier() != nullptr;
    if (!hasName &&
        (isa<TagDecl>(named) ||
         (function != nullptr && llvm::any_of(function->parameters(), [&](const ParmVarDecl* each) {
            return carries(each->getType());
          }))))
      return;
    const std::optional<Place> place = unit_.locator.expansion(declaration.getLocation());
    unit_.record(topic::kCarrier, Place{place ? place->file : unit_.unit.main, 0},
                 hasName ? named->getName() : "");
    if (hasName)
      pending_.push_back(named->getName());
  }

  ParsedUnit& unit_;
  llvm::DenseMap<const Decl*, bool> holders_;
  /// By each word of their text.
  llvm::DenseMap<StringRef, std::vector<const NamedDecl*>> templatesWith_;
  llvm::SmallVector<StringRef> pending_;
};

} // namespace

void recordCarriers(ParsedUnit& unit) { CarrierFinder(unit).run(); }

} // namespace hipshift
