#pragma once

#include "flow/term.h"

#include <llvm/ADT/IntrusiveRefCntPtr.h>

#include <array>
#include <bitset>

namespace hipshift::flow {

/// The values in a thread's own memory, by the numbers of their cells. It is copied at each branch and
/// compared at each join, so copies share the pages that neither has written to.
class OwnMemory {
public:
  /// Null if nothing was stored there.
  const Term* find(unsigned cell) const;
  void store(unsigned cell, Term value);
  std::size_t size() const { return size_; }

  /// Visits the cells of the other that this one lacks, or has another value in. `visit` may store to this
  /// one.
  void forEachDifference(const OwnMemory& other,
                         llvm::function_ref<void(unsigned cell, Term theirs)> visit) const;
  void removeTaint(Taint taint);

private:
  static constexpr unsigned kCellsOfPage = 16;

  struct Page : llvm::RefCountedBase<Page> {
    std::bitset<kCellsOfPage> isStored;
    std::array<Term, kCellsOfPage> values;
  };

  llvm::SmallVector<llvm::IntrusiveRefCntPtr<Page>, 0> pages_;
  std::size_t size_ = 0;
};

} // namespace hipshift::flow
