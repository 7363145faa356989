#pragma once

#include "lex/source_file.h"

namespace hipshift {

/// The name in each `__has_include`, without its delimiters.
std::vector<Span> findHeaderQueries(const SourceFile& source);

} // namespace hipshift
