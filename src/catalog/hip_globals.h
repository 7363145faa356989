#pragma once

#include "base/support.h"

#include <cstdint>

// What ROCm's headers put in the global scope, and the other words of their text. bin/hip-globals makes the
// table.
namespace hipshift {

/// A set of the headers that ports include, with a bit for each.
using HipHeaders = std::uint64_t;

/// The header and those that it includes. None if it is not ROCm's.
HipHeaders hipHeadersBroughtBy(StringRef includedName);
/// What `hip/hip_runtime.h` brings.
HipHeaders hipRuntimeHeaders();
/// What Clang includes by itself, where no line of the program can come before it.
HipHeaders hipCompilerHeaders();

struct HipGlobal {
  enum class Form : std::uint8_t {
    /// A parameter, a member or the like, which only a macro can disturb.
    Word,
    Macro,
    /// A macro with parameters.
    CallMacro,
    Alias,
    Declaration,
    Namespace,
    Function,
    /// More overloads of one of the C library's functions.
    SystemFunction,
  };

  Form form = Form::Word;
  StringRef declared;
  StringRef spelled;
  /// Without blanks: a short macro's body, an alias's type, or each overload's `(parameters)`, a blank apart.
  StringRef detail;

  bool isMacro() const { return form == Form::Macro || form == Form::CallMacro; }
  bool isFunction() const { return form == Form::Function || form == Form::SystemFunction; }
  bool isDeclaredIn(HipHeaders headers) const;
  /// Whether a macro of this name, defined before the headers, changes their text.
  bool isRewrittenIn(HipHeaders headers, bool hasParameters) const;
};

/// Null if no header has the word.
const HipGlobal* findHipGlobal(StringRef word);

/// The entry of a name that HIP declares and that a program in CUDA is free to use, or null.
const HipGlobal* findHipAddition(StringRef word);

/// The text as the table's details have it.
std::string withoutBlanks(StringRef text);

} // namespace hipshift
