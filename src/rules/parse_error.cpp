// Says where Clang could not follow a file, since the other rules then have only its tokens to go by.

#include "rules/rule.h"

namespace hipshift {
namespace {

constexpr FindingKind kParseError{
    "parse-error", Severity::Error,
    "HIP's compiler is Clang, so mend the line, or pass the -I, -D or -p that it needs"};
constexpr FindingKind kLoneHeader{"partial-parse", Severity::Warning,
                                  "port the header together with a file that includes it"};
constexpr FindingKind kMissingHeader{"partial-parse", Severity::Warning,
                                     "pass the header's folder with -I, or use -p"};

/// The file's own flags are known, so its build does not find the header either.
constexpr FindingKind kMissingInBuild{"parse-error", Severity::Error,
                                      "install or generate the header, and port again"};

constexpr llvm::StringLiteral kFromTokens("was translated from its tokens");

void rewrite(const Program& program, Changes& changes) {
  for (const Fact& fact : program.evidence.all(topic::kParseError)) {
    const bool alone = static_cast<ParseErrorCause>(fact.number) == ParseErrorCause::LoneHeader;
    changes.report(alone ? kLoneHeader : kParseError, fact.place,
                   Twine(alone ? "the header does not parse alone" : "the file does not parse") + ", and " +
                       kFromTokens + ": " + fact.text);
  }
  for (const Fact& fact : program.evidence.all(topic::kMissingHeader))
    changes.report(fact.number == 0 ? kMissingHeader : kMissingInBuild, fact.place,
                   "'" + fact.text + "' was not found, and what depends on it " + kFromTokens);
  for (const Fact& fact : program.evidence.all(topic::kParserFailed))
    changes.report(kParseError, fact.place,
                   "the file does not parse, and " + kFromTokens + ": Clang " + fact.text);
}

} // namespace

constexpr Rule kParseErrorRule{nullptr, rewrite};

} // namespace hipshift
