#include "rules/home.h"

namespace hipshift {

using clang::SourceLocation;

Home::Home(const clang::SourceManager& sources, SourceLocation token) : sources_(sources) {
  while (sources.isMacroArgExpansion(token)) {
    route_.push_back(sources.getImmediateExpansionRange(token).getBegin());
    token = sources.getImmediateSpellingLoc(token);
  }
  text_ = sources.getFileID(token);
}

SourceLocation Home::origin(SourceLocation location) const {
  for (llvm::ArrayRef<SourceLocation> route = route_;;) {
    if (route.empty() && sources_.getFileID(location) == text_)
      return location;
    if (location.isFileID())
      return {};
    const SourceLocation outer = sources_.getImmediateExpansionRange(location).getBegin();
    if (!route.empty() && outer == route.front() && sources_.isMacroArgExpansion(location)) {
      route = route.drop_front();
      location = sources_.getImmediateSpellingLoc(location);
    } else {
      location = outer;
    }
  }
}

} // namespace hipshift
