#include "catalog/catalog.h"

#include "catalog/embedded.h"
#include "catalog/toolkit_path.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/Path.h>

#include <bitset>

namespace hipshift {
namespace {

StringRef counterpart(StringRef cuda, StringRef cell) {
  if (cell == "-")
    return {};
  return cell == "=" ? cuda : cell;
}

/// `cuda` takes `cudaFree` and not `cudas`; `CU` takes `CUstream` and not `CURRENT`.
bool followsScheme(StringRef word, StringRef prefix) {
  if (!word.consume_front(prefix) || word.size() < 2)
    return false;
  if (prefix.starts_with("_") || prefix.ends_with("_"))
    return true;
  return llvm::isUpper(prefix.back()) ? llvm::isLower(word.front()) : llvm::isUpper(word.front());
}

StringRef folderOf(StringRef header) { return header.take_front(header.find('/') + 1); }

bool isTorchsForHip(StringRef header) {
  return llvm::is_contained({"ATen/", "c10/"}, folderOf(header)) && header.contains("/hip/");
}

} // namespace

const Catalog& Catalog::builtIn() {
  static const Catalog catalog;
  return catalog;
}

Catalog::Catalog() {
  // Growing them step by step would be a third of the start.
  constexpr unsigned kAboutAllNames = 12000;
  byCudaName_.reserve(kAboutAllNames);
  hipForms_.reserve(kAboutAllNames / 2);
  forEachRow("notes.tsv", [&](const TableRow& row) {
    const std::optional<FindingId> id = FindingId::parse(row[1]);
    if (!id)
      llvm::reportFatalInternalError("no finding has the id " + row[1]);
    notes_.try_emplace(row[0], Note{row[0], *id, row[2], row[3], row[4] == "warning", row[5]});
  });
  forEachRow("libraries.tsv", [&](const TableRow& row) {
    Library& library = libraries_.emplace_back();
    library.name = row[0];
    library.title = row[1];
    llvm::SplitString(row[2], library.needs);
    llvm::SplitString(row[3], library.prefixes);
    library.advice = row[4];
    library.rocm = row[5];
    library.hasDeclarations = !embeddedFile((library.name + ".inc").str()).empty();
    loadNames(library);
  });
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (file.name.starts_with("shims/") && file.name.ends_with(".tsv"))
      loadShimNames(file.name);
  }
  loadHeaders();
  loadDetails();
  indexHeaders();
}

void Catalog::indexHeaders() {
  for (const ApiHeader& header : headers_) {
    if (header.cuda.ends_with("*"))
      headersByStart_.push_back(&header);
    else
      headersByName_.try_emplace(header.cuda.lower(), &header);
    for (const StringRef name : {header.hip, header.roc}) {
      headersByHipName_.try_emplace(name, &header);
      if (!header.cuda.starts_with(folderOf(name)) &&
          (header.library == nullptr || !header.library->isTorch()))
        hipFolders_.insert(folderOf(name));
    }
  }
}

Library& Catalog::library(StringRef name) {
  return *llvm::find_if(libraries_, [&](const Library& each) { return each.name == name; });
}

void Catalog::loadHeaders() {
  forEachRow("headers.tsv", [&](const TableRow& row) {
    headers_.push_back({row[0], counterpart(row[0], row[1]), findLibrary(row[2]), findNote(row[3])});
    if (!row[2].empty())
      library(row[2]).hasHipHeader |= !headers_.back().hip.empty();
  });
}

void Catalog::loadDetails() {
  forEachRow("hip_names.tsv", [&](const TableRow& row) {
    hipForms_[row[0]] = llvm::StringSwitch<HipForm>(row[1])
                            .Case("macro", HipForm::Macro)
                            .Case("alias", HipForm::Alias)
                            .Case("function", HipForm::Function)
                            .Default(HipForm::Declaration);
  });
  forEachRow("renumbered.tsv", [&](const TableRow& row) { byCudaName_.at(row[0])->isRenumbered = true; });
  forEachRow("roc.tsv", [&](const TableRow& row) {
    if (ApiName* name = byCudaName_.lookup(row[0])) {
      name->roc = row[1];
      return;
    }
    ApiHeader& header = *llvm::find_if(headers_, [&](const ApiHeader& each) { return each.cuda == row[0]; });
    header.roc = row[1];
    library(header.library->name).hasRoc = true;
  });
  forEachRow("calls.tsv", [&](const TableRow& row) {
    CallRule& rule = byCudaName_.at(row[0])->calls.emplace_back();
    llvm::SmallVector<StringRef> counts;
    llvm::SplitString(row[1], counts);
    for (const StringRef count : counts)
      count.getAsInteger(10, rule.argumentCounts.emplace_back());
    const auto [position, type] = row[2].split(" is ");
    position.getAsInteger(10, rule.testedArgument);
    rule.testedType = type.empty() ? row[2] : type;
    rule.actions = row[3];
    rule.hasShim = row[4] != "no shim";
  });
}

void Catalog::loadNames(Library& library) {
  forEachRow((library.name + ".tsv").str(), [&](const TableRow& row) {
    library.names.push_back(
        {row[0], counterpart(row[0], row[1]), row[2], row[4], findNote(row[3]), &library});
  });
  for (ApiName& name : library.names) {
    if (name.hip == "^") {
      name.hip = name.cuda;
      continue;
    }
    byCudaName_[name.cuda] = &name;
    library.hasDeclarations |= !name.declaration.empty();
    if (name.isRenamedToWord() && name.hip.contains_insensitive("hip"))
      hipForms_[name.hip] = HipForm::Declaration;
  }
}

void Catalog::loadShimNames(StringRef table) {
  const StringRef shim = shimFiles_.emplace_back((llvm::sys::path::stem(table) + ".h").str());
  forEachRow(table, [&](const TableRow& row) {
    const Library* with = findLibrary(row[2]);
    ApiName*& name = byCudaName_[row[0]];
    if (name == nullptr) {
      Library& home = library(with != nullptr ? with->name : "device");
      name = &home.names.emplace_back(ApiName{row[0], {}, "device_function", {}, nullptr, &home});
    }
    if (name->declaration.empty())
      name->declaration = row[3];
    name->shims.push_back({shim, with});
    // Otherwise the row only adds overloads to a name that HIP has.
    if (name->hip.empty() || row[1] != "=") {
      name->hip = counterpart(row[0], row[1]);
      name->note = nullptr;
      name->isSupplied = !name->isRenamed();
    }
    if (!row[4].empty())
      name->note = findNote(row[4]);
  });
}

const Note* Catalog::findNote(StringRef key) const {
  if (key.empty())
    return nullptr;
  const auto found = notes_.find(key);
  if (found == notes_.end())
    llvm::reportFatalInternalError("the catalog has no note called " + key);
  return &found->second;
}

const ApiHeader* Catalog::findHeader(StringRef includedName) const {
  includedName = withoutToolkitFolder(includedName);
  // Windows takes backslashes, and letters of either case.
  std::string withSlashes;
  if (includedName.contains('\\')) {
    llvm::SmallVector<StringRef> parts;
    llvm::SplitString(includedName, parts, "\\/");
    withSlashes = llvm::join(parts, "/");
    includedName = withSlashes;
  }
  if (const ApiHeader* header = headersByName_.lookup(includedName.lower()))
    return header;
  for (const ApiHeader* header :
       isTorchsForHip(includedName) ? ArrayRef<const ApiHeader*>() : ArrayRef(headersByStart_)) {
    const StringRef start = header->cuda.drop_back();
    // `Cuda/` and `NPP` start the names of many projects' own headers.
    if (header->hip.empty() ? includedName.starts_with(start) : includedName.starts_with_insensitive(start))
      return header;
  }
  return nullptr;
}

const ApiHeader* Catalog::findHeaderByHipName(StringRef includedName) const {
  const ApiHeader* header = headersByHipName_.lookup(includedName);
  return header == nullptr && isTorchsForHip(includedName) ? headersByHipName_.at("ATen/hip/HIPContext.h")
                                                           : header;
}

const Library* Catalog::findLibrary(StringRef name) const {
  const auto found = llvm::find_if(libraries_, [&](const Library& library) { return library.name == name; });
  return found == libraries_.end() ? nullptr : &*found;
}

bool Catalog::isMemberName(StringRef word) const {
  static const llvm::DenseSet<StringRef> members = [&] {
    llvm::DenseSet<StringRef> all;
    for (const auto& [name, entry] : byCudaName_)
      all.insert(name.rsplit("::").second);
    return all;
  }();
  return members.contains(word);
}

const Library* Catalog::libraryByPrefix(StringRef word) const {
  // Every word of every file comes here, and few start as any prefix does.
  static const std::bitset<1U << 16U> starts = [&] {
    std::bitset<1U << 16U> all;
    for (const Library& library : libraries_) {
      for (const StringRef prefix : library.prefixes)
        all.set(llvm::support::endian::read16le(prefix.begin()));
    }
    return all;
  }();
  if (word.size() < 2 || !starts.test(llvm::support::endian::read16le(word.begin())))
    return nullptr;
  const Library* best = nullptr;
  std::size_t longest = 0;
  for (const Library& library : libraries_) {
    for (const StringRef prefix : library.prefixes) {
      if (word.front() == prefix.front() && prefix.size() > longest && followsScheme(word, prefix)) {
        best = &library;
        longest = prefix.size();
      }
    }
  }
  return best;
}

bool Catalog::isHipHeader(StringRef includedName) const {
  return hipFolders_.contains(folderOf(includedName)) || isTorchsForHip(includedName);
}

} // namespace hipshift
