#pragma once

#include "base/support.h"

#include <vector>

// Sets of bytes of one file, as spans that are in order and apart.
namespace hipshift {

/// Puts spans of any order into that form.
std::vector<Span> united(std::vector<Span> spans);
/// The bytes of a file of that size which the spans lack.
std::vector<Span> complement(ArrayRef<Span> spans, Offset size);

} // namespace hipshift
