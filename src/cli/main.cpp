#include "cli/command_line.h"
#include "cli/help.h"
#include "hipshift/port.h"

#include <llvm/Support/raw_ostream.h>

#include <csignal>

namespace hipshift::cli {
namespace {

constexpr int kDone = 0;
constexpr int kFailed = 1;
constexpr int kCouldNotBeDone = 2;

int refuse(const llvm::Twine& message) {
  llvm::errs() << "hipshift: error: " << message << '\n';
  return kCouldNotBeDone;
}

void showProgress(std::size_t done, std::size_t total) {
  llvm::errs() << "\r\033[K";
  if (done < total)
    llvm::errs() << done << " of " << total << " files";
}

int runPort(const Command& command) {
  const Result result =
      port(command.settings, llvm::errs().is_displayed() ? Progress(showProgress) : Progress());
  if (!result.error.empty())
    return refuse(result.error);
  const Report& report = result.report;
  llvm::errs().SetBuffered();
  for (const Finding& finding : report.findings) {
    if (!finding.isBaselined)
      llvm::errs() << formatFinding(finding, command.colour);
  }
  llvm::errs().SetUnbuffered();
  llvm::outs() << result.text;
  const bool outputIsTaken =
      command.settings.destination == Destination::Text ||
      llvm::any_of(command.settings.reports, [](const ReportFile& file) { return file.path == "-"; });
  if (command.printStatistics)
    (outputIsTaken ? llvm::errs() : llvm::outs()) << formatStatistics(report);
  llvm::outs().flush();
  llvm::errs() << "hipshift: " << formatSummary(report) << formatOutlook(report, command.colour);
  return report.verdict && !report.verdict->failures.empty() ? kFailed : kDone;
}

int runExplain(const std::string& word) {
  const Explanation explanation = explain(word);
  if (!explanation.found)
    return refuse(explanation.text);
  llvm::outs() << explanation.text;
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
  else if (command->action == Command::Action::Explain)
    status = runExplain(command->word);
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
  // So that a limit on the size of files is an error like a full disk.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  return hipshift::cli::run(llvm::ArrayRef(arguments, count).drop_front());
}
