#include "verify/compiler_errors.h"

#include <clang/Frontend/SerializedDiagnosticReader.h>
#include <clang/Frontend/SerializedDiagnostics.h>
#include <llvm/ADT/StringExtras.h>

#include <map>

namespace hipshift {
namespace {

namespace serialized = clang::serialized_diags;

class Reader : public serialized::SerializedDiagnosticReader {
public:
  std::vector<CompilerError> errors;

protected:
  std::error_code visitFilenameRecord(unsigned id, unsigned /*size*/, unsigned /*time*/,
                                      StringRef name) override {
    files_[id] = name;
    return {};
  }

  std::error_code visitDiagnosticRecord(unsigned severity, const serialized::Location& location,
                                        unsigned /*category*/, unsigned /*flag*/,
                                        StringRef message) override {
    if (severity != serialized::Note)
      isInError_ = severity == serialized::Error || severity == serialized::Fatal;
    if (isInError_ && severity != serialized::Note)
      errors.push_back({message.str()});
    if (isInError_ && location.FileID != 0)
      errors.back().locations.push_back({files_[location.FileID], location.Line, location.Col});
    return {};
  }

private:
  std::map<unsigned, std::string> files_;
  bool isInError_ = false;
};

} // namespace

std::vector<CompilerError> readSerializedErrors(StringRef path) {
  Reader reader;
  // A compiler that crashed leaves what it had written by then.
  std::ignore = reader.readDiagnostics(path);
  return std::move(reader.errors);
}

std::vector<CompilerError> readLinkerErrors(StringRef output) {
  std::vector<CompilerError> errors;
  for (const StringRef line : llvm::split(output, '\n')) {
    const StringRef message = line.split("lld: error: ").second;
    if (!message.empty())
      errors.push_back({message.str(),
                        {},
                        message.starts_with("undefined") ? message.split("symbol: ").second.str() : ""});
  }
  return errors;
}

} // namespace hipshift
