#include "rules/rule.h"

#include "rules/outside_headers.h"
#include "rules/shim_includes.h"
#include "rules/users_wishes.h"

#include <array>

namespace hipshift {
namespace {

constexpr std::array kRules{
#define RULE(name) &(name),
#include "rules/rules.def"
#undef RULE
};

} // namespace

void observeUnit(ParsedUnit& unit) {
  observeOwners(unit);
  observeDeviceCode(unit);
  for (const Rule* rule : kRules) {
    if (rule->observe != nullptr)
      rule->observe(unit);
  }
}

Changes applyRules(const Project& project, const Settings& settings, const Evidence& evidence) {
  Program program(project, settings, evidence);
  for (const Rule* rule : kRules) {
    if (rule->respell != nullptr)
      rule->respell(program, program.respellings);
  }
  Changes changes;
  for (const Rule* rule : kRules)
    rule->rewrite(program, changes);
  followUsersWishes(program, changes);
  includeShims(program, changes);
  confineToInputs(project, changes);
  return changes;
}

} // namespace hipshift
