#pragma once

#include "catalog/finding_id.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

#include <deque>
#include <vector>

// The data files behind these types are described in docs/catalog.md.
namespace hipshift {

/// Why renaming is not enough for a name or a header.
struct Note {
  StringRef key;
  FindingId findingId;
  StringRef message;
  StringRef advice;
  bool isWarning = false;
  /// A pattern for the GPUs that it holds for; empty for all.
  StringRef targets;
};

struct Library;

/// A header of src/shims that a name needs.
struct ShimUse {
  StringRef file;
  /// If not null, the need arises only where this library is included.
  const Library* with = nullptr;
};

/// A row of calls.tsv: what a call with one of these numbers of arguments needs.
struct CallRule {
  llvm::SmallVector<std::size_t, 4> argumentCounts;
  /// If not 0, the rule holds only where this argument, counted from 1, has the type.
  unsigned testedArgument = 0;
  StringRef testedType;
  StringRef actions;
  /// A shim has an overload for calls whose arguments cannot be edited.
  bool hasShim = false;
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

  llvm::SmallVector<CallRule, 0> calls = {};
  /// The name under `--roc`, if there is one.
  StringRef roc = {};
  /// An enumerator whose counterpart has another number.
  bool isRenumbered = false;

  /// A hint or a calling convention that HIP does without.
  bool isRemoved() const { return hip == "(nothing)"; }
  bool isRenamed() const { return !hip.empty() && hip != cuda; }
  /// To one word, which a declaration or a `#define` can have too.
  bool isRenamedToWord() const {
    return isRenamed() && !hip.contains(':') && !hip.contains('(') && !llvm::isDigit(hip.front());
  }
  /// `float3` and its like.
  bool isVector() const {
    return kind == "device_type" && declaration.contains(" x; ") && cuda.back() >= '1' && cuda.back() <= '4';
  }
  /// False for names such as `dim3`, which need nothing done and are not references.
  bool needsPorting() const { return hip != cuda || note != nullptr || isSupplied; }
};

struct Library {
  StringRef name;
  StringRef title;
  llvm::SmallVector<StringRef, 2> needs;
  llvm::SmallVector<StringRef, 4> prefixes;
  /// What to do about a name that has no counterpart.
  StringRef advice;
  /// What the port needs in its place; empty for a foreign one.
  StringRef rocm;
  bool hasHipHeader = false;
  bool hasDeclarations = false;
  bool hasRoc = false;

  /// ROCm has nothing with its interface.
  bool isForeign() const { return !hasHipHeader; }
  /// Its templates are declared more simply than they are, so Clang may reject what is right.
  bool isDeclaredInPart() const { return name == "cub" || name == "thrust" || isTorch(); }
  bool isTorch() const { return name.starts_with("torch"); }

  /// In declaration order, with the overloads that it adds to other libraries' names.
  std::deque<ApiName> names;
};

struct ApiHeader {
  /// A name, or the start of one followed by `*`.
  StringRef cuda;
  /// Empty where HIP has no counterpart, and equal to `cuda` where the name stays.
  StringRef hip;
  const Library* library = nullptr;
  const Note* note = nullptr;
  StringRef roc = {};

  /// PyTorch's plain headers serve programs that have no GPU code too.
  bool isForCuda() const { return library == nullptr || library->name != "torch"; }
};

enum class HipForm : std::uint8_t {
  None,
  Declaration,
  Macro,
  /// A type that has no tag of its name.
  Alias,
  /// A device or math function, which the project may overload.
  Function,
};

class Catalog {
public:
  /// The catalog that is compiled into the library. It never changes.
  static const Catalog& builtIn();

  /// A field is named `structure.field`.
  const ApiName* find(StringRef cudaName) const { return byCudaName_.lookup(cudaName); }
  /// Whether some name ends in `::` and this word.
  bool isMemberName(StringRef word) const;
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
  void loadHeaders();
  void loadDetails();
  void indexHeaders();
  Library& library(StringRef name);

  std::deque<Library> libraries_;
  std::vector<ApiHeader> headers_;
  /// In lower case.
  llvm::StringMap<const ApiHeader*> headersByName_;
  std::vector<const ApiHeader*> headersByStart_;
  llvm::StringMap<const ApiHeader*> headersByHipName_;
  llvm::StringSet<> hipFolders_;
  llvm::StringMap<Note> notes_;
  std::deque<std::string> shimFiles_;
  llvm::DenseMap<StringRef, ApiName*> byCudaName_;
  llvm::DenseMap<StringRef, HipForm> hipForms_;
};

} // namespace hipshift
