#pragma once

#include "edit/changes.h"
#include "project/project.h"

// Where an added `#include` goes.
namespace hipshift {

/// Ahead of everything but the file's heading and its include guard. `lines` has no last line end.
Edit insertingAtTop(const ProjectFile& file, StringRef lines);

/// After the `#include <...>` lines that the file starts with, and so ahead of its own macros and headers.
Edit insertingAfterSystemIncludes(const ProjectFile& file, StringRef lines);

/// The first macro that would rewrite the runtime's header. So may any with a name as plain as `T` or `size`,
/// in the standard headers that come with it.
const Directive* firstHarmfulMacro(const SourceFile& source);

/// For each file, whether it is only ever included outside all brackets, so that it may include more.
std::vector<bool> findFilesAtFileScope(const Project& project);

} // namespace hipshift
