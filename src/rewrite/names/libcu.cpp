// libcu++ keeps its names, and shims stand in place of its headers. A file that has it only from CUB, Thrust
// or cooperative groups gets a shim too. What the shims lack is reported where it is used.

#include "catalog/libcu.h"

#include "project/libcu_uses.h"
#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<> kTupleForZip{"libcu-tuple-for-zip"};

constexpr FindingKind kOtherTuple{"different-signature", Severity::Error,
                                  "write thrust::tuple and thrust::make_tuple, which are the same in CUDA"};
constexpr FindingKind kOldStandard{"no-counterpart", Severity::Error, "build this file as C++17 or later",
                                   /*isMarked=*/true, "libcu++"};
constexpr FindingKind kExperimental{"no-counterpart", Severity::Error,
                                    "use cuda::pipeline and cuda::barrier"};

bool isLibcuTuple(const ParsedUnit& unit, QualType type) {
  const CXXRecordDecl* record = type.getNonReferenceType()->getAsCXXRecordDecl();
  const Library* library = record != nullptr ? unit.libraryAround(record) : nullptr;
  return library != nullptr && library->name == kLibcu && nameOf(*record) == "tuple";
}

/// Whether the value is libcu++'s tuple, or a functor that returns one.
bool givesLibcuTuple(const ParsedUnit& unit, const Expr& value) {
  const CXXRecordDecl* record = value.getType()->getAsCXXRecordDecl();
  return record != nullptr && record->hasDefinition() &&
         (isLibcuTuple(unit, value.getType()) ||
          llvm::any_of(record->lookup(unit.context.DeclarationNames.getCXXOperatorName(OO_Call)),
                       [&](const NamedDecl* each) {
                         return each->getAsFunction() != nullptr &&
                                isLibcuTuple(unit, each->getAsFunction()->getReturnType());
                       }));
}

bool isZip(QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return record != nullptr && nameOf(*record) == "zip_iterator";
}

template <class Call> void observeZip(ParsedUnit& unit, const Call& call, const FunctionDecl& callee) {
  const Library* library = unit.libraryAround(callee.getDeclContext());
  // What an algorithm returns is its output.
  if (library == nullptr || library->name != "thrust" || !isZip(call.getType()))
    return;
  for (const Expr* argument : call.arguments()) {
    if (givesLibcuTuple(unit, *argument))
      unit.record(kTupleForZip, unit.locator.expansion(argument->getBeginLoc()));
  }
}

void observe(ParsedUnit& unit) {
  if (!unit.includesLibraryOfTemplates())
    return;
  unit.onMatch<CallExpr>(callExpr(callee(functionDecl())),
                         [&unit](const CallExpr& call) { observeZip(unit, call, *call.getDirectCallee()); });
  unit.onEach<CXXConstructExpr>(
      [&unit](const CXXConstructExpr& made) { observeZip(unit, made, *made.getConstructor()); });
}

bool reachesLibcu(const Project& project, FileId id, std::set<FileId>& visited) {
  return visited.insert(id).second && llvm::any_of(project.files[id].inclusions, [&](const Inclusion& each) {
           return includesLibcu(each) || llvm::any_of(each.targets, [&](FileId next) {
                    return reachesLibcu(project, next, visited);
                  });
         });
}

/// Whether the file may have libcu++ from another library's header alone.
bool leansOnOthers(const Project& project, const ProjectFile& file) {
  std::set<FileId> visited;
  return !reachesLibcu(project, file.id(), visited) && llvm::any_of(file.units, [&](UnitId unit) {
    return project.hasInclusion(project.units[unit], bringsLibcu);
  });
}

StringRef shimOf(TokenRef use) {
  const StringRef inner = use.after(4).text;
  const bool isAtomic =
      use.after(2).is("std") && (inner.starts_with("atomic") || inner.starts_with("memory_order"));
  return shimOfLibcuMember(isAtomic ? "atomic" : use.after(2).text).value_or("");
}

/// Clang finds these too, but only in the text that it parses, and not with a real toolkit.
void reportIfMissing(const Program& program, TokenRef use, Changes& changes) {
  const bool isInStd = use.after(2).is("std") && use.after(3).is("::") && use.after(4).isWord();
  const TokenRef member{use.passage, use.index + (isInStd ? 4 : 2)};
  if ((isInStd ? mayBeInLibcuStd(member->text) || isPasteOperand(member) || isMacro(program, member)
               : !shimOf(use).empty()) ||
      !program.evidence.at(topic::kUnknownMember, member.place()).empty())
    return;
  changes.report(
      {"no-counterpart", Severity::Error, program.catalog.findLibrary(kLibcu)->advice}, member.place(),
      "hipshift knows no counterpart of 'cuda::" + Twine(isInStd ? "std::" : "") + member->text + "'");
}

/// The port compiles GPU code as C++17 at least.
void reportOldStandard(const Project& project, const ProjectFile& file, Place place, Changes& changes) {
  for (const UnitId id : file.units) {
    const Unit& unit = project.units[id];
    if (project.isForHostCompiler(unit) && isBeforeCpp17(unit.flags.standard))
      changes.report(kOldStandard, place,
                     "the port of libcu++ needs C++17, and the host's compiler reads this as C++" +
                         unit.flags.standard);
  }
}

void reportExperimental(TokenRef word, Changes& changes) {
  if ((word.before().is("::") && word.before(2).is("nvcuda")) ||
      (word.after().is("::") && word.after(2).is("awbarrier")))
    changes.report(kExperimental, word.place(), "hipshift knows no counterpart of 'nvcuda::experimental'");
}

void portTupleForZip(const Program& program, Place place, Changes& changes) {
  const std::optional<TokenRef> first = program.tokenAt(place);
  if (first && (*first)->is("cuda") && first->after(2).is("std") && first->after(4).is("make_tuple"))
    changes.groups.push_back({{{place.file, (*first)->begin, first->after(2).end, "thrust"}}});
  else
    changes.report(kOtherTuple, place, "rocThrust's zip_iterator takes only its own tuples");
}

void rewrite(const Program& program, Changes& changes) {
  const Project& project = program.project;
  std::map<FileId, bool> needsShim;
  for (const TokenRef use : findLibcuUses(project)) {
    const ProjectFile& file = project.files[use.place().file];
    if (file.isHip)
      continue;
    reportIfMissing(program, use, changes);
    const auto [known, isFirst] = needsShim.try_emplace(file.id());
    if (isFirst) {
      known->second = leansOnOthers(project, file);
      reportOldStandard(project, file, use.place(), changes);
    }
    if (known->second && !shimOf(use).empty())
      changes.needs.push_back({shimOf(use).str(), use.place()});
  }
  project.words.forEach({"experimental"}, [&](TokenRef word) { reportExperimental(word, changes); });
  for (const auto& fact : program.evidence.all(kTupleForZip))
    portTupleForZip(program, fact.place, changes);
}

} // namespace

constexpr Rule kLibcuRule{observe, rewrite};

} // namespace hipshift
