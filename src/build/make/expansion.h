#pragma once

#include "build/make/syntax.h"

#include <llvm/ADT/StringMap.h>

namespace hipshift::make {

/// The variables of one run of make.
class Expansion {
public:
  Expansion();

  /// `line` is an assignment, in the text that it was read from.
  void assign(const Line& line);
  void set(StringRef name, std::string value) { values_[name] = std::move(value); }
  std::string expand(StringRef text, unsigned depth = 0) const;
  /// For the text of an `ifeq`, `ifneq`, `ifdef` or `ifndef`.
  bool holds(StringRef conditional) const;

private:
  std::string reference(StringRef inner, unsigned depth) const;
  std::string call(StringRef function, StringRef operands, unsigned depth) const;

  llvm::StringMap<std::string> values_;
  /// Variables that double each other end here.
  mutable std::size_t work_ = 0;
};

} // namespace hipshift::make
