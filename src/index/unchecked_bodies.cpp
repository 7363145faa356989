#include "index/unchecked_bodies.h"

#include "index/parsed_unit.h"

#include <clang/AST/Attr.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// The host's pass needs the body of one that is `constexpr`, or that leaves its type to be deduced.
bool hasBodyOnlyForDevice(const FunctionDecl& function) {
  return (function.hasAttr<CUDAGlobalAttr>() ||
          (function.hasAttr<CUDADeviceAttr>() && !function.hasAttr<CUDAHostAttr>())) &&
         !function.isConstexpr() && function.getDeclaredReturnType()->getContainedDeducedType() == nullptr;
}

/// The parse leaves out the bodies of libraries, which call constructors and operators.
bool isCalledOnlyByName(const FunctionDecl& function) {
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  return function.getIdentifier() != nullptr && (method == nullptr || !method->isVirtual());
}

/// Tokens show them, as those with errors are not in the AST.
Offset initializersOf(ParsedUnit& unit, const FunctionDecl& function, Place open) {
  const std::optional<Place> name = unit.locator.expansion(function.getLocation());
  if (!isa<CXXConstructorDecl>(function) || function.isOutOfLine() || !name || name->file != open.file)
    return 0;
  const TokenList& tokens = unit.locator.project().files[open.file].source.code.tokens;
  for (TokenIndex index = tokens.firstFrom(name->offset); index < tokens.firstFrom(open.offset);
       index = tokens.skip(index)) {
    if (tokens[index].is(":"))
      return tokens[index].begin;
  }
  return 0;
}

} // namespace

UncheckedBodies::UncheckedBodies(ParsedUnit& unit) : unit_(unit) {
  for (const BoundNodes& nodes : match(functionDecl().bind("it"), unit.context)) {
    const auto& function = *nodes.getNodeAs<FunctionDecl>("it");
    if (!function.isTemplateInstantiation()) {
      if (function.doesThisDeclarationHaveABody() && isa_and_nonnull<CompoundStmt>(function.getBody()) &&
          function.getParentFunctionOrMethod() == nullptr)
        definitions_.emplace(function.getBody()->getEndLoc().getRawEncoding(), &function);
    } else if (const FunctionDecl* pattern =
                   function.getTemplateInstantiationPattern(/*ForDefinition=*/false);
               pattern != nullptr && (function.isReferenced() || function.getTemplateSpecializationKind() !=
                                                                     TSK_ImplicitInstantiation)) {
      instantiated_.insert(pattern->getFirstDecl());
      if (const FunctionDecl* definition = function.getTemplateInstantiationPattern())
        instantiated_.insert(definition->getFirstDecl());
    }
  }
}

std::optional<BodyInParse> UncheckedBodies::around(SourceLocation location) const {
  const SourceLocation written = unit_.sources.getExpansionLoc(location);
  const auto found = definitions_.lower_bound(written.getRawEncoding());
  if (found == definitions_.end())
    return std::nullopt;
  const FunctionDecl& function = *found->second;
  const SourceRange braces = function.getBody()->getSourceRange();
  const FileID file = unit_.sources.getFileID(written);
  if (unit_.sources.getFileID(braces.getBegin()) != file ||
      unit_.sources.getFileID(braces.getEnd()) != file ||
      written < unit_.sources.getExpansionLoc(function.getLocation()))
    return std::nullopt;
  const std::optional<Place> open = unit_.locator.spelling(function.getBody()->getBeginLoc());
  const std::optional<Place> close = unit_.locator.spelling(function.getBody()->getEndLoc());
  if (!open || !close)
    return std::nullopt;
  BodyInParse body{BodyInParse::Use::Checked, open->offset, close->offset,
                   !function.getReturnType()->isVoidType(), initializersOf(unit_, function, *open)};
  const bool isDeviceCode =
      hasBodyOnlyForDevice(function) && passesDiffer(unit_.locator.project(), unit_.unit);
  const Offset start = isDeviceCode && body.initializers != 0 ? body.initializers : body.open;
  if (unit_.sources.getFileOffset(written) < start || (!isDeviceCode && !function.isTemplated()))
    return std::nullopt;
  if (isDeviceCode && unit_.parse.pass == Pass::Host)
    body.use = BodyInParse::Use::DeviceCodeInHostPass;
  else if (function.isTemplated() && isCalledOnlyByName(function) &&
           !instantiated_.contains(function.getFirstDecl()))
    body.use = BodyInParse::Use::NeverInstantiated;
  return body;
}

} // namespace hipshift
