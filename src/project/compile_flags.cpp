#include "project/compile_flags.h"

#include "project/paths.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Allocator.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <array>

namespace hipshift {
namespace {

enum class Meaning : std::uint8_t {
  Include,
  SystemInclude,
  ForcedInclude,
  Define,
  Undefine,
  Standard,
  Language,
  HostOptions,
  OptionsFile,
  /// Its value may look like an option, and must not be read as one.
  Ignored,
};

struct Option {
  llvm::StringLiteral name;
  Meaning meaning;
};

constexpr std::array kOptions = std::to_array<Option>({
    {"--include-path", Meaning::Include},
    {"--include-directory", Meaning::Include},
    {"-I", Meaning::Include},
    {"-iquote", Meaning::Include},
    {"--system-include", Meaning::SystemInclude},
    {"-isystem", Meaning::SystemInclude},
    {"-idirafter", Meaning::SystemInclude},
    {"-include-pch", Meaning::Ignored},
    {"--pre-include", Meaning::ForcedInclude},
    {"-include", Meaning::ForcedInclude},
    {"--define-macro", Meaning::Define},
    {"-D", Meaning::Define},
    {"--undefine-macro", Meaning::Undefine},
    {"-U", Meaning::Undefine},
    {"--std", Meaning::Standard},
    {"-std", Meaning::Standard},
    {"--x", Meaning::Language},
    {"-x", Meaning::Language},
    {"--compiler-options", Meaning::HostOptions},
    {"-Xcompiler", Meaning::HostOptions},
    {"--options-file", Meaning::OptionsFile},
    {"-optf", Meaning::OptionsFile},
    {"--linker-options", Meaning::Ignored},
    {"-Xlinker", Meaning::Ignored},
    {"--ptxas-options", Meaning::Ignored},
    {"-Xptxas", Meaning::Ignored},
    {"--nvlink-options", Meaning::Ignored},
    {"-Xnvlink", Meaning::Ignored},
    {"--archive-options", Meaning::Ignored},
    {"-Xarchive", Meaning::Ignored},
    {"-Xcudafe", Meaning::Ignored},
    {"-Xfatbin", Meaning::Ignored},
    {"-Xclang", Meaning::Ignored},
});

constexpr unsigned kDeepestOptionsFile = 16;

/// nvcc splits a value at commas, but not at `\,` or inside double quotes.
std::vector<std::string> splitNvccList(StringRef value) {
  std::vector<std::string> items(1);
  bool quoted = false;
  for (std::size_t at = 0; at < value.size(); ++at) {
    quoted ^= value[at] == '"';
    if (value.substr(at).starts_with("\\,"))
      items.back() += value[++at];
    else if (value[at] == ',' && !quoted)
      items.emplace_back();
    else
      items.back() += value[at];
  }
  return items;
}

std::string standardYear(StringRef name) {
  const StringRef year = name.split("++").second;
  return llvm::StringSwitch<StringRef>(year)
      .Cases({"98", "03", "0x", "11"}, "11")
      .Cases({"1y", "14"}, "14")
      .Cases({"1z", "17"}, "17")
      .Cases({"2a", "20"}, "20")
      .Cases({"2b", "23"}, "23")
      .Cases({"2c", "26"}, "26")
      .Default("")
      .str();
}

class Reader {
public:
  Reader(CompileFlags& flags, StringRef directory) : flags_(flags), directory_(directory) {}

  Error read(ArrayRef<std::string> arguments, bool nvcc, unsigned depth) {
    if (depth > kDeepestOptionsFile)
      return failure("options files include each other without end");
    llvm::SmallVector<const char*, 32> words;
    for (const std::string& argument : arguments)
      words.push_back(argument.c_str());
    llvm::cl::ExpansionContext expansion(allocator_, llvm::cl::TokenizeGNUCommandLine);
    if (Error error = expansion.setCurrentDir(directory_).expandResponseFiles(words))
      return error;

    for (ArrayRef<const char*> rest = words; !rest.empty();) {
      StringRef value = rest.consume_front();
      const auto* option =
          llvm::find_if(kOptions, [&](const Option& each) { return value.consume_front(each.name); });
      if (option == kOptions.end())
        continue;
      if (value.empty() && !rest.empty())
        value = rest.consume_front();
      else
        value.consume_front("=");
      for (const std::string& item : nvcc ? splitNvccList(value) : std::vector{value.str()}) {
        if (Error error = item.empty() ? Error::success() : apply(option->meaning, item, depth))
          return error;
      }
    }
    return Error::success();
  }

private:
  Error apply(Meaning meaning, const std::string& value, unsigned depth) {
    switch (meaning) {
    case Meaning::Include:
      flags_.includeDirectories.push_back(absolutePath(value, directory_));
      break;
    case Meaning::SystemInclude:
      flags_.systemDirectories.push_back(absolutePath(value, directory_));
      break;
    case Meaning::ForcedInclude:
      // Where it is not beside the command, it is looked for as any header is.
      flags_.forcedIncludes.push_back(
          llvm::sys::fs::exists(absolutePath(value, directory_)) ? absolutePath(value, directory_) : value);
      break;
    case Meaning::Define:
      flags_.macros.push_back("-D" + value);
      break;
    case Meaning::Undefine:
      flags_.macros.push_back("-U" + value);
      break;
    case Meaning::Standard:
      flags_.standard = standardYear(value);
      break;
    case Meaning::Language:
      flags_.cuda = value == "cu" || value == "cuda" || value == "hip";
      break;
    case Meaning::HostOptions:
      return read(splitWords(value), /*nvcc=*/false, depth + 1);
    case Meaning::OptionsFile:
      return read({"@" + value}, /*nvcc=*/true, depth + 1);
    case Meaning::Ignored:
      break;
    }
    return Error::success();
  }

  std::vector<std::string> splitWords(StringRef text) {
    llvm::StringSaver saver(allocator_);
    llvm::SmallVector<const char*, 4> words;
    llvm::cl::TokenizeGNUCommandLine(text, saver, words);
    return {words.begin(), words.end()};
  }

  CompileFlags& flags_;
  StringRef directory_;
  llvm::BumpPtrAllocator allocator_;
};

} // namespace

Expected<CompileFlags> readCommand(ArrayRef<std::string> command, StringRef directory) {
  // A launcher such as ccache may come first.
  const bool nvcc = llvm::any_of(command.take_front(2), [](StringRef word) {
    return llvm::sys::path::filename(word).starts_with("nvcc");
  });
  CompileFlags flags;
  if (Error error = Reader(flags, directory).read(command.drop_front(command.empty() ? 0 : 1), nvcc, 0))
    return error;
  return flags;
}

Error addArguments(CompileFlags& flags, ArrayRef<std::string> arguments, StringRef directory) {
  return Reader(flags, directory).read(arguments, /*nvcc=*/false, 0);
}

} // namespace hipshift
