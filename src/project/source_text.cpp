#include "project/source_text.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

namespace hipshift {

Expected<std::string> readSourceText(StringRef path) {
  constexpr std::uint64_t kMostMebibytes = 64;
  std::uint64_t size = 0;
  if (const std::error_code error = llvm::sys::fs::file_size(path, size))
    return failure(error.message());
  if (size > (kMostMebibytes << 20U))
    return failure("larger than the limit of " + Twine(kMostMebibytes) + " MiB for a source file");
  const auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return failure(buffer.getError().message());
  const StringRef text = (*buffer)->getBuffer();
  if (llvm::hasUTF16ByteOrderMark({text.data(), text.size()}))
    return failure("saved as UTF-16, which Clang does not compile; save it as UTF-8");
  if (text.contains('\0'))
    return failure("a binary file, not source text: it holds NUL bytes");
  return text.str();
}

} // namespace hipshift
