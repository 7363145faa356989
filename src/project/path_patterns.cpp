#include "project/path_patterns.h"

#include "project/paths.h"
#include "project/source_text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include <fnmatch.h>

namespace hipshift {
namespace {

/// Only the last `**` ever has to take more, so the time is that of the two lengths' product.
bool matchParts(ArrayRef<std::string> parts, ArrayRef<std::string> names) {
  std::optional<std::pair<ArrayRef<std::string>, ArrayRef<std::string>>> retry;
  while (!names.empty()) {
    if (!parts.empty() && parts.front() == "**") {
      parts = parts.drop_front();
      retry = {parts, names};
    } else if (!parts.empty() && ::fnmatch(parts.front().c_str(), names.front().c_str(), 0) == 0) {
      parts = parts.drop_front();
      names = names.drop_front();
    } else if (retry) {
      retry->second = retry->second.drop_front();
      std::tie(parts, names) = *retry;
    } else {
      return false;
    }
  }
  return parts.empty();
}

std::vector<std::string> partsOf(StringRef path) {
  llvm::SmallVector<StringRef> parts;
  path.split(parts, '/', -1, /*KeepEmpty=*/false);
  return {parts.begin(), parts.end()};
}

} // namespace

void PathPatterns::add(StringRef base, StringRef line) {
  line = line.rtrim('\r');
  if (!line.ends_with("\\ "))
    line = line.rtrim(' ');
  if (line.empty() || line.starts_with("#"))
    return;
  Pattern& pattern = patterns_.emplace_back();
  pattern.base = base;
  pattern.negated = line.consume_front("!");
  pattern.onlyDirectories = line.consume_back("/");
  pattern.parts = partsOf(line.contains('/') ? line.str() : "**/" + line.str());
}

void PathPatterns::addGitignore(StringRef directory) {
  const std::string text =
      llvm::expectedToOptional(readSourceText(joinPath(directory, ".gitignore"))).value_or("");
  StringRef lines = text;
  lines.consume_front(kByteOrderMark);
  for (const StringRef line : llvm::split(lines, '\n'))
    add(directory, line);
}

bool PathPatterns::match(StringRef canonical, bool isDirectory) const {
  StringRef base;
  std::vector<std::string> names;
  for (const Pattern& pattern : llvm::reverse(patterns_)) {
    if ((pattern.onlyDirectories && !isDirectory) || !contains(pattern.base, canonical))
      continue;
    if (std::exchange(base, pattern.base) != pattern.base)
      names = partsOf(canonical.drop_front(base.size()));
    if (!names.empty() && matchParts(pattern.parts, names))
      return !pattern.negated;
  }
  return false;
}

bool PathPatterns::coverDirectory(StringRef canonical) const {
  return !canonical.empty() &&
         (match(canonical, true) || coverDirectory(llvm::sys::path::parent_path(canonical)));
}

} // namespace hipshift
