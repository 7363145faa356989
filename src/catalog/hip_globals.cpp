#include "catalog/hip_globals.h"

#include "catalog/catalog.h"
#include "catalog/embedded.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

using Form = HipGlobal::Form;

struct Table {
  Table() {
    std::vector<TableRow> headerRows;
    for (; rowOf(words.split('\n').first)[1] == "header"; words = words.split('\n').second)
      headerRows.push_back(rowOf(words.split('\n').first));
    for (const auto [position, row] : llvm::enumerate(headerRows))
      bitOfStem[llvm::sys::path::stem(row[0])] = HipHeaders{1} << position;
    for (const TableRow& row : headerRows)
      brought[row[0]] = bitOfStem.lookup(llvm::sys::path::stem(row[0])) | listed(row[2], /*onlyCalls=*/false);
  }

  static Form formOf(StringRef cell) {
    return llvm::StringSwitch<Form>(cell)
        .Case("word", Form::Word)
        .Case("function", Form::Function)
        .Case("macro", Form::Macro)
        .Case("call-macro", Form::CallMacro)
        .Case("alias", Form::Alias)
        .Case("namespace", Form::Namespace)
        .Case("system-function", Form::SystemFunction)
        .Default(Form::Declaration);
  }

  /// A project asks for few of the rows, so they are searched and not loaded.
  std::optional<HipGlobal> search(StringRef word) const {
    for (StringRef part = words; !part.empty();) {
      const std::size_t start = part.rfind('\n', part.size() / 2) + 1;
      const auto [line, after] = part.substr(start).split('\n');
      const StringRef name = line.split('\t').first;
      if (name == word) {
        const TableRow row = rowOf(line);
        return HipGlobal{formOf(row[1]), row[2], row[3], row[4]};
      }
      part = word < name ? part.take_front(start) : after;
    }
    return std::nullopt;
  }

  HipHeaders listed(StringRef cell, bool onlyCalls) const {
    HipHeaders headers = 0;
    for (StringRef stem : llvm::split(cell, ' ')) {
      if (stem.consume_back("(") || !onlyCalls)
        headers |= bitOfStem.lookup(stem);
    }
    return headers;
  }

  /// The rows after the headers', in the order of their words.
  StringRef words = embeddedFile("hip_globals.tsv").split('\n').second;
  llvm::DenseMap<StringRef, HipHeaders> bitOfStem;
  llvm::DenseMap<StringRef, HipHeaders> brought;
};

const Table& table() {
  static const Table loaded;
  return loaded;
}

/// `__device__` and its like, which have no row in the catalog.
bool isQualifier(StringRef word) {
  static const StringRef definitions = embeddedFile("qualifiers.inc");
  return word.ends_with("__") && definitions.contains(("#define " + word).str());
}

} // namespace

HipHeaders hipHeadersBroughtBy(StringRef includedName) {
  return table().brought.lookup(includedName.starts_with("thrust/") ? "rocprim/rocprim.hpp" : includedName);
}

HipHeaders hipRuntimeHeaders() { return hipHeadersBroughtBy("hip/hip_runtime.h"); }

HipHeaders hipCompilerHeaders() { return hipHeadersBroughtBy("__clang_hip_runtime_wrapper.h"); }

bool HipGlobal::isDeclaredIn(HipHeaders headers) const {
  return (table().listed(declared, /*onlyCalls=*/false) & headers) != 0;
}

bool HipGlobal::isRewrittenIn(HipHeaders headers, bool hasParameters) const {
  return (isDeclaredIn(headers) && (!hasParameters || isFunction() || isMacro())) ||
         (table().listed(spelled, hasParameters) & headers) != 0;
}

const HipGlobal* findHipGlobal(StringRef word) {
  thread_local llvm::StringMap<HipGlobal> found;
  // A large project has millions of other words.
  constexpr std::size_t kMostAbsent = 20'000;
  thread_local llvm::StringSet<> absent;
  if (const auto known = found.find(word); known != found.end())
    return &known->second;
  if (absent.contains(word))
    return nullptr;
  if (const std::optional<HipGlobal> global = table().search(word))
    return &(found[word] = *global);
  if (absent.size() == kMostAbsent)
    absent.clear();
  absent.insert(word);
  return nullptr;
}

const HipGlobal* findHipAddition(StringRef word) {
  const HipGlobal* global = findHipGlobal(word);
  if (global == nullptr || global->form == Form::Word || global->form == Form::SystemFunction)
    return nullptr;
  if (isQualifier(word))
    return nullptr;
  // CUDA 12 gave these up, and HIP has kept them.
  if (word == "texture" || word == "textureReference" || word == "surfaceReference")
    return global;
  const ApiName* name = Catalog::builtIn().find(word);
  const bool isAlwaysCudas = name != nullptr && (name->isRenamed() || name->library->name == "runtime" ||
                                                 name->library->name == "device");
  return isAlwaysCudas ? nullptr : global;
}

std::string withoutBlanks(StringRef text) {
  std::string result = text.str();
  llvm::erase_if(result, llvm::isSpace);
  return result;
}

} // namespace hipshift
