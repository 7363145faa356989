#include "rules/owners.h"

#include "lex/syntax.h"

#include <llvm/ADT/DenseSet.h>

namespace hipshift {
namespace {

bool isToolkitType(StringRef word) {
  const ApiName* name = Catalog::builtIn().find(word);
  return name != nullptr && name->kind.ends_with("type");
}

/// `MAJOR_VERSION` is in the toolkit, but with nothing else to go by it is more likely anyone's.
bool isTooPlainToRename(const ApiName& name) {
  return name.isRenamedToWord() && !name.cuda.starts_with("__") && !name.cuda.starts_with("THRUST") &&
         !name.cuda.contains_insensitive("cu") && !name.cuda.contains_insensitive("nv");
}

bool declaresType(TokenRef name) {
  return name.before().is("struct", "class", "union", "enum", "using", "typename", "}") ||
         name.tokens()[statementStart(name.tokens(), name.index)].is("typedef");
}

bool isUsedAsNamespace(TokenRef word) {
  return word.after().is("::") || word.before().is("namespace") ||
         (word.before().is("=") && word.before(3).is("namespace"));
}

/// `a.b`, `a->b` and `A::b`, but not `::b` or `cudaError::cudaSuccess`.
bool isMemberOfProjects(TokenRef word) {
  if (word.before().is(".", "->"))
    return word.before().is(".") || !word.before(2).is(")") || !isToolkitType(word->text);
  const Token& qualifier = word.before(2);
  return word.before().is("::") &&
         (qualifier.is(">") ||
          (qualifier.isWord() && !isStatementKeyword(qualifier) && !isToolkitType(qualifier.text) &&
           !qualifier.is("const", "static", "typedef", "using", "extern", "inline")));
}

} // namespace

std::function<bool(StringRef)> Owners::mayBeToolkits() const {
  llvm::DenseSet<StringRef> resolved;
  for (const auto& fact : evidence_.all(topic::kOwner))
    resolved.insert(fact.value.key.drop_front(fact.value.key.find('.') + 1));
  return
      [resolved = std::move(resolved)](StringRef word) { return isApiWord(word) || resolved.contains(word); };
}

bool isApiWord(StringRef word) {
  const Catalog& catalog = Catalog::builtIn();
  return !word.empty() && (catalog.find(word) != nullptr || catalog.libraryByPrefix(word) != nullptr ||
                           (catalog.hipForm(word) != HipForm::None && word.starts_with_insensitive("hip")));
}

Owners::Owners(const Project& project, const Index& index, const MacroIndex& macros)
    : project_(project), evidence_(index.evidence), coverage_(index.coverage), macros_(macros) {
  for (const auto& [place, declared] : evidence_.all(topic::kDeclares))
    declarations_[declared.name].push_back({place, declared.scope, declared.scopeName, true});
  project.words.forEachIf(isApiWord, [&](TokenRef word) {
    if (!evidence_.at(topic::kOwner, word.place()).empty() || word.passage->parameterAt(word.index) ||
        isPasteOperand(word) || !isDeclaredName(word, isToolkitType))
      return;
    // `void __maxnreg__(64) f()` declares `f`.
    if (const ApiName* name = Catalog::builtIn().find(word->text);
        name != nullptr && name->kind == "define" && word.after().is("("))
      return;
    const bool global = word.passage->directive == nullptr && isAtFileScope(word);
    declarations_[word->text].push_back({word.place(), global ? Scope::Global : Scope::Local, {}, false});
  });
  indexScopes();
}

std::vector<OwnDeclaration> Owners::declarations(StringRef name, FileId file) const {
  std::vector<OwnDeclaration> related;
  if (const auto found = declarations_.find(name); found != declarations_.end()) {
    llvm::copy_if(found->second, std::back_inserter(related),
                  [&](const OwnDeclaration& each) { return project_.related(each.place.file, file); });
  }
  return related;
}

bool Owners::standsInForToolkit(const Directive& macro, const ApiName& name) const {
  const ProjectFile& file = project_.files[macro.passage.file->id];
  if (file.isForAmdOnly(macro.begin) && spanAt(file.vendorText.behindSwitch, macro.begin) == nullptr)
    return false;
  const bool isSwitch = name.kind == "guard" || (name.kind == "define" && name.declaration.empty());
  // A header that the build does not include is another back end's.
  return !name.isRemoved() && (name.isRenamed() || name.note != nullptr) &&
         (macro.conditional || isSwitch || !coverage_.isBuilt({file.id(), macro.begin}));
}

Ownership Owners::of(TokenRef word) const {
  const Catalog& catalog = Catalog::builtIn();
  const ApiName* name = catalog.find(word->text);
  if (auto seen = evidence_.at(topic::kOwner, word.place()); !seen.empty()) {
    llvm::erase_if(seen,
                   [best = seen.back().isBuilt](const ResolvedName& each) { return each.isBuilt != best; });
    if (seen.back().owner == Owner::Project)
      return {};
    return {seen.front().owner == Owner::Toolkit ? Owner::Toolkit : Owner::Both,
            catalog.find(seen.back().key)};
  }
  if (name == nullptr && catalog.libraryByPrefix(word->text) == nullptr)
    return {};
  return isProjectsByTokens(word, name) ? Ownership{} : Ownership{Owner::Toolkit, name};
}

bool Owners::isProjectsByTokens(TokenRef word, const ApiName* name) const {
  const Directive* directive = word.passage->directive;
  if (word.passage->parameterAt(word.index) || isPasteOperand(word) || isMemberOfProjects(word))
    return true;
  if (name == nullptr) {
    // A test on an unknown macro is most likely about one that the build defines.
    if (directive != nullptr && !word.passage->isMacroBody() && !word->text.starts_with("__"))
      return true;
  } else if (isTooPlainToRename(*name) || (name->kind == "namespace" && !isUsedAsNamespace(word))) {
    return true;
  }
  // In its own body, a macro's name is not the macro.
  const bool isOwnMacro = llvm::any_of(macros_.definitions(word), [&](const Directive* macro) {
    return macro != directive && (name == nullptr || !standsInForToolkit(*macro, *name));
  });
  if (isOwnMacro || macros_.isOnlyQuotedOrPasted(word))
    return true;
  const auto isRelated = [&](const OwnDeclaration& each) {
    return project_.related(each.place.file, word.place().file);
  };
  if (name == nullptr) {
    const auto found = declarations_.find(word->text);
    return found != declarations_.end() && llvm::any_of(found->second, isRelated);
  }
  // A variable called `cudaError` does not stop the type of that name from being used.
  const bool onlyTypes =
      name->kind.ends_with("type") && (word.before().is("struct", "enum", "union") || word.after().isWord());
  const auto outer = outerDeclarations_.find(word->text);
  return isInLocalScope(word, onlyTypes) ||
         (outer != outerDeclarations_.end() && llvm::any_of(outer->second, [&](const OwnDeclaration& each) {
            return isRelated(each) && isInOuterScope(each, word, *name, onlyTypes);
          }));
}

void Owners::indexScopes() {
  for (const auto& [name, declarations] : declarations_) {
    for (const OwnDeclaration& declaration : declarations) {
      const std::optional<TokenRef> token =
          tokenAt(project_.files[declaration.place.file].source, declaration.place.offset);
      if (declaration.scope != Scope::Local) {
        outerDeclarations_[name].push_back(declaration);
      } else if (token) {
        localScopes_[{token->passage, name, false}].push_back(scopeOf(*token));
        if (declaresType(*token))
          localScopes_[{token->passage, name, true}].push_back(scopeOf(*token));
      }
    }
  }
  for (auto& [key, scopes] : localScopes_) {
    llvm::sort(scopes, [](TokenRange a, TokenRange b) { return a.begin < b.begin; });
    for (std::size_t index = 1; index < scopes.size(); ++index)
      scopes[index].end = std::max(scopes[index].end, scopes[index - 1].end);
  }
}

bool Owners::isInLocalScope(TokenRef word, bool onlyTypes) const {
  const auto found = localScopes_.find({word.passage, word->text, onlyTypes});
  if (found == localScopes_.end() || word.before().is("::"))
    return false;
  const auto later =
      llvm::partition_point(found->second, [&](TokenRange scope) { return scope.begin <= word.index; });
  return later != found->second.begin() && word.index < std::prev(later)->end;
}

bool Owners::isInOuterScope(const OwnDeclaration& declaration, TokenRef word, const ApiName& name,
                            bool onlyTypes) const {
  const std::optional<TokenRef> declared =
      tokenAt(project_.files[declaration.place.file].source, declaration.place.offset);
  if (onlyTypes && declared && !declaresType(*declared))
    return false;
  if (declaration.scope == Scope::Named)
    return !word.before().is("::") && (llvm::is_contained(enclosingScopeNames(word), declaration.scopeName) ||
                                       mentionsInUsing(*word.passage->file, declaration.scopeName));
  // One that Clang never saw is a fallback for the toolkit's, and has to be renamed with its uses.
  if (!declaration.parsed && name.isRenamed() && !name.isRenamedToWord())
    return declaration.place == word.place();
  return declaration.parsed || !name.isRenamed() || name.kind == "namespace";
}

} // namespace hipshift
