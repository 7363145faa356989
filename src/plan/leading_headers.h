#pragma once

#include "project/project.h"

// Units often start with the same headers. To read those first, and the unit then, gives the same AST as to
// read the unit alone, since its own `#include` lines then find their headers guarded.
namespace hipshift {

struct LeadingHeader {
  /// The same in all units that include this header.
  std::string identity;
  FileId includer = 0;
  const Inclusion* inclusion = nullptr;
  /// The project's files that it may read, but for those that an earlier header may.
  std::vector<FileId> files;
};

struct LeadingHeaders {
  /// The project's files that `-include` may read, before all else.
  std::vector<FileId> forced;
  /// In the order in which they end: a header comes after those that it starts with.
  std::vector<LeadingHeader> headers;
};

/// The headers that the unit has read whole before it has any token or macro from elsewhere. Those that
/// `isInPreamble` names are passed over.
LeadingHeaders findLeadingHeaders(const Project& project, UnitId unit,
                                  llvm::function_ref<bool(StringRef)> isInPreamble);

} // namespace hipshift
