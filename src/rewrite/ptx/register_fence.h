#pragma once

#include "rewrite/ptx/inline_ptx_statement.h"
#include "rules/program.h"

// An `asm` statement with no instruction only keeps the optimiser from its operands.
namespace hipshift {

bool hasNoInstruction(const AsmStatement& statement);

/// Keeps the statement, and gives its operands AMD's kind of register.
void portRegisterFence(const Program& program, const AsmStatement& statement, Changes& changes);

} // namespace hipshift
