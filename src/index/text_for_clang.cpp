#include "index/text_for_clang.h"

#include "catalog/toolkit_path.h"
#include "lex/launch_syntax.h"
#include "lex/pragma_macros.h"
#include "project/templates.h"

namespace hipshift {

TextForClang textForClang(const ProjectFile& file, const Unit& unit) {
  std::optional<std::string> text =
      file.mentionsCuda ? withLaunchesAsClangTakesThem(file.source) : std::nullopt;
  const auto changed = [&]() -> std::string& { return text ? *text : text.emplace(file.source.text); };
  const bool hasGap = isTemplate(file.source) && !fillIn(file.source, unit.flags.macros, changed());
  for (const Inclusion& inclusion : file.inclusions) {
    // The opening quote moves past the toolkit's folder.
    const std::size_t folder = inclusion.name().size() - withoutToolkitFolder(inclusion.name()).size();
    if (const Offset begin = inclusion.directive->name.begin; folder != 0 && inclusion.apiHeader() != nullptr)
      changed().replace(begin - 1, folder + 1, std::string(folder, ' ') + file.source.text[begin - 1]);
  }
  for (const Span body : findPragmaMacros(file.source))
    changed().replace(body.begin, body.end - body.begin, body.end - body.begin, ' ');
  return {text ? llvm::MemoryBuffer::getMemBufferCopy(*text, file.canonical)
               : llvm::MemoryBuffer::getMemBuffer(file.source.text, file.canonical),
          hasGap};
}

} // namespace hipshift
