#pragma once

#include "api/catalog.h"

#include <string>

// Headers of our own that Clang parses in place of the toolkit's.
namespace hipshift {

/// The name under which a library's declarations are included.
std::string declarationsHeader(const Library& library);

/// The text of that header.
std::string declarationsOf(const Library& library);

/// The runtime under HIP's names, so that a file that is already ported in part still parses.
std::string hipDeclarations(const Catalog& catalog);

} // namespace hipshift
