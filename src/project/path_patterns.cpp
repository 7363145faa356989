#include "project/path_patterns.h"

#include "base/paths.h"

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

PathPatterns::PathPatterns(const Settings& settings) {
  for (const Exclusion& exclusion : settings.excludes)
    add(canonicalPath(exclusion.base), exclusion.pattern);
  for (const std::string& path : settings.excludedPaths)
    paths_.try_emplace(canonicalPath(path), path);
}

void PathPatterns::add(StringRef base, StringRef line) {
  line = line.rtrim('\r');
  if (!line.ends_with("\\ "))
    line = line.rtrim(' ');
  if (line.empty() || line.starts_with("#"))
    return;
  Pattern& pattern = patterns_.emplace_back();
  pattern.line = line;
  pattern.base = base;
  pattern.negated = line.consume_front("!");
  pattern.onlyDirectories = line.consume_back("/");
  pattern.parts = partsOf(line.contains('/') ? line.str() : "**/" + line.str());
  // Many patterns share their folders, or their last part.
  const auto rarest = std::ranges::min_element(pattern.parts, {}, [&](const std::string& part) {
    const std::size_t plain = GlobIndex::selectivity(part);
    return std::tuple(plain == 0, uses_[part], ~plain);
  });
  const std::string key = rarest == pattern.parts.end() ? "" : *rarest;
  ++uses_[key];
  index_.add(key, patterns_.size() - 1);
}

std::optional<StringRef> PathPatterns::pathAround(StringRef canonical) const {
  for (; !paths_.empty() && !canonical.empty(); canonical = llvm::sys::path::parent_path(canonical)) {
    if (const auto found = paths_.find(canonical); found != paths_.end())
      return found->second;
  }
  return std::nullopt;
}

std::optional<StringRef> PathPatterns::match(StringRef canonical, bool isDirectory) const {
  if (const std::optional<StringRef> path = pathAround(canonical))
    return path;
  StringRef base;
  std::vector<std::string> names;
  const auto numbers = index_.candidates(llvm::to_vector(llvm::split(canonical, '/')));
  for (const std::size_t number : llvm::reverse(numbers)) {
    const Pattern& pattern = patterns_[number];
    if ((pattern.onlyDirectories && !isDirectory) || !contains(pattern.base, canonical))
      continue;
    if (std::exchange(base, pattern.base) != pattern.base)
      names = partsOf(canonical.drop_front(base.size()));
    if (!names.empty() && matchParts(pattern.parts, names))
      return pattern.negated ? std::nullopt : std::optional(pattern.line);
  }
  return std::nullopt;
}

std::optional<StringRef> PathPatterns::coverDirectory(StringRef canonical) const {
  for (; !canonical.empty(); canonical = llvm::sys::path::parent_path(canonical)) {
    if (const std::optional<StringRef> pattern = match(canonical, true))
      return pattern;
  }
  return std::nullopt;
}

} // namespace hipshift
