#pragma once

#include "base/support.h"
#include "hipshift/report.h"

// What turned checks off, in the words that every format uses.
namespace hipshift {

/// The omissions of one reason.
struct OmissionGroup {
  /// For programs, such as `build-folder`.
  StringRef key;
  /// With their number, such as `2 build folders`.
  std::string title;
  /// How to turn the check on again, if an option does.
  StringRef hint;
  ArrayRef<Omission> omissions;
};

std::vector<OmissionGroup> groupOmissions(const Report& report);

/// `src/a.cu:3 (nvml*)`.
std::string describe(const Omission& omission);

/// The title and the first names, in one line.
std::string describe(const OmissionGroup& group);

} // namespace hipshift
