#pragma once

#include "cache/result_cache.h"
#include "verify/compiler_errors.h"
#include "verify/second_opinion.h"

namespace hipshift {

/// What a worker made of one unit.
struct Compiled {
  std::vector<CompilerError> errors;
  /// The same command fails on an empty file.
  bool isInstallationBroken = false;
  std::vector<PortedResolution> resolutions;
  std::vector<std::vector<std::string>> lookups;

  auto fields() { return std::tie(errors, isInstallationBroken, resolutions, lookups); }
};

/// What ROCm's compiler said of the units of earlier runs.
class CompileCache {
public:
  CompileCache(const Settings& settings, const Inputs& inputs, const ScratchPort& port,
               const std::string& compiler);
  CompileCache(const CompileCache&) = delete;
  CompileCache& operator=(const CompileCache&) = delete;
  ~CompileCache() { disk_.commit(); }

  std::optional<Compiled> find(ArrayRef<std::string> command, bool hasTwoPasses);
  void store(ArrayRef<std::string> command, bool hasTwoPasses, Compiled compiled);

private:
  std::string keyOf(ArrayRef<std::string> command, bool hasTwoPasses) const;

  DiskCache disk_;
  ResultCache results_;
  std::string ofCompiler_;
};

} // namespace hipshift
