#include "output/journal.h"

#include "base/paths.h"
#include "output/staged_files.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

#include <set>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// Then, for each file: its name, its new text's hash and its old text. Each field ends in a NUL, which no
/// text has.
constexpr llvm::StringLiteral kHeading("hipshift journal 1\n");

std::string hashOf(StringRef text) { return llvm::utohexstr(llvm::xxh3_64bits(text)); }

/// A file that still has the text that the run gave it.
struct Replaced {
  std::string canonical;
  std::string before;
};

Expected<std::vector<Replaced>> readReplaced(const std::string& journal) {
  const bool isPlain = fs::is_regular_file(journal) && !fs::is_symlink_file(journal);
  const auto buffer =
      isPlain ? llvm::MemoryBuffer::getFile(journal) : std::make_error_code(std::errc::invalid_argument);
  if (isPlain && !buffer)
    return failure(shownPath(journal), "a port in place was cut short, and its journal cannot be read: " +
                                           buffer.getError().message());
  StringRef rest = buffer ? (*buffer)->getBuffer() : "";
  if (!rest.consume_front(kHeading) || rest.count('\0') % 3 != 0)
    return failure(shownPath(journal), "not the record of a port that was cut short; delete it");
  std::vector<Replaced> replaced;
  while (!rest.empty()) {
    std::array<StringRef, 3> fields;
    for (StringRef& field : fields)
      std::tie(field, rest) = rest.split('\0');
    const std::string file = canonicalPath(joinPath(path::parent_path(journal), fields[0]));
    const auto now = fs::is_regular_file(file) ? llvm::MemoryBuffer::getFile(file)
                                               : std::make_error_code(std::errc::invalid_argument);
    if (now && hashOf((*now)->getBuffer()) == fields[1])
      replaced.push_back({file, fields[2].str()});
  }
  return replaced;
}

Error removeJournal(const std::string& journal) {
  const std::error_code error = fs::remove(journal);
  return error ? failure(journal, "cannot remove: " + error.message()) : Error::success();
}

Error undo(const std::string& journal, ArrayRef<Replaced> files) {
  StagedFiles staged(/*isDurable=*/true);
  for (const Replaced& file : files) {
    if (Error error = staged.write(file.canonical, file.before, {file.canonical}))
      return error;
  }
  if (Error error = staged.commit())
    return error;
  return removeJournal(journal);
}

/// `isAbove`: it lies outside the inputs, and may be about none of them.
Error recover(const std::string& journal, bool isAbove, const Inputs& inputs, const Settings& settings) {
  Expected<std::vector<Replaced>> replaced = readReplaced(journal);
  if (!replaced && isAbove) {
    llvm::consumeError(replaced.takeError());
    return Error::success();
  }
  if (!replaced)
    return replaced.takeError();
  const auto isInput = [&](const Replaced& file) { return inputs.portable.contains(file.canonical); };
  if (isAbove && llvm::none_of(*replaced, isInput))
    return Error::success();
  // A journal may come with a checkout, and must not reach out of it.
  llvm::erase_if(*replaced, [&](const Replaced& file) {
    return !isInput(file) && !contains(path::parent_path(journal), file.canonical);
  });
  if (settings.destination == Destination::InPlace && llvm::all_of(*replaced, isInput))
    return undo(journal, *replaced);
  return failure(shownPath(journal),
                 "a port in place was cut short, and left these files half ported; run its "
                 "command again, which undoes it first");
}

} // namespace

Journal::Journal(ArrayRef<std::string> inputs) : folder_(commonDirectory(inputs)) {
  if (!fs::can_write(folder_))
    folder_ = commonDirectory(inputs.front());
}

void Journal::add(const std::string& canonical, StringRef before, StringRef after) {
  text_ += llvm::join_items('\0', relativePath(folder_, canonical), hashOf(after), before, "");
}

Error Journal::guard(llvm::function_ref<Error()> replace) const {
  if (text_.empty())
    return replace();
  const std::string journal = joinPath(folder_, kJournalName);
  if (fs::exists(journal) || fs::is_symlink_file(journal))
    return failure(shownPath(journal),
                   "a port in place of other files was cut short; run its command again first");
  StagedFiles staged(/*isDurable=*/true);
  if (Error error = staged.write(journal, kHeading.str() + text_, {.isPrivate = true}))
    return error;
  if (Error error = staged.commit())
    return error;
  Error error = replace();
  if (!error)
    return removeJournal(journal);
  // If this fails too, the journal stays for the next run.
  if (const std::optional<std::vector<Replaced>> replaced = llvm::expectedToOptional(readReplaced(journal)))
    llvm::consumeError(undo(journal, *replaced));
  return error;
}

Error recoverFromJournals(const Inputs& inputs, const Settings& settings) {
  for (const std::string& journal : inputs.journals) {
    if (Error error = recover(journal, /*isAbove=*/false, inputs, settings))
      return error;
  }
  std::set<std::string> visited;
  for (const std::string& input : settings.inputs) {
    const std::string canonical = canonicalPath(input);
    for (StringRef above = path::parent_path(canonical); !above.empty() && visited.emplace(above).second;
         above = path::parent_path(above)) {
      const std::string journal = joinPath(above, kJournalName);
      if (Error error =
              fs::exists(journal) ? recover(journal, /*isAbove=*/true, inputs, settings) : Error::success())
        return error;
    }
  }
  return Error::success();
}

} // namespace hipshift
