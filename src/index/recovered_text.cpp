#include "index/recovered_text.h"

#include "lex/syntax.h"

namespace hipshift {

using namespace clang;
using namespace clang::ast_matchers;

namespace {

/// Any bracket but the braces around statements or members.
bool holdsExpression(const TokenList& tokens, TokenIndex open) {
  return tokens[open].opens() &&
         (!tokens[open].is("{") ||
          (tokens[open].partner != kNoToken && !tokens[tokens[open].partner - 1].is(";", "{", "}")));
}

} // namespace

RecoveredText::RecoveredText(ParsedUnit& unit) : unit_(unit) {
  unit.onEach<Stmt>([this](const Stmt& node) {
    const auto* expression = dyn_cast<Expr>(&node);
    // The start of a long chain of operators takes as long to find as the chain is.
    const SourceLocation location = expression != nullptr ? expression->getExprLoc() : node.getBeginLoc();
    inTree_.insert(location);
    if (isa<RecoveryExpr>(node))
      add(location);
  });
  unit.onEach<Decl>([this](const Decl& node) {
    inTree_.insert(node.getLocation());
    if (node.isInvalidDecl())
      add(node.getLocation());
  });
}

void RecoveredText::add(SourceLocation location) {
  if (const std::optional<Place> place = unit_.locator.expansion(location))
    places_.push_back(*place);
}

void RecoveredText::addDroppedStatements() {
  const ExpandedTokens& expanded = unit_.expanded;
  TokenIndex call = kNoToken;
  bool isInTree = false;
  for (TokenIndex index = 0; index < expanded.tokens.size(); ++index) {
    isInTree |= inTree_.contains(expanded.locations[index]) && !expanded.tokens[index].is("{");
    if (expanded.tokens[index].is("(", "="))
      call = index;
    if (!expanded.tokens[index].is(";", "{", "}"))
      continue;
    if (call != kNoToken && !isInTree)
      add(expanded.locations[call]);
    call = kNoToken;
    isInTree = false;
  }
}

std::map<FileId, std::vector<Span>> RecoveredText::finish() {
  for (const ParseError& error : unit_.errors) {
    if (!error.isMended)
      add(error.location);
  }
  addDroppedStatements();
  llvm::sort(places_);
  std::map<FileId, std::vector<Span>> statements;
  for (const Place place : places_) {
    std::vector<Span>& spans = statements[place.file];
    const TokenList& tokens = unit_.locator.project().files[place.file].source.code.tokens;
    TokenIndex last = tokens.firstFrom(place.offset);
    if (last >= tokens.size() || (!spans.empty() && place.offset < spans.back().end))
      continue;
    TokenIndex first = last;
    while (holdsExpression(tokens, tokens[first].parent))
      first = tokens[first].parent;
    const Offset begin = tokens[std::min(first, statementStart(tokens, first))].begin;
    while (last + 1 < tokens.size() && !tokens[last].is(";", "{", "}"))
      ++last;
    spans.push_back({begin, tokens[last].end});
  }
  return statements;
}

} // namespace hipshift
