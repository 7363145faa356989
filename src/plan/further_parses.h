#pragma once

#include "index/coverage.h"
#include "plan/branch_macros.h"

namespace hipshift {

/// Plans the parses that show Clang the GPU code in branches which the project's own build leaves out.
/// Branches share a parse where their macros go together. One that a shared parse did not resolve gets its
/// own.
class FurtherParses {
public:
  FurtherParses(const Project& project, int capability) : project_(project), capability_(capability) {}

  /// To be called with what all parses so far have seen, until it gives none. Then `coverage` has learnt
  /// which branches the limit left out.
  std::vector<Parse> next(const Evidence& evidence, Coverage& coverage);

private:
  struct Target {
    FileId file = 0;
    const Branch* branch = nullptr;
    std::vector<Demand> demands;
  };

  struct Planned {
    UnitId unit = 0;
    Configuration configuration;
    std::vector<const Target*> targets;
    bool takesMore = true;
  };

  struct Progress {
    bool wasShared = false;
    bool wasAlone = false;
  };

  std::vector<Target> findTargets(const ProjectFile& file, const Coverage& coverage);
  static bool join(const Target& target, const Configuration& wanted, const UnitMacros& macros,
                   Planned& parse);
  Parse parseOf(const Planned& planned) const;

  const Project& project_;
  int capability_;
  unsigned rounds_ = 0;
  std::map<FileId, std::vector<Chain>> chains_;
  std::map<const Branch*, Progress> progress_;
  std::map<UnitId, unsigned> parsesOfUnit_;
};

} // namespace hipshift
