#pragma once

#include "lex/source_file.h"

// Evaluates an `#if` where only some macros are known.
namespace hipshift {

/// Nothing stands for a value that is not known.
using Number = std::optional<std::int64_t>;

struct MacroState {
  std::optional<bool> defined = {};
  Number value = {};
  /// Evaluated in place of `value`, if there is one.
  const Passage* body = nullptr;
};

using MacroLookup = llvm::function_ref<MacroState(TokenRef)>;

/// Not known if the text is malformed, or if its value depends on something that is not.
Number evaluateCondition(const Passage& condition, MacroLookup lookUp);

/// Whether the word is the operand of `defined`.
bool followsDefined(TokenRef word);

} // namespace hipshift
