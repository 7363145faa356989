#include "plan/parse.h"

#include "catalog/torch.h"

namespace hipshift {

bool passesDiffer(const Project& project, const Unit& unit) {
  return unit.flags.cuda && llvm::any_of(unit.files, [&](FileId id) { return project.files[id].testsPass; });
}

std::vector<Parse> planDevicePass(const Project& project, int capability) {
  std::vector<Parse> parses;
  for (UnitId id = 0; id < project.units.size(); ++id) {
    if (passesDiffer(project, project.units[id]))
      parses.push_back({id, Pass::Device, capability});
  }
  return parses;
}

std::vector<std::string> macrosOf(const Project& project, const Parse& parse) {
  const Unit& unit = project.units[parse.unit];
  const bool isDevice = parse.pass == Pass::Device;
  std::vector<std::string> macros;
  if (isDevice)
    macros.push_back("-D__CUDA_ARCH__=" + std::to_string(parse.capability));
  // Where the text asks, Clang is shown the branches that the port will be compiled with.
  if (llvm::any_of(unit.files, [&](FileId id) { return project.files[id].testsHip; })) {
    macros.emplace_back("-D__HIP_PLATFORM_AMD__");
    if (unit.flags.cuda)
      llvm::append_values(macros, "-D__HIPCC__", "-D__HIP__");
    if (isDevice)
      macros.emplace_back("-D__HIP_DEVICE_COMPILE__");
  }
  llvm::append_range(macros, parse.macros);
  if (project.usesTorch)
    llvm::append_range(macros, macrosForCallsOfTorch(llvm::map_to_vector(
                                   unit.files, [&](FileId id) { return &project.files[id].source; })));
  return macros;
}

} // namespace hipshift
