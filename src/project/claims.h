#pragma once

#include "hipshift/settings.h"
#include "lex/source_file.h"
#include "project/glob_index.h"

#include <llvm/Support/GlobPattern.h>

namespace hipshift {

/// Finds the names and headers that the user's own rules rename or leave.
class Claims {
public:
  explicit Claims(const Settings& settings) : names_(settings.names), headers_(settings.headers) {}

  /// In order.
  std::vector<Span> in(const SourceFile& source) const;

  /// The name or pattern of the rule that claims the span, and whether that renames it.
  std::pair<StringRef, bool> ruleFor(const SourceFile& source, Span span) const;

private:
  struct Matcher {
    explicit Matcher(const OwnRules& rules);
    bool isEmpty() const { return rules.rename.empty() && left.empty(); }
    /// Empty if no rule matches.
    StringRef ruleFor(StringRef text) const;

    const OwnRules& rules;
    std::vector<std::pair<llvm::GlobPattern, StringRef>> left;
    GlobIndex index;
  };

  Matcher names_;
  Matcher headers_;
};

} // namespace hipshift
