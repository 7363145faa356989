#include "project/glob_index.h"

namespace hipshift {
namespace {

constexpr llvm::StringLiteral kSpecial("*?[]{}\\");

StringRef plainFront(StringRef glob) { return glob.take_front(glob.find_first_of(kSpecial)); }
StringRef plainBack(StringRef glob) { return glob.drop_front(glob.find_last_of(kSpecial) + 1); }

} // namespace

std::size_t GlobIndex::selectivity(StringRef glob) {
  return std::max(plainFront(glob).size(), plainBack(glob).size());
}

void GlobIndex::add(StringRef glob, std::size_t number) {
  const bool isByFront = plainFront(glob).size() == selectivity(glob);
  End& end = isByFront ? front_ : back_;
  end.numbers[isByFront ? plainFront(glob) : plainBack(glob)].push_back(number);
  end.lengths.insert(selectivity(glob));
}

llvm::SmallVector<std::size_t> GlobIndex::candidates(ArrayRef<StringRef> texts) const {
  llvm::SmallVector<std::size_t> numbers;
  for (const StringRef text : texts) {
    for (const End* end : {&front_, &back_}) {
      for (const std::size_t length : end->lengths) {
        const auto found =
            end->numbers.find(end == &front_ ? text.take_front(length) : text.take_back(length));
        if (found != end->numbers.end())
          llvm::append_range(numbers, found->second);
      }
    }
  }
  llvm::sort(numbers);
  numbers.erase(llvm::unique(numbers), numbers.end());
  return numbers;
}

} // namespace hipshift
