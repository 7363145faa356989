#pragma once

#include "index/parsed_unit.h"
#include "index/topics.h"

#include <clang/Basic/Diagnostic.h>

// Clang goes on after an error. These say whose fault each error is, and which text it cost.
namespace hipshift {

class ErrorRecorder : public clang::DiagnosticConsumer {
public:
  explicit ErrorRecorder(const Parse& parse) : parse_(parse) {}
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) override;

  /// Null until the parse starts.
  Locator* locator = nullptr;
  /// Those in the project's text.
  std::vector<ParseError> errors;
  std::string firstErrorElsewhere;

private:
  const Parse& parse_;
  bool takesNotes_ = false;
};

/// What a parse had to do without.
struct Gaps {
  /// A header that ROCm has nothing for, which is an error at its line.
  bool hasForeignHeader = false;
  bool hasUndeclaredHeader = false;
  bool lacksQuotedHeader = false;
  std::vector<Fact<std::string>> missingHeaders;
};

/// Records the errors that are the project's own, and the headers that the others come from. Returns the
/// sight of the statements that Clang recovered from.
Sight recordErrors(ParsedUnit& unit, const Gaps& gaps);

} // namespace hipshift
