#include "flow/own_memory.h"

#include <llvm/ADT/STLExtras.h>

namespace hipshift::flow {

const Term* OwnMemory::find(unsigned cell) const {
  const Page* page = cell / kCellsOfPage < pages_.size() ? pages_[cell / kCellsOfPage].get() : nullptr;
  return page != nullptr && page->isStored[cell % kCellsOfPage] ? &page->values[cell % kCellsOfPage]
                                                                : nullptr;
}

void OwnMemory::store(unsigned cell, Term value) {
  if (cell / kCellsOfPage >= pages_.size())
    pages_.resize(cell / kCellsOfPage + 1);
  llvm::IntrusiveRefCntPtr<Page>& page = pages_[cell / kCellsOfPage];
  if (page == nullptr)
    page = llvm::makeIntrusiveRefCnt<Page>();
  else if (page->UseCount() > 1)
    page = llvm::makeIntrusiveRefCnt<Page>(*page);
  size_ += page->isStored[cell % kCellsOfPage] ? 0 : 1;
  page->isStored.set(cell % kCellsOfPage);
  page->values[cell % kCellsOfPage] = value;
}

void OwnMemory::forEachDifference(const OwnMemory& other,
                                  llvm::function_ref<void(unsigned, Term)> visit) const {
  for (const auto [number, page] : llvm::enumerate(other.pages_)) {
    if (page == nullptr || (number < pages_.size() && pages_[number] == page))
      continue;
    for (const auto [position, theirs] : llvm::enumerate(page->values)) {
      const unsigned cell = number * kCellsOfPage + position;
      if (const Term* ours = find(cell); page->isStored[position] && (ours == nullptr || *ours != theirs))
        visit(cell, theirs);
    }
  }
}

void OwnMemory::removeTaint(Taint taint) {
  for (unsigned cell = 0; cell < pages_.size() * kCellsOfPage; ++cell) {
    if (const Term* known = find(cell); known != nullptr && known->has(taint)) {
      Term value = *known;
      value.taints &= ~taint;
      store(cell, value);
    }
  }
}

} // namespace hipshift::flow
