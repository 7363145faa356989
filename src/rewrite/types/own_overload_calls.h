#pragma once

#include "index/parsed_unit.h"
#include "rules/program.h"

// The calls at which one of HIP's overloads fits better than the program's own, marked or not.
namespace hipshift {

/// Whether a lookup from outside all namespaces may find the function, and so set it beside HIP's.
bool standsBesideHips(const clang::FunctionDecl& function);

/// The type as hip_globals.tsv has a parameter.
std::string asInSignature(clang::QualType type);

void observeOwnCalls(ParsedUnit& unit);
void rewriteOwnCalls(const Program& program, Changes& changes);

} // namespace hipshift
