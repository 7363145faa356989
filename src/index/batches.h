#pragma once

#include "index/environment.h"
#include "plan/leading_headers.h"
#include "plan/parse.h"

namespace hipshift {

/// A parse, with all that Clang is set up with for it.
struct ParseOrder {
  Parse parse;
  Dialect dialect;
  /// Empty to read the preamble's text.
  std::string precompiled = {};
};

/// Parses that set Clang up alike, so that one process can read their common headers for all.
struct Batch {
  struct Member {
    /// Among the orders.
    std::size_t position = 0;
    const ParseOrder* order = nullptr;
    LeadingHeaders leading = {};
  };
  /// Those that start with the same headers are neighbours.
  std::vector<Member> members;
};

/// Each order is in one batch. No batch is so long that one of the workers is left with most of the work.
std::vector<Batch> makeBatches(const Project& project, const Environment& environment,
                               ArrayRef<const ParseOrder*> orders, unsigned workers);

} // namespace hipshift
