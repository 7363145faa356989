#include "index/coverage.h"

#include "base/spans.h"
#include "edit/lines.h"

namespace hipshift {

Coverage::Coverage(const Project& project, const Evidence& evidence) : files_(project.files.size()) {
  for (auto& [place, read] : evidence.all(topic::kFileRead)) {
    File& file = files_[place.file];
    const auto size = static_cast<Offset>(project.files[place.file].source.text.size());
    const std::vector<Span> entered = complement(read.skipped, size);
    llvm::append_range(file.read, entered);
    if (read.isBuilt)
      llvm::append_range(file.built, entered);
    if (read.isBuilt && read.isOfHost)
      llvm::append_range(file.builtForHost, entered);
    if (read.ofRecovered == Sight::Failed)
      llvm::append_range(file.failed, read.recovered);
    llvm::append_range(read.skipped, read.recovered);
    llvm::append_range(file.resolved, complement(united(std::move(read.skipped)), size));
  }
  // The finding on a unit that Clang did not finish stands for all its text.
  for (const auto& [place, reason] : evidence.all(topic::kParserFailed)) {
    for (const UnitId unit : project.files[place.file].units) {
      for (const FileId id : project.units[unit].files) {
        files_[id].failed.push_back({0, static_cast<Offset>(project.files[id].source.text.size())});
        files_[id].built.push_back(files_[id].failed.back());
      }
    }
  }
  for (File& file : files_) {
    for (std::vector<Span>* spans :
         {&file.resolved, &file.failed, &file.read, &file.built, &file.builtForHost})
      *spans = united(std::move(*spans));
  }
}

Sight Coverage::at(Place place) const {
  const File& file = files_[place.file];
  if (spanAt(file.resolved, place.offset) != nullptr)
    return Sight::Resolved;
  if (spanAt(file.failed, place.offset) != nullptr)
    return Sight::Failed;
  return spanAt(file.read, place.offset) != nullptr ? Sight::Unresolved : Sight::Skipped;
}

bool Coverage::isInDoubt(Place place) const {
  const Sight sight = at(place);
  return sight == Sight::Unresolved ||
         (sight == Sight::Skipped && spanAt(files_[place.file].overLimit, place.offset) != nullptr);
}

void Coverage::addOverLimit(FileId file, Span branch) {
  files_[file].overLimit.push_back(branch);
  files_[file].overLimit = united(std::move(files_[file].overLimit));
}

LineCoverage Coverage::linesOf(const Project& project, const ProjectFile& file) const {
  LineCoverage lines;
  const auto readsCuda = [&](UnitId unit) { return project.units[unit].mentionsCuda; };
  const bool mayBeSpared = !file.mentionsCuda && llvm::all_of(file.units, [&](UnitId unit) {
    return !readsCuda(unit) || project.units[unit].mayBeSpared;
  });
  if (llvm::none_of(file.units, readsCuda))
    return lines;
  Offset counted = 0;
  Offset countedAsUnchecked = 0;
  for (const Token& token : file.source.code.tokens) {
    if (mayBeSpared && at({file.id(), token.begin}) == Sight::Skipped)
      continue;
    if (token.begin >= counted) {
      counted = lineAt(file.source.text, token.begin).end;
      ++lines.code;
    }
    if (token.begin >= countedAsUnchecked && at({file.id(), token.begin}) != Sight::Resolved) {
      countedAsUnchecked = counted;
      ++lines.unchecked;
    }
  }
  return lines;
}

} // namespace hipshift
