#pragma once

#include "hipshift/settings.h"
#include "tokens/source_file.h"

#include <llvm/Support/GlobPattern.h>

namespace hipshift {

/// Finds the names and headers that the user's own rules rename or leave.
class Claims {
public:
  explicit Claims(const Settings& settings) : names_(settings.names), headers_(settings.headers) {}

  /// In order.
  std::vector<Span> in(const SourceFile& source) const;

private:
  struct Matcher {
    explicit Matcher(const OwnRules& rules);
    bool matches(StringRef text) const;

    const OwnRules& rules;
    std::vector<llvm::GlobPattern> left;
  };

  Matcher names_;
  Matcher headers_;
};

} // namespace hipshift
