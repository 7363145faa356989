#pragma once

#include <llvm/IR/Function.h>

namespace wave64 {

/// Turns the assembly with which rocPRIM loads and stores 16 bytes at once into volatile accesses.
void lowerWideAccesses(llvm::Function& function);

} // namespace wave64
