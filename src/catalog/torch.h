#pragma once

#include "lex/source_file.h"

// The part of PyTorch's declarations that torch.inc cannot write out.
namespace hipshift {

/// The `AT_DISPATCH` macros for each set of types, with up to eight more types.
std::string dispatchMacros();

/// The `-D` arguments that declare the functions and the tensor's methods that these files may call.
std::vector<std::string> macrosForCallsOfTorch(ArrayRef<const SourceFile*> files);

} // namespace hipshift
