#pragma once

#include "index/parsed_unit.h"
#include "rules/home.h"
#include "rules/program.h"

namespace hipshift {

struct Proposed {
  bool isPossible = true;
  StringRef shim = {};
  /// In the file of the fact's place.
  std::vector<Edit> edits = {};

  auto fields() { return std::tie(isPossible, shim, edits); }
};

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
  void need(StringRef shim) { proposed_.shim = shim; }
  /// No edit can be right, so the rule's finding is reported.
  void giveUp() { proposed_.isPossible = false; }

  void record(Topic<Proposed> topic) { record(topic, unit_.locator.spelling(anchor_)); }
  /// Under another place of the same text, where one anchor has several proposals.
  void record(Topic<Proposed> topic, std::optional<Place> place);

private:
  /// Where the text that gives this token begins or ends, if it gives no other token on that side.
  Offset edge(clang::SourceLocation token, bool atEnd);

  ParsedUnit& unit_;
  clang::SourceLocation anchor_;
  Home home_;
  Proposed proposed_;
};

/// Makes the edits of the proposals at one place, or reports that they disagree or gave up.
void applyProposal(ArrayRef<Proposed> proposals, Place place, const FindingKind& kind, StringRef message,
                   Changes& changes);

/// The same for each place that has proposals of the topic.
void applyProposals(const Program& program, Topic<Proposed> topic, const FindingKind& kind, StringRef message,
                    Changes& changes);

} // namespace hipshift
