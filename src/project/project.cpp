#include "project/project.h"

namespace hipshift {

bool Project::related(FileId first, FileId second) const {
  const auto [fewer, more] = std::minmax({&files[first].units, &files[second].units},
                                         [](const auto* a, const auto* b) { return a->size() < b->size(); });
  return llvm::any_of(*fewer, [&](UnitId unit) { return llvm::binary_search(*more, unit); });
}

bool Project::isCompiledAsC(FileId file) const {
  return llvm::any_of(files[file].units, [&](UnitId unit) { return units[unit].isC; });
}

bool Project::isForHostCompiler(const Unit& unit) const {
  return !unit.flags.cuda && !unit.isHeader && !files[unit.main].hasCudaSyntax;
}

bool Project::isReadByHostCompiler(FileId file) const {
  return llvm::any_of(files[file].units, [&](UnitId unit) { return isForHostCompiler(units[unit]); });
}

bool Project::hasInclusion(const Unit& unit, llvm::function_ref<bool(const Inclusion&)> test) const {
  return llvm::any_of(unit.files, [&](FileId id) { return llvm::any_of(files[id].inclusions, test); });
}

std::vector<const SourceFile*> Project::sources() const {
  std::vector<const SourceFile*> all;
  all.reserve(files.size());
  for (const ProjectFile& file : files)
    all.push_back(&file.source);
  return all;
}

void Project::forEachWord(llvm::function_ref<void(TokenRef)> visit) const {
  for (const ProjectFile& file : files) {
    for (const Passage* passage : file.source.passages()) {
      for (TokenRef token{passage, 0}; token.index < passage->tokens.size(); ++token.index) {
        if (token->isWord())
          visit(token);
      }
    }
  }
}

} // namespace hipshift
