#include "project/templates.h"

#include "build/cmake/generator_expression.h"
#include "edit/markers.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

bool isWordCharacter(char each) { return llvm::isAlnum(each) || each == '_'; }

std::string macroFor(const Placeholder& placeholder) { return ("$" + placeholder.name.text + "$").str(); }

/// A line that becomes a `#define` or an `#undef`.
struct Switch {
  Span whole;
  StringRef name;
  StringRef body;
  bool isAlwaysDefined = false;
};

std::vector<Switch> findSwitches(const SourceFile& source) {
  std::vector<Switch> switches;
  for (const Directive& directive : source.directives) {
    StringRef rest = StringRef(source.text).slice(directive.begin + 1, directive.end).ltrim();
    if (!rest.consume_front("cmakedefine") && !rest.consume_front("mesondefine"))
      continue;
    const bool isAlwaysDefined = rest.consume_front("01");
    const StringRef name = rest.ltrim().take_while(isWordCharacter);
    switches.push_back({{directive.begin, directive.end},
                        name,
                        rest.ltrim().drop_front(name.size()).trim(),
                        isAlwaysDefined});
  }
  return switches;
}

} // namespace

std::vector<Placeholder> findPlaceholders(const SourceFile& source) {
  std::vector<Placeholder> found;
  const StringRef text = source.text;
  for (const auto [open, close] : {std::pair<StringRef, StringRef>("@", "@"), {"${", "}"}}) {
    for (std::size_t at = text.find(open); at != StringRef::npos; at = text.find(open, at + 1)) {
      const std::optional<TokenRef> name = tokenAt(source, at + open.size());
      if (!name || !(*name)->isWord() || !text.substr((*name)->end).starts_with(close))
        continue;
      found.push_back({{static_cast<Offset>(at), (*name)->end + 1U}, **name});
      at = (*name)->end;
    }
  }
  std::ranges::sort(found, {}, &Placeholder::whole);
  return found;
}

bool isTemplate(const SourceFile& source) {
  return !findSwitches(source).empty() || !findPlaceholders(source).empty();
}

std::vector<std::string> macrosOfTemplate(const SourceFile& source,
                                          const llvm::StringMap<std::string>& values) {
  std::vector<std::string> macros;
  const std::vector<Placeholder> placeholders = findPlaceholders(source);
  for (const Placeholder& each : placeholders) {
    if (const auto value = values.find(each.name.text); value != values.end())
      macros.push_back("-D" + macroFor(each) + "=" + value->second);
  }
  for (const Switch& each : findSwitches(source)) {
    const std::string value = values.lookup(each.name);
    const std::string start = "-D" + each.name.str() + "=";
    const bool isPlain = each.body.find_first_of("@$\\") == StringRef::npos;
    if (each.isAlwaysDefined)
      macros.push_back(start + (cmake::isFalse(value) ? "0" : "1"));
    else if (each.body.starts_with("\"") && (value.empty() || !cmake::isFalse(value)))
      macros.push_back(start + each.body.str());
    else if (!cmake::isFalse(value))
      macros.push_back(start + (isPlain ? each.body.str() : value));
  }
  return macros;
}

std::optional<StringRef> valueOf(const Placeholder& placeholder, ArrayRef<std::string> macros) {
  const std::string start = "-D" + macroFor(placeholder) + "=";
  for (StringRef macro : macros) {
    if (macro.consume_front(start))
      return macro;
  }
  return std::nullopt;
}

bool fillIn(const SourceFile& source, ArrayRef<std::string> macros, std::string& text) {
  const auto overwrite = [&](Span span, std::string with, char padding) {
    with.resize(span.end - span.begin, padding);
    text.replace(span.begin, with.size(), with);
  };
  std::vector<Span> switches;
  for (const Switch& each : findSwitches(source))
    switches.push_back(each.whole);
  bool isSure = true;
  const StringRef original = source.text;
  for (const Placeholder& each : findPlaceholders(source)) {
    const auto [begin, end] = each.whole;
    if (spanAt(switches, begin) != nullptr)
      continue;
    const bool isPartOfWord =
        (begin > 0 && isWordCharacter(text[begin - 1])) || (end < text.size() && isWordCharacter(text[end]));
    const Span line = lineAt(original, begin);
    const bool isAlone = original.slice(line.begin, line.end).trim().size() == end - begin;
    const bool isKnown = valueOf(each, macros).has_value();
    if (isPartOfWord || isKnown)
      overwrite(each.whole, macroFor(each), isPartOfWord ? '$' : ' ');
    else
      overwrite(each.whole, isAlone ? "" : "0", ' ');
    isSure &= !isPartOfWord && (isKnown || each.name.text.contains("VERSION"));
  }
  for (const Span span : switches)
    overwrite(span, "", ' ');
  return isSure;
}

} // namespace hipshift
