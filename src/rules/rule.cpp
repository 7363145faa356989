#include "rules/rule.h"

#include "rules/shared/outside_headers.h"
#include "rules/shared/shim_includes.h"
#include "rules/shared/users_wishes.h"

#include <llvm/Support/TimeProfiler.h>

#include <array>

namespace hipshift {
namespace {

constexpr std::array kRules{
#define RULE(name) std::pair(&(name), StringRef(#name)),
#include "rules/rules.def"
#undef RULE
};

} // namespace

void observeUnit(ParsedUnit& unit) {
  observeOwners(unit);
  observeDeviceCode(unit);
  for (const auto [rule, name] : kRules) {
    if (rule->observe != nullptr)
      rule->observe(unit);
  }
}

Changes applyRules(const Project& project, const Settings& settings, const Evidence& evidence) {
  Program program(project, settings, evidence);
  for (const auto [rule, name] : kRules) {
    if (rule->respell != nullptr)
      rule->respell(program, program.respellings);
  }
  Changes changes;
  for (const auto [rule, name] : kRules) {
    const llvm::TimeTraceScope trace(name.drop_front());
    rule->rewrite(program, changes);
  }
  followUsersWishes(program, changes);
  includeShims(program, changes);
  confineToInputs(project, changes);
  return changes;
}

} // namespace hipshift
