#pragma once

#include "lex/source_file.h"

namespace hipshift {

/// The names of headers outside `#include` lines, without their delimiters: in each `__has_include`, and in
/// each macro that stands for a header.
std::vector<Span> findHeaderQueries(const SourceFile& source);

} // namespace hipshift
