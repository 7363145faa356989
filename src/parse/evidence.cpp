#include "parse/evidence.h"

#include <llvm/Support/DataExtractor.h>
#include <llvm/Support/LEB128.h>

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
  llvm::raw_string_ostream out(encoded);
  const auto writeText = [&](StringRef text) {
    llvm::encodeULEB128(text.size(), out);
    out << text;
  };
  for (const Fact& fact : facts) {
    writeText(fact.topic);
    llvm::encodeULEB128(fact.place.file, out);
    llvm::encodeULEB128(fact.place.offset, out);
    llvm::encodeSLEB128(fact.number, out);
    writeText(fact.text);
  }
  return encoded;
}

Expected<std::vector<Fact>> decodeFacts(StringRef encoded) {
  llvm::DataExtractor in(encoded, /*IsLittleEndian=*/true, /*AddressSize=*/0);
  llvm::DataExtractor::Cursor at(0);
  const auto readText = [&] {
    const std::uint64_t size = in.getULEB128(at);
    return in.getBytes(at, size);
  };
  std::vector<Fact> facts;
  while (at && !in.eof(at)) {
    Fact& fact = facts.emplace_back();
    fact.topic = readText();
    fact.place.file = in.getULEB128(at);
    fact.place.offset = in.getULEB128(at);
    fact.number = in.getSLEB128(at);
    fact.text = readText();
  }
  if (Error error = at.takeError())
    return error;
  return facts;
}

} // namespace hipshift
