#pragma once

#include "rewrite/ptx/inline_ptx_statement.h"
#include "rewrite/ptx/translation.h"
#include "rules/program.h"

namespace hipshift {

/// An operand is plain if it has no effect, and holds nothing that another rule may edit.
std::vector<ptx::Operand> describeOperands(const Program& program, const AsmStatement& statement);

/// Replaces the statement with its translation. The operands that are not plain stay where they are, and no
/// comment is lost.
std::vector<Edit> replaceAsmStatement(const Program& program, const AsmStatement& statement,
                                      const ptx::Translation& code);

} // namespace hipshift
