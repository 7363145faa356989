// Some algorithms of hipCUB's block classes fail where CUB's work. Each has a sibling with the same result,
// which takes its place wherever the project chooses it.
// - A load or a store that transposes by warps needs whole wavefronts.
// - One that transposes at all takes the block for one row of threads. So does a histogram by sorting, and a
// radix
//   sort of whole wavefronts, which has no sibling.
// - A raking reduction of several items a thread returns an unset variable in the threads that do not rake.
// Clang
//   concludes that there are none, and drops their work from the whole kernel.

#include "rules/ast.h"
#include "rules/rule.h"

#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At a call that would fail at any width of wavefront, with the name of its algorithm.
constexpr Topic<StringRef> kFailing{"cub-failing-algorithm"};

/// At a radix sort in a block of several rows, with the number of its threads.
constexpr Topic<std::int64_t> kSortInRows{"cub-sort-in-rows"};

constexpr FindingKind kOneRow{"different-meaning", Severity::Error,
                              "launch the kernel with blocks of one dimension"};

StringRef enumeratorOf(const TemplateArgument& argument) {
  for (const EnumConstantDecl* each : argument.getIntegralType()->castAsEnumDecl()->enumerators()) {
    if (llvm::APSInt::isSameValue(each->getInitVal(), argument.getAsIntegral()))
      return nameOf(*each);
  }
  return {};
}

void observeCall(ParsedUnit& unit, const CXXMemberCallExpr& call) {
  const auto* instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(call.getRecordDecl());
  const Library* library = instance != nullptr ? unit.libraryAround(instance->getDeclContext()) : nullptr;
  if (library == nullptr || library->name != "cub" || unit.isHip(call.getExprLoc()))
    return;
  const Token name{.text = nameOf(*instance)};
  const TemplateArgumentList& arguments = instance->getTemplateArgs();
  // `y` is the place of the block's second dimension among the arguments.
  const auto rows = [&](unsigned y) {
    return arguments[y].getAsIntegral().getExtValue() * arguments[y + 1].getAsIntegral().getExtValue();
  };
  StringRef algorithm;
  if (name.is("BlockReduce") && call.getNumArgs() != 0 && call.getArg(0)->getType()->isArrayType())
    algorithm = enumeratorOf(arguments[2]);
  else if (name.is("BlockLoad", "BlockStore") && rows(4) != 1)
    algorithm = enumeratorOf(arguments[3]);
  else if (name.is("BlockHistogram") && rows(5) != 1)
    algorithm = enumeratorOf(arguments[4]);
  else if (name.is("BlockRadixSort") && rows(8) != 1)
    unit.record(kSortInRows, unit.locator.expansion(call.getExprLoc()),
                arguments[1].getAsIntegral().getExtValue() * rows(8));
  if (algorithm.contains("RAKING") || algorithm.contains("TRANSPOSE") || algorithm == "BLOCK_HISTO_SORT")
    unit.record(kFailing, unit.locator.expansion(call.getExprLoc()), algorithm);
}

void observe(ParsedUnit& unit) {
  if (unit.includesLibraryOfTemplates())
    unit.onEach<CXXMemberCallExpr>([&unit](const CXXMemberCallExpr& call) { observeCall(unit, call); });
}

/// A test for an algorithm chooses none.
bool isChoice(const Program& program, TokenRef word) {
  return !word.before(word.before().is("::") ? 3 : 1).is("case", "==", "!=") &&
         program.macros.definitions(word).empty() &&
         program.includesLibrary(word.place().file, *program.catalog.findLibrary("cub"));
}

std::string siblingOf(StringRef algorithm, bool failsAtAnyWidth) {
  if (algorithm.starts_with("BLOCK_REDUCE"))
    return "BLOCK_REDUCE_WARP_REDUCTIONS";
  if (algorithm.starts_with("BLOCK_HISTO"))
    return "BLOCK_HISTO_ATOMIC";
  const StringRef family = algorithm.starts_with("BLOCK_LOAD") ? "BLOCK_LOAD" : "BLOCK_STORE";
  return (family + (failsAtAnyWidth ? "_DIRECT" : "_TRANSPOSE")).str();
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& [place, threads] : program.evidence.all(kSortInRows)) {
    if (threads % (program.hasTarget("gfx1*") ? 32 : 64) == 0)
      changes.report(kOneRow, place, "hipCUB's BlockRadixSort sorts wrongly in a block of several rows");
  }
  llvm::StringSet<> failing;
  for (const auto& fact : program.evidence.all(kFailing))
    failing.insert(fact.value);
  const bool hasHalfWavefronts = !program.settings.nativeWarpSize && program.hasTarget("gfx9*");
  program.project.words.forEachIf(
      [](StringRef word) { return word.starts_with("BLOCK_"); },
      [&](TokenRef word) {
        const bool isByWarps =
            hasHalfWavefronts &&
            word->is("BLOCK_LOAD_WARP_TRANSPOSE", "BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED",
                     "BLOCK_STORE_WARP_TRANSPOSE", "BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED");
        const bool fails = failing.contains(word->text);
        if (!(fails || isByWarps) || !isChoice(program, word))
          return;
        changes.groups.push_back({{replacing(word, siblingOf(word->text, fails))}});
      });
}

} // namespace

constexpr Rule kCubAlgorithmRule{observe, rewrite};

} // namespace hipshift
