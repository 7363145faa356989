#include "output/outputs.h"

#include "base/paths.h"
#include "base/source_text.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <filesystem>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Kind = Output::Kind;

/// An earlier backup may be the only copy of the original. One that has this very text serves again.
void addBackup(const Input& input, StringRef text, std::vector<Output>& outputs) {
  std::string name = input.path + ".prehip";
  for (unsigned number = 1; fs::is_symlink_file(name) ||
                            (fs::exists(name) && llvm::expectedToOptional(readSourceText(name)) != text);
       ++number)
    name = input.path + ".prehip." + std::to_string(number);
  if (!fs::exists(name))
    outputs.push_back({Kind::Backup, name, canonicalEntry(name), text.str(), input.canonical});
}

Error addInPlace(const Settings& settings, const Document& document, ArrayRef<Edit> edits,
                 std::vector<Output>& outputs) {
  const Input& input = *document.input;
  if (edits.empty()) {
    if (settings.backup && settings.backupUnchanged && !fs::exists(input.path + ".prehip"))
      addBackup(input, document.text, outputs);
    return Error::success();
  }
  if (llvm::expectedToOptional(readSourceText(input.canonical)) != document.text)
    return failure(input.path, "changed while it was being ported; nothing was written");
  if (settings.backup)
    addBackup(input, document.text, outputs);
  outputs.push_back(
      {Kind::Port, input.path, input.canonical, applyEdits(document.text, edits), input.canonical});
  return Error::success();
}

/// A relative link out of the inputs stays relative, so that it holds in every checkout.
std::string targetInPort(const Input& link) {
  std::error_code error;
  return path::is_absolute(link.linkTarget) &&
                 std::filesystem::read_symlink(link.canonical, error).is_relative()
             ? relativePath(path::parent_path(link.outputPlace), link.linkTarget)
             : link.linkTarget;
}

void addUnported(const Settings& settings, const Input& input, std::vector<Output>& outputs) {
  if (input.kind == InputKind::Directory)
    outputs.push_back({Kind::Directory, input.output, input.outputPlace, {}, input.canonical});
  else if (input.kind == InputKind::Link)
    outputs.push_back({Kind::Link, input.output, input.outputPlace, targetInPort(input)});
  else if (input.kind == InputKind::Source || (input.kind != InputKind::Ignored && !settings.sourcesOnly))
    outputs.push_back({Kind::Copy, input.output, input.outputPlace, {}, input.canonical});
}

void dropEmptyFolders(std::vector<Output>& outputs) {
  llvm::StringSet<> used;
  for (const Output& output : outputs) {
    StringRef folder = output.kind == Kind::Directory ? "" : path::parent_path(output.place);
    while (!folder.empty() && used.insert(folder).second)
      folder = path::parent_path(folder);
  }
  llvm::erase_if(outputs, [&](const Output& output) {
    return output.kind == Kind::Directory && !used.contains(output.place);
  });
}

} // namespace

Expected<std::vector<Output>> listOutputs(const Settings& settings, const Inputs& inputs,
                                          ArrayRef<Document> documents, const MergedChanges& changes) {
  std::vector<Output> outputs;
  outputs.reserve(changes.newFiles.size() + inputs.entries.size());
  for (const auto& [place, text] : changes.newFiles)
    outputs.push_back({Kind::Shim, shownPath(place), place, text});
  for (const std::string& root : inputs.top.empty() ? ArrayRef<std::string>() : ArrayRef(inputs.roots)) {
    const std::string place = absolutePath(relativePath(inputs.top, root), inputs.outputTop);
    if (root != inputs.top)
      outputs.push_back({Kind::Directory, shownPath(place), place, {}, root});
  }

  llvm::DenseMap<const Input*, FileId> ids;
  for (const auto [id, document] : llvm::enumerate(documents))
    ids[document.input] = id;
  const bool isInPlace = settings.destination == Destination::InPlace;
  for (const Input& input : inputs.entries) {
    if (input.output.empty() || changes.newFiles.contains(input.outputPlace))
      continue;
    const auto id = ids.find(&input);
    if (id == ids.end() || documents[id->second].whole) {
      if (!isInPlace)
        addUnported(settings, input, outputs);
    } else if (!isInPlace) {
      outputs.push_back({Kind::Port, input.output, input.outputPlace,
                         applyEdits(documents[id->second].text, changes.edits[id->second]), input.canonical});
    } else if (Error error =
                   addInPlace(settings, documents[id->second], changes.edits[id->second], outputs)) {
      return error;
    }
  }
  if (settings.sourcesOnly)
    dropEmptyFolders(outputs);
  // A folder gets its mode before anything is put into it. A run that is cut short leaves no file without the
  // shims that it includes, or without its backup.
  std::ranges::sort(outputs, {},
                    [](const Output& output) { return std::pair(output.kind, StringRef(output.place)); });
  return outputs;
}

std::string portAsText(const Settings& settings, const Inputs& inputs, ArrayRef<Document> documents,
                       const MergedChanges& changes) {
  llvm::StringMap<std::string> ports;
  for (const auto [document, edits] : llvm::zip_equal(documents, changes.edits)) {
    if (document.input != nullptr)
      ports[document.input->canonical] = applyEdits(document.text, edits);
  }
  std::string text;
  for (const std::string& name : settings.inputs) {
    const std::string canonical = canonicalPath(name);
    // A shim is its own port.
    if (inputs.portable.contains(canonical))
      text += ports.contains(canonical) ? ports[canonical]
                                        : llvm::expectedToOptional(readSourceText(canonical)).value_or("");
  }
  return text;
}

} // namespace hipshift
