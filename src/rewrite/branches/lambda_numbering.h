#pragma once

#include "rewrite/branches/file_conditionals.h"

#include <deque>

namespace hipshift {

/// Clang numbers a function's lambdas as it meets them, and the number is part of the name of a kernel that
/// takes one. So both passes must meet the same lambdas. This makes them, or reports that it cannot.
void alignLambdas(std::deque<FileConditionals>& files, Changes& changes);

} // namespace hipshift
