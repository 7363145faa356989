#pragma once

#include "cache/lookups.h"
#include "edit/merge.h"
#include "index/evidence.h"
#include "verify/scratch_port.h"

// A port may compile and still mean something else. So it is parsed with ROCm's real headers, and what its
// calls and conversions resolve to is compared with what the original's did.
namespace hipshift {

class ParsedUnit;

struct Resolution {
  enum class Kind : std::uint8_t { OwnFunction, OtherFunction, Arithmetic };

  Kind kind = Kind::OtherFunction;
  /// For arithmetic on a call's result: the type that both operands are converted to.
  std::string type = {};
  /// Whether that gives the same for a signed and an unsigned type of one size.
  bool ignoresSign = false;

  auto fields() { return std::tie(kind, type, ignoresSign); }
};

/// One of the port's, by its file's path and the offset there.
struct PortedResolution {
  std::string path;
  Offset offset = 0;
  Resolution resolution;

  auto fields() { return std::tie(path, offset, resolution); }
};

/// Records the original's, if the port is to be verified.
void observeResolutions(ParsedUnit& unit);

/// Parses the unit that the compiler's command names, in this process. Meant for a worker.
std::vector<PortedResolution> resolvePort(std::vector<std::string> command, const ScratchPort& port,
                                          Lookups& lookups);

/// Reports where the user's function lost to HIP's, and where a type changed.
void compareResolutions(const Evidence& original, ArrayRef<PortedResolution> ported, const ScratchPort& port,
                        MergedChanges& changes);

} // namespace hipshift
