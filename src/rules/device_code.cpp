#include "rules/device_code.h"

#include "index/parsed_unit.h"
#include "lex/syntax.h"
#include "rules/ast.h"

namespace hipshift {
namespace {

/// At the `{` of a function's body.
constexpr Topic<Side> kDeviceBody{"device-body"};

Side sideByQualifiers(const TokenList& tokens, TokenIndex body) {
  bool device = false;
  bool host = false;
  for (TokenIndex index = statementStart(tokens, body); index < body; index = tokens.skip(index)) {
    device |= tokens[index].is("__global__", "__device__");
    host |= tokens[index].is("__host__");
  }
  if (!device)
    return Side::Host;
  return host ? Side::Both : Side::Device;
}

} // namespace

Side DeviceCode::sideAt(Place place) const {
  const std::optional<TokenRef> token = tokenAt(project_.files[place.file].source, place.offset);
  if (!token)
    return Side::Host;
  const TokenList& tokens = token->tokens();
  for (TokenIndex open = (*token)->parent; open != kNoToken; open = tokens[open].parent) {
    if (!tokens[open].is("{"))
      continue;
    const auto seen = evidence_.at(kDeviceBody, {place.file, tokens[open].begin});
    const Side side = seen.empty() ? sideByQualifiers(tokens, open) : seen.front();
    if (side != Side::Host)
      return side;
  }
  return Side::Host;
}

void observeDeviceCode(ParsedUnit& unit) {
  using namespace clang::ast_matchers;
  unit.onMatch<clang::FunctionDecl>(
      functionDecl(isDefinition()), [&unit](const clang::FunctionDecl& function) {
        const Side side = sideOf(function);
        if (side != Side::Host && function.getBody() != nullptr)
          unit.record(kDeviceBody, unit.locator.spelling(function.getBody()->getBeginLoc()), side);
      });
}

} // namespace hipshift
