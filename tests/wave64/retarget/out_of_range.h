#pragma once

#include <llvm/IR/Function.h>

namespace wave64 {

/// Gives shifts and conversions to integers the results that AMD's instructions have where LLVM defines none,
/// since this CPU's have others.
void defineOutOfRange(llvm::Function& function);

} // namespace wave64
