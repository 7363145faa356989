// Reports assembly that is meant for an NVIDIA GPU. The host's assembly is none of our business.

#include "rules/rule.h"

#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

constexpr FindingKind kInlinePtx{"inline-ptx", Severity::Error,
                                 "write it with HIP's intrinsics or in plain C++"};

/// The strings before the first `:`, without their quotes.
std::string templateOf(TokenRef open) {
  std::string text;
  for (TokenRef token = open.at(open.index + 1); token.index < open->partner && !token->is(":", "::");
       ++token.index)
    text += token->text.trim('"');
  return text;
}

bool readsAsPtx(StringRef text) {
  static const llvm::Regex instruction(
      R"(\.(pred|[busf](8|16|32|64))([^[:alnum:]]|$)|\.(sync|async|global|shared|cta|gpu|sys|gl)([^[:alnum:]]|$)|^ *(trap|exit|brkpt) *;)");
  return instruction.match(text);
}

void rewrite(const Program& program, Changes& changes) {
  program.project.forEachWord([&](TokenRef word) {
    if (!word->is("asm", "__asm", "__asm__"))
      return;
    TokenRef open = word.at(word.index + 1);
    while (open->isWord())
      ++open.index;
    if (!open->is("(") || open->partner == kNoToken)
      return;
    const std::string text = templateOf(open);
    if (StringRef(text).trim().empty() ||
        (!readsAsPtx(text) && program.deviceCode.sideAt(word.place()) != Side::Device))
      return;
    // Once a file is ported, assembly in its kernels may be AMD's.
    if (!readsAsPtx(text) && program.seesHip(word.place().file))
      return;
    changes.unconverted.push_back({Tally::What::Reference, word.place(), "inline PTX", "assembly",
                                   program.catalog.findLibrary("device")->title});
    changes.report(kInlinePtx, word.place(), "inline PTX does not assemble for an AMD GPU");
  });
}

} // namespace

constexpr Rule kInlinePtxRule{nullptr, rewrite};

} // namespace hipshift
