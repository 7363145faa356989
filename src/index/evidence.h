#pragma once

#include "base/codec.h"

#include <string>
#include <variant>
#include <vector>

namespace hipshift {

/// A kind of fact, and the type of what each fact of that kind says. base/codec.h has the types that will do.
template <class Value = std::monostate> struct Topic {
  StringRef name;
};

/// Something that Clang saw at a place in the project's text.
template <class Value> struct Fact {
  Place place;
  Value value;
};

/// A fact of any topic.
struct StoredFact {
  std::string topic;
  Place place;
  std::string value;

  auto fields() { return std::tie(topic, place, value); }
  auto operator<=>(const StoredFact&) const = default;
};

template <class Value>
StoredFact store(Topic<Value> topic, Place place, std::type_identity_t<Value> value = {}) {
  return {topic.name.str(), place, codec::encode(std::move(value))};
}

/// The facts of many parses, each once, in an order that does not depend on which parse finished first. A
/// `StringRef` in a value lives as long as the evidence.
class Evidence {
public:
  Evidence() = default;
  explicit Evidence(std::vector<StoredFact> facts) { add(std::move(facts)); }

  /// Values that were asked for earlier do not live on.
  void add(std::vector<StoredFact> facts);
  std::size_t size() const { return facts_.size(); }

  /// By place, and then by value.
  template <class Value> std::vector<Fact<Value>> all(Topic<Value> topic) const {
    std::vector<Fact<Value>> facts;
    for (const StoredFact& fact : stored(topic.name))
      facts.push_back({fact.place, valueOf<Value>(fact)});
    return facts;
  }

  /// The least is first. More than one means that expansions, instantiations or parses disagree, and none
  /// that Clang did not resolve the text.
  template <class Value> llvm::SmallVector<Value, 2> at(Topic<Value> topic, Place place) const {
    return llvm::map_to_vector<2>(stored(topic.name, place), valueOf<Value>);
  }

private:
  template <class Value> static Value valueOf(const StoredFact& fact) {
    Value value{};
    StringRef bytes = fact.value;
    codec::read(bytes, value);
    return value;
  }

  ArrayRef<StoredFact> stored(StringRef topic) const;
  ArrayRef<StoredFact> stored(StringRef topic, Place place) const;

  std::vector<StoredFact> facts_;
};

} // namespace hipshift
