#pragma once

#include "index/parsed_unit.h"
#include "rules/device_code.h"

// Questions about the AST that several rules ask.
namespace hipshift {

/// By the qualifiers that are written: Clang adds both to every `constexpr` function and lambda.
Side sideOf(const clang::FunctionDecl& function);

/// The side of the innermost function around the statement that has a qualifier.
Side sideAround(ParsedUnit& unit, const clang::Stmt& statement);
/// The function's own, or else that of one around it.
Side sideWithin(ParsedUnit& unit, const clang::FunctionDecl& function);

/// Whether the statement lies in an instance of a template.
bool isInInstance(const ParsedUnit& unit, const clang::Stmt& statement);

/// The toolkit's `float3` or its like, if the type is that or a reference to it.
const clang::RecordDecl* asVectorType(const ParsedUnit& unit, clang::QualType type);
bool isVectorName(StringRef name);

/// Whether the project's operator on a vector and a scalar does what HIP's does, so that either may be
/// called.
bool isSameAsHipsOperator(const ParsedUnit& unit, const clang::FunctionDecl& function);

std::optional<std::int64_t> constantOf(const ParsedUnit& unit, const clang::Expr& expression);

/// The declaration's name, if it is a plain word.
StringRef nameOf(const clang::NamedDecl& declaration);

} // namespace hipshift
