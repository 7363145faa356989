// write_manuals MAN BASH ZSH FISH: writes the man page and the completions from the table of options.

#include "cli/help.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Error.h>

namespace hipshift::cli {
namespace {

using llvm::StringRef;

std::string replaced(StringRef text, StringRef from, StringRef to) {
  return llvm::join(llvm::split(text, from), to);
}

std::vector<OptionHelp> allOptions() {
  std::vector<OptionHelp> options;
  for (const OptionSection& section : optionSections())
    llvm::append_range(options, section.options);
  return options;
}

/// With blanks between them. Empty if the value is not one of a few.
std::string choicesOf(const OptionHelp& option) {
  return option.value.contains('|') ? replaced(option.value, "|", " ") : "";
}

void writeManPage(llvm::raw_ostream& out) {
  const auto roff = [](const llvm::Twine& text) {
    return "\\&" + replaced(replaced(text.str(), "\\", "\\e"), "-", "\\-");
  };
  out << ".TH HIPSHIFT 1 \"\" \"hipshift " HIPSHIFT_VERSION
         "\"\n.SH NAME\nhipshift \\- port CUDA source to HIP\n"
      << ".SH SYNOPSIS\n.B hipshift\n"
      << roff(kSynopsis) << "\n.SH DESCRIPTION\n"
      << "Ports CUDA files and trees, with their CMake and Make files, and names each line where the port "
         "may not\n"
         "build or may give other answers. Options take one dash or two, and a value after a blank or "
         "=.\n.SH OPTIONS\n";
  for (const OptionSection& section : optionSections()) {
    out << ".SS " << section.title << '\n';
    for (const OptionHelp& option : section.options)
      out << ".TP\n\\fB" << roff(option.spelling) << "\\fR \\fI" << roff(option.value) << "\\fR\n"
          << roff(option.text) << '\n';
  }
  out << ".SH EXAMPLES\n";
  for (const auto& [arguments, meaning] : kExamples)
    out << ".TP\n" << roff("hipshift " + arguments) << '\n' << roff(meaning) << '\n';
  out << ".SH EXIT STATUS\n" << kExitStatus << "\n.SH SEE ALSO\nThe manual, in share/doc/hipshift.\n";
}

void writeBash(llvm::raw_ostream& out) {
  out << "_hipshift() {\n  local word=$2\n  COMPREPLY=()\n  case $3 in\n";
  std::vector<std::string> spellings;
  for (const OptionHelp& option : allOptions()) {
    spellings.push_back(option.spelling);
    if (option.value == "DIR" || !choicesOf(option).empty())
      out << "    " << option.spelling << ") mapfile -t COMPREPLY < <(compgen "
          << (option.value == "DIR" ? "-d" : "-W '" + choicesOf(option) + "'")
          << " -- \"$word\"); return ;;\n";
  }
  out << "  esac\n  if [[ $word == -* ]]; then\n    mapfile -t COMPREPLY < <(compgen -W '"
      << llvm::join(spellings, " ")
      << "' -- \"$word\")\n  fi\n}\ncomplete -o default -o filenames -F _hipshift hipshift\n";
}

void writeZsh(llvm::raw_ostream& out) {
  out << "#compdef hipshift\n_arguments \\\n";
  for (const OptionHelp& option : allOptions()) {
    std::string action = option.value == "FILE" ? "_files" : " ";
    if (option.value == "DIR" || !choicesOf(option).empty())
      action = option.value == "DIR" ? "_files -/" : "(" + choicesOf(option) + ")";
    out << "  '*" << option.spelling << '[' << replaced(replaced(option.text, "'", R"('\'')"), "]", "\\]")
        << ']' << (option.value.empty() ? "" : ":value:" + action) << "' \\\n";
  }
  out << "  '*:input:_files'\n";
}

void writeFish(llvm::raw_ostream& out) {
  for (const OptionHelp& option : allOptions()) {
    const StringRef spelling = option.spelling;
    out << "complete -c hipshift " << (spelling.starts_with("--") ? "-l " : "-o ") << spelling.ltrim('-');
    if (!choicesOf(option).empty())
      out << " -x -a '" << choicesOf(option) << "'";
    else if (!option.value.empty())
      out << " -r";
    out << " -d '" << replaced(option.text, "'", "\\'") << "'\n";
  }
}

} // namespace
} // namespace hipshift::cli

int main(int count, const char** arguments) {
  using namespace hipshift::cli;
  const llvm::ExitOnError check("write_manuals: ");
  const std::array writers{writeManPage, writeBash, writeZsh, writeFish};
  if (static_cast<std::size_t>(count) != writers.size() + 1)
    check(llvm::createStringError("usage: write_manuals MAN BASH ZSH FISH"));
  for (const auto [index, write] : llvm::enumerate(writers))
    check(llvm::writeToOutput(arguments[index + 1], [&write](llvm::raw_ostream& out) {
      write(out);
      return llvm::Error::success();
    }));
}
