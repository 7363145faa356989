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
#include <tuple>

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

  auto fields() { return std::tie(file, offset); }
  auto operator<=>(const Place&) const = default;
};

/// The bytes from `begin` up to, and without, `end`.
struct Span {
  Offset begin = 0;
  Offset end = 0;

  auto fields() { return std::tie(begin, end); }
  auto operator<=>(const Span&) const = default;
};

/// The span that holds the offset, or null. The spans are in order, and apart.
const Span* spanAt(ArrayRef<Span> spans, Offset offset);

constexpr llvm::StringLiteral kByteOrderMark("\xEF\xBB\xBF");

/// `1 file`, `2 files`.
std::string counted(std::size_t count, StringRef one, StringRef many = {});

/// `a, b and 3 more`.
std::string listed(ArrayRef<std::string> names, std::size_t most);

/// With a replacement character for each byte that is not UTF-8, as in a Latin-1 file's text or name.
std::string validUtf8(StringRef text);

/// The same, with `?` for each control character: users' text must not steer a terminal, or pass for a line
/// of ours.
std::string printable(StringRef text);

/// In place of a compiler's message, which may quote the file.
constexpr llvm::StringLiteral
    kErrorBehindLink("an error in a file that a link leads to, outside the paths given");

inline Error failure(const Twine& message) { return llvm::createStringError(message); }

inline Error failure(StringRef path, const Twine& cause) { return failure(path + ": " + cause); }

} // namespace hipshift
