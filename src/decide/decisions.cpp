#include "decide/decisions.h"

#include "base/paths.h"
#include "decide/textures.h"
#include "output/port_record.h"
#include "project/setting_values.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

struct Switch {
  StringRef key;
  StringRef value;
  bool Decisions::* decision;
};

constexpr std::array kSwitches = std::to_array<Switch>({
    {"capability_queries", "shim", &Decisions::answersCapability},
    {"warp_size_queries", "shim", &Decisions::answersWarpSize},
    {"device_address", "integer", &Decisions::keepsAddressAsInteger},
    {"cooperative_groups", "shim", &Decisions::usesOwnGroups},
    {"textures", "software", &Decisions::hasSoftwareTextures},
});

constexpr llvm::StringLiteral kGpu("cuda_gpu_arch");

bool has(const RecordedChoices& choices, StringRef key, StringRef value) {
  const auto found = choices.find(key.str());
  return found != choices.end() && found->second == value;
}

bool includesCudasGroups(const ProjectFile& file) {
  return llvm::any_of(file.inclusions, [](const Inclusion& each) {
    const ApiHeader* header = each.apiHeader();
    return header != nullptr && header->library != nullptr && header->library->name == "groups";
  });
}

/// A port that has no record shows its decisions in its text.
void decideByWords(const Project& project, const Coverage& coverage, bool mayNeedGroups,
                   Decisions& decisions) {
  const WordIndex& words = project.words;
  const auto isMember = [](TokenRef word) { return word.before().is(".", "->"); };
  decisions.answersWarpSize |= words.hasAny({"cudaDevAttrWarpSize", "CU_DEVICE_ATTRIBUTE_WARP_SIZE"});
  decisions.answersCapability |= words.hasAny({"hipshiftGetDeviceProperties"});
  decisions.keepsAddressAsInteger |= words.hasAny({"hipshiftDeviceAddress"});
  words.forEach({"major", "minor"}, [&](TokenRef word) {
    decisions.answersCapability |= isMember(word) && coverage.isInDoubt(word.place());
  });
  words.forEach({"cooperative_groups"},
                [&](TokenRef word) { decisions.usesOwnGroups |= word.before(2).is("hipshift"); });
  if (mayNeedGroups)
    project.forEachWord([&](TokenRef word) {
      decisions.usesOwnGroups |= (isMember(word) || word.before().is("::")) && word.after().is("(", "<") &&
                                 coverage.isInDoubt(word.place());
    });
}

} // namespace

RecordedChoices findEarlierChoices(const Project& project, bool isForBothVendors) {
  RecordedChoices choices;
  llvm::StringSet<> seen;
  for (const ProjectFile& file : project.files) {
    StringRef folder = file.isHip || isForBothVendors ? llvm::sys::path::parent_path(file.canonical) : "";
    for (; !folder.empty() && seen.insert(folder).second; folder = llvm::sys::path::parent_path(folder)) {
      // One that cannot be read is refused where it would be replaced.
      const PortRecord record = llvm::expectedToOptional(PortRecord::read(folder)).value_or(PortRecord());
      choices.insert(record.choices.begin(), record.choices.end());
      if (!record.files.empty() || !record.choices.empty() || llvm::sys::fs::exists(joinPath(folder, ".git")))
        break;
    }
  }
  return choices;
}

Error adoptChoices(const RecordedChoices& earlier, Settings& settings) {
  settings.roc |= has(earlier, "libraries", "roc");
  settings.nativeWarpSize |= has(earlier, "warp_size", "native");
  const auto gpu = earlier.find(kGpu.str());
  if (gpu == earlier.end())
    return Error::success();
  const int asked = settings.capability;
  if (const std::string problem = setCapability(gpu->second, settings); !problem.empty())
    return failure(kRecordName, problem);
  if (asked != 0 && asked != settings.capability)
    return failure("this tree was ported for " + gpu->second +
                   ", and its parts must agree; port its CUDA source again, or drop --cuda-gpu-arch");
  return Error::success();
}

RecordedChoices choicesToRecord(const Decisions& decisions, const Settings& settings) {
  RecordedChoices choices;
  if (decisions.capability != kDefaultCapability)
    choices[kGpu.str()] = "sm_" + std::to_string(decisions.capability / 10);
  if (settings.roc)
    choices["libraries"] = "roc";
  if (settings.nativeWarpSize)
    choices["warp_size"] = "native";
  for (const Switch& each : kSwitches) {
    if (decisions.*each.decision)
      choices[each.key.str()] = each.value;
  }
  return choices;
}

Decisions decide(const Project& project, const Settings& settings, const Index& index,
                 const RecordedChoices& earlier, int capability) {
  Decisions decisions{capability};
  for (const Switch& each : kSwitches)
    decisions.*each.decision = has(earlier, each.key, each.value);
  // In a file that is HIP already, a name is HIP's by choice.
  const auto isInCuda = [&](const auto& fact) {
    const ProjectFile& file = project.files[fact.place.file];
    return !file.isHip && !file.isForAmdOnly(fact.place.offset);
  };
  const bool hasCudasGroups = llvm::any_of(project.files, includesCudasGroups);
  decideByWords(project, index.coverage, hasCudasGroups, decisions);
  decisions.answersCapability |= llvm::any_of(index.evidence.all(topic::kReadsCapability), isInCuda);
  decisions.keepsAddressAsInteger |=
      llvm::any_of(index.evidence.all(topic::kHandleAsNumber), [&](const Fact<StringRef>& fact) {
        return fact.value == "CUdeviceptr" && isInCuda(fact);
      });
  decisions.usesOwnGroups |= llvm::any_of(index.evidence.all(topic::kNeedsOwnGroups),
                                          [&](const auto& fact) { return hasCudasGroups || isInCuda(fact); });
  decisions.hasSoftwareTextures |= needsSoftwareTextures(project, settings);
  return decisions;
}

} // namespace hipshift
