#include "cli/help.h"

#include "cli/options.h"

#include <llvm/Option/Option.h>
#include <llvm/Support/Format.h>

namespace hipshift::cli {

std::vector<OptionSection> optionSections() {
  const OptionTable table;
  std::vector<OptionSection> sections;
  for (const OptionId group : {OPT_Output, OPT_Gate, OPT_Reports, OPT_Translation, OPT_Input, OPT_Running}) {
    sections.push_back({table.getOptionHelpText(group), {}});
    for (unsigned id = 1; id <= table.getNumOptions(); ++id) {
      const llvm::opt::Option option = table.getOption(id);
      if (table.getOptionGroupID(id) == group && !option.getAlias().isValid())
        sections.back().options.push_back({option.getPrefixedName().str(), option.getMetaVar(),
                                           option.getHelpText(), option.hasFlag(llvm::opt::HelpHidden)});
    }
  }
  return sections;
}

void printHelp(llvm::raw_ostream& out) {
  const auto printRow = [&](const llvm::Twine& left, llvm::StringRef right) {
    constexpr unsigned kWidth = 32;
    out << "  " << llvm::left_justify(left.str(), kWidth) << ' ' << right << '\n';
  };
  out << "Ports CUDA source to HIP.\n\nUsage: hipshift " << kSynopsis << "\n\nExamples:\n";
  for (const auto& [arguments, meaning] : kExamples)
    printRow("hipshift " + arguments, meaning);
  for (const OptionSection& section : optionSections()) {
    out << '\n' << section.title << ":\n";
    for (const OptionHelp& option : section.options) {
      if (!option.isRare)
        printRow(option.spelling + " " + option.value, option.text);
    }
  }
  out << "\nExit status: " << kExitStatus << "\nThe man page has every option.\n";
}

} // namespace hipshift::cli
