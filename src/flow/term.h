#pragma once

#include "base/support.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/Hashing.h>
#include <llvm/ADT/SmallVector.h>

#include <deque>
#include <optional>

// What a thread knows of a number without running: a symbol for what is unknown, plus a constant. Equal
// unknowns get equal symbols in every thread. So two threads surely agree on a value if their terms are
// equal, and surely differ if only the constants do. Symbols change from run to run, so they are never
// ordered.
namespace hipshift::flow {

/// Where a value has come from.
enum Taint : std::uint8_t {
  /// An address of the thread's own memory.
  Private = 1,
  /// The result of an atomic, which another thread with the same term need not have.
  Raced = 2,
  /// What has been through `__shfl_down_sync` once, and what has been through it again, as a sum has.
  ShuffledDown = 4,
  PartialSum = 8,
  /// What the innermost loop has polled.
  Polled = 16,
};

struct Term {
  /// A sum of hashes, each times its factor. Zero for a constant.
  std::uint64_t symbol = 0;
  std::int64_t offset = 0;
  /// For an address: the variable, allocation or member that it points into.
  std::uint64_t object = 0;
  /// How many of the symbol's low bits are known to be zero.
  std::uint8_t alignment = 63;
  std::uint8_t taints = 0;

  bool isConstant() const { return symbol == 0; }
  bool has(Taint taint) const { return (taints & taint) != 0; }
  bool operator==(const Term& other) const { return symbol == other.symbol && offset == other.offset; }
  // NOLINTNEXTLINE(readability-identifier-naming): LLVM's hashing looks for this name.
  friend llvm::hash_code hash_value(const Term& term) { return llvm::hash_combine(term.symbol, term.offset); }
};

inline Term constant(std::int64_t value) { return {0, value}; }

/// The value that these causes give.
template <class... Causes> Term unknown(const Causes&... causes) {
  const std::uint64_t symbol = llvm::hash_combine(causes...);
  return {symbol, 0, symbol, 0};
}

/// The result of an operation that terms cannot follow.
Term derived(std::uint64_t operation, Term a, Term b = {});
inline Term tainted(Term term, unsigned taints) {
  term.taints |= taints;
  return term;
}
Term operator+(Term a, Term b);
Term operator-(Term a, Term b);
Term operator*(Term a, Term b);
Term shiftedRight(Term a, unsigned count);
Term masked(Term a, std::int64_t mask);
/// Zero if the two are equal.
Term difference(Term a, Term b);
Term isLess(Term a, Term b);

struct Assumption {
  Term term;
  bool isNonzero = false;

  bool operator==(const Assumption&) const = default;
};

/// What the branches that led to a place have shown.
using Path = llvm::SmallVector<Assumption, 4>;

/// Whether no thread can take both paths.
bool excludeEachOther(const Path& a, const Path& b);
/// Whether two threads can take these paths at once.
bool canCoincide(const Path& a, const Path& b);

/// Takes from the paths each assumption that none of them contradicts. The two tests above say the same of
/// what is left, which is far shorter.
void keepContested(ArrayRef<Path*> paths);

/// The terms that stand for one of two values, and what a path says about them.
class Choices {
public:
  Term choose(Term test, Term ifNonzero, Term ifZero);
  Term resolved(Term term, const Path& path) const;
  std::optional<bool> isNonzero(Term term, const Path& path) const;
  void assume(Term term, bool isNonzero, Path& path) const;

private:
  struct Choice {
    Term test;
    Term ifNonzero;
    Term ifZero;
  };

  Term resolved(Term term, const Path& path, unsigned depth) const;
  std::optional<bool> isNonzero(Term term, const Path& path, unsigned depth) const;

  const Choice* find(Term term) const;

  /// Apart, so that the map stays small enough for the processor's cache.
  std::deque<Choice> all_;
  llvm::DenseMap<std::uint64_t, const Choice*> choices_;
};

} // namespace hipshift::flow
