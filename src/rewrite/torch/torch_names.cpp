// PyTorch for ROCm answers with a wavefront's width and with AMD's numbers, and the ported kernels have warps
// of 32 lanes and one capability of NVIDIA's. Its names are known by their spelling, in the units that
// include it.

#include "lex/syntax.h"
#include "project/amd_path.h"
#include "rules/rule.h"

#include <llvm/ADT/StringSwitch.h>

namespace hipshift {
namespace {

constexpr FindingKind kWavefront{
    "warp-width", Severity::Error,
    "compute it from hipshift::laneId() and the _sync functions, which keep 32 lanes"};

enum class Kind : std::uint8_t { None, Width, WidthQuery, Helper, WideHelper, Properties };

Kind kindOf(StringRef word) {
  return llvm::StringSwitch<Kind>(word)
      .Cases({"C10_WARP_SIZE", "C10_WARP_SIZE_LOWER_BOUND", "C10_WARP_SIZE_UPPER_BOUND"}, Kind::Width)
      .Case("warp_size", Kind::WidthQuery)
      .Cases({"ACTIVE_MASK", "WARP_SYNC", "WARP_BALLOT", "WARP_SHFL", "WARP_SHFL_XOR", "WARP_SHFL_UP",
              "WARP_SHFL_DOWN"},
             Kind::Helper)
      .Cases(
          {"WarpReduceSum", "WarpReduceMax", "WarpReduce", "BlockReduceSum", "BlockReduceMax", "BlockReduce"},
          Kind::Helper)
      .Cases({"Block1D", "Block2D", "kCUDABlockReduceMaxThreads"}, Kind::Helper)
      .Cases({"getLaneId", "getLaneMaskLt", "getLaneMaskLe", "getLaneMaskGt", "getLaneMaskGe",
              "inclusiveBinaryPrefixScan", "exclusiveBinaryPrefixScan"},
             Kind::WideHelper)
      .Cases({"getCurrentDeviceProperties", "getDeviceProperties"}, Kind::Properties)
      .Default(Kind::None);
}

/// The first of the namespaces that the word is written with.
TokenRef startOf(TokenRef word) {
  while (word.before().is("::") && word.before(2).is("at", "c10", "torch", "cuda", "native", "cuda_utils"))
    word.index -= 2;
  return word.before().is("::") && (!word.before(2).isWord() || isStatementKeyword(word.before(2))) &&
                 !word.before(2).is(">")
             ? word.at(word.index - 1)
             : word;
}

class TorchNames {
public:
  TorchNames(const Program& program, Changes& changes) : program_(program), changes_(changes) {}

  void run() {
    std::vector<TokenRef> words;
    program_.project.words.forEachIf([](StringRef word) { return kindOf(word) != Kind::None; },
                                     [&](TokenRef word) {
                                       if (kindOf(word->text) != Kind::Width &&
                                           startOf(word).index == word.index &&
                                           (isDeclaredName(word, [](StringRef) { return false; }) ||
                                            word.before().is("struct", "class", "using")))
                                         declarers_[word->text].insert(word.place().file);
                                       else
                                         words.push_back(word);
                                     });
    for (const TokenRef word : words) {
      if (isTorchs(word))
        port(word);
    }
  }

private:
  bool isTorchs(TokenRef word) const {
    const FileId file = word.place().file;
    const Kind kind = kindOf(word->text);
    const TokenRef start = startOf(word);
    const StringRef library = llvm::StringSwitch<StringRef>(word->text)
                                  .StartsWith("C10_", "torch")
                                  .Default(kind == Kind::Helper ? "torch_warp" : "torch_gpu");
    if (start.before().is(".", "->", "::") ||
        !program_.includesLibrary(file, *program_.catalog.findLibrary(library)))
      return false;
    // Others have a warp_size() or a BlockReduce too.
    const bool isPlain = word->is("warp_size", "WarpReduce", "BlockReduce");
    if (start.index + 1 < word.index)
      return true;
    return !isMacro(program_, word) &&
           (!isPlain || mentionsInUsing(*word.passage->file, kind == Kind::Helper ? "cuda_utils" : "cuda")) &&
           llvm::none_of(declarers_.lookup(word->text),
                         [&](FileId other) { return program_.project.related(other, file); });
  }

  void port(TokenRef word) {
    const Kind kind = kindOf(word->text);
    const bool isCalled = word.after().is("(") && word.after().partner != kNoToken;
    if (kind == Kind::Properties && isCalled)
      answerCapability(word);
    if (program_.settings.nativeWarpSize)
      return;
    const Directive* directive = word.passage->directive;
    if (kind == Kind::Width && directive != nullptr && !word.passage->isMacroBody()) {
      const StringRef line = StringRef(word.passage->file->text).slice(directive->begin, word->begin);
      if (!line.rtrim(" \t(").ends_with("def") && !line.rtrim(" \t(").ends_with("defined"))
        replace(word, word.index, "32", {});
    } else if (kind == Kind::Width || (kind == Kind::WidthQuery && isCalled)) {
      replace(word, kind == Kind::Width ? word.index : word.after().partner, "hipshift::warpSize", "warp.h");
    } else if (kind == Kind::Helper) {
      replace(word, word.index, "hipshift::" + word->text.str(), "torch_warp.h");
    } else if (word->is("getLaneId")) {
      replace(word, word.index, "hipshift::laneId", "warp.h");
    } else if (kind == Kind::WideHelper && program_.hasTarget("gfx9*")) {
      changes_.report(kWavefront, word.place(),
                      "PyTorch's '" + word->text + "' spans a wavefront, which may have 64 lanes");
    }
  }

  void replace(TokenRef word, TokenIndex last, const std::string& text, StringRef shim) {
    add(word, {{word.place().file, startOf(word)->begin, word.tokens()[last].end, text}}, shim);
  }

  void answerCapability(TokenRef word) {
    const TokenRef start = startOf(word);
    const TokenRef close = word.at(word.after().partner);
    const bool readsOtherField = close.after().is("->") && !close.after(2).is("major", "minor");
    if (program_.decisions.answersCapability && !readsOtherField && !start.before(2).is("withCapability") &&
        !amdPathReadsCapability(program_.project))
      add(word, {insertingBefore(start, "hipshift::withCapability("), insertingAfter(close, ")")},
          "torch_capability.h");
  }

  void add(TokenRef word, std::vector<Edit> edits, StringRef shim) {
    if (program_.project.files[word.place().file].isForAmdOnly(word->begin))
      return;
    changes_.groups.push_back(
        {std::move(edits),
         {{Tally::What::Reference, word.place(), word->text.str(), "function", "PyTorch"}}});
    if (!shim.empty())
      changes_.needs.push_back({shim.str(), word.place()});
  }

  const Program& program_;
  Changes& changes_;
  /// The files that declare a name of their own.
  llvm::StringMap<std::set<FileId>> declarers_;
};

void rewrite(const Program& program, Changes& changes) {
  if (program.project.usesTorch)
    TorchNames(program, changes).run();
}

} // namespace

constexpr Rule kTorchNamesRule{nullptr, rewrite};

} // namespace hipshift
