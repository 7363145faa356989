#include "index/parsed_unit.h"

#include "base/paths.h"
#include "lex/lexer.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Sema/Sema.h>

namespace hipshift {
namespace {

const clang::NamespaceDecl* outermostNamespace(const clang::DeclContext* scope) {
  const clang::NamespaceDecl* outermost = nullptr;
  for (; scope != nullptr; scope = scope->getParent()) {
    if (const auto* space = llvm::dyn_cast<clang::NamespaceDecl>(scope))
      outermost = space;
  }
  return outermost;
}

} // namespace

std::optional<Place> Locator::spelling(clang::SourceLocation location) {
  if (location.isInvalid())
    return std::nullopt;
  const auto [file, offset] = sources_.getDecomposedSpellingLoc(location);
  const auto [known, isNew] = files_.try_emplace(file);
  if (const clang::OptionalFileEntryRef entry = isNew ? sources_.getFileEntryRefForID(file) : std::nullopt) {
    const auto found = sources_.isLoadedFileID(file)
                           ? project_.idByCanonicalPath.end()
                           : project_.idByCanonicalPath.find(canonicalPath(entry->getName()));
    if (found != project_.idByCanonicalPath.end())
      known->second = found->second;
  }
  const std::optional<FileId> id = known->second;
  // A file that grew since it was read must not lead past the text that was.
  if (!id || offset > project_.files[*id].source.text.size())
    return std::nullopt;
  return Place{*id, skipContinuations(project_.files[*id].source.text, offset)};
}

std::optional<Place> Locator::expansion(clang::SourceLocation location) {
  return spelling(sources_.getExpansionLoc(location));
}

ParsedUnit::ParsedUnit(const Parse& parse, clang::Sema& sema, Locator& locator,
                       const ExpandedTokens& expanded, const Environment& environment,
                       std::vector<StoredFact>& facts)
    : parse(parse), unit(locator.project().units[parse.unit]), settings(environment.settings()), sema(sema),
      context(sema.getASTContext()), sources(sema.getSourceManager()), locator(locator), expanded(expanded),
      toolkitDirectories_(environment.toolkitDirectories()), facts_(facts) {}

void ParsedUnit::runMatchers() {
  std::vector<clang::Decl*> scope;
  llvm::copy_if(
      context.getTranslationUnitDecl()->noload_decls(), std::back_inserter(scope),
      [&](const clang::Decl* declaration) { return locator.inProject(declaration->getLocation()); });
  context.setTraversalScope(scope);
  dispatch_.run(context);
}

TokenIndex ParsedUnit::expandedIndex(clang::SourceLocation token) {
  for (TokenIndex index = expandedIndices_.empty() ? 0 : expanded.tokens.size();
       index < expanded.tokens.size(); ++index)
    expandedIndices_[expanded.locations[index]] = index;
  // Clang gives the second half of a `>>` that closes templates a location of its own making.
  if (!expandedIndices_.contains(token) && token.isMacroID())
    token = sources.getImmediateExpansionRange(token).getBegin();
  return expandedIndices_.lookup_or(token, kNoToken);
}

bool ParsedUnit::isToolkits(const clang::Decl& declaration) const {
  const StringRef file = sources.getFilename(sources.getExpansionLoc(declaration.getLocation()));
  return llvm::any_of(toolkitDirectories_,
                      [&](const std::string& directory) { return contains(directory, file); });
}

const Library* ParsedUnit::libraryAround(const clang::DeclContext* scope) const {
  const clang::NamespaceDecl* space = outermostNamespace(scope);
  if (space == nullptr || !isToolkits(*space->getFirstDecl()))
    return nullptr;
  if (Token{.text = space->getName()}.is("at", "c10", "pybind11"))
    return Catalog::builtIn().findLibrary("torch");
  const ApiName* name = Catalog::builtIn().find(space->getName());
  return name != nullptr ? name->library : Catalog::builtIn().findLibrary(space->getName());
}

bool ParsedUnit::isToolkitsOwn(const clang::Decl& declaration) const {
  return isToolkits(declaration) && outermostNamespace(declaration.getDeclContext()) == nullptr;
}

bool ParsedUnit::includesLibraryOfTemplates() const {
  return !unit.isC && !context.getTranslationUnitDecl()->lookup(&context.Idents.get("thrust")).empty();
}

} // namespace hipshift
