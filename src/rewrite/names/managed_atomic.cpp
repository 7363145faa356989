// Managed and mapped memory may lie in the host's, where most of AMD's GPUs lose the integer atomics that
// PCIe does not carry. A pointer can get anywhere, so in a project with such memory all of these go to a
// shim.

#include "rules/rule.h"

namespace hipshift {
namespace {

constexpr FindingKind kLostAtomic{
    "different-meaning", Severity::Error,
    "call hipshift::managed's for integers, or keep this data in device memory"};

bool asksForHostsMemory(const Project& project) {
  return project.words.hasAny({"__managed__", "cudaMallocManaged", "cuMemAllocManaged", "cudaHostAllocMapped",
                               "cudaHostGetDevicePointer", "cuMemHostGetDevicePointer",
                               "cuMemHostGetDevicePointer_v2", "universal_vector", "universal_allocator"});
}

void rewrite(const Program& program, Changes& changes) {
  const bool hasHostsMemory = asksForHostsMemory(program.project);
  std::vector<TokenRef> atomics;
  program.project.words.forEach(
      {"atomicMin", "atomicMax", "atomicAnd", "atomicOr", "atomicXor", "atomicInc", "atomicDec"},
      [&](TokenRef word) {
        if (word.after().is("(") && !word.before(2).is("managed") && !word.before().is(".", "->"))
          atomics.push_back(word);
      });
  if (!hasHostsMemory)
    return;
  for (const TokenRef word : atomics) {
    const Owner owner = program.owners.of(word).owner;
    if (owner == Owner::Project || program.project.files[word.place().file].isHip)
      continue;
    const bool isQualified =
        word.before().is("::") && word.before(2).isWord() && word.before(2).end == word.before().begin;
    if (owner == Owner::Both || isQualified) {
      changes.report(kLostAtomic, word.place(),
                     "'" + word->text + "' may be HIP's here, which can be lost in managed or mapped memory");
      continue;
    }
    changes.groups.push_back({{insertingBefore(word, "hipshift::managed::")}});
    changes.needs.push_back({"managed_atomics.h", word.place()});
  }
}

} // namespace

constexpr Rule kManagedAtomicRule{nullptr, rewrite};

} // namespace hipshift
