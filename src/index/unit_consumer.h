#pragma once

#include "index/parse_errors.h"
#include "index/parser.h"
#include "index/preprocessor_watch.h"

namespace hipshift {

/// What the parts of one parse share.
struct Session {
  const Environment& environment;
  const Dialect& dialect;
  Observer observe;
  /// While the headers of several parses are read, it is any one of those.
  const Parse* parse = nullptr;

  ErrorRecorder errors{*parse};
  std::unique_ptr<Locator> locator = nullptr;
  Preprocessed preprocessed = {};
  std::vector<StoredFact> facts = {};
  bool isFinished = false;
  /// An error's message has a file's path, as the first `#include` of that file spelled it.
  bool namesPath = false;
};

/// It tells Clang which bodies to skip, and at the unit's end records the facts.
std::unique_ptr<clang::ASTConsumer> makeUnitConsumer(Session& session);

} // namespace hipshift
