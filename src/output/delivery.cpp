#include "output/delivery.h"

#include "base/paths.h"
#include "base/source_text.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;

void addNewFiles(ArrayRef<Output> outputs, Report& report) {
  for (const Output& output : outputs) {
    if (output.kind != Output::Kind::Shim && output.kind != Output::Kind::Record)
      continue;
    const bool isLinked =
        fs::is_symlink_file(output.place) || fs::is_symlink_file(llvm::sys::path::parent_path(output.place));
    report.newFiles.push_back(
        {output.path, output.text,
         isLinked ? "" : llvm::expectedToOptional(readSourceText(output.place)).value_or("")});
  }
}

} // namespace

std::vector<FolderClaim> foldersInUse(const Settings& settings) {
  const bool isInPlace = settings.destination == Destination::InPlace;
  std::vector<FolderClaim> claims;
  bool hasFolder = false;
  for (const std::string& input : settings.inputs) {
    const bool isFolder = fs::is_directory(input);
    const FolderUse reading = isFolder ? FolderUse::ReadsAll : FolderUse::ReadsPart;
    claims.push_back({commonDirectory(input), isInPlace ? FolderUse::WritesAll : reading});
    hasFolder |= isFolder;
  }
  if (settings.destination == Destination::Directory && settings.compare)
    claims.push_back({canonicalPath(settings.output), FolderUse::ReadsAll});
  else if (settings.destination == Destination::Directory)
    claims.push_back(
        {canonicalPath(settings.output), hasFolder ? FolderUse::WritesAll : FolderUse::WritesPart});
  return claims;
}

Error deliver(const Settings& settings, const Inputs& inputs, ArrayRef<Document> documents,
              ArrayRef<Output> outputs, const RecordedChoices& choices, const Baseline& baseline,
              Result& result) {
  const bool writesPort = !settings.compare && settings.destination != Destination::Nowhere &&
                          settings.destination != Destination::Text;
  // A patch replaces files too, once it is applied.
  const bool makesPatch =
      settings.destination == Destination::Nowhere &&
      llvm::is_contained(llvm::map_range(settings.reports, std::mem_fn(&ReportFile::format)),
                         ReportFormat::Patch);
  // A parallel build ports single files into one folder.
  const TreeLock lock(
      llvm::map_to_vector(
          writesPort ? recordFolders(settings, outputs) : std::vector<std::string>(),
          [](const std::string& folder) { return FolderClaim{folder, FolderUse::UpdatesRecord}; }),
      {});
  Replacement replacement;
  if (Error error = writesPort || makesPatch
                        ? planReplacement(settings, inputs, outputs, choices).moveInto(replacement)
                        : Error::success())
    return error;
  addNewFiles(outputs, result.report);
  if (writesPort)
    llvm::append_range(result.report.removedFiles, llvm::map_range(replacement.stale, shownPath));
  if (makesPatch || settings.destination == Destination::InPlace)
    addNewFiles(replacement.records, result.report);

  std::vector<SideFile> sideFiles;
  for (const ReportFile& file : settings.reports) {
    if (file.path == "-")
      result.text += format(result.report, file.format);
    else
      sideFiles.push_back({file.path, format(result.report, file.format)});
  }
  if (!settings.gate.newBaseline.empty())
    sideFiles.push_back({settings.gate.newBaseline, baseline.text()});
  return writesPort ? writeOutputs(settings, inputs, outputs, replacement, sideFiles, documents)
                    : writeOutputs(settings, inputs, {}, {}, sideFiles, documents);
}

} // namespace hipshift
