#pragma once

#include "build/editor.h"

namespace hipshift {

struct FlagList {
  /// Parts of the editor's text, in order.
  std::vector<StringRef> words;
  /// Otherwise the list is nvcc's only if it has an option that no other program has.
  bool isForNvcc = false;
  /// What goes between the words of a replacement.
  StringRef separator = " ";
};

struct FlagPolicy {
  const Settings& settings;
  /// If set, flags name the GPUs, and it says whether a value is a variable that holds them. Otherwise the
  /// build system names them, and such flags go.
  llvm::function_ref<bool(StringRef)> holdsGpus = nullptr;
  /// The words are known to reach some compiler.
  bool isForCompiler = false;
};

/// Whether one of the words is an option that only nvcc has: of all programs, or of the compilers.
bool hasNvccOption(ArrayRef<StringRef> words, bool isForCompiler = false);

/// Ports the options among the words by the table of nvcc's. Returns how many words it removed.
std::size_t portFlags(Editor& editor, const FlagList& list, const FlagPolicy& policy);

} // namespace hipshift
