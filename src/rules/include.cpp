// Changes the toolkit's headers to ROCm's, and follows a project header whose output has another name.

#include "rules/rule.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

constexpr FindingKind kNoHeader{
    "no-counterpart", Severity::Error,
    "write what uses this header another way, or keep it under a test for the platform"};

Edit renaming(const ProjectFile& file, const Inclusion& inclusion, StringRef name) {
  return {file.id(), inclusion.directive->name.begin, inclusion.directive->name.end, name.str()};
}

/// Removes the directive's line, if nothing else is on it.
std::optional<Edit> removing(const ProjectFile& file, const Directive& directive) {
  const StringRef text = file.source.text;
  const StringRef before = text.take_front(directive.begin).rtrim(" \t");
  StringRef after = text.drop_front(directive.end).ltrim(" \t");
  if (!before.ends_with("\n") || !(after.consume_front("\r\n") || after.consume_front("\n")))
    return std::nullopt;
  return Edit{
      file.id(), static_cast<Offset>(before.size()), static_cast<Offset>(text.size() - after.size()), {}};
}

void portHeader(const ProjectFile& file, const Inclusion& inclusion, const ApiHeader& header, bool isRepeat,
                Changes& changes) {
  const Place place{file.id(), inclusion.directive->name.begin};
  const Tally tally{Tally::What::Reference, place, inclusion.name().str(), "include",
                    header.library != nullptr ? header.library->title : "Other CUDA libraries"};
  EditGroup group;
  if (!header.hip.empty() && header.hip != header.cuda) {
    const std::optional<Edit> removal = isRepeat ? removing(file, *inclusion.directive) : std::nullopt;
    group.edits.push_back(removal.value_or(renaming(file, inclusion, header.hip)));
  }
  if (header.note != nullptr)
    changes.report({header.note->findingId, Severity::Error, header.note->advice}, place,
                   "<" + inclusion.name() + "> " + header.note->message);
  else if (header.hip.empty())
    changes.report(kNoHeader, place,
                   "<" + inclusion.name() + "> has no counterpart in ROCm that hipshift knows");
  if (header.note != nullptr || header.hip.empty())
    changes.unconverted.push_back(tally);
  else if (!group.edits.empty())
    group.tallies.push_back(tally);
  changes.groups.push_back(std::move(group));
}

/// Files that are named one by one get `.hip` added, and in an output folder they lie side by side.
void followOutput(const Program& program, const ProjectFile& file, const Inclusion& inclusion,
                  Changes& changes) {
  const Input* target = program.project.files[inclusion.targets.front()].input;
  if (target == nullptr || target->output.empty() || program.settings.destination == Destination::File)
    return;
  const StringRef outputName = llvm::sys::path::filename(target->output);
  if (outputName != (llvm::sys::path::filename(target->path) + ".hip").str())
    return;
  const bool sideBySide = program.settings.destination == Destination::Directory;
  changes.groups.push_back(
      {{renaming(file, inclusion, sideBySide ? outputName.str() : inclusion.name().str() + ".hip")},
       {},
       /*isNeeded=*/false});
}

void rewrite(const Program& program, Changes& changes) {
  for (const ProjectFile& file : program.project.files) {
    llvm::StringSet<> included;
    for (const Inclusion& inclusion : file.inclusions) {
      const ApiHeader* header = inclusion.apiHeader();
      if (header != nullptr)
        portHeader(file, inclusion, *header, included.contains(header->hip), changes);
      else if (!inclusion.targets.empty())
        followOutput(program, file, inclusion, changes);
      if (!inclusion.directive->conditional)
        included.insert(header != nullptr ? header->hip : inclusion.name());
    }
  }
}

} // namespace

constexpr Rule kIncludeRule{nullptr, rewrite};

} // namespace hipshift
