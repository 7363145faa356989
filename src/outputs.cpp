#include "outputs.h"

#include "api/shims.h"
#include "project/paths.h"
#include "project/source_text.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

/// An earlier backup may be the only copy of the original. One that has this very text serves again.
std::string backupName(const std::string& path, StringRef text) {
  std::string name = path + ".prehip";
  for (unsigned number = 1;
       llvm::sys::fs::is_symlink_file(name) ||
       (llvm::sys::fs::exists(name) && llvm::expectedToOptional(readSourceText(name)) != text);
       ++number)
    name = path + ".prehip." + std::to_string(number);
  return name;
}

Error emitInPlace(FileSink& sink, const Document& document, ArrayRef<Edit> edits, bool backup) {
  const Input& input = *document.input;
  if (edits.empty())
    return Error::success();
  if (llvm::expectedToOptional(readSourceText(input.canonical)) != document.text)
    return failure(input.path, "changed while it was being ported; nothing was written");
  const std::string kept = backupName(input.path, document.text);
  if (Error error = backup && !llvm::sys::fs::exists(kept) ? sink.write(kept, document.text, input.canonical)
                                                           : Error::success())
    return error;
  return sink.write(input.path, applyEdits(document.text, edits), input.canonical);
}

Error emitDocument(FileSink& sink, const Settings& settings, const Document& document, ArrayRef<Edit> edits) {
  if (settings.destination == Destination::InPlace)
    return emitInPlace(sink, document, edits, settings.backup);
  return sink.write(document.input->output, applyEdits(document.text, edits), document.input->canonical);
}

Error emitCopy(FileSink& sink, const Settings& settings, const Input& input) {
  if (settings.destination == Destination::InPlace || input.kind == InputKind::Ignored)
    return Error::success();
  if (settings.sourcesOnly && input.kind != InputKind::Link && input.kind != InputKind::Source)
    return Error::success();
  if (input.kind == InputKind::Directory)
    return sink.makeDirectory(input.output);
  if (input.kind == InputKind::Link)
    return sink.link(input.output, input.linkTarget);
  return sink.copy(input.output, input.canonical);
}

Error emitShim(FileSink& sink, const std::string& path, StringRef text) {
  const std::optional<std::string> existing = llvm::expectedToOptional(readSourceText(path));
  if (existing && !isShimText(*existing))
    return failure(path, "the port needs a shim of this name, and the file there is not one");
  if (llvm::sys::fs::is_symlink_file(path) ||
      llvm::sys::fs::is_symlink_file(llvm::sys::path::parent_path(path)))
    return failure(path, "the port needs a shim here, and will not write it through a link");
  return sink.write(path, text, {});
}

} // namespace

Error emitPort(const Settings& settings, const Inputs& inputs, ArrayRef<Document> documents,
               const MergedChanges& changes, FileSink& sink) {
  if (settings.destination == Destination::Nowhere || settings.destination == Destination::Text)
    return Error::success();
  if (Error error = settings.destination == Destination::Directory ? sink.makeDirectory(settings.output)
                                                                   : Error::success())
    return error;
  // First, so that a run which is cut short leaves no file without the shims that it includes.
  for (const auto& [path, text] : changes.newFiles) {
    if (Error error = emitShim(sink, path, text))
      return error;
  }
  llvm::DenseMap<const Input*, FileId> ids;
  for (const auto [id, document] : llvm::enumerate(documents))
    ids[document.input] = id;
  for (const Input& input : inputs.entries) {
    const auto id = ids.find(&input);
    const bool isOldShim = id == ids.end() && StringRef(input.output).contains(kShimFolder) &&
                           changes.newFiles.contains(canonicalPath(input.output));
    if (input.output.empty() || isOldShim)
      continue;
    if (Error error = id == ids.end()
                          ? emitCopy(sink, settings, input)
                          : emitDocument(sink, settings, documents[id->second], changes.edits[id->second]))
      return error;
  }
  return Error::success();
}

} // namespace hipshift
