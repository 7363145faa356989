// In Shift-JIS, GBK and Big5, a character's second byte may be that of `\`. At the end of a `//` comment,
// a compiler that knows the encoding sees the character, and Clang sees a line continuation.

#include "rules/rule.h"

#include <llvm/Support/JSON.h>

namespace hipshift {
namespace {

constexpr FindingKind kSwallowed{
    "different-meaning", Severity::Error,
    "save the file as UTF-8, or end the comment with a full stop, and port again"};

void rewrite(const Program& program, Changes& changes) {
  for (const ProjectFile& file : program.project.files) {
    if (llvm::json::isUTF8(file.source.text))
      continue;
    for (StringRef rest = file.source.text; !rest.empty();) {
      StringRef line = rest.split('\n').first.rtrim();
      rest = rest.split('\n').second;
      const StringRef next = rest.split('\n').first.trim();
      const auto end = static_cast<Offset>(line.end() - file.source.text.data());
      if (line.consume_back("\\") && line.contains("//") && !llvm::isASCII(line.back()) && !next.empty() &&
          !next.starts_with("//") && !isInToken(file.source, end - 1))
        changes.report(
            kSwallowed, {file.id(), end - 1},
            "this comment's last character ends in the byte of a backslash, as in Shift-JIS, so HIP's "
            "compiler takes the next line for a part of the comment");
    }
  }
}

} // namespace

constexpr Rule kCommentContinuationRule{nullptr, rewrite};

} // namespace hipshift
