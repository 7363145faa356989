#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/ADT/Twine.h>
#include <llvm/Support/Error.h>

#include <compare>
#include <cstdint>
#include <string>

namespace hipshift {

using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;
using llvm::Twine;

using FileId = std::uint32_t;
/// Counts bytes from the start of a file.
using Offset = std::uint32_t;

struct Place {
  FileId file = 0;
  Offset offset = 0;
  auto operator<=>(const Place&) const = default;
};

/// With a replacement character for each byte that is not UTF-8, as in a Latin-1 file's text or name.
std::string validUtf8(StringRef text);

inline Error failure(const Twine& message) { return llvm::createStringError(message); }

inline Error failure(StringRef path, const Twine& cause) { return failure(path + ": " + cause); }

} // namespace hipshift
