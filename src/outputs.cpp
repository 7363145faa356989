#include "outputs.h"

#include "api/shims.h"
#include "edit/staged_files.h"
#include "project/source_text.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

/// An earlier backup may be the only copy of the original.
std::string unusedBackupName(const std::string& path) {
  std::string name = path + ".prehip";
  for (unsigned number = 1; llvm::sys::fs::exists(name) || llvm::sys::fs::is_symlink_file(name); ++number)
    name = path + ".prehip." + std::to_string(number);
  return name;
}

Error stageInPlace(StagedFiles& staged, const ProjectFile& file, ArrayRef<Edit> edits, bool backup) {
  if (edits.empty())
    return Error::success();
  if (llvm::expectedToOptional(readSourceText(file.canonical)) != file.source.text)
    return failure(file.path, "changed while it was being ported; nothing was written");
  if (Error error = backup ? staged.write(unusedBackupName(file.path), file.source.text, file.canonical)
                           : Error::success())
    return error;
  return staged.write(file.path, applyEdits(file.source.text, edits), file.canonical);
}

Error stageInput(StagedFiles& staged, const Settings& settings, const Input& input, const ProjectFile* file,
                 const MergedChanges& changes) {
  if (settings.destination == Destination::InPlace)
    return file != nullptr ? stageInPlace(staged, *file, changes.edits[file->id()], settings.backup)
                           : Error::success();
  if (input.output.empty())
    return Error::success();
  if (file != nullptr)
    return staged.write(input.output, applyEdits(file->source.text, changes.edits[file->id()]),
                        input.canonical);
  if (input.kind == InputKind::Directory)
    return StagedFiles::makeDirectory(input.output);
  if (input.kind == InputKind::Link)
    return staged.link(input.output, input.linkTarget);
  return staged.copy(input.output, input.canonical);
}

/// Comes after the inputs, so that it replaces the copy of an older shim.
Error stageShim(StagedFiles& staged, const std::string& path, StringRef text) {
  const std::optional<std::string> existing = llvm::expectedToOptional(readSourceText(path));
  if (existing && !isShimText(*existing))
    return failure(path, "the port needs a shim of this name, and the file there is not one");
  if (llvm::sys::fs::is_symlink_file(path) ||
      llvm::sys::fs::is_symlink_file(llvm::sys::path::parent_path(path)))
    return failure(path, "the port needs a shim here, and will not write it through a link");
  return staged.write(path, text);
}

} // namespace

Error writeOutputs(const Settings& settings, const Inputs& inputs, const Project& project,
                   const MergedChanges& changes, const Report& report) {
  StagedFiles staged;
  if (Error error = settings.destination == Destination::Directory
                        ? StagedFiles::makeDirectory(settings.output)
                        : Error::success())
    return error;
  for (const Input& input : inputs.entries) {
    const auto id = project.idByCanonicalPath.find(input.canonical);
    const ProjectFile* file = id != project.idByCanonicalPath.end() ? &project.files[id->second] : nullptr;
    if (Error error = stageInput(staged, settings, input, file, changes))
      return error;
  }
  for (const auto& [path, text] : changes.newFiles) {
    if (Error error =
            settings.destination == Destination::Nowhere ? Error::success() : stageShim(staged, path, text))
      return error;
  }
  for (const ReportFile& file : settings.reports) {
    if (Error error = staged.write(file.path, file.format == ReportFormat::Json ? formatJson(report)
                                                                                : formatCsv(report)))
      return error;
  }
  return staged.commit();
}

} // namespace hipshift
