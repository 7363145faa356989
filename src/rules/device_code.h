#pragma once

#include "index/evidence.h"
#include "project/project.h"

namespace hipshift {

class ParsedUnit;

/// Ordered by how surely the code runs on the GPU.
enum class Side : std::uint8_t { Host, Both, Device };

/// Which side's functions a piece of text lies in.
class DeviceCode {
public:
  DeviceCode(const Project& project, const Evidence& evidence) : project_(project), evidence_(evidence) {}

  /// From the AST where a unit parsed the function, and else from the qualifiers before its body.
  Side sideAt(Place place) const;

private:
  const Project& project_;
  const Evidence& evidence_;
};

void observeDeviceCode(ParsedUnit& unit);

} // namespace hipshift
