#pragma once

#include "build/python/syntax.h"

#include <map>
#include <optional>
#include <vector>

namespace hipshift::python {

/// In a text, it stands for a part that only running the script would show.
constexpr char kUnknown = '\1';

struct Scope;

/// What an expression of a build script gives, as far as that can be told without running it.
struct Value {
  enum class Kind : std::uint8_t {
    Unknown,
    None,
    /// A truth value too.
    Number,
    /// A path too.
    Text,
    /// A tuple or a set too.
    List,
    /// A dictionary, a namespace or one of the project's modules.
    Table,
    Function,
    /// Something of a library's, by its full name.
    Name,
  };

  Kind kind = Kind::Unknown;
  std::int64_t number = 0;
  std::string text = {};
  /// Where a text is written, if it is one string in quotes.
  StringRef spelling = {};
  /// The interpreter owns these, so that values can share and contain each other as Python's do.
  std::vector<Value>* list = nullptr;
  Scope* scope = nullptr;
  Node function = {};

  static Value none() { return {Kind::None}; }
  static Value ofNumber(std::int64_t number) { return {Kind::Number, number}; }
  static Value ofTruth(std::optional<bool> truth) { return truth ? ofNumber(*truth ? 1 : 0) : Value(); }
  static Value ofText(const Twine& text) { return {Kind::Text, 0, text.str()}; }
  static Value ofName(const Twine& name) { return {Kind::Name, 0, name.str()}; }

  bool is(Kind other) const { return kind == other; }
  bool isKnownText() const { return is(Kind::Text) && !StringRef(text).contains(kUnknown); }
  ArrayRef<Value> items() const { return list != nullptr ? ArrayRef(*list) : ArrayRef<Value>(); }
  /// A table's, or unknown.
  Value member(StringRef name) const;
  std::optional<bool> truth() const;
  /// As `str` gives it.
  std::string asText() const;
};

struct Scope {
  std::map<std::string, Value, std::less<>> values;
  /// Where a function's other names are found.
  Scope* outer = nullptr;
};

struct Arguments {
  std::vector<Value> positional;
  std::map<std::string, Value, std::less<>> named;

  /// `None` if it is not given.
  Value get(std::size_t position, StringRef name = {}) const;
};

} // namespace hipshift::python
