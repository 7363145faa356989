#include "cli/command_line.h"
#include "hipshift/port.h"

#include <llvm/Support/raw_ostream.h>

namespace hipshift::cli {
namespace {

constexpr int kDone = 0;
constexpr int kCouldNotBeDone = 2;

int refuse(const llvm::Twine& message) {
  llvm::errs() << "hipshift: error: " << message << '\n';
  return kCouldNotBeDone;
}

void showProgress(std::size_t done, std::size_t total) {
  llvm::errs() << "\r\033[K";
  if (done < total)
    llvm::errs() << "parsed " << done << " of " << total << " files";
}

int runPort(const Command& command) {
  const Result result =
      port(command.settings, llvm::errs().is_displayed() ? Progress(showProgress) : Progress());
  if (!result.error.empty())
    return refuse(result.error);
  for (const Finding& finding : result.report.findings)
    llvm::errs() << formatFinding(finding);
  llvm::outs() << result.text;
  if (command.printStatistics)
    (command.settings.destination == Destination::Text ? llvm::errs() : llvm::outs())
        << formatStatistics(result.report);
  llvm::outs().flush();
  llvm::errs() << "hipshift: " << formatSummary(result.report);
  return kDone;
}

int run(llvm::ArrayRef<const char*> arguments) {
  llvm::Expected<Command> command = parseCommandLine(arguments);
  if (!command)
    return refuse(llvm::toString(command.takeError()));
  int status = kDone;
  if (command->action == Command::Action::ShowHelp)
    printHelp(llvm::outs());
  else if (command->action == Command::Action::ShowVersion)
    llvm::outs() << "hipshift " << version() << '\n';
  else
    status = runPort(*command);

  llvm::outs().flush();
  const std::error_code error = llvm::outs().error();
  llvm::outs().clear_error();
  return error ? refuse("standard output: cannot write: " + error.message()) : status;
}

} // namespace
} // namespace hipshift::cli

int main(int count, const char** arguments) {
  return hipshift::cli::run(llvm::ArrayRef(arguments, count).drop_front());
}
