#include "cli/hipify.h"

#include "cli/options.h"
#include "hipshift/port.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Option/Option.h>
#include <llvm/Support/Path.h>

namespace hipshift::cli {
namespace {

using llvm::StringRef;

constexpr std::array kPerlOptions =
    std::to_array<StringRef>({"cuda-kernel-execution-syntax", "examine", "exclude-dirs", "exclude-files",
                              "experimental", "help", "hip-kernel-execution-syntax", "inplace", "no-output",
                              "print-stats", "quiet-warnings", "roc", "version", "whitelist"});

/// One letter alone stays the option that it is for hipshift.
std::string completed(StringRef word) {
  const StringRef start = word.ltrim('-').split('=').first;
  const auto matches = llvm::filter_to_vector(
      kPerlOptions, [&](StringRef name) { return name.starts_with_insensitive(start); });
  if (start.size() < 2 || matches.size() != 1)
    return word.str();
  return "-" + matches.front().str() + word.ltrim('-').drop_front(start.size()).str();
}

bool isSwitch(const OptionTable& table, StringRef name) {
  for (unsigned id = 1; id <= table.getNumOptions(); ++id) {
    if (table.getOptionKind(id) == llvm::opt::Option::FlagClass && table.getOptionName(id) == name)
      return true;
  }
  return false;
}

std::vector<std::string> listItems(const llvm::opt::InputArgList& arguments, OptionId id) {
  std::vector<std::string> items;
  for (const std::string& list : arguments.getAllArgValues(id)) {
    for (const StringRef item : llvm::split(list, ',')) {
      if (!item.empty())
        items.push_back(item.str());
    }
  }
  return items;
}

} // namespace

Tool toolCalled(StringRef program) {
  return llvm::StringSwitch<Tool>(llvm::sys::path::filename(program))
      .Case("hipify-clang", Tool::HipifyClang)
      .Case("hipify-perl", Tool::HipifyPerl)
      .Default(Tool::Hipshift);
}

std::vector<std::string> respell(Tool tool, llvm::ArrayRef<const char*> words) {
  const OptionTable table;
  std::vector<std::string> respelled;
  while (!words.empty() && StringRef(words.front()) != "--") {
    const StringRef word = words.consume_front();
    const auto [name, value] = word.split('=');
    const bool isOption = word.starts_with("-");
    const bool isOn = value.equals_insensitive("true") || value == "1";
    const bool isOff = value.equals_insensitive("false") || value == "0";
    if (isOption && (isOn || isOff) && isSwitch(table, name.ltrim('-'))) {
      if (isOn)
        respelled.push_back(name.str());
      else if (name.ends_with("-cuda-kernel-execution-syntax"))
        respelled.emplace_back("--hip-kernel-execution-syntax");
    } else {
      respelled.push_back(isOption && tool == Tool::HipifyPerl ? completed(word) : word.str());
    }
  }
  llvm::append_range(respelled, words);
  return respelled;
}

void readPerlOptions(const llvm::opt::InputArgList& arguments, Command& command) {
  Settings& settings = command.settings;
  command.printWarnings = !arguments.hasArg(OPT_quiet_warnings);
  llvm::append_range(settings.excludedPaths, listItems(arguments, OPT_exclude_dirs));
  llvm::append_range(settings.excludedPaths, listItems(arguments, OPT_exclude_files));
  // The list only quiets names that look like CUDA's. One that is CUDA's is still ported.
  llvm::copy_if(listItems(arguments, OPT_whitelist), std::back_inserter(settings.names.leave),
                [](const std::string& name) { return !explain(name).found; });
}

void takeDefaults(const llvm::opt::InputArgList& arguments, Command& command) {
  Settings& settings = command.settings;
  settings.keepChevrons = !arguments.hasArg(OPT_rewrite_chevrons);
  // Both replace the one file that they are told to write. Neither takes a folder.
  if (!hasFolder(settings)) {
    settings.force |= settings.destination != Destination::InPlace;
    settings.keepsRecord = false;
  }
  if (command.tool == Tool::HipifyClang) {
    settings.backup = false;
    for (ReportFile& report : settings.reports)
      report.format = report.format == ReportFormat::Statistics ? ReportFormat::HipifyCsv : report.format;
    return;
  }
  settings.backupUnchanged = !hasFolder(settings);
  if (settings.destination == Destination::Beside)
    settings.destination = Destination::Text;
}

} // namespace hipshift::cli
