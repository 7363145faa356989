// Some of ROCm's headers need more before them than CUDA's did: in C, under a host compiler, or in a
// namespace of the program's. A few have no counterpart, and a shim stands in their place.

#include "rewrite/includes/header_shim.h"

#include "catalog/embedded.h"
#include "project/libcu_uses.h"
#include "rules/hip_in_view.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

constexpr FindingKind kOldStandard{"no-counterpart", Severity::Error, "build this file as C++17 or later"};

constexpr FindingKind kNotC{"no-counterpart", Severity::Error, "compile the file as C++"};
constexpr FindingKind kNotForGcc{"no-counterpart", Severity::Error,
                                 "compile the file as CUDA, or keep the header to the files that are"};

struct HeaderRow {
  StringRef headers;
  /// A shim, a header in angle brackets, or `-` if nothing would do.
  StringRef adds;
  bool isInstead = false;
  StringRef condition;

  bool isFor(StringRef header) const {
    return llvm::any_of(llvm::split(headers, ' '), [&](StringRef listed) {
      return listed.consume_back("*") ? header.starts_with(listed) : header == listed;
    });
  }
};

ArrayRef<HeaderRow> headerRows() {
  static const std::vector<HeaderRow> rows = [] {
    std::vector<HeaderRow> all;
    forEachRow("header_shims.tsv",
               [&](const TableRow& row) { all.push_back({row[0], row[1], row[2] == "instead", row[3]}); });
    return all;
  }();
  return rows;
}

bool wrapsNamespace(StringRef macro) {
  return Token{.text = macro}.is("THRUST_CUB_WRAPPED_NAMESPACE", "THRUST_WRAPPED_NAMESPACE",
                                 "CUB_WRAPPED_NAMESPACE", "THRUST_NS_PREFIX", "CUB_NS_PREFIX");
}

/// In any unit, since one that the build's reader missed is likely to have the same flags.
bool hasWrappedNamespace(const Project& project) {
  const auto isFlag = [](StringRef flag) {
    return flag.consume_front("-D") && wrapsNamespace(flag.split('=').first);
  };
  const auto isDefinition = [](const Directive& each) {
    return each.kind == DirectiveKind::Define && wrapsNamespace(each.name.text);
  };
  return llvm::any_of(project.units,
                      [&](const Unit& unit) { return llvm::any_of(unit.flags.macros, isFlag); }) ||
         llvm::any_of(project.files, [&](const ProjectFile& file) {
           return llvm::any_of(file.source.directives, isDefinition);
         });
}

bool holds(StringRef condition, const Project& project, const ProjectFile& file) {
  return llvm::any_of(file.units, [&](UnitId id) {
    const Unit& unit = project.units[id];
    if (condition == "C")
      return unit.isC;
    return condition == "host" ? project.isForHostCompiler(unit)
                               : unit.flags.cuda || project.files[unit.main].hasCudaSyntax;
  });
}

/// Whether a unit of the file has a name that the shim serves, and only lines that are ported bring it.
/// Otherwise the shim goes where the name is.
bool isNamed(const Program& program, StringRef shim, const ProjectFile& file) {
  const auto named = llvm::find_if(program.references, [&](const Reference& each) {
    return each.name != nullptr && !each.name->shims.empty() && each.name->shims.front().file == shim &&
           !program.target(*each.name).shims.empty() && !program.respellings.contains(each.token.place()) &&
           program.project.related(file.id(), each.token.place().file);
  });
  const auto bringsItUnported = [&](const ProjectFile& other) {
    return program.project.related(file.id(), other.id()) &&
           llvm::any_of(other.inclusions, [&](const Inclusion& each) {
             const bool isPorted = other.input != nullptr && !other.isLeftAlone(each.directive->name.begin) &&
                                   !other.isForAmdOnly(each.directive->begin);
             const ApiHeader* header = each.apiHeader() != nullptr && !isPorted
                                           ? each.apiHeader()
                                           : program.catalog.findHeaderByHipName(each.name());
             return header != nullptr && header->library == named->name->library;
           });
  };
  return named != program.references.end() && llvm::none_of(program.project.files, bringsItUnported);
}

/// Whether the line has brought the header, under this name or another.
bool brings(const Program& program, const Inclusion& inclusion, StringRef header) {
  const HipHeaders wanted = hipHeadersBroughtBy(header);
  const HipHeaders brought = hipHeadersOf(program, inclusion) | hipHeadersBroughtBy(inclusion.name());
  return inclusion.name() == header || inclusion.name() == "c" + header.drop_back(2).str() ||
         (wanted != 0 && (brought & wanted) == wanted);
}

/// A copy in the project is ported like the rest.
bool isInProject(const Project& project, const Inclusion& inclusion) {
  return llvm::any_of(inclusion.targets, [&](FileId id) { return project.files[id].input != nullptr; });
}

void reportOldStandard(const Project& project, const ProjectFile& file, Place place, Changes& changes) {
  for (const UnitId id : file.units) {
    const Unit& unit = project.units[id];
    if (project.isForHostCompiler(unit) && isBeforeCpp17(unit.flags.standard)) {
      changes.report(kOldStandard, place,
                     "rocThrust needs C++17, and the host's compiler reads this as C++" +
                         unit.flags.standard);
      return;
    }
  }
}

/// Whether every way to the later line passes the earlier one.
bool comesAlwaysBefore(const SourceFile& source, const Directive& earlier, const Directive& later) {
  int depth = 0;
  for (const Directive& each : source.directivesIn(earlier.end, later.begin)) {
    if (depth == 0 && (each.kind == DirectiveKind::Else || each.kind == DirectiveKind::Endif))
      return false;
    depth += int{each.kind == DirectiveKind::If} - int{each.kind == DirectiveKind::Endif};
  }
  return true;
}

void prepareFile(const Program& program, const ProjectFile& file, const HeaderRow& row, Changes& changes) {
  const StringRef header = row.adds.starts_with("<") ? row.adds.drop_front().drop_back() : "";
  llvm::SmallVector<const Directive*> withIt;
  for (const Inclusion& inclusion : file.inclusions) {
    const Directive& line = *inclusion.directive;
    const bool isWanted = row.isFor(inclusion.name());
    if (header.empty() ? inclusion.isShim() && inclusion.name().ends_with(row.adds)
                       : !isWanted && brings(program, inclusion, header))
      withIt.push_back(&line);
    if (!isWanted || isInProject(program.project, inclusion) || file.isLeftAlone(line.name.begin) ||
        file.isForAmdOnly(line.begin) || llvm::any_of(withIt, [&](const Directive* each) {
          return comesAlwaysBefore(file.source, *each, line);
        }))
      continue;
    withIt.push_back(&line);
    const Place place{file.id(), line.name.begin};
    if (row.adds == "-")
      changes.report(row.condition == "C" ? kNotC : kNotForGcc, place,
                     "ROCm's counterpart of <" + inclusion.name() + "> cannot be read " +
                         (row.condition == "C" ? "as C" : "by GCC"));
    else if (header.empty())
      changes.needs.push_back({row.adds.str(), place});
    else
      changes.groups.push_back({{insertingAbove(file.source, line, ("#include " + row.adds).str())}});
    if (row.adds == "thrust_host.h")
      reportOldStandard(program.project, file, place, changes);
  }
}

} // namespace

bool isShimOfHeader(StringRef shim) {
  return llvm::any_of(headerRows(), [&](const HeaderRow& row) { return row.adds == shim; });
}

bool replacesHeader(StringRef shim, const ProjectFile& file) {
  return (file.input == nullptr || !file.input->shimDirectory.empty()) &&
         llvm::any_of(headerRows(), [&](const HeaderRow& row) { return row.isInstead && row.adds == shim; });
}

StringRef shimInPlaceOf(StringRef header) {
  const auto* found =
      llvm::find_if(headerRows(), [&](const HeaderRow& row) { return row.isInstead && row.isFor(header); });
  return found != headerRows().end() ? found->adds : "";
}

void prepareHeaders(const Program& program, Changes& changes) {
  const bool isWrapped = hasWrappedNamespace(program.project);
  const auto isMet = [&](StringRef condition, const ProjectFile& file) {
    return condition == "wrapped" ? isWrapped : holds(condition, program.project, file);
  };
  for (const ProjectFile& file : program.project.files) {
    for (const HeaderRow& row : file.input != nullptr ? headerRows() : ArrayRef<HeaderRow>()) {
      const auto isForRow = [&](const Inclusion& each) { return row.isFor(each.name()); };
      if (row.isInstead || llvm::none_of(file.inclusions, isForRow))
        continue;
      if (row.condition == "named" ? isNamed(program, row.adds, file) : isMet(row.condition, file))
        prepareFile(program, file, row, changes);
    }
  }
  program.project.words.forEach({"__align__", "__launch_bounds__", "__managed__"}, [&](TokenRef word) {
    const ProjectFile& file = program.project.files[word.place().file];
    // A test of the macro, or a definition of the project's own, shows that it cares for hosts itself.
    const bool isUse = word.passage->directive == nullptr || word.passage->isMacroBody();
    if (isUse && !file.isHip && program.macros.definitions(word).empty() &&
        holds("host", program.project, file))
      changes.needs.push_back({"host_qualifiers.h", word.place()});
  });
}

Edit insertingAbove(const SourceFile& source, const Directive& directive, StringRef lines) {
  const StringRef before = StringRef(source.text).take_front(directive.begin);
  const std::string lineEnd = (source.newline() + before.drop_front(before.rtrim(" \t").size())).str();
  return {source.id, directive.begin, directive.begin,
          llvm::join(llvm::split(lines, '\n'), lineEnd) + lineEnd};
}

} // namespace hipshift
