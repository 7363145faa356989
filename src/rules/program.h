#pragma once

#include "decide/decisions.h"
#include "edit/changes.h"
#include "hipshift/settings.h"
#include "lex/macros.h"
#include "project/project.h"
#include "rules/device_code.h"
#include "rules/owners.h"

#include <llvm/ADT/DenseSet.h>

namespace hipshift {

/// A CUDA name that needs porting, where it is spelled.
struct Reference {
  TokenRef token;
  /// Null for a name of the toolkit that the catalog does not have.
  const ApiName* name = nullptr;
  /// In some expansion or unit, the same token is the project's own.
  bool ambiguous = false;
};

/// What a reference becomes in place of the catalog's name. With no text, the rule ports it by itself.
struct Respelling {
  std::string text;
  StringRef shim;
};
using Respellings = std::map<Place, Respelling>;

/// All that the rules know of the project.
struct Program {
  Program(const Project& project, const Settings& settings, const Index& index, const Decisions& decisions);

  const SourceFile& source(FileId file) const { return project.files[file].source; }
  std::optional<TokenRef> tokenAt(Place place) const {
    return hipshift::tokenAt(source(place.file), place.offset);
  }
  /// Whether one of the GPUs that the port is for matches the pattern.
  bool hasTarget(StringRef pattern) const;
  /// The catalog's entry with the counterpart that the settings ask for.
  ApiName target(const ApiName& name) const;
  /// Whether a unit that the file is part of includes ROCm's headers already.
  bool seesHip(FileId file) const;
  /// Whether a unit that the file is part of includes the library, under CUDA's name or ROCm's.
  bool includesLibrary(FileId file, const Library& library) const;
  /// Whether the word, or a use of the macro that it is in, lies in CUDA that Clang did not resolve.
  bool isInDoubt(TokenRef word, unsigned depth = 0) const;

  const Catalog& catalog;
  const Project& project;
  const Settings& settings;
  const Evidence& evidence;
  const Coverage& coverage;
  const Decisions& decisions;
  const MacroIndex macros;
  const Owners owners;
  const DeviceCode deviceCode;
  /// In the order of `Project::words`.
  std::vector<Reference> references;
  Respellings respellings;

private:
  void findLibraries();
  void findFloatsOfTorch();
  void findReferences();
  void addLibrary(UnitId unit, const Library& library);

  std::vector<bool> unitSeesHip_;
  llvm::DenseSet<std::pair<UnitId, const Library*>> unitLibraries_;
};

Edit replacing(TokenRef token, StringRef text);
/// Removes the tokens up to `last`, and the blanks after them.
Edit removing(TokenRef first, TokenIndex last);
/// Removes the text with its lines. Nothing if more is on them.
std::optional<Edit> removingLines(const SourceFile& source, Offset begin, Offset end);
Edit insertingBefore(TokenRef token, StringRef text);
Edit insertingAfter(TokenRef token, StringRef text);

Tally tallyOf(const ApiName& name, Place place);

FindingKind kindOf(const Note& note);

/// Counts the name as converted through `edits`, or as unconverted, and reports what renaming does not mend.
void portName(const ApiName& name, Place place, std::vector<Edit> edits, Changes& changes);

/// Whether the token is one of the project's macros, or a parameter of the macro that it is in.
bool isMacro(const Program& program, TokenRef token);

} // namespace hipshift
