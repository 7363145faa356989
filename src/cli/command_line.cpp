#include "cli/command_line.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Option/ArgList.h>
#include <llvm/Option/OptTable.h>
#include <llvm/Option/Option.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/TargetParser/TargetParser.h>

#include <array>

namespace hipshift::cli {
namespace {

using namespace llvm::opt;
using llvm::Error;
using llvm::StringRef;
namespace path = llvm::sys::path;

enum OptionId : std::uint8_t {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "options.inc"
#undef OPTION
};

#define OPTTABLE_STR_TABLE_CODE
#include "options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "options.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr std::array kOptions{
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "options.inc"
#undef OPTION
};

struct Table : GenericOptTable {
  Table() : GenericOptTable(OptionStrTable, OptionPrefixesTable, kOptions) {}
};

Error usage(const llvm::Twine& message) { return llvm::createStringError(message); }

Error checkSpelling(const Table& table, const InputArgList& arguments) {
  for (const Arg* argument : arguments) {
    const std::string text = argument->getAsString(arguments);
    if (argument->getOption().matches(OPT_UNKNOWN)) {
      std::string nearest;
      const bool isNear = table.findNearest(text, nearest) <= 2;
      return usage("unknown option '" + text + "'; " +
                   (isNear ? "did you mean '" + nearest + "'?" : "see --help"));
    }
    if (argument->getOption().matches(OPT_Refused))
      return usage(argument->getSpelling().rtrim('=') +
                   " does not apply: " + table.getOptionHelpText(argument->getOption().getID()));
    if (argument->getNumValues() == 1 && StringRef(argument->getValue()).empty())
      return usage("'" + argument->getSpelling() + "' has an empty value");
  }
  return Error::success();
}

Error readDestination(const InputArgList& arguments, Settings& settings) {
  const Arg* chosen = nullptr;
  for (const Arg* argument : arguments.filtered(OPT_o, OPT_o_dir, OPT_inplace, OPT_no_output, OPT_examine)) {
    const auto writesNothing = [](const Arg* each) {
      return each->getOption().matches(OPT_no_output) || each->getOption().matches(OPT_examine);
    };
    if (chosen != nullptr && chosen->getOption().getID() != argument->getOption().getID() &&
        !(writesNothing(chosen) && writesNothing(argument)))
      return usage(chosen->getSpelling() + " and " + argument->getSpelling() + " cannot be used together");
    chosen = argument;
  }
  settings.output = arguments.getLastArgValue(OPT_o, arguments.getLastArgValue(OPT_o_dir));
  settings.backup = !arguments.hasArg(OPT_no_backup);
  if (arguments.hasArg(OPT_o))
    settings.destination = settings.output == "-" ? Destination::Text : Destination::File;
  else if (arguments.hasArg(OPT_o_dir))
    settings.destination = Destination::Directory;
  else if (chosen != nullptr)
    settings.destination = arguments.hasArg(OPT_inplace) ? Destination::InPlace : Destination::Nowhere;
  return Error::success();
}

Error readReports(const InputArgList& arguments, Settings& settings) {
  for (const std::string& file : arguments.getAllArgValues(OPT_report)) {
    const std::string extension = path::extension(file).lower();
    if (extension != ".json" && extension != ".csv")
      return usage(file + ": a report's name must end in .json or .csv");
    settings.reports.push_back({file, extension == ".json" ? ReportFormat::Json : ReportFormat::Csv});
  }
  if (!arguments.hasArg(OPT_o_stats, OPT_print_stats_csv))
    return Error::success();
  // The names and the folder are those that hipify-clang uses.
  const bool oneFile = settings.inputs.size() == 1 && !llvm::sys::fs::is_directory(settings.inputs.front());
  llvm::SmallString<128> file(arguments.getLastArgValue(OPT_o_stats));
  if (file.empty())
    file = oneFile ? path::filename(settings.inputs.front()).str() + ".csv" : "sum_stat.csv";
  if (settings.destination == Destination::Directory)
    path::make_absolute(settings.output, file);
  settings.reports.push_back({file.str().str(), ReportFormat::Csv});
  return Error::success();
}

Error readTranslation(const InputArgList& arguments, Settings& settings) {
  settings.roc = arguments.hasArg(OPT_roc);
  settings.keepChevrons = arguments.hasFlag(OPT_keep_chevrons, OPT_rewrite_chevrons, false);
  const StringRef width = arguments.getLastArgValue(OPT_warp_size, "32");
  if (width != "32" && width != "native")
    return usage("--warp-size is 32 or native, not '" + width + "'");
  settings.nativeWarpSize = width == "native";

  if (arguments.hasArg(OPT_offload_arch))
    settings.targets.clear();
  for (const std::string& list : arguments.getAllArgValues(OPT_offload_arch)) {
    for (const StringRef target : llvm::split(list, ',')) {
      // Features such as `:xnack+` change nothing here.
      const StringRef processor = target.split(':').first;
      if (!processor.starts_with("gfx") || llvm::AMDGPU::parseArchAMDGCN(processor) == llvm::AMDGPU::GK_NONE)
        return usage("--offload-arch takes AMD's GPUs, such as gfx90a, not '" + target + "'");
      settings.targets.push_back(processor.str());
    }
  }
  return Error::success();
}

Error readParsing(const InputArgList& arguments, Settings& settings) {
  for (const Arg* argument : arguments.filtered(OPT_I, OPT_D, OPT_extra_arg, OPT_clang_arguments)) {
    const bool isOurs = argument->getOption().matches(OPT_I) || argument->getOption().matches(OPT_D);
    for (StringRef value : argument->getValues()) {
      if (isOurs)
        value.consume_front("=");
      settings.compilerArguments.push_back((isOurs ? "-" + argument->getOption().getName().str() : "") +
                                           value.str());
    }
  }
  settings.compilationDatabase = arguments.getLastArgValue(OPT_p);
  settings.cudaPath = arguments.getLastArgValue(OPT_cuda_path);

  if (StringRef jobs = arguments.getLastArgValue(OPT_j); !jobs.empty()) {
    if (jobs.ltrim('=').getAsInteger(10, settings.jobs) || settings.jobs == 0)
      return usage("-j takes a number from 1 up, not '" + jobs + "'");
  }
  llvm::SmallString<128> cache(arguments.getLastArgValue(OPT_cache_dir));
  if (cache.empty() && path::cache_directory(cache))
    path::append(cache, "hipshift");
  settings.cacheDirectory = cache.str();
  return Error::success();
}

} // namespace

llvm::Expected<Command> parseCommandLine(llvm::ArrayRef<const char*> words) {
  const Table table;
  unsigned missingIndex = 0;
  unsigned missingCount = 0;
  const InputArgList arguments = table.ParseArgs(words, missingIndex, missingCount);
  if (missingCount != 0)
    return usage(llvm::Twine("'") + arguments.getArgString(missingIndex) + "' needs a value");
  if (Error error = checkSpelling(table, arguments))
    return error;

  Command command;
  if (arguments.hasArg(OPT_help, OPT_version)) {
    command.action = arguments.hasArg(OPT_help) ? Command::Action::ShowHelp : Command::Action::ShowVersion;
    return command;
  }
  command.printStatistics = arguments.hasArg(OPT_print_stats, OPT_examine);
  command.settings.inputs = arguments.getAllArgValues(OPT_INPUT);
  for (const auto read : {readDestination, readReports, readTranslation, readParsing}) {
    if (Error error = read(arguments, command.settings))
      return error;
  }
  return command;
}

void printHelp(llvm::raw_ostream& out) {
  Table().printHelp(out, "hipshift [options] FILE-OR-FOLDER... [-- Clang's arguments]",
                    "Ports CUDA source to HIP.");
  out << "\nExamples:\n"
         "  hipshift a.cu                     writes a.cu.hip\n"
         "  hipshift src -o-dir out           ports a tree, and copies its other files\n"
         "  hipshift --inplace -p build .     ports in place, with each file's own flags\n";
}

} // namespace hipshift::cli
