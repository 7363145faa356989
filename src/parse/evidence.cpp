#include "parse/evidence.h"

#include <llvm/Support/JSON.h>

namespace hipshift {
namespace {

void sortUnique(std::vector<Fact>& facts) {
  llvm::sort(facts);
  facts.erase(llvm::unique(facts), facts.end());
}

template <class Key> ArrayRef<Fact> equalRange(ArrayRef<Fact> facts, const Key& key, auto projection) {
  const auto range = std::ranges::equal_range(facts, key, {}, projection);
  return {range.begin(), range.end()};
}

} // namespace

// NOLINTNEXTLINE(misc-use-anonymous-namespace): llvm::json finds it through its argument's namespace.
static bool fromJSON(const llvm::json::Value& value, Fact& fact, llvm::json::Path path) {
  llvm::json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("topic", fact.topic) && mapper.map("file", fact.place.file) &&
         mapper.map("offset", fact.place.offset) && mapper.map("number", fact.number) &&
         mapper.map("text", fact.text);
}

Evidence::Evidence(std::vector<Fact> facts) : facts_(std::move(facts)) { sortUnique(facts_); }

ArrayRef<Fact> Evidence::all(StringRef topic) const {
  return equalRange(facts_, std::string_view(topic),
                    [](const Fact& fact) { return std::string_view(fact.topic); });
}

ArrayRef<Fact> Evidence::at(StringRef topic, Place place) const {
  return equalRange(all(topic), place, &Fact::place);
}

std::string encodeFacts(std::vector<Fact> facts) {
  sortUnique(facts);
  std::string encoded;
  llvm::raw_string_ostream stream(encoded);
  llvm::json::OStream json(stream);
  json.array([&] {
    for (const Fact& fact : facts) {
      json.object([&] {
        json.attribute("topic", fact.topic);
        json.attribute("file", fact.place.file);
        json.attribute("offset", fact.place.offset);
        json.attribute("number", fact.number);
        json.attribute("text", validUtf8(fact.text));
      });
    }
  });
  return encoded;
}

Expected<std::vector<Fact>> decodeFacts(StringRef encoded) {
  return llvm::json::parse<std::vector<Fact>>(encoded);
}

} // namespace hipshift
