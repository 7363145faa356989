// Finds the lists of compiler flags in a command: in lists, strings and generator expressions.

#include "build/cmake/context.h"
#include "build/flags.h"
#include "build/nvcc_options.h"

#include <llvm/Support/Regex.h>

namespace hipshift::cmake {
namespace {

/// The length of the `$<...>` or `${...}` that the text starts with; all of it, if that does not close.
std::size_t expressionLength(StringRef text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const StringRef rest = text.drop_front(at);
    depth += int{rest.starts_with("$<") || rest.starts_with("${")} -
             int{rest.front() == '>' || rest.front() == '}'};
    if (depth == 0)
      return at + 1;
  }
  return text.size();
}

class Splitter {
public:
  explicit Splitter(bool isForNvcc) : isForNvcc_{isForNvcc} { startList(); }

  /// A conditional expression may open in one unquoted argument and close in a later one.
  void add(const Argument& argument, bool isString) {
    StringRef rest = argument.text;
    const bool hasBlanks = rest.trim().contains(' ');
    const StringRef separator =
        !argument.isQuoted() || isString || (hasBlanks && !rest.contains(';')) || rest.contains("SHELL:")
            ? " "
            : ";";
    if (std::exchange(separator_, separator) != separator)
      startList(/*continues=*/true);
    while (!(rest = rest.ltrim(" \t\r\n;")).empty()) {
      if (rest.consume_front("SHELL:") || rest.consume_front("\\\n") || rest.consume_front("\\\r\n"))
        continue;
      if (const StringRef condition = conditionAt(rest); !condition.empty()) {
        static const llvm::Regex forCuda("(LANGUAGE|LANG_AND_ID):CUDA[,>]|DEVICE_LINK|CUDA_COMPILER_");
        isForNvcc_.push_back(isForNvcc_.back() || (forCuda.match(condition) && !condition.contains("NOT:")));
        rest = rest.drop_front(condition.size());
        startList();
      } else if (isForNvcc_.size() > 1 && rest.consume_front(">")) {
        isForNvcc_.pop_back();
        startList();
      } else {
        lists.back().words.push_back(wordAt(rest));
        rest = rest.drop_front(lists.back().words.back().size());
      }
    }
  }

  std::vector<FlagList> lists;

private:
  /// An option and its value may be quoted differently, and then stay in one list.
  void startList(bool continues = false) {
    if (continues && !lists.back().words.empty() && takesValue(lists.back().words.back()))
      return;
    lists.push_back({{}, isForNvcc_.back(), separator_});
  }

  static bool takesValue(StringRef word) {
    const std::optional<OptionMatch> match = matchNvccOption(word);
    return match && match->needsNextWord();
  }

  /// `$<CONDITION:`, up to the text that it stands for.
  static StringRef conditionAt(StringRef text) {
    for (const StringRef wrapper :
         {"$<BUILD_INTERFACE:", "$<INSTALL_INTERFACE:", "$<DEVICE_LINK:", "$<HOST_LINK:"}) {
      if (text.starts_with(wrapper))
        return text.take_front(wrapper.size());
    }
    if (!text.starts_with("$<$"))
      return {};
    const std::size_t length = 2 + expressionLength(text.drop_front(2));
    return text.substr(length).starts_with(":") ? text.take_front(length + 1) : StringRef();
  }

  StringRef wordAt(StringRef text) const {
    std::size_t at = 0;
    for (bool quoted = false; at < text.size();) {
      const StringRef rest = text.drop_front(at);
      const bool ends = llvm::isSpace(rest.front()) || rest.front() == ';' || rest.starts_with("\\\n") ||
                        rest.starts_with("\\\r") || (rest.front() == '>' && isForNvcc_.size() > 1);
      if (ends && !quoted && at != 0)
        break;
      quoted ^= rest.front() == '"' || rest.front() == '\'';
      at += rest.starts_with("$<") || rest.starts_with("${") ? expressionLength(rest) : 1;
    }
    return text.take_front(at);
  }

  std::vector<bool> isForNvcc_;
  StringRef separator_ = " ";
};

bool namesNvccFlags(StringRef variable) {
  static const llvm::Regex pattern("(cuda|nvcc).*(flags|options|opts|args)", llvm::Regex::IgnoreCase);
  return pattern.match(variable);
}

bool isCompiler(const Argument& argument) {
  return isNvcc(argument.text) ||
         argument.is("${CMAKE_CUDA_COMPILER}", "${CUDAToolkit_NVCC_EXECUTABLE}", "${CUDA_NVCC_EXECUTABLE}");
}

bool isKeyword(const Argument& argument) {
  return argument.text.size() > 1 &&
         llvm::all_of(argument.text, [](char each) { return llvm::isUpper(each) || each == '_'; });
}

/// Returns whether nothing is left of them, but for `own`.
bool portArguments(Context& context, ArrayRef<Argument> arguments, bool isForNvcc, bool isString,
                   StringRef own = {}) {
  const FlagPolicy policy{.settings = context.settings,
                          .isForCompiler = StringRef(context.current().key).ends_with("_compile_options")};
  Splitter splitter(isForNvcc);
  for (const Argument& argument : arguments)
    splitter.add(argument, isString);
  std::size_t kept = 0;
  std::size_t removed = 0;
  for (const FlagList& list : splitter.lists) {
    const std::size_t gone = portFlags(context.editor, list, policy);
    removed += gone;
    kept += llvm::count_if(list.words, [&](StringRef word) { return word != own; }) - gone;
  }
  return removed != 0 && kept == 0;
}

void portCustomCommands(Context& context, const Command& command) {
  for (ArrayRef<Argument> rest = command.arguments; !rest.empty();) {
    if (!rest.consume_front().is("COMMAND") || rest.empty())
      continue;
    const Argument& program = rest.consume_front();
    reportTool(context.editor, program.text);
    if (!isCompiler(program))
      continue;
    const ArrayRef<Argument> arguments = rest.take_until(isKeyword);
    if (llvm::none_of(arguments, [](const Argument& each) {
          return each.is("-c", "-dc", "-fatbin", "--fatbin", "-cubin", "--cubin", "-ptx", "--ptx");
        })) {
      context.editor.report(program.text, program.text, "is run for something other than to compile a file");
      continue;
    }
    context.needShim();
    context.editor.insertLineBefore(command.whole, "hipshift_compile_command(HIPSHIFT_COMPILE)");
    context.editor.replace(program.whole, "${HIPSHIFT_COMPILE}");
    portArguments(context, arguments, /*isForNvcc=*/true, /*isString=*/false);
  }
}

/// Where arguments go by position, an option gets quotes, so that it stays one whatever it becomes.
bool portAsOneArgument(Context& context, const Argument& argument, bool isString) {
  const std::optional<OptionMatch> match = matchNvccOption(argument.text);
  if (argument.isQuoted() || !match || match->needsNextWord() || !hasNvccOption(argument.text))
    return false;
  context.editor.insertAfter(argument.text.take_front(0), "\"");
  context.editor.insertAfter(argument.text, "\"");
  portFlags(context.editor, {{argument.text}, true, isString ? " " : ";"}, {context.settings});
  return true;
}

void portPropertyFlags(Context& context, const Command& command) {
  for (const auto [index, argument] : llvm::enumerate(command.arguments)) {
    const bool isString = argument.text.ends_with("_FLAGS");
    if (!isString && !argument.text.ends_with("_OPTIONS"))
      continue;
    const ArrayRef<Argument> values =
        ArrayRef(command.arguments)
            .drop_front(index + 1)
            .take_front(command.is("set_property") ? command.arguments.size() : 1);
    if (values.size() != 1 || !portAsOneArgument(context, values.front(), isString))
      portArguments(context, values, command[0].text.ends_with(".cu"), isString);
  }
}

void portOwnCommand(Context& context, const Command& command) {
  std::vector<Argument> others;
  for (const Argument& argument : command.arguments) {
    if (!portAsOneArgument(context, argument, /*isString=*/false))
      others.push_back(argument);
  }
  portArguments(context, others, others.size() != command.arguments.size(), /*isString=*/false);
}

} // namespace

void portCommandFlags(Context& context, const Command& command) {
  const ArrayRef<Argument> all = command.arguments;
  const auto from = [&](std::size_t first) { return all.drop_front(std::min(first, all.size())); };
  bool isEmptied = false;
  if (command.is("set", "list", "string")) {
    const std::size_t variable = command.is("set") ? 0 : 1;
    const StringRef name = command[variable].text;
    if (variable == 1 && !command[0].is("APPEND", "PREPEND", "CONCAT", "INSERT"))
      return;
    const ArrayRef<Argument> values =
        from(variable + 1).take_until([](const Argument& each) { return each.is("CACHE", "PARENT_SCOPE"); });
    const std::string own = ("${" + name + "}").str();
    const bool appends =
        command[0].is("APPEND", "PREPEND") || (command[1].text.starts_with(own) && values.end() == all.end());
    isEmptied = portArguments(context, values, namesNvccFlags(name),
                              command.is("string") || name.starts_with("CMAKE_"), own) &&
                appends;
  } else if (command.is("add_custom_command", "add_custom_target", "execute_process", "add_test")) {
    portCustomCommands(context, command);
  } else if (command.is("set_property", "set_target_properties", "set_source_files_properties")) {
    portPropertyFlags(context, command);
  } else if (command.is("target_compile_options", "target_link_options")) {
    isEmptied =
        portArguments(context, from(1).drop_while(isKeyword), /*isForNvcc=*/false, /*isString=*/false);
  } else if (command.is("cuda_add_executable", "cuda_add_library")) {
    portArguments(context, all.drop_until([](const Argument& each) { return each.is("OPTIONS"); }),
                  /*isForNvcc=*/true, /*isString=*/false);
  } else if (context.definitions.commands.contains(command.key)) {
    portOwnCommand(context, command);
  } else if (!command.is("message", "if", "elseif", "while", "option", "file", "install")) {
    isEmptied = portArguments(context, all, /*isForNvcc=*/false, /*isString=*/false) &&
                command.is("add_compile_options", "add_link_options");
  }
  if (isEmptied)
    context.editor.removeWhole(command.whole);
}

} // namespace hipshift::cmake
