#pragma once

#include "parse/parsed_unit.h"
#include "rules/shared/home.h"
#include "rules/shared/program.h"

#include <llvm/Support/JSON.h>

namespace hipshift {

/// Edits that one node of the AST asks for. They are made only if every expansion and instantiation of the
/// text, in every unit, asks for the same; a node that needs nothing says so with an empty proposal.
class Proposal {
public:
  /// The edits go into the text where `anchor` is spelled, and the proposal is known by that place.
  Proposal(ParsedUnit& unit, clang::SourceLocation anchor)
      : unit_(unit), anchor_(anchor), home_(unit.sources, anchor) {}

  void insertBefore(clang::SourceLocation token, StringRef text);
  void insertAfter(clang::SourceLocation token, StringRef text);
  void replace(clang::SourceRange tokens, StringRef text);
  /// Writes `(type)` before the expression, which gets parentheses if it needs them.
  void cast(const clang::Expr& expression, StringRef type);
  void wrap(const clang::Expr& expression, StringRef before, StringRef after);
  void need(StringRef shim) { shim_ = shim; }
  /// No edit can be right, so the rule's finding is reported.
  void giveUp() { possible_ = false; }

  void record(StringRef topic);

private:
  /// Where the text that gives this token begins or ends, if it gives no other token on that side.
  Offset edge(clang::SourceLocation token, bool atEnd);

  ParsedUnit& unit_;
  clang::SourceLocation anchor_;
  Home home_;
  llvm::json::Array edits_;
  std::string shim_;
  bool possible_ = true;
};

/// Makes the edits of the topic's proposals, and reports the places where they disagree or gave up.
void applyProposals(const Program& program, StringRef topic, const FindingKind& kind, StringRef message,
                    Changes& changes);

} // namespace hipshift
