#pragma once

#include "support.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringMap.h>

#include <deque>
#include <vector>

// The data files behind these types are described in docs/catalog.md.
namespace hipshift {

/// Why renaming is not enough for a name or a header.
struct Note {
  StringRef findingId;
  StringRef message;
  StringRef advice;
};

struct Library;

/// A header of src/shims that a name needs.
struct ShimUse {
  StringRef file;
  /// If not null, the need arises only where this library is included.
  const Library* with = nullptr;
};

struct ApiName {
  StringRef cuda;
  /// Empty where HIP has no counterpart.
  StringRef hip;
  StringRef kind;
  StringRef declaration;
  const Note* note = nullptr;
  const Library* library = nullptr;

  llvm::SmallVector<ShimUse, 0> shims = {};
  /// HIP lacks it, and a shim has it under the same name.
  bool isSupplied = false;

  bool isRenamed() const { return !hip.empty() && hip != cuda; }
  /// To one word, which a declaration or a `#define` can have too.
  bool isRenamedToWord() const { return isRenamed() && !hip.contains(':'); }
  /// False for names such as `dim3`, which need nothing done and are not references.
  bool needsPorting() const { return hip != cuda || note != nullptr || isSupplied; }
};

struct Library {
  StringRef name;
  StringRef title;
  llvm::SmallVector<StringRef, 2> needs;
  llvm::SmallVector<StringRef, 4> prefixes;
  /// In declaration order, with the overloads that it adds to other libraries' names.
  std::deque<ApiName> names;
};

struct ApiHeader {
  /// A name, or a folder followed by `*`.
  StringRef cuda;
  /// Empty where HIP has no counterpart, and equal to `cuda` where the name stays.
  StringRef hip;
  /// Null where hipshift has no declarations for the header.
  const Library* library = nullptr;
  const Note* note = nullptr;
};

enum class HipForm : std::uint8_t { None, Declaration, Macro };

class Catalog {
public:
  /// The catalog that is compiled into the library. It never changes.
  static const Catalog& builtIn();

  /// A field is named `structure.field`.
  const ApiName* find(StringRef cudaName) const { return byCudaName_.lookup(cudaName); }
  const ApiHeader* findHeader(StringRef includedName) const;
  const ApiHeader* findHeaderByHipName(StringRef includedName) const;
  const Library* findLibrary(StringRef name) const;
  /// The library whose naming scheme a word follows, whether or not the catalog has the word.
  const Library* libraryByPrefix(StringRef word) const;
  /// What HIP's headers use this name for.
  HipForm hipForm(StringRef word) const { return hipForms_.lookup(word); }
  /// Whether an included name lies in one of ROCm's include folders.
  bool isHipHeader(StringRef includedName) const;

  const std::deque<Library>& libraries() const { return libraries_; }
  ArrayRef<ApiHeader> headers() const { return headers_; }
  const llvm::StringMap<Note>& notes() const { return notes_; }

private:
  Catalog();
  const Note* findNote(StringRef key) const;
  void loadNames(Library& library);
  void loadShimNames(StringRef table);

  std::deque<Library> libraries_;
  std::vector<ApiHeader> headers_;
  llvm::StringMap<Note> notes_;
  std::deque<std::string> shimFiles_;
  llvm::DenseMap<StringRef, ApiName*> byCudaName_;
  llvm::DenseMap<StringRef, HipForm> hipForms_;
};

} // namespace hipshift
