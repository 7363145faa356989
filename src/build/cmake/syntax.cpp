#include "build/cmake/syntax.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::cmake {
namespace {

class Parser {
public:
  explicit Parser(StringRef text) : rest_(text) { rest_.consume_front(kByteOrderMark); }

  Script run() {
    Script script;
    while (skipSpace() && !rest_.empty()) {
      const StringRef start = rest_;
      std::optional<Command> command = readCommand();
      if (command) {
        script.commands.push_back(std::move(*command));
      } else if (start.starts_with("@") && start.drop_front().contains('@')) {
        rest_ = start.drop_front().split('@').second;
      } else {
        rest_ = start;
        break;
      }
    }
    script.rest = rest_;
    return script;
  }

private:
  StringRef since(StringRef start) const { return start.drop_back(rest_.size()); }

  /// The number of `=` in `[==[`, if the text starts with such a bracket.
  static std::optional<std::size_t> bracketLevel(StringRef text) {
    if (!text.consume_front("["))
      return std::nullopt;
    const std::size_t level = text.find_first_not_of('=');
    return text.substr(level).starts_with("[") ? std::optional(level) : std::nullopt;
  }

  std::optional<StringRef> readBracket(StringRef from, std::size_t level) {
    const StringRef inside = from.drop_front(level + 2);
    const std::size_t end = inside.find("]" + std::string(level, '=') + "]");
    if (end == StringRef::npos)
      return std::nullopt;
    rest_ = inside.drop_front(end + level + 2);
    return inside.take_front(end);
  }

  /// False at a comment that never ends.
  bool skipSpace() {
    while ((rest_ = rest_.ltrim()).starts_with("#")) {
      const std::optional<std::size_t> level = bracketLevel(rest_.drop_front());
      if (!level)
        rest_ = rest_.substr(rest_.find('\n'));
      else if (!readBracket(rest_.drop_front(), *level))
        return false;
    }
    return true;
  }

  bool skipQuoted() {
    for (std::size_t at = 1; at < rest_.size(); at += rest_[at] == '\\' ? 2 : 1) {
      if (rest_[at] == '"') {
        rest_ = rest_.drop_front(at + 1);
        return true;
      }
    }
    return false;
  }

  /// It may hold quotes, and a Make variable's parentheses.
  bool skipUnquoted() {
    while (!rest_.empty() && !llvm::isSpace(rest_.front()) && !StringRef("()#").contains(rest_.front())) {
      const StringRef variable =
          rest_.starts_with("$(") ? rest_.drop_front(2).drop_while(isNameCharacter) : "";
      if (variable.starts_with(")"))
        rest_ = variable.drop_front();
      else if (rest_.front() != '"')
        rest_ = rest_.substr(rest_.front() == '\\' ? 2 : 1);
      else if (!skipQuoted())
        return false;
    }
    return true;
  }

  std::optional<Argument> readArgument() {
    const StringRef start = rest_;
    if (const std::optional<std::size_t> level = bracketLevel(rest_)) {
      const std::optional<StringRef> text = readBracket(rest_, *level);
      return text ? std::optional(Argument{*text, since(start)}) : std::nullopt;
    }
    if (rest_.starts_with("\""))
      return skipQuoted() ? std::optional(Argument{since(start).drop_front().drop_back(), since(start)})
                          : std::nullopt;
    return skipUnquoted() ? std::optional(Argument{since(start), since(start)}) : std::nullopt;
  }

  static bool isNameCharacter(char each) { return llvm::isAlnum(each) || each == '_'; }

  std::optional<Command> readCommand() {
    const StringRef start = rest_;
    Command command;
    command.name = rest_.take_while(isNameCharacter);
    command.key = command.name.lower();
    rest_ = rest_.drop_front(command.name.size()).ltrim(" \t");
    if (command.name.empty() || !rest_.consume_front("("))
      return std::nullopt;
    for (std::size_t depth = 1; depth != 0;) {
      if (!skipSpace() || rest_.empty())
        return std::nullopt;
      if (rest_.consume_front("("))
        ++depth;
      else if (rest_.consume_front(")"))
        --depth;
      else if (const std::optional<Argument> argument = readArgument())
        command.arguments.push_back(*argument);
      else
        return std::nullopt;
    }
    command.whole = since(start);
    return command;
  }

  StringRef rest_;
};

} // namespace

Script parse(StringRef text) { return Parser(text).run(); }

} // namespace hipshift::cmake
