#pragma once

#include "edit/changes.h"
#include "rules/shared/program.h"

namespace hipshift {

class ParsedUnit;

/// A rule works in two steps, because an edit must be right for every unit that sees its text.
struct Rule {
  /// Runs in a worker for each unit, and records what the AST says. May be null.
  void (*observe)(ParsedUnit& unit) = nullptr;
  /// Runs once, with every file's tokens and every unit's facts.
  void (*rewrite)(const Program& program, Changes& changes) = nullptr;
  /// Runs before any `rewrite`, and claims references that are not to get the catalog's name. May be null.
  void (*respell)(const Program& program, Respellings& respellings) = nullptr;
};

#define RULE(name) extern const Rule name;
#include "rules/rules.def"
#undef RULE

/// Runs every rule's first step, and the observations that rules share.
void observeUnit(ParsedUnit& unit);

/// Runs every rule's second step. Only inputs are changed; what another header would need is a finding.
Changes applyRules(const Project& project, const Settings& settings, const Evidence& evidence);

} // namespace hipshift
