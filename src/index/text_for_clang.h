#pragma once

#include "project/project.h"

#include <llvm/Support/MemoryBuffer.h>

namespace hipshift {

struct TextForClang {
  std::unique_ptr<llvm::MemoryBuffer> buffer;
  /// It is a template, with a placeholder that the unit has no value for.
  bool hasGap = false;
};

/// Clang reads launches and templates in a form that it takes, and no pragma in a macro. Each token keeps its
/// offset. It never reads from the disk, where the file may have changed since its digest was taken.
TextForClang textForClang(const ProjectFile& file, const Unit& unit);

} // namespace hipshift
