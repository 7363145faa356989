// Device printf. The compiler sends the format, and then each argument as a word or a string.
#include "machine.h"

#include <bit>
#include <cstdio>
#include <deque>
#include <string>

namespace wave64 {
namespace {

struct Argument {
  Word word = 0;
  std::string text = {};
};

struct Message {
  std::FILE* stream;
  std::deque<Argument> arguments = {};

  Argument take() {
    if (arguments.empty())
      stop("printf has too few arguments");
    Argument first = std::move(arguments.front());
    arguments.pop_front();
    return first;
  }
};

int printConversion(Message& message, std::string conversion) {
  for (std::size_t star = 0; (star = conversion.find('*')) != std::string::npos;)
    conversion.replace(star, 1, std::to_string(static_cast<int>(message.take().word)));
  if (conversion.back() == '%')
    return std::fprintf(message.stream, "%%");
  const Argument argument = message.take();
  if (conversion.back() == 's')
    return std::fprintf(message.stream, conversion.c_str(), argument.text.c_str());
  if (std::string_view("aAeEfFgG").find(conversion.back()) != std::string_view::npos)
    return std::fprintf(message.stream, conversion.c_str(), std::bit_cast<double>(argument.word));
  return std::fprintf(message.stream, conversion.c_str(), argument.word);
}

/// Returns the message while it is incomplete, and then what printf returns.
Word advance(Message* message, bool last) {
  if (!last)
    return reinterpret_cast<Word>(message);
  const std::string format = message->take().text;
  Word length = 0;
  for (std::size_t at = 0; at < format.size(); ++at) {
    const std::size_t end = format[at] == '%' ? format.find_first_of("diouxXaAeEfFgGcsp%", at + 1) : at;
    if (end == at || end == std::string::npos) {
      length += std::fputc(format[at], message->stream) != EOF;
    } else {
      length += printConversion(*message, format.substr(at, end - at + 1));
      at = end;
    }
  }
  delete message;
  return length;
}

} // namespace

extern "C" {
void* __ockl_printf_begin(Word /*version*/) { return new Message{stdout}; }
void* __ockl_fprintf_stdout_begin() { return new Message{stdout}; }
void* __ockl_fprintf_stderr_begin() { return new Message{stderr}; }

Word __ockl_printf_append_args(void* handle, unsigned count, Word a, Word b, Word c, Word d, Word e, Word f,
                               Word g, unsigned last) {
  auto* message = static_cast<Message*>(handle);
  const std::array words{a, b, c, d, e, f, g};
  for (unsigned index = 0; index < count; ++index)
    message->arguments.push_back({words.at(index)});
  return advance(message, last);
}

Word __ockl_printf_append_string_n(void* handle, const char* text, Word /*length*/, unsigned last) {
  auto* message = static_cast<Message*>(handle);
  message->arguments.push_back({0, text ? text : "(null)"});
  return advance(message, last);
}

[[gnu::alias("__ockl_printf_append_args")]] decltype(__ockl_printf_append_args) __ockl_fprintf_append_args;
[[gnu::alias(
    "__ockl_printf_append_string_n")]] decltype(__ockl_printf_append_string_n) __ockl_fprintf_append_string_n;
}

} // namespace wave64
