#pragma once

#include "base/support.h"

#include <string>
#include <vector>

// CMake's language, as cmake-language(7) has it. Every StringRef is a part of the text.
namespace hipshift::cmake {

struct Argument {
  /// Without its quotes or brackets.
  StringRef text;
  /// With them.
  StringRef whole;

  bool isQuoted() const { return whole.size() != text.size(); }
  template <class... Texts> bool is(const Texts&... texts) const { return ((text == texts) || ...); }
};

struct Command {
  StringRef name;
  /// In lower case.
  std::string key;
  /// Inner parentheses are left out.
  std::vector<Argument> arguments;
  /// From the name to the closing parenthesis.
  StringRef whole;

  template <class... Keys> bool is(const Keys&... keys) const { return ((key == keys) || ...); }
  /// An empty argument past the last.
  Argument operator[](std::size_t index) const {
    return index < arguments.size() ? arguments[index] : Argument{whole.take_back(0), whole.take_back(0)};
  }
  bool has(StringRef text) const {
    return llvm::any_of(arguments, [&](const Argument& each) { return each.is(text); });
  }
};

struct Script {
  std::vector<Command> commands;
  /// The text from the first mistake on. Empty if there is none.
  StringRef rest;
};

/// Between commands, a template's `@NAME@` is passed over.
Script parse(StringRef text);

} // namespace hipshift::cmake
