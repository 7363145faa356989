#include "edit/journal.h"

#include "edit/staged_files.h"
#include "project/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/xxhash.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;

/// Then, for each file: its name, its new text's hash and its old text. Each field ends in a NUL, which no
/// text has.
constexpr llvm::StringLiteral kHeading("hipshift journal 1\n");

std::string hashOf(StringRef text) { return llvm::utohexstr(llvm::xxh3_64bits(text)); }

} // namespace

Journal::Journal(const std::string& folder) : folder_(folder), path_(joinPath(folder, kJournalName)) {}

void Journal::add(const std::string& canonical, StringRef before, StringRef after) {
  entries_.push_back({relativePath(folder_, canonical), hashOf(after), before});
}

Error Journal::guard(llvm::function_ref<Error()> replace) const {
  if (entries_.empty())
    return replace();
  std::string text = kHeading.str();
  for (const Entry& entry : entries_)
    text += llvm::join_items('\0', entry.name, entry.hashAfter, entry.before, "");
  StagedFiles staged(/*isDurable=*/true);
  if (Error error = staged.write(path_, text, {}))
    return error;
  if (Error error = staged.commit())
    return error;
  if (Error error = replace()) {
    // If this fails too, the journal stays for the next run.
    llvm::consumeError(undo([](StringRef) { return true; }));
    return error;
  }
  const std::error_code error = fs::remove(path_);
  return error ? failure(path_, "cannot remove: " + error.message()) : Error::success();
}

Error Journal::undo(llvm::function_ref<bool(StringRef canonical)> isInput) const {
  if (!fs::exists(path_) && !fs::is_symlink_file(path_))
    return Error::success();
  const bool isPlain = fs::is_regular_file(path_) && !fs::is_symlink_file(path_);
  const auto journal =
      isPlain ? llvm::MemoryBuffer::getFile(path_) : std::make_error_code(std::errc::invalid_argument);
  StringRef rest = journal ? (*journal)->getBuffer() : "";
  if (!rest.consume_front(kHeading) || rest.count('\0') % 3 != 0)
    return failure(path_, "not the record of a port that was cut short; delete it");
  StagedFiles staged(/*isDurable=*/true);
  while (!rest.empty()) {
    std::array<StringRef, 3> fields;
    for (StringRef& field : fields)
      std::tie(field, rest) = rest.split('\0');
    const std::string path = canonicalPath(joinPath(folder_, fields[0]));
    const auto now = isInput(path) ? llvm::MemoryBuffer::getFile(path)
                                   : std::make_error_code(std::errc::permission_denied);
    if (Error error = now && hashOf((*now)->getBuffer()) == fields[1] ? staged.write(path, fields[2], path)
                                                                      : Error::success())
      return error;
  }
  if (Error error = staged.commit())
    return error;
  const std::error_code error = fs::remove(path_);
  return error ? failure(path_, "cannot remove: " + error.message()) : Error::success();
}

} // namespace hipshift
