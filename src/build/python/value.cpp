#include "build/python/value.h"

namespace hipshift::python {

Value Value::member(StringRef name) const {
  if (!is(Kind::Table))
    return {};
  const auto found = scope->values.find(std::string_view(name));
  return found != scope->values.end() ? found->second : Value();
}

std::optional<bool> Value::truth() const {
  switch (kind) {
  case Kind::None:
  case Kind::Number:
    return number != 0;
  case Kind::Text:
    return text == std::string{kUnknown} ? std::nullopt : std::optional(!text.empty());
  case Kind::List:
    return !list->empty();
  case Kind::Table:
    return !scope->values.empty();
  default:
    return std::nullopt;
  }
}

std::string Value::asText() const {
  if (is(Kind::Number))
    return std::to_string(number);
  return is(Kind::Text) ? text : std::string{kUnknown};
}

Value Arguments::get(std::size_t position, StringRef name) const {
  if (position < positional.size())
    return positional[position];
  const auto found = named.find(std::string_view(name));
  return found != named.end() ? found->second : Value::none();
}

} // namespace hipshift::python
