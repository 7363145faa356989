#include "build/mentions.h"

#include "base/paths.h"
#include "base/source_text.h"
#include "catalog/shims.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <fnmatch.h>

namespace hipshift {
namespace {

namespace path = llvm::sys::path;

bool isDocument(StringRef file) {
  return llvm::is_contained({".md", ".rst"}, path::extension(file)) ||
         path::filename(file).starts_with_insensitive("readme");
}

bool mayDriveBuild(StringRef file) {
  static const llvm::Regex pattern("^([.](py|sh|bash|pl|rs|jl|go|lua|build|bazel|bzl|gn|gyp|ninja|toml|cfg|"
                                   "ya?ml|in|am|ac|inc|txt|list|pro|gradle))?$");
  return isBuildName(file) || isDocument(file) || pattern.match(path::extension(file));
}

/// Up to the repository's top, or else in the next folder.
bool hasBuildAbove(StringRef root) {
  const std::string repository = directoryHolding(root, {".git"});
  const std::string above =
      directoryHolding(path::parent_path(root),
                       {"CMakeLists.txt", "Makefile", "makefile", "GNUmakefile", "setup.py", "meson.build"});
  return !above.empty() &&
         (repository.empty() ? above == path::parent_path(root) : contains(repository, above));
}

/// With `*` for each reference to a variable, and blanks around what a function is given.
std::string withVariablesAsStars(StringRef line) {
  std::string text;
  while (!line.empty()) {
    const auto [plain, rest] = line.split('$');
    text += plain;
    const StringRef opened = rest.drop_front(rest.starts_with("(") || rest.starts_with("{") ? 1 : 0);
    const StringRef after = opened.drop_while([](char each) { return llvm::isAlnum(each) || each == '_'; });
    const bool isBracketed = opened.size() != rest.size();
    if (isBracketed && !after.starts_with(")") && !after.starts_with("}")) {
      text += ' ';
      line = opened;
    } else {
      text += rest.empty() ? "" : "$*";
      line = after.substr(isBracketed || after.size() == rest.size() ? 1 : 0);
    }
  }
  return text;
}

/// Such as `%: %.cu`, by which `make NAME` builds a program from any source.
bool makesProgramsByPattern(StringRef line) {
  const StringRef target = line.split(':').first.trim();
  static const llvm::Regex rule("^([.](cu|cpp|cc|c)|[^=]*%[^.=]*([.](exe|out|x|bin))?)$");
  return !line.starts_with("\t") && line.contains(':') && !target.contains('(') && rule.match(target) &&
         (line.contains("%.c") || target.starts_with("."));
}

bool listsFiles(StringRef line) {
  static const llvm::Regex pattern(
      "aux_source_directory|(shell|COMMAND|!=|`) *(git +ls-files|ls|find)( |[)]|$)", llvm::Regex::IgnoreCase);
  return pattern.match(line);
}

} // namespace

Mentions::Mentions(const Inputs& inputs) : isPartial_(llvm::any_of(inputs.roots, hasBuildAbove)) {
  for (const Input& input : inputs.entries) {
    const std::string& file = input.canonical;
    if (input.kind == InputKind::Excluded)
      isPartial_ = true;
    else if (input.kind == InputKind::Link || input.kind == InputKind::Ignored)
      isPartial_ |= isBuildName(file) || llvm::sys::fs::is_directory(file);
    else if (input.kind == InputKind::OtherFile && mayDriveBuild(file) &&
             !isBookkeepingName(path::filename(file)))
      read(file);
  }
}

void Mentions::read(const std::string& file) {
  const std::optional<std::string> text = llvm::expectedToOptional(readSourceText(file));
  const bool isBuildFile = isBuildName(file);
  isPartial_ |= !text && isBuildFile;
  if (!text || hasShimHeading(*text))
    return;
  // A file that another includes takes its paths from that one's folder.
  const StringRef name = path::filename(file);
  const bool standsAlone = name == "CMakeLists.txt" || name.equals_insensitive("makefile");
  const std::string folder = standsAlone ? path::parent_path(file).str() : "/";
  for (StringRef line : llvm::split(*text, '\n')) {
    // Tables of data have the suffixes of scripts, and may be large.
    const bool isData =
        line.contains('.') && line.find_first_not_of("0123456789.eE+-, \t\r") == StringRef::npos;
    if (isData || (isBuildFile && line.ltrim().starts_with("#")))
      continue;
    if (isBuildFile && (listsFiles(line) || makesProgramsByPattern(line)))
      addPattern("*", folder);
    const std::string starred = withVariablesAsStars(line);
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(starred, words, " \t\r\"'`(){}<>,;:=|&\\");
    for (const StringRef word : words) {
      if (!isDocument(file) || word.find_first_of("*?[") == StringRef::npos)
        addWord(word, folder, isBuildFile);
    }
  }
}

void Mentions::addWord(StringRef word, const std::string& folder, bool isBuildFile) {
  StringRef name = path::filename(word).trim("[]");
  name.consume_front("-D");
  for (StringRef stem = name; words_.insert(stem).second && stem.contains('.');)
    stem = stem.rsplit('.').first;
  const bool isForSources = isSourceName(word) || word.ends_with(".o") || word.contains(".c*") ||
                            word.contains(".cu*") || word.contains(".[");
  // A rule's `%.o` or `*.o` makes or removes what is named elsewhere.
  if (name == "%.o" || name == "*.o" || word.contains('%'))
    return;
  const bool isGlob = name.find_first_of("*?[") != StringRef::npos;
  if (isGlob && (isForSources || (isBuildFile && (name == "*" || name == "*.*"))))
    addPattern(word.ends_with(".o") ? word.drop_back().str() + "*" : word.str(), folder);
  else if (!isBuildFile && word.starts_with(".") && isUnitName(("a" + word).str()) && word == name)
    addPattern("*" + word.str(), folder);
}

void Mentions::addPattern(StringRef word, const std::string& folder) {
  const bool leavesFolder = word.contains("../") || word.contains("$*/");
  if (word.contains("../"))
    word = word.rsplit("../").second;
  // A variable may hold any folders, and `**` may stand for none.
  if (word.contains("$*/"))
    word = word.rsplit("$*/").second;
  std::string pattern = "*/";
  for (const StringRef part : llvm::split(word, '/')) {
    if (part == "**")
      pattern += "*";
    else if (!part.empty() && part != ".")
      pattern += part.str() + "/";
  }
  std::erase(pattern, '$');
  patterns_.emplace(StringRef(pattern).rtrim('/'), leavesFolder ? "/" : folder);
}

bool Mentions::mayName(const std::string& canonicalPath) const {
  return isPartial_ || words_.contains(path::stem(canonicalPath)) ||
         llvm::any_of(patterns_, [&](const auto& each) {
           return contains(each.second, canonicalPath) &&
                  ::fnmatch(each.first.c_str(), canonicalPath.c_str(), 0) == 0;
         });
}

} // namespace hipshift
