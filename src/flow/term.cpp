#include "flow/term.h"

#include <llvm/ADT/STLExtras.h>

#include <bit>

namespace hipshift::flow {
namespace {

constexpr unsigned kDeepestChoice = 6;

std::uint64_t bitsOf(std::int64_t value) { return static_cast<std::uint64_t>(value); }

Term scaled(Term term, std::int64_t factor) {
  term.symbol *= bitsOf(factor);
  term.offset = static_cast<std::int64_t>(bitsOf(term.offset) * bitsOf(factor));
  term.alignment = std::min(63, term.alignment + std::countr_zero(bitsOf(factor)));
  return term;
}

/// A term is zero where its negation is.
bool shareSymbol(const Term& a, const Term& b) { return a.symbol == b.symbol || a.symbol == 0 - b.symbol; }

bool contradict(const Assumption& a, const Assumption& b) {
  if (!shareSymbol(a.term, b.term))
    return false;
  const bool isSame = a.term == b.term || a.term == scaled(b.term, -1);
  return isSame ? a.isNonzero != b.isNonzero : !a.isNonzero && !b.isNonzero;
}

bool contradicts(const Assumption& assumption, const Path& path) {
  return llvm::any_of(path, [&](const Assumption& other) { return contradict(assumption, other); });
}

} // namespace

Term derived(std::uint64_t operation, Term a, Term b) {
  return tainted(unknown(operation, a, b), (a.taints | b.taints) & ~Private);
}

Term operator+(Term a, Term b) {
  const std::uint64_t symbol = a.symbol + b.symbol;
  return {symbol, static_cast<std::int64_t>(bitsOf(a.offset) + bitsOf(b.offset)),
          a.object != 0 ? a.object : b.object,
          symbol == 0 ? std::uint8_t{63} : std::min(a.alignment, b.alignment),
          static_cast<std::uint8_t>(symbol == 0 ? 0 : a.taints | b.taints)};
}

Term operator-(Term a, Term b) { return a + scaled(b, -1); }

Term operator*(Term a, Term b) {
  if (a.isConstant() || b.isConstant())
    return a.isConstant() ? scaled(b, a.offset) : scaled(a, b.offset);
  Term product = derived('*', a, b);
  const auto zeros = [](Term term) {
    return std::min<int>(term.alignment, std::countr_zero(bitsOf(term.offset)));
  };
  product.alignment = std::min(63, zeros(a) + zeros(b));
  return product;
}

Term shiftedRight(Term a, unsigned count) {
  if (a.isConstant())
    return constant(a.offset >> count);
  if (count > a.alignment)
    return derived('>', {a.symbol, a.offset >> a.alignment, 0, 0, a.taints}, constant(count));
  Term high = derived('>', {a.symbol, 0, 0, 0, a.taints}, constant(count));
  high.alignment = a.alignment - count;
  return high + constant(a.offset >> count);
}

Term masked(Term a, std::int64_t mask) {
  const std::int64_t low = (std::int64_t{1} << std::min<int>(a.alignment, 62)) - 1;
  if (a.isConstant() || (mask & ~low) == 0)
    return constant(a.offset & mask);
  Term high = derived('&', {a.symbol, a.offset & ~low, 0, 0, a.taints}, constant(mask));
  high.alignment = std::max<int>(a.alignment, std::countr_zero(bitsOf(mask)));
  return high + constant(a.offset & low & mask);
}

Term difference(Term a, Term b) { return a.isConstant() ? b - a : a - b; }

Term isLess(Term a, Term b) {
  Term gap = a - b;
  if (gap.isConstant())
    return constant(gap.offset < 0 ? 1 : 0);
  // The sign does not depend on the bits that lie below the symbol's.
  gap.offset >>= gap.alignment;
  return derived('<', gap);
}

bool excludeEachOther(const Path& a, const Path& b) {
  return llvm::any_of(a, [&](const Assumption& each) { return contradicts(each, b); });
}

bool canCoincide(const Path& a, const Path& b) {
  return llvm::none_of(a,
                       [&](const Assumption& each) { return !each.term.has(Raced) && contradicts(each, b); });
}

void keepContested(ArrayRef<Path*> paths) {
  const auto keyOf = [](const Assumption& each) { return std::min(each.term.symbol, 0 - each.term.symbol); };
  llvm::DenseMap<std::uint64_t, Path> bySymbol;
  for (const Path* path : paths) {
    for (const Assumption& each : *path) {
      if (Path& known = bySymbol[keyOf(each)]; !llvm::is_contained(known, each))
        known.push_back(each);
    }
  }
  for (Path* path : paths)
    llvm::erase_if(*path, [&](const Assumption& each) { return !contradicts(each, bySymbol[keyOf(each)]); });
}

Term Choices::choose(Term test, Term ifNonzero, Term ifZero) {
  if (test.isConstant() || ifNonzero == ifZero)
    return test.offset != 0 ? ifNonzero : ifZero;
  Term term = tainted(unknown(test, ifNonzero, ifZero),
                      (test.taints & (Raced | Polled)) | ifNonzero.taints | ifZero.taints);
  term.object = ifNonzero.object != 0 ? ifNonzero.object : ifZero.object;
  if (const Choice*& known = choices_[term.symbol]; known == nullptr)
    known = &all_.emplace_back(test, ifNonzero, ifZero);
  return term;
}

const Choices::Choice* Choices::find(Term term) const {
  return term.isConstant() ? nullptr : choices_.lookup(term.symbol);
}

Term Choices::resolved(Term term, const Path& path) const { return resolved(term, path, 0); }

Term Choices::resolved(Term term, const Path& path, unsigned depth) const {
  const Choice* found = path.empty() || depth > kDeepestChoice ? nullptr : find(term);
  if (found == nullptr)
    return term;
  const Choice& choice = *found;
  const std::optional<bool> holds = isNonzero(choice.test, path, depth + 1);
  return holds ? resolved(*holds ? choice.ifNonzero : choice.ifZero, path, depth + 1) + constant(term.offset)
               : term;
}

std::optional<bool> Choices::isNonzero(Term term, const Path& path) const { return isNonzero(term, path, 0); }

std::optional<bool> Choices::isNonzero(Term term, const Path& path, unsigned depth) const {
  if (term.isConstant())
    return term.offset != 0;
  bool isKnownNonzero = false;
  for (const Assumption& known : path) {
    if (!shareSymbol(term, known.term))
      continue;
    if (contradict({term, true}, known))
      return false;
    isKnownNonzero |= contradict({term, false}, known);
  }
  if (isKnownNonzero)
    return true;
  const Term simpler = resolved(term, path, depth);
  return simpler == term ? std::nullopt : isNonzero(simpler, path, depth + 1);
}

void Choices::assume(Term term, bool isNonzero, Path& path) const {
  if (term.isConstant())
    return;
  path.push_back({term, isNonzero});
  const Choice* found = find(term);
  if (found == nullptr)
    return;
  // If one side cannot give the value, the test chose the other.
  const Choice& choice = *found;
  for (const bool holds : {true, false}) {
    const Term other = (holds ? choice.ifZero : choice.ifNonzero) + constant(term.offset);
    if (other.isConstant() && (other.offset != 0) != isNonzero) {
      assume(choice.test, holds, path);
      assume((holds ? choice.ifNonzero : choice.ifZero) + constant(term.offset), isNonzero, path);
      return;
    }
  }
}

} // namespace hipshift::flow
