#pragma once

#include "base/support.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>

namespace hipshift {

/// The first 128 bits of BLAKE3, in hexadecimal. Ported trees hold such digests, so this never changes.
inline std::string digestOf(StringRef bytes) {
  return llvm::toHex(llvm::BLAKE3::hash<16>(llvm::arrayRefFromStringRef(bytes)), /*LowerCase=*/true);
}

} // namespace hipshift
