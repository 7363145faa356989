#include "catalog/shims.h"

#include "base/digest.h"
#include "catalog/catalog.h"
#include "catalog/embedded.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral kBegins("// A shim of hipshift's begins: ");
constexpr llvm::StringLiteral kEnds("// The shim of hipshift's ends.");

constexpr llvm::StringLiteral kCapability("#define HIPSHIFT_CAPABILITY ");

/// Each definition of the capability gets this number.
std::string withCapability(StringRef text, StringRef definition, int capability) {
  std::string changed;
  for (const StringRef part : llvm::split(text, definition)) {
    changed += part.begin() == text.begin()
                   ? part.str()
                   : definition.str() + std::to_string(capability) + part.drop_while(llvm::isDigit).str();
  }
  return changed;
}

constexpr llvm::StringLiteral kGpus("\nport_gpus=");

std::string replacing(StringRef text, StringRef part, StringRef replacement) {
  return (StringRef(text.begin(), part.begin() - text.begin()) + replacement +
          text.substr(part.end() - text.begin()))
      .str();
}

/// Empty if the line includes no sibling.
StringRef includedBy(StringRef line) {
  return line.consume_front("#include \"") ? line.split('"').first : "";
}

void collect(StringRef shim, std::vector<StringRef>& shims) {
  if (shim.empty() || llvm::is_contained(shims, shim))
    return;
  if (shim.ends_with(".cmake") || shim.ends_with(".mk") || shim.ends_with(".py"))
    collect(kDriverShim, shims);
  if (shim == kTorchShimForPython || shim == kTorchShimForCMake)
    collect("torch_names.h", shims);
  for (const StringRef line : llvm::split(shimText(shim), '\n'))
    collect(includedBy(line), shims);
  shims.push_back(shim);
}

std::string withIncludesExpanded(StringRef shim) {
  std::string text;
  for (const StringRef line : llvm::drop_begin(llvm::split(shimText(shim).rtrim(), '\n')))
    text += includedBy(line).empty() ? line.str() + "\n" : withIncludesExpanded(includedBy(line));
  return text;
}

bool isReleased(StringRef text) {
  static const llvm::StringSet<> digests = [] {
    llvm::StringSet<> all;
    forEachRow("released_shims.tsv",
               [&](const TableRow& row) { all.insert_range(std::array{row[1], row[2]}); });
    return all;
  }();
  return digests.contains(digestOfShim(text));
}

} // namespace

std::pair<StringRef, StringRef> standInOf(const CallRule& rule) {
  StringRef action = rule.actions;
  return action.consume_front("use ") ? action.split(" of ") : std::pair<StringRef, StringRef>();
}

StringRef shimText(StringRef shim) {
  const StringRef text = embeddedFile(("shims/" + shim).str());
  if (text.empty())
    llvm::reportFatalInternalError("there is no shim called " + shim);
  return text;
}

StringRef gpusOfDriver(StringRef text) {
  return text.starts_with("#!") ? text.split(kGpus).second.split('\n').first.rtrim() : "";
}

std::string driverFor(StringRef gpus) {
  const StringRef text = shimText(kDriverShim);
  return replacing(text, gpusOfDriver(text), gpus);
}

std::string shimTextFor(StringRef shim, int capability) {
  return withCapability(shimText(shim), shim == kTorchShimForPython ? "\n_CAPABILITY = " : kCapability,
                        capability);
}

bool isShimForC(StringRef shim) {
  return llvm::is_contained({"advice.h",          "capability.h",     "contexts.h",
                             "cuda_macros.h",     "device_address.h", "error_codes.h",
                             "graph_nodes.h",     "hints.h",          "launch_hints.h",
                             "nvml_queries.h",    "nvtx.h",           "old_launch.h",
                             "plain_modes.h",     "preferred.h",      "queries.h",
                             "scaled_complex.h",  "small_calls.h",    "solver_hints.h",
                             "staged_copies.h",   "versions.h",       "first_blas.h",
                             "npp_numbers.h",     "textures_in_c.h",  "host_qualifiers.h",
                             "arrays.h",          "array_copies.h",   "driver_textures.h",
                             "texture_objects.h", "texture_state.h",  "random_generators.h",
                             "random_states.h"},
                            shim);
}

std::vector<StringRef> withIncludedShims(StringRef shim) {
  std::vector<StringRef> shims;
  collect(shim, shims);
  return shims;
}

std::string inlinedShim(StringRef shim, int capability) {
  return (kBegins + shim + "\n" + withCapability(withIncludesExpanded(shim), kCapability, capability) + kEnds)
      .str();
}

bool holdsInlinedShim(StringRef text, StringRef shim) { return text.contains((kBegins + shim).str()); }

std::vector<std::pair<Offset, Offset>> findInlinedShims(StringRef text) {
  std::vector<std::pair<Offset, Offset>> spans;
  for (std::size_t begin = text.find(kBegins); begin != StringRef::npos;) {
    const std::size_t end = text.find(kEnds, begin);
    if (end == StringRef::npos)
      break;
    // Of several beginnings, only the last can be this end's.
    begin += text.slice(begin, end).rfind(kBegins);
    if (isReleased(text.slice(begin, end + kEnds.size())))
      spans.emplace_back(begin, end);
    begin = text.find(kBegins, end);
  }
  return spans;
}

bool isShimPath(StringRef path) {
  const StringRef name = llvm::sys::path::filename(path);
  return llvm::sys::path::filename(llvm::sys::path::parent_path(path)) == kShimFolder &&
         !name.ends_with(".tsv") && !embeddedFile(("shims/" + name).str()).empty();
}

bool hasShimHeading(StringRef text) {
  text.consume_front(kByteOrderMark);
  if (text.starts_with("#!"))
    text = text.split('\n').second;
  return text.ltrim("/#*").starts_with(" Written by hipshift, and free to use");
}

bool isShimText(StringRef text) { return hasShimHeading(text) && isReleased(text); }

std::string digestOfShim(StringRef text) {
  text.consume_front(kByteOrderMark);
  const StringRef gpus = gpusOfDriver(text);
  // Anything but a list of names would be run.
  const bool isList = !gpus.empty() && llvm::all_of(gpus, [](char each) {
    return llvm::isAlnum(each) || StringRef(",:+-").contains(each);
  });
  std::string packed = isList ? replacing(text, gpus, "") : text.str();
  std::erase_if(packed, llvm::isSpace);
  return digestOf(
      withCapability(withCapability(packed, "#defineHIPSHIFT_CAPABILITY", 0), "._CAPABILITY=", 0));
}

} // namespace hipshift
