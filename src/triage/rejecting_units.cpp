#include "triage/rejecting_units.h"

#include "base/paths.h"
#include "index/parsed_unit.h"

namespace hipshift {

void observeRejectingUnit(ParsedUnit& unit) {
  const std::deque<ProjectFile>& files = unit.locator.project().files;
  for (const ParseError& error : unit.errors) {
    if (const std::optional<Place> place = unit.locator.expansion(error.location);
        place && unit.parse.isBuilt())
      unit.record(topic::kRejectedIn, place,
                  pathBetween(files[place->file].canonical, files[unit.unit.main].canonical));
  }
}

} // namespace hipshift
