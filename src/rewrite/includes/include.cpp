// Changes the toolkit's headers to ROCm's, and follows a project header whose output has another name.

#include "lex/header_queries.h"
#include "lex/syntax.h"
#include "rewrite/includes/header_shim.h"
#include "rewrite/includes/macro_shield.h"
#include "rules/rule.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

#include <set>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral
    kNoHeaderAdvice("write what uses this header another way, or keep it under a test for the platform");

constexpr FindingKind kMixedWithRoc{"no-counterpart", Severity::Error, "port without --roc"};

constexpr FindingKind kOtherBranch{"no-counterpart", Severity::Error,
                                   "check that the code without this header does the same job"};

bool buildsOnRocLibrary(const Catalog& catalog, const Library& library) {
  return library.hasRoc ||
         llvm::any_of(library.needs, [&](StringRef needed) { return catalog.findLibrary(needed)->hasRoc; });
}

Edit renaming(const ProjectFile& file, const Inclusion& inclusion, StringRef name) {
  return {file.id(), inclusion.directive->name.begin, inclusion.directive->name.end, name.str()};
}

void reportMissing(const Inclusion& inclusion, const ApiHeader& header, Place place, Changes& changes) {
  const Library* library = header.library;
  const FindingKind kind{"no-counterpart", Severity::Error,
                         library != nullptr ? library->advice : StringRef(kNoHeaderAdvice)};
  if (library != nullptr && library->isForeign())
    changes.report(kind, place,
                   "ROCm has no library with the interface of " + library->title +
                       ", so this file's uses of it are left");
  else
    changes.report(kind, place, "<" + inclusion.name() + "> has no counterpart in ROCm");
}

/// What a later include of the file must share with this one to add nothing.
StringRef identity(const Inclusion& inclusion, const ApiHeader& header) {
  if (header.library != nullptr && header.library->isForeign())
    return header.library->title;
  if (const StringRef shim = shimInPlaceOf(inclusion.name()); !shim.empty() && !header.hip.empty())
    return shim;
  return header.hip.empty() || header.hip == header.cuda ? inclusion.name() : header.hip;
}

void portHeader(const ProjectFile& file, const Inclusion& inclusion, const ApiHeader& header, bool isRepeat,
                Changes& changes) {
  const Place place{file.id(), inclusion.directive->name.begin};
  const Tally tally{Tally::What::Reference, place, inclusion.name().str(), "include",
                    header.library != nullptr ? header.library->title : "Other CUDA libraries"};
  const StringRef shim = shimInPlaceOf(inclusion.name());
  EditGroup group;
  if (!header.hip.empty() && header.hip != header.cuda) {
    const std::optional<Edit> removal =
        isRepeat ? removingLines(file.source, inclusion.directive->begin, inclusion.directive->end)
                 : std::nullopt;
    if (removal || !replacesHeader(shim, file))
      group.edits.push_back(removal.value_or(renaming(file, inclusion, header.hip)));
    if (!removal && !shim.empty())
      changes.needs.push_back({shim.str(), place});
  }
  if (header.note != nullptr)
    changes.report(kindOf(*header.note), place, "<" + inclusion.name() + "> " + header.note->message);
  else if (header.hip.empty() && !isRepeat)
    reportMissing(inclusion, header, place, changes);
  if ((header.note != nullptr && !header.note->isWarning) || header.hip.empty())
    changes.unconverted.push_back(tally);
  else if (!group.edits.empty() || !shim.empty())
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

/// `__has_include` has to find ROCm's header where it found the toolkit's.
void portQuery(const Program& program, const ProjectFile& file, Span query, Changes& changes) {
  const StringRef name = StringRef(file.source.text).slice(query.begin, query.end);
  const ApiHeader* header = program.catalog.findHeader(name);
  const auto isOwn = [&](const Inclusion& each) { return each.name() == name && !each.targets.empty(); };
  if (header == nullptr || header->hip == header->cuda || llvm::any_of(file.inclusions, isOwn))
    return;
  const Place place{file.id(), query.begin};
  const StringRef hip = program.settings.roc && !header->roc.empty() ? header->roc : header->hip;
  if (hip.empty())
    changes.report(kOtherBranch, place,
                   "<" + name + "> has no counterpart in ROCm, so the port does not find it");
  else
    changes.groups.push_back({{{file.id(), query.begin, query.end, hip.str()}}});
}

/// The files that name NPP's numbers, which a shim has, and those that name more of it.
class NppUses {
public:
  explicit NppUses(const Program& program) : project_(program.project) {
    for (const Reference& each : program.references) {
      const Library* library =
          each.name != nullptr ? each.name->library : program.catalog.libraryByPrefix(each.token->text);
      if (library != nullptr && library->name == "npp")
        (each.name != nullptr && each.name->isSupplied ? numbers_ : more_).insert(each.token.place().file);
    }
    if (numbers_.empty())
      return;
    project_.words.forEachIf([](StringRef word) { return word.starts_with_insensitive("npp"); },
                             [&](TokenRef word) {
                               if (isPasteOperand(word))
                                 more_.insert(word.place().file);
                             });
  }

  bool areOnlyNumbers(FileId file) const {
    const auto isRelated = [&](FileId other) { return project_.related(file, other); };
    return llvm::any_of(numbers_, isRelated) && llvm::none_of(more_, isRelated);
  }

private:
  const Project& project_;
  std::set<FileId> numbers_;
  std::set<FileId> more_;
};

void rewrite(const Program& program, Changes& changes) {
  const NppUses nppUses(program);
  for (const ProjectFile& file : program.project.files) {
    for (const Span query : findHeaderQueries(file.source))
      portQuery(program, file, query, changes);
    llvm::StringSet<> included;
    for (const Inclusion& inclusion : file.inclusions) {
      StringRef name = inclusion.name();
      bool counts = !inclusion.directive->conditional;
      if (inclusion.apiHeader() != nullptr) {
        ApiHeader header = *inclusion.apiHeader();
        if (header.library != nullptr && header.library->name == "npp" && nppUses.areOnlyNumbers(file.id()))
          header.hip = "hip/hip_runtime.h";
        if (program.settings.roc && !header.roc.empty())
          header.hip = header.roc;
        if (program.settings.roc && header.roc.empty() && header.library != nullptr &&
            buildsOnRocLibrary(program.catalog, *header.library))
          changes.report(kMixedWithRoc, {file.id(), inclusion.directive->name.begin},
                         "<" + name + "> is ported to a library that needs hipBLAS's or hipRAND's types");
        name = identity(inclusion, header);
        counts |= header.hip.empty();
        portHeader(file, inclusion, header, included.contains(name), changes);
      } else if (!inclusion.targets.empty()) {
        followOutput(program, file, inclusion, changes);
      }
      if (counts)
        included.insert(name);
    }
  }
  shieldIncludes(program, changes);
  prepareHeaders(program, changes);
}

} // namespace

constexpr Rule kIncludeRule{nullptr, rewrite};

} // namespace hipshift
