#include "base/source_text.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

namespace hipshift {
namespace {

constexpr std::uint64_t kMostSourceMebibytes = 64;
constexpr std::uint64_t kMostDataMebibytes = 512;
constexpr int kDeepestData = 64;

Expected<std::string> readText(StringRef path, std::uint64_t mostMebibytes) {
  llvm::sys::fs::file_status status;
  if (const std::error_code error = llvm::sys::fs::status(path, status))
    return failure(error.message());
  if (!llvm::sys::fs::is_regular_file(status))
    return failure("not a regular file");
  if (status.getSize() > (mostMebibytes << 20U))
    return failure("larger than the limit of " + Twine(mostMebibytes) + " MiB");
  const auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return failure(buffer.getError().message());
  const StringRef text = (*buffer)->getBuffer();
  if (llvm::hasUTF16ByteOrderMark({text.data(), text.size()}))
    return failure("saved as UTF-16; save it as UTF-8");
  if (text.contains('\0'))
    return failure("a binary file, or UTF-16: it holds NUL bytes");
  return text.str();
}

bool nestsTooDeeply(StringRef text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size() && depth <= kDeepestData; ++at) {
    const char each = text[at];
    if (quoted && each == '\\')
      ++at;
    else if (each == '"' || each == '\n')
      quoted = !quoted && each == '"';
    else if (!quoted)
      depth = std::max(0, depth + int{each == '[' || each == '{'} - int{each == ']' || each == '}'});
  }
  return depth > kDeepestData;
}

} // namespace

Expected<std::string> readSourceText(StringRef path) { return readText(path, kMostSourceMebibytes); }

Expected<std::string> readDataText(StringRef path) {
  Expected<std::string> text = readText(path, kMostDataMebibytes);
  if (!text)
    return failure(path, llvm::toString(text.takeError()));
  if (nestsTooDeeply(*text))
    return failure(path, "brackets nest deeper than the limit of " + Twine(kDeepestData));
  if (text->starts_with(kByteOrderMark))
    text->erase(0, kByteOrderMark.size());
  return text;
}

} // namespace hipshift
