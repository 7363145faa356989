#include "project/libraries.h"

#include <llvm/ADT/DenseSet.h>

namespace hipshift {

std::vector<LibraryUse> librariesOf(const Project& project, const Settings& settings) {
  llvm::DenseSet<const Library*> included;
  for (const ProjectFile& file : project.files) {
    for (const Inclusion& inclusion : file.inclusions) {
      if (const ApiHeader* header = inclusion.apiHeader();
          header != nullptr && !file.isLeftAlone(inclusion.directive->name.begin))
        included.insert(header->library);
    }
  }
  std::vector<LibraryUse> uses;
  if (llvm::any_of(project.units, [](const Unit& unit) { return unit.mentionsCuda; }))
    uses.push_back({"CUDA", "HIP"});
  for (const Library& library : Catalog::builtIn().libraries()) {
    StringRef title = library.title;
    title.consume_back(" API");
    if (included.contains(&library) && library.rocm != "HIP")
      uses.push_back({title.str(), settings.roc && library.hasRoc ? "roc" + library.rocm.drop_front(3).str()
                                                                  : library.rocm.str()});
  }
  return uses;
}

} // namespace hipshift
