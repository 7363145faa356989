#include "project/quiet_files.h"

#include "build/words.h"
#include "project/survey.h"
#include "project/templates.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/JSON.h>

namespace hipshift {
namespace {

bool meetsGpu(const ProjectFile& file) {
  return file.mentionsCuda || file.testsHip || file.testsPass || file.includesHip() ||
         llvm::any_of(file.inclusions,
                      [](const Inclusion& each) { return each.isShim() || each.apiHeader() != nullptr; });
}

bool isString(const Token& token) { return token.text.ends_with("\""); }

/// A rule may report a string that names NVIDIA's tools, libraries or functions, or a module for its GPUs.
bool mayNameToolkit(StringRef literal) {
  bool may = false;
  forEachWord(literal, "", [&](StringRef word) {
    word.consume_front("lib");
    may |= llvm::any_of(std::array{"cu", "nv", "npp", "nccl", "ptx", "fatbin"},
                        [&](StringRef start) { return word.starts_with_insensitive(start); });
  });
  return may;
}

bool isPlain(const Token& token) {
  // Where a project's programs lie decides how its textures are ported.
  if (token.isWord())
    return !token.is("main", "__has_include") && !looksLikeGpu(token.text);
  return !isString(token) || !mayNameToolkit(token.text);
}

} // namespace

bool isQuiet(const ProjectFile& file) {
  return file.input != nullptr && !file.input->named && !meetsGpu(file) && file.markers.empty() &&
         file.claimed.empty() && file.savedText.empty() && file.laggingTests.empty() &&
         llvm::all_of(file.source.passages(),
                      [](const Passage* passage) { return llvm::all_of(passage->tokens, isPlain); }) &&
         llvm::json::isUTF8(file.source.text) && !isTemplate(file.source);
}

std::string outlineOf(const SourceFile& source) {
  std::string text;
  // A stray backslash at a directive's end joins only the empty line to it.
  for (const Directive& directive : source.directives)
    text.append(source.text, directive.begin, directive.end - directive.begin) += "\n\n";
  for (const Token& token : llvm::make_filter_range(source.code.tokens, isString))
    text.append(token.text) += '\n';
  return text;
}

std::vector<const HipGlobal*> findNamesakes(const SourceFile& source) {
  llvm::SmallDenseSet<const HipGlobal*> found;
  const auto add = [&](const Token& token) {
    if (const HipGlobal* global = token.isWord() ? findHipAddition(token.text) : nullptr)
      found.insert(global);
  };
  for (const Passage* passage : source.passages())
    llvm::for_each(passage->tokens, add);
  // The name that a `#define` gives is in no passage.
  for (const Directive& directive : source.directives)
    add(directive.name);
  return {found.begin(), found.end()};
}

std::vector<FileId>
findOutlinesInUse(const Project& project,
                  const llvm::DenseMap<FileId, std::vector<const HipGlobal*>>& namesakes) {
  std::vector<bool> isInUse(project.files.size());
  const auto meets = llvm::map_to_vector(project.files, meetsGpu);
  for (const Unit& unit : project.units) {
    if (unit.mentionsCuda || llvm::any_of(unit.files, [&](FileId id) { return meets[id]; })) {
      for (const FileId id : unit.files)
        isInUse[id] = true;
    }
  }
  llvm::DenseSet<const HipGlobal*> shared;
  const bool hasOthers =
      llvm::any_of(namesakes, [&](const auto& each) { return !isInUse[each.first] && !each.second.empty(); });
  for (const ProjectFile& file : project.files) {
    if (hasOthers && isInUse[file.id()])
      shared.insert_range(file.whole ? namesakes.lookup(file.id()) : findNamesakes(file.source));
  }
  std::vector<FileId> ids;
  for (const ProjectFile& file : project.files) {
    const auto isShared = [&](const HipGlobal* name) { return shared.contains(name); };
    if (file.whole && (isInUse[file.id()] || llvm::any_of(namesakes.at(file.id()), isShared)))
      ids.push_back(file.id());
  }
  return ids;
}

} // namespace hipshift
