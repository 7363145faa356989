#pragma once

#include "parse/parsed_unit.h"
#include "rules/device_code.h"

// Questions about the AST that several rules ask.
namespace hipshift {

/// By the qualifiers that are written: Clang adds both to every `constexpr` function and lambda.
Side sideOf(const clang::FunctionDecl& function);

/// The declaration's name, if it is a plain word.
StringRef nameOf(const clang::NamedDecl& declaration);

} // namespace hipshift
