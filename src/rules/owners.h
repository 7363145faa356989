#pragma once

#include "index/parser.h"
#include "lex/macros.h"
#include "project/project.h"

#include <llvm/ADT/StringMap.h>

#include <map>

namespace hipshift {

class ParsedUnit;

enum class Owner : std::uint8_t { Project, Toolkit, Both };

struct Ownership {
  Owner owner = Owner::Project;
  /// The catalog's entry, if the word is the toolkit's and the catalog has it.
  const ApiName* name = nullptr;
};

enum class Scope : std::uint8_t { Global, Named, Local };

/// The project's own declaration of a name that CUDA or HIP has, or might have.
struct OwnDeclaration {
  Place place;
  Scope scope = Scope::Local;
  /// The namespace or class, for `Scope::Named`.
  StringRef scopeName;
  /// False if only its tokens say that it is a declaration.
  bool parsed = false;
};

/// Says whose name a word is. The AST decides where it saw the word; elsewhere tokens and scopes do.
class Owners {
public:
  Owners(const Project& project, const Index& index, const MacroIndex& macros);

  Ownership of(TokenRef word) const;
  /// A test that all words pass which `of` gives to the toolkit somewhere.
  std::function<bool(StringRef)> mayBeToolkits() const;
  /// Those in files that can share a unit with `file`.
  std::vector<OwnDeclaration> declarations(StringRef name, FileId file) const;
  const llvm::StringMap<std::vector<OwnDeclaration>>& allDeclarations() const { return declarations_; }
  /// Whether the project's macro of a CUDA name stands in for the toolkit's, and is renamed along with it.
  bool standsInForToolkit(const Directive& macro, const ApiName& name) const;

private:
  bool isProjectsByTokens(TokenRef word, const ApiName* name) const;
  void indexScopes();
  bool isInLocalScope(TokenRef word, bool onlyTypes) const;
  bool isInOuterScope(const OwnDeclaration& declaration, TokenRef word, const ApiName& name,
                      bool onlyTypes) const;

  const Project& project_;
  const Evidence& evidence_;
  const Coverage& coverage_;
  const MacroIndex& macros_;
  llvm::StringMap<std::vector<OwnDeclaration>> declarations_;
  llvm::StringMap<std::vector<OwnDeclaration>> outerDeclarations_;
  /// By passage, name, and whether only types count. In order, each reaching as far as any before it.
  std::map<std::tuple<const Passage*, StringRef, bool>, std::vector<TokenRange>> localScopes_;
};

/// Whether the word is one of CUDA's or HIP's names, or follows the toolkit's naming.
bool isApiWord(StringRef word);

void observeOwners(ParsedUnit& unit);

struct ResolvedName {
  /// In the project's own build. Another configuration may be another back end's, and counts only without it.
  bool isBuilt = false;
  Owner owner = Owner::Project;
  /// The catalog's, if the name is the toolkit's.
  StringRef key;

  auto fields() { return std::tie(isBuilt, owner, key); }
};

struct DeclaredName {
  Scope scope = Scope::Local;
  StringRef name;
  StringRef scopeName;

  auto fields() { return std::tie(scope, name, scopeName); }
};

namespace topic {
/// At a name that the AST resolved.
constexpr Topic<ResolvedName> kOwner{"owner"};
/// At an `OwnDeclaration`.
constexpr Topic<DeclaredName> kDeclares{"declares"};
/// At the first operand of a `##`, with an API word that it made.
constexpr Topic<StringRef> kPasted{"pasted"};
/// At the project's other name for a library's namespace, with the library's.
constexpr Topic<StringRef> kLibraryAlias{"library-alias"};
} // namespace topic

} // namespace hipshift
