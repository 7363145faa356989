// `CUresult` and `cudaError_t` are both `hipError_t`, so overloads on the two would be one function twice.
// The driver's overload gets a type of its own, and the arguments that chose it are converted to that.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kDriverArgument{"driver-argument"};
constexpr llvm::StringLiteral kShim("driver_result.h");
constexpr llvm::StringLiteral kOwnType("hipshift::DriverResult");

constexpr FindingKind kMerged{"merged-overload", Severity::Error,
                              "give the overload for CUresult another name"};

bool isEnumeration(QualType type, StringRef name) {
  const TagDecl* tag = type.getNonReferenceType()->getAsTagDecl();
  return tag != nullptr && nameOf(*tag) == name;
}

bool isDriverResult(QualType type) { return isEnumeration(type, "cudaError_enum"); }

bool hasRuntimeTwin(const FunctionDecl& function, unsigned position) {
  return llvm::any_of(function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName()),
                      [&](const NamedDecl* each) {
                        const FunctionDecl* twin = each->getAsFunction();
                        return twin != nullptr && twin->getNumParams() == function.getNumParams() &&
                               isEnumeration(twin->getParamDecl(position)->getType(), "cudaError");
                      });
}

/// Whether the parameter is the driver's overload's, or a template's that is passed on to it.
bool reachesDriverOverload(const FunctionDecl& function, unsigned position, unsigned depth = 0) {
  constexpr unsigned kDeepest = 8;
  if (position >= function.getNumParams() || !isDriverResult(function.getParamDecl(position)->getType()))
    return false;
  const FunctionDecl* definition = function.getDefinition();
  if (!function.isTemplateInstantiation() || definition == nullptr || definition->getBody() == nullptr)
    return hasRuntimeTwin(function, position);
  const auto passesIt =
      callExpr(callee(functionDecl().bind("callee")),
               forEachArgumentWithParam(
                   ignoringParenImpCasts(declRefExpr(to(equalsNode(definition->getParamDecl(position))))),
                   parmVarDecl().bind("parameter")));
  return depth < kDeepest &&
         llvm::any_of(
             match(findAll(passesIt), *definition->getBody(), function.getASTContext()),
             [&](const BoundNodes& nodes) {
               return reachesDriverOverload(
                   *nodes.getNodeAs<FunctionDecl>("callee"),
                   nodes.getNodeAs<ParmVarDecl>("parameter")->getFunctionScopeIndex(), depth + 1);
             });
}

void observe(ParsedUnit& unit) {
  unit.onMatch<CallExpr>(callExpr(callee(functionDecl())), [&unit](const CallExpr& call) {
    for (const auto [position, argument] : llvm::enumerate(call.arguments())) {
      // A template's parameter has the new type already, through its own argument.
      if (argument->getType()->getAs<SubstTemplateTypeParmType>() != nullptr &&
          isa<DeclRefExpr>(argument->IgnoreParenImpCasts()))
        continue;
      if (isa<CXXOperatorCallExpr>(call) || !reachesDriverOverload(*call.getDirectCallee(), position))
        continue;
      const Expr& written = *argument->IgnoreParenImpCasts();
      // An earlier port has given it the new type.
      if (const auto* alias = written.getType()->getAs<TypedefType>();
          alias != nullptr && nameOf(*alias->getDecl()) == "DriverResult")
        continue;
      Proposal proposal(unit, written.getBeginLoc());
      proposal.wrap(written, (kOwnType + "(").str(), ")");
      proposal.need(kShim);
      proposal.record(kDriverArgument);
    }
  });
}

/// The function's name, if the word is the type of one of its parameters.
std::optional<TokenRef> functionTaking(TokenRef type) {
  const TokenRef name = type.at(type->parent - 1);
  const bool declares = name.after().is("(") && name->isWord() &&
                        (name.before().isWord() || name.before().is("*", "&", ">", "::"));
  return declares && !isStatementKeyword(name.before()) && !type.after().is("*") ? std::optional(name)
                                                                                 : std::nullopt;
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kDriverArgument, kMerged,
                 "this argument chooses an overload for CUresult in only some of its uses", changes);
}

void respell(const Program& program, Respellings& respellings) {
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
      respellings[reference.token.place()] = {kOwnType.str(), kShim};
  }
}

} // namespace

constexpr Rule kMergedOverloadRule{observe, rewrite, respell};

} // namespace hipshift
