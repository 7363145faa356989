#include "rewrite/types/own_warp_function.h"

#include "project/amd_path.h"
#include "rewrite/types/own_overload_calls.h"
#include "rules/ast.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At the definition of an overload that a global lookup finds, with its name.
constexpr Topic<StringRef> kOwnDefinition{"own-warp-function"};
/// At the name of one of CUDA's shuffles that the shim lacks, such as that of `__half`.
constexpr Topic<> kObjectShuffle{"object-shuffle"};

bool isWarpFunction(StringRef word) {
  const ApiName* name = word.starts_with("__") ? Catalog::builtIn().find(word) : nullptr;
  return name != nullptr &&
         llvm::any_of(name->shims, [](const ShimUse& shim) { return shim.file == "warp.h"; });
}

/// Where HIP's names are in use already, or stay, the overloads have to stand beside HIP's.
bool isOverloaded(const Program& program, TokenRef word) {
  if (!isWarpFunction(word->text) || program.settings.nativeWarpSize)
    return false;
  return llvm::any_of(program.evidence.all(kOwnDefinition),
                      [&](const Fact<StringRef>& fact) {
                        const auto& [place, name] = fact;
                        return name == word->text && !program.seesHip(place.file) &&
                               program.project.related(place.file, word.place().file);
                      }) &&
         !amdPathHas(program.project, word->text, [](TokenRef use) { return use.after().is("("); });
}

/// Not if the shim cannot serve some use of both kinds. That is an error, which a later run must find again.
bool isRenamed(const Program& program, TokenRef word) {
  return isOverloaded(program, word) && llvm::none_of(program.references, [&](const Reference& use) {
           return use.ambiguous && use.token->is(word->text) &&
                  (!word->text.starts_with("__shfl") ||
                   !program.evidence.at(kObjectShuffle, use.token.place()).empty());
         });
}

std::string newName(TokenRef word) { return word->text.str() + "_"; }

} // namespace

void observeOwnWarpFunctions(ParsedUnit& unit) {
  unit.onMatch<FunctionDecl>(functionDecl(isDefinition()), [&unit](const FunctionDecl& function) {
    if (isWarpFunction(nameOf(function)) && unit.parse.isBuilt() && standsBesideHips(function))
      unit.record(kOwnDefinition, unit.locator.spelling(function.getLocation()), nameOf(function));
  });
  unit.onEach<DeclRefExpr>([&unit](const DeclRefExpr& name) {
    const auto* function = dyn_cast<FunctionDecl>(name.getDecl());
    if (function != nullptr && nameOf(*function).starts_with("__shfl") && unit.isToolkits(*function) &&
        !function->getReturnType()->isArithmeticType())
      unit.record(kObjectShuffle, unit.locator.spelling(name.getLocation()));
  });
}

void respellMixedShuffles(const Program& program, Respellings& respellings) {
  for (const Reference& reference : program.references) {
    const TokenRef word = reference.token;
    if (reference.ambiguous && isRenamed(program, word))
      respellings[word.place()] = {newName(word), "own_shuffles.h"};
  }
}

bool renameOwnWarpFunction(const Program& program, TokenRef word, Changes& changes) {
  if (!isRenamed(program, word) || program.owners.of(word).owner != Owner::Project ||
      !program.macros.definitions(word).empty())
    return false;
  changes.groups.push_back({{replacing(word, newName(word))}});
  return true;
}

} // namespace hipshift
