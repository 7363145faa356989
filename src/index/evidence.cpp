#include "index/evidence.h"

namespace hipshift {
namespace {

template <class Key>
ArrayRef<StoredFact> equalRange(ArrayRef<StoredFact> facts, const Key& key, auto projection) {
  const auto range = std::ranges::equal_range(facts, key, {}, projection);
  return {range.begin(), range.end()};
}

} // namespace

void Evidence::add(std::vector<StoredFact> facts) {
  llvm::sort(facts);
  facts.erase(llvm::unique(facts), facts.end());
  std::vector<StoredFact> earlier = std::exchange(facts_, {});
  facts_.reserve(earlier.size() + facts.size());
  std::merge(std::move_iterator(earlier.begin()), std::move_iterator(earlier.end()),
             std::move_iterator(facts.begin()), std::move_iterator(facts.end()), std::back_inserter(facts_));
  facts_.erase(llvm::unique(facts_), facts_.end());
}

ArrayRef<StoredFact> Evidence::stored(StringRef topic) const {
  return equalRange(facts_, std::string_view(topic),
                    [](const StoredFact& fact) { return std::string_view(fact.topic); });
}

ArrayRef<StoredFact> Evidence::stored(StringRef topic, Place place) const {
  return equalRange(stored(topic), place, &StoredFact::place);
}

} // namespace hipshift
