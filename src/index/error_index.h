#pragma once

#include "index/parsed_unit.h"

namespace hipshift {

/// Finds a unit's errors for a rule that asks at each node: a missing header can cause tens of thousands. Get
/// it from `ParsedUnit::shared`.
class ErrorIndex {
public:
  explicit ErrorIndex(ParsedUnit& unit);

  auto withId(unsigned id) const { return llvm::make_pointee_range(find(byId_, id)); }
  /// Those that have a note there.
  auto noting(clang::SourceLocation location) const {
    return llvm::make_pointee_range(find(byNote_, location));
  }

private:
  template <class Key> using Map = llvm::DenseMap<Key, llvm::SmallVector<ParseError*, 1>>;

  template <class Key> static ArrayRef<ParseError*> find(const Map<Key>& map, Key key) {
    const auto found = map.find(key);
    return found != map.end() ? ArrayRef(found->second) : ArrayRef<ParseError*>();
  }

  Map<unsigned> byId_;
  Map<clang::SourceLocation> byNote_;
};

inline ErrorIndex::ErrorIndex(ParsedUnit& unit) {
  for (ParseError& error : unit.errors) {
    byId_[error.id].push_back(&error);
    for (const clang::SourceLocation note : error.notes) {
      if (auto& errors = byNote_[note]; errors.empty() || errors.back() != &error)
        errors.push_back(&error);
    }
  }
}

} // namespace hipshift
