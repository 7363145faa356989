// cuBLAS's math modes and compute types that only permit speed, or forbid it, are refused on AMD's GPUs. A
// call gets the plain one in their place. Elsewhere they keep their names, so that the program can tell them
// apart.

#include "catalog/embedded.h"
#include "rewrite/names/call.h"
#include "rules/rule.h"

#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

constexpr FindingKind kHiddenMode{"different-meaning", Severity::Error,
                                  "pass HIPBLAS_DEFAULT_MATH, or a compute type without FAST or PEDANTIC"};

/// Null if ROCm takes the name as it is.
const ApiName* plainModeOf(const ApiName* name) {
  static const llvm::StringMap<const ApiName*> modes = [] {
    llvm::StringMap<const ApiName*> all;
    forEachRow("plain_modes.tsv",
               [&](const TableRow& row) { all[row[0]] = Catalog::builtIn().find(row[1]); });
    return all;
  }();
  return name != nullptr ? modes.lookup(name->cuda) : nullptr;
}

/// A call's parameter that takes a mode.
struct ModeArgument {
  TokenRef callee;
  StringRef type;
  /// Nothing if the arguments are not spelled at the call.
  std::optional<TokenRange> argument;
  /// If the argument is one enumerator.
  const ApiName* enumerator = nullptr;
};

std::vector<ModeArgument> findModeArguments(const Program& program) {
  std::vector<ModeArgument> found;
  for (const Reference& reference : program.references) {
    if (reference.name == nullptr || !reference.name->library->name.starts_with("blas") ||
        !reference.name->isRenamed() || isDeclaredHere(reference.token))
      continue;
    for (const auto [position, type] : llvm::enumerate(parameterTypes(*reference.name))) {
      if (type != "cublasMath_t" && type != "cublasComputeType_t")
        continue;
      ModeArgument& mode = found.emplace_back(ModeArgument{reference.token, type, std::nullopt});
      const auto arguments = spelledArguments(program, reference.token);
      if (arguments && position < arguments->size()) {
        mode.argument = (*arguments)[position];
        mode.enumerator = enumeratorIn(program, reference.token, (*arguments)[position]);
      }
    }
  }
  return found;
}

void respell(const Program& program, Respellings& respellings) {
  for (const ModeArgument& mode : findModeArguments(program)) {
    const ApiName* plain = plainModeOf(mode.enumerator);
    const StringRef hip = plain != nullptr ? program.target(*plain).hip : "";
    if (const std::optional<TokenRange> argument = mode.argument; argument && !hip.empty())
      respellings[mode.callee.at(argument->begin).place()] = {hip.str(), {}};
  }
}

void rewrite(const Program& program, Changes& changes) {
  // The types whose refused values may travel through variables.
  llvm::StringSet<> travelling;
  for (const Reference& reference : program.references) {
    if (plainModeOf(reference.name) != nullptr && !program.respellings.contains(reference.token.place()))
      travelling.insert(reference.name->declaration.split(' ').second.split(' ').first);
  }
  if (travelling.empty())
    return;
  for (const ModeArgument& mode : findModeArguments(program)) {
    const bool isRocs = program.settings.roc && !mode.callee->text.starts_with("cublasLt");
    if (mode.enumerator != nullptr || !travelling.contains(mode.type) || isRocs)
      continue;
    if (!mode.argument) {
      changes.report(kHiddenMode, mode.callee.place(),
                     "'" + mode.callee->text +
                         "' may get a mode that ROCm refuses, and its arguments are not spelled here");
      continue;
    }
    const StringRef open = mode.type == "cublasMath_t" ? "hipshiftPlainMath(" : "hipshiftPlainCompute(";
    changes.groups.push_back({{insertingBefore(mode.callee.at(mode.argument->begin), open),
                               insertingAfter(mode.callee.at(mode.argument->end - 1), ")")}});
    changes.needs.push_back({"plain_modes.h", mode.callee.place()});
  }
}

} // namespace

constexpr Rule kPlainModeRule{nullptr, rewrite, respell};

} // namespace hipshift
