#pragma once

#include "base/support.h"

#include <array>

namespace hipshift {

/// A file of src/catalog/data, by its name; or of src/shims, src/report/page or docs/findings, as
/// `FOLDER/NAME`.
struct EmbeddedFile {
  StringRef name;
  StringRef text;
};

ArrayRef<EmbeddedFile> embeddedFiles();

/// Empty if there is no such file.
inline StringRef embeddedFile(StringRef name) {
  const auto* found =
      llvm::find_if(embeddedFiles(), [&](const EmbeddedFile& file) { return file.name == name; });
  return found == embeddedFiles().end() ? StringRef() : found->text;
}

using TableRow = std::array<StringRef, 6>;

/// Cells that the line lacks are empty.
inline TableRow rowOf(StringRef line) {
  TableRow row;
  for (auto* cell = row.begin(); cell != row.end() && !line.empty(); ++cell) {
    *cell = line.take_front(line.find('\t'));
    line = line.substr(cell->size() + 1);
  }
  return row;
}

/// The rows of an embedded table, after its heading.
inline void forEachRow(StringRef fileName, llvm::function_ref<void(const TableRow&)> visit) {
  StringRef rest = embeddedFile(fileName).split('\n').second;
  while (!rest.empty()) {
    const StringRef line = rest.take_front(rest.find('\n'));
    rest = rest.substr(line.size() + 1);
    visit(rowOf(line));
  }
}

} // namespace hipshift
