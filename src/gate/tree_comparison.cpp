#include "gate/tree_comparison.h"

#include "edit/lines.h"
#include "project/folder_walk.h"
#include "project/paths.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

#include <filesystem>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral kPortAgain("run the same command without --check, and commit what it writes");

} // namespace

Finding& TreeComparison::report(StringRef name, StringRef message, StringRef advice) {
  Finding& finding = findings_.emplace_back();
  finding.id = "out-of-date";
  finding.path = shownPath(name);
  finding.message = message;
  finding.advice = advice;
  return finding;
}

Error TreeComparison::write(StringRef name, StringRef text, StringRef /*model*/) {
  given_.insert(canonicalEntry(name));
  if (!llvm::sys::fs::is_regular_file(name)) {
    report(name, "a port would write this file, and it is missing", kPortAgain);
    return Error::success();
  }
  const auto buffer = llvm::MemoryBuffer::getFile(name);
  if (!buffer)
    return failure(name, buffer.getError().message());
  const StringRef found = (*buffer)->getBuffer();
  if (found == text)
    return Error::success();
  Finding& finding = report(name, "from here on, the file is not what a port would write", kPortAgain);
  if (llvm::isUInt<32>(found.size()) && !found.contains('\0'))
    Lines(found).locate(finding, std::ranges::mismatch(found, text).in1 - found.begin());
  return Error::success();
}

Error TreeComparison::copy(StringRef name, StringRef original) {
  const auto buffer = llvm::MemoryBuffer::getFile(original);
  return buffer ? write(name, (*buffer)->getBuffer(), {}) : failure(original, buffer.getError().message());
}

Error TreeComparison::link(StringRef name, StringRef target) {
  given_.insert(canonicalEntry(name));
  std::error_code ignored;
  if (std::filesystem::read_symlink(name.str(), ignored) != target.str())
    report(name, "a port would make this a link to " + target.str(), kPortAgain);
  return Error::success();
}

// Git keeps no empty folder.
Error TreeComparison::makeDirectory(StringRef /*name*/) { return Error::success(); }

Error TreeComparison::findExtraFiles() {
  if (!llvm::sys::fs::is_directory(settings_.output))
    return Error::success();
  llvm::StringSet<> others;
  for (const std::string& input : settings_.inputs)
    others.insert(canonicalPath(input));
  for (const ReportFile& file : settings_.reports)
    others.insert(canonicalPath(file.path));
  return walkFolder(settings_.output, Settings(), [&](const FolderEntry& entry, bool isDirectory) {
    if (others.contains(entry.place))
      return false;
    if (!isDirectory && entry.kind != InputKind::Ignored && !given_.contains(entry.place))
      report(entry.shown, "no input gives this file", "delete it; a port never deletes a file");
    return true;
  });
}

} // namespace hipshift
