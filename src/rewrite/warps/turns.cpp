// The statements from taking a lock to releasing it become a lambda, which `hipshift::inTurns` runs for one
// lane after another. The lock itself stays as it is written.

#include "rewrite/warps/turns.h"

#include "flow/uses.h"
#include "rules/layout.h"

namespace hipshift {
namespace {

using namespace clang;
using flow::Hazard;
using flow::Position;

constexpr Topic<Proposed> kTurns{"turns"};

/// Statements that follow each other in a block.
struct Stretch {
  const CompoundStmt* block = nullptr;
  unsigned first = 0;
  unsigned last = 0;
  bool isWithinWarp = false;
  std::vector<const Hazard*> hazards = {};

  ArrayRef<Stmt*> all() const { return {block->body_begin(), block->body_end()}; }
  ArrayRef<Stmt*> statements() const { return all().slice(first, last - first + 1); }
};

/// The statements of the innermost block that holds all of the hazard's points.
std::optional<Stretch> stretchOf(const Hazard& hazard) {
  for (const Position* step = hazard.at; step != nullptr && step->outer != nullptr; step = step->outer) {
    const auto* block = dyn_cast<CompoundStmt>(step->node);
    if (block == nullptr || block->body_empty())
      continue;
    Stretch stretch{block, block->size() - 1, 0, hazard.isWithinWarp, {&hazard}};
    const auto extend = [&](const Position* point) {
      while (point->depth > step->depth)
        point = point->outer;
      // The step after the last statement is that of the destructors.
      stretch.first = std::min(stretch.first, point->index);
      stretch.last = std::max(stretch.last, std::min(point->index, block->size() - 1));
      return point->outer == step->outer && point->node == block;
    };
    if (llvm::all_of(hazard.holding, extend))
      return stretch;
  }
  return std::nullopt;
}

bool liesIn(const Position* point, ArrayRef<Stretch> stretches) {
  for (; point != nullptr; point = point->outer) {
    if (llvm::any_of(stretches, [&](const Stretch& stretch) {
          return point->node == stretch.block && point->index >= stretch.first &&
                 std::min(point->index, stretch.block->size() - 1) <= stretch.last;
        }))
      return true;
  }
  return false;
}

/// How control leaves statements other than at their end.
struct Jumps {
  bool leavesBlock = false;
  bool usesLabels = false;
  std::vector<const ReturnStmt*> returns;

  void add(const Stmt* statement, bool inLoop = false, bool inSwitch = false) {
    if (statement == nullptr || isa<Expr>(statement))
      return;
    leavesBlock |= !inLoop && (isa<ContinueStmt>(statement) || (isa<BreakStmt>(statement) && !inSwitch));
    leavesBlock |= isa<SwitchCase>(statement) && !inSwitch;
    usesLabels |= isa<GotoStmt, LabelStmt>(statement);
    if (const auto* result = dyn_cast<ReturnStmt>(statement))
      returns.push_back(result);
    for (const Stmt* child : statement->children())
      add(child, inLoop || isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(statement),
          inSwitch || isa<SwitchStmt>(statement));
  }
};

Jumps jumpsOf(const Stretch& stretch) {
  Jumps jumps;
  for (const Stmt* statement : stretch.statements())
    jumps.add(statement);
  return jumps;
}

/// The last statement of the block that needs a variable which the stretch declares.
unsigned lastUser(const Stretch& stretch) {
  llvm::DenseSet<const Decl*> declared;
  unsigned last = stretch.last;
  for (unsigned index = stretch.first; index < stretch.block->size(); ++index) {
    const auto* declarations = dyn_cast<DeclStmt>(stretch.all()[index]);
    forEachWithin(stretch.all()[index], [&](const Stmt& statement) {
      const auto* use = dyn_cast<DeclRefExpr>(&statement);
      if (use != nullptr && declared.contains(use->getDecl()))
        last = std::max(last, index);
    });
    if (declarations == nullptr || index > stretch.last)
      continue;
    for (const Decl* declaration : declarations->decls()) {
      declared.insert(declaration);
      // Uses of a type or a constant need leave no trace, and a destructor runs at the end.
      const auto* variable = dyn_cast<VarDecl>(declaration);
      if (variable == nullptr || variable->isConstexpr() || isa<DecompositionDecl>(variable) ||
          flow::destructorOf(*variable) != nullptr)
        return stretch.block->size() - 1;
    }
  }
  return last;
}

/// The function whose body the block is.
const FunctionDecl* ownerOf(ParsedUnit& unit, const CompoundStmt& block) {
  for (const DynTypedNode& parent : unit.parentsOf(block)) {
    if (const auto* lambda = parent.get<LambdaExpr>())
      return lambda->getCallOperator();
    if (const auto* function = parent.get<FunctionDecl>())
      return function;
  }
  return nullptr;
}

/// Makes the stretch the one statement of the next block out that holds it.
bool moveOut(ParsedUnit& unit, Stretch& stretch) {
  const Stmt* inner = stretch.block;
  for (DynTypedNodeList parents = unit.parentsOf(*inner); !parents.empty();
       parents = unit.parentsOf(*inner)) {
    if (const auto* block = parents[0].get<CompoundStmt>()) {
      stretch.block = block;
      stretch.first = stretch.last = llvm::find(block->body(), inner) - block->body_begin();
      return true;
    }
    inner = parents[0].get<Stmt>();
    if (inner == nullptr || isa<Expr>(inner))
      break;
  }
  return false;
}

/// Grows the stretch until it can be a lambda's body.
bool makeWhole(ParsedUnit& unit, Stretch& stretch) {
  for (;;) {
    const Jumps jumps = jumpsOf(stretch);
    const unsigned last = jumps.returns.empty() ? lastUser(stretch) : stretch.block->size() - 1;
    if (jumps.usesLabels)
      return false;
    if (last != stretch.last)
      stretch.last = last;
    else if (!jumps.leavesBlock && (jumps.returns.empty() || ownerOf(unit, *stretch.block) != nullptr))
      return true;
    else if (!moveOut(unit, stretch))
      return false;
  }
}

/// The text that opens the lambda. Empty if its result has no form that suits every use.
std::string openingOf(ParsedUnit& unit, const Stretch& stretch, bool byWarp) {
  std::string call = byWarp ? "hipshift::warpsInTurns([&] {" : "hipshift::inTurns([&] {";
  const std::vector<const ReturnStmt*> returns = jumpsOf(stretch).returns;
  if (returns.empty() || ownerOf(unit, *stretch.block)->getReturnType()->isVoidType())
    return call;
  const QualType result = ownerOf(unit, *stretch.block)->getReturnType();
  const CXXRecordDecl* record = result->getAsCXXRecordDecl();
  const auto typeOf = [](const ReturnStmt* each) {
    const Expr* value =
        each->getRetValue() != nullptr ? each->getRetValue()->IgnoreUnlessSpelledInSource() : nullptr;
    return value == nullptr || isa<InitListExpr>(value)
               ? QualType()
               : value->getType().getCanonicalType().getUnqualifiedType();
  };
  const bool deduces = llvm::all_of(returns, [&](const ReturnStmt* each) {
    return !typeOf(each).isNull() && typeOf(each) == typeOf(returns[0]);
  });
  if (result->isReferenceType() || (record != nullptr && !record->hasDefaultConstructor()))
    return {};
  if (deduces)
    return "return " + call;
  return isa<BuiltinType>(result.getTypePtr())
             ? "return " + call.substr(0, call.size() - 2) + "() -> " +
                   result.getAsString(unit.context.getPrintingPolicy()) + " {"
             : "";
}

/// A statement's last token, which Clang leaves out where it is the semicolon after an expression.
SourceLocation endOf(ParsedUnit& unit, const Stmt& statement) {
  const TokenIndex last = unit.expandedIndex(statement.getEndLoc());
  const TokenList& tokens = unit.expanded.tokens;
  return last != kNoToken && !tokens[last].is(";") && tokens[last + 1].is(";")
             ? unit.expanded.locations[last + 1]
             : statement.getEndLoc();
}

/// Whether every `#if` that begins or ends between the two places does both.
bool isInOneBranch(const SourceFile& source, Offset begin, Offset end) {
  int depth = 0;
  for (const Directive& directive : source.directivesIn(begin, end)) {
    depth += directive.kind == DirectiveKind::If ? 1 : 0;
    if (depth == 0 && (directive.kind == DirectiveKind::Else || directive.kind == DirectiveKind::Endif))
      return false;
    depth -= directive.kind == DirectiveKind::Endif ? 1 : 0;
  }
  return depth == 0;
}

bool propose(ParsedUnit& unit, const Stretch& stretch) {
  bool meetsWarp = false;
  for (const Stmt* statement : stretch.statements()) {
    const flow::Summary summary = unit.shared<flow::Operations>().summaryOf(statement);
    meetsWarp |= summary.meetsWarp;
    if (summary.hasBarrier)
      return false;
  }
  // A warp that works together under the lock takes its turn as a whole.
  if (meetsWarp && (stretch.isWithinWarp || unit.settings.nativeWarpSize))
    return false;
  const std::string opening = openingOf(unit, stretch, meetsWarp);
  const SourceLocation begin = stretch.statements().front()->getBeginLoc();
  const SourceLocation end = endOf(unit, *stretch.statements().back());
  // The edits go where the block is written, also if a macro gives the first statement.
  const SourceLocation brace = stretch.block->getLBracLoc();
  const std::optional<Place> first = unit.locator.expansion(begin);
  const std::optional<Place> last = unit.locator.expansion(end);
  if (opening.empty() || !first || !last || first->file != last->file ||
      isa<AttributedStmt>(stretch.statements().front()))
    return false;
  const SourceFile& source = unit.locator.project().files[first->file].source;
  if (!isInOneBranch(source, first->offset, last->offset))
    return false;
  const std::string gap = brace.isFileID() ? gapBefore(unit, begin) : " ";
  Proposal proposal(unit, brace);
  proposal.insertBefore(begin, opening + gap);
  proposal.insertAfter(end, gap + "});");
  proposal.need("turns.h");
  proposal.record(kTurns, brace.isFileID() ? first : unit.locator.spelling(begin));
  return true;
}

/// Moves the lines in by one level, as the file's first indented line shows it.
void indent(const SourceFile& source, Offset begin, Offset end, Changes& changes) {
  const StringRef text = source.text;
  StringRef level;
  for (TokenIndex index = 0; level.empty() && index < source.code.tokens.size(); ++index) {
    const Token& token = source.code.tokens[index];
    if (source.code.tokens[index - 1].is("{") && source.code.tokens[index - 1].parent == kNoToken)
      level = text.slice(lineAt(text, token.begin).begin, token.begin);
    level = level.trim().empty() ? level : "";
  }
  for (Offset line = begin; line < end && !level.empty(); line = lineAt(text, line).end) {
    const Offset first = line + text.substr(line).take_while(isHorizontalWhitespace).size();
    const bool continuesLine = text.take_front(line).rtrim("\r\n").ends_with("\\");
    if (!continuesLine && !isInToken(source, line) && !StringRef("#\r\n").contains(text[first]))
      changes.groups.push_back({{{source.id, first, first, level.str()}}, {}, /*isNeeded=*/false});
  }
}

} // namespace

std::vector<const Hazard*> proposeTurns(ParsedUnit& unit, ArrayRef<Hazard> hazards) {
  std::vector<const Hazard*> left;
  std::vector<Stretch> stretches;
  for (const Hazard& hazard : hazards) {
    std::optional<Stretch> stretch = !hazard.holding.empty() ? stretchOf(hazard) : std::nullopt;
    if (!stretch || !makeWhole(unit, *stretch)) {
      left.push_back(&hazard);
      continue;
    }
    // Locks that are held at once share one turn.
    llvm::erase_if(stretches, [&](const Stretch& other) {
      if (other.block != stretch->block || other.last < stretch->first || stretch->last < other.first)
        return false;
      stretch->first = std::min(stretch->first, other.first);
      stretch->last = std::max(stretch->last, other.last);
      stretch->isWithinWarp |= other.isWithinWarp;
      llvm::append_range(stretch->hazards, other.hazards);
      return true;
    });
    stretches.push_back(std::move(*stretch));
  }
  llvm::erase_if(stretches, [&](const Stretch& stretch) {
    const bool isProposed = propose(unit, stretch);
    if (!isProposed)
      llvm::append_range(left, stretch.hazards);
    return !isProposed;
  });
  // A lane that waits in its turn never needs a write that lies in another's.
  llvm::erase_if(left, [&](const Hazard* hazard) {
    return liesIn(hazard->at, stretches) && !hazard->needs.empty() &&
           llvm::all_of(hazard->needs, [&](const Position* write) { return liesIn(write, stretches); });
  });
  return left;
}

void applyTurns(const Program& program, Changes& changes) {
  applyProposals(program, kTurns, {"lockstep", Severity::Error, "write the lock's block out, and port again"},
                 "lanes must take turns at this lock, and no one edit suits all uses of this text", changes);
  for (const auto& [place, proposed] : program.evidence.all(kTurns)) {
    if (proposed.isPossible && program.evidence.at(kTurns, place).size() == 1 &&
        !proposed.edits.front().text.ends_with("{ "))
      indent(program.source(place.file), proposed.edits.front().begin, proposed.edits.back().begin, changes);
  }
}

} // namespace hipshift
