#include "verify/compiler_output.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

CompilerLocation locationOf(StringRef path, StringRef line, StringRef column) {
  CompilerLocation location{path};
  line.getAsInteger(10, location.line);
  column.getAsInteger(10, location.column);
  return location;
}

} // namespace

std::vector<CompilerError> readCompilerErrors(StringRef output) {
  const llvm::Regex included("^In file included from (.*):([0-9]+):$");
  // The code generator puts the location after the word.
  const llvm::Regex located(
      "^(error: )?(/.*):([0-9]+):([0-9]+): (fatal error: |error: |note: |in function )(.*)");
  const llvm::Regex unlocated("^([^ ]*: )?(fatal )?error: (.*)");
  std::vector<CompilerError> errors;
  std::vector<std::vector<CompilerLocation>> includesOfErrors;
  std::vector<CompilerLocation> includes;
  llvm::SmallVector<StringRef, 8> parts;
  for (const StringRef line : llvm::split(output, '\n')) {
    if (included.match(line, &parts)) {
      includes.insert(includes.begin(), locationOf(parts[1], parts[2], "1"));
      continue;
    }
    if (located.match(line, &parts)) {
      if (parts[5] != "note: ")
        errors.push_back({parts[6], {}});
      if (!errors.empty())
        errors.back().locations.push_back(locationOf(parts[2], parts[3], parts[4]));
    } else if (unlocated.match(line, &parts) && !line.contains(" command failed ") &&
               !line.contains("too many errors")) {
      errors.push_back({parts[3], {}});
    }
    includesOfErrors.resize(errors.size(), std::exchange(includes, {}));
  }
  for (auto [error, ledToIt] : llvm::zip_equal(errors, includesOfErrors))
    llvm::append_range(error.locations, ledToIt);
  return errors;
}

} // namespace hipshift
