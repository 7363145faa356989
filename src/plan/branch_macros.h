#pragma once

#include "index/topics.h"
#include "plan/parse.h"

#include <map>

// Finds macros that make the preprocessor take a branch.
namespace hipshift {

/// A test that has to come out one way.
struct Demand {
  const Branch* branch = nullptr;
  bool holds = true;
};

/// A value for each macro that is to differ from the build's. Nothing stands for undefined.
using MacroValues = std::map<StringRef, Number>;

struct Configuration {
  Pass pass = Pass::Host;
  MacroValues values;
};

/// The macros of one unit, and which of them a build could set otherwise.
class UnitMacros {
public:
  UnitMacros(const Project& project, const Unit& unit, const Evidence& evidence, int capability);

  /// Changes few macros. Nothing if no build for this system can meet the demands.
  std::optional<Configuration> meet(ArrayRef<Demand> demands) const;
  /// False only if a test surely comes out the other way.
  bool mayMeet(ArrayRef<Demand> demands, const Configuration& configuration) const;

private:
  MacroState stateOf(StringRef name, const Configuration& configuration) const;
  bool isSettable(StringRef name) const;
  bool search(ArrayRef<Demand> demands, ArrayRef<std::pair<StringRef, std::vector<Number>>> choices,
              unsigned changes, Configuration& configuration, unsigned& steps) const;

  int capability_;
  bool hasDevicePass_;
  llvm::StringMap<TestedMacro> macros_;
  /// Those that the text defines under `#ifndef` of the same name.
  llvm::StringSet<> defaults_;
};

} // namespace hipshift
