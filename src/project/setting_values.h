#pragma once

#include "hipshift/settings.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/TargetParser/TargetParser.h>

// Values that both an option and the configuration give. Each returns what is wrong with the value, or
// nothing. They are inline, as the command sees only the library's public API.
namespace hipshift {

inline std::string setWarpSize(const std::string& value, Settings& settings) {
  settings.nativeWarpSize = value == "native";
  return value == "32" || value == "native" ? "" : "warp-size is 32 or native, not '" + value + "'";
}

inline std::string setCapability(const std::string& value, Settings& settings) {
  constexpr unsigned kOldest = 20;
  llvm::StringRef digits = llvm::StringRef(value).rtrim("af");
  std::uint8_t number = 0;
  if (!(digits.consume_front("sm_") || digits.consume_front("compute_")) || digits.getAsInteger(10, number) ||
      number < kOldest)
    return "cuda-gpu-arch takes one of NVIDIA's GPUs, such as sm_80, not '" + value + "'";
  settings.capability = number * 10;
  return {};
}

inline std::string addTargets(const std::string& list, Settings& settings) {
  for (const llvm::StringRef target : llvm::split(list, ',')) {
    // Features such as `:xnack+` change nothing here.
    const llvm::StringRef processor = target.split(':').first;
    if (!processor.starts_with("gfx") || llvm::AMDGPU::parseArchAMDGCN(processor) == llvm::AMDGPU::GK_NONE)
      return "offload-arch takes AMD's GPUs, such as gfx90a, not '" + target.str() + "'";
    if (!llvm::is_contained(settings.targets, processor))
      settings.targets.push_back(processor.str());
  }
  return {};
}

inline std::string setFailOn(const std::string& value, Settings& settings) {
  const std::map<std::string, FailOn> levels{
      {"error", FailOn::Error}, {"warning", FailOn::Warning}, {"never", FailOn::Never}};
  if (!levels.contains(value))
    return "fail-on is error, warning or never, not '" + value + "'";
  settings.gate.failOn = levels.at(value);
  return {};
}

inline std::string setMinConversion(const std::string& value, Settings& settings) {
  double& percent = settings.gate.minConversion;
  const bool isValid =
      !llvm::StringRef(value).rtrim('%').getAsDouble(percent) && percent >= 0 && percent <= 100;
  return isValid ? "" : "min-conversion is a percentage from 0 to 100, not '" + value + "'";
}

} // namespace hipshift
