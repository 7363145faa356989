#pragma once

#include "lex/source_file.h"

#include <llvm/ADT/DenseMap.h>

namespace hipshift {

/// Where each word of some files stands, in code, in macros and in other directives. A rule that is about a
/// few words then looks at no others. Words are visited file by file, and a file's code before its
/// directives.
class WordIndex {
public:
  using Visit = llvm::function_ref<void(TokenRef)>;

  WordIndex() = default;
  explicit WordIndex(ArrayRef<const SourceFile*> files);

  void forEach(ArrayRef<StringRef> words, Visit visit) const;
  /// The test runs once for each different word.
  void forEachIf(llvm::function_ref<bool(StringRef)> test, Visit visit) const;
  bool hasAny(ArrayRef<StringRef> words) const;

private:
  /// A passage's position, and then a token's.
  using Occurrence = std::pair<std::uint32_t, TokenIndex>;

  void visitAll(ArrayRef<std::uint32_t> numbers, Visit visit) const;

  std::vector<const Passage*> passages_;
  llvm::DenseMap<StringRef, std::uint32_t> numbers_;
  /// By a word's number: where its occurrences start. One more ends the last word's.
  std::vector<std::uint32_t> starts_;
  std::vector<Occurrence> occurrences_;
};

} // namespace hipshift
