#include "lex/word_index.h"

#include <numeric>

namespace hipshift {

WordIndex::WordIndex(ArrayRef<const SourceFile*> files) {
  for (const SourceFile* file : files)
    llvm::append_range(passages_, file->passages());
  const auto forEachWord = [&](const auto& visit) {
    for (const auto [position, passage] : llvm::enumerate(passages_)) {
      for (const auto [index, token] : llvm::enumerate(passage->tokens)) {
        if (token.isWord())
          visit(token.text, Occurrence(position, index));
      }
    }
  };
  std::vector<std::uint32_t> inOrder;
  forEachWord([&](StringRef word, Occurrence /*place*/) {
    inOrder.push_back(numbers_.try_emplace(word, numbers_.size()).first->second);
  });
  starts_.resize(numbers_.size() + 1);
  for (const std::uint32_t number : inOrder)
    ++starts_[number + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  occurrences_.resize(inOrder.size());
  std::vector<std::uint32_t> ends = starts_;
  auto number = inOrder.begin();
  forEachWord([&](StringRef /*word*/, Occurrence place) { occurrences_[ends[*number++]++] = place; });
}

void WordIndex::forEach(ArrayRef<StringRef> words, Visit visit) const {
  llvm::SmallVector<std::uint32_t> numbers;
  for (const StringRef word : words) {
    if (const auto found = numbers_.find(word); found != numbers_.end())
      numbers.push_back(found->second);
  }
  visitAll(numbers, visit);
}

void WordIndex::forEachIf(llvm::function_ref<bool(StringRef)> test, Visit visit) const {
  std::vector<std::uint32_t> numbers;
  for (const auto& [word, number] : numbers_) {
    if (test(word))
      numbers.push_back(number);
  }
  visitAll(numbers, visit);
}

bool WordIndex::hasAny(ArrayRef<StringRef> words) const {
  return llvm::any_of(words, [&](StringRef word) { return numbers_.contains(word); });
}

void WordIndex::visitAll(ArrayRef<std::uint32_t> numbers, Visit visit) const {
  std::vector<Occurrence> places;
  for (const std::uint32_t number : numbers)
    places.insert(places.end(), occurrences_.begin() + starts_[number],
                  occurrences_.begin() + starts_[number + 1]);
  std::ranges::sort(places);
  for (const auto [passage, index] : places)
    visit({passages_[passage], index});
}

} // namespace hipshift
