// Prints how much of each file a port would convert, and fails if the port would have an error.

#include <hipshift/port.h>
#include <iostream>

int main(int count, const char** arguments) {
  hipshift::Settings settings;
  settings.inputs.assign(arguments + 1, arguments + count);
  settings.destination = hipshift::Destination::Nowhere;
  settings.gate.isOn = true;

  const hipshift::Result result = hipshift::port(settings);
  if (!result.error.empty()) {
    std::cerr << result.error << '\n';
    return 2;
  }
  for (const hipshift::FileReport& file : result.report.files)
    std::cout << file.path << ": " << file.statistics.converted.count << " converted, "
              << file.statistics.unconverted.count << " left\n";
  return result.report.verdict && result.report.verdict->failures.empty() ? 0 : 1;
}
