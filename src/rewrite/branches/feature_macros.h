#pragma once

#include "rewrite/branches/cuda_macros.h"

namespace hipshift {

/// Adds to CUDA's macros those that the project defines according to them, as in
/// `#if __CUDA_ARCH__ >= 800`, `#define HAS_ASYNC_COPY`.
class FeatureMacros {
public:
  FeatureMacros(const Program& program, int capability);

  std::optional<bool> truth(const Chain& chain, const Branch& branch, const Build& build,
                            unsigned depth = 0) const;
  bool testsCudaMacro(const Chain& chain, unsigned depth = 0) const;

  const CudaMacroStates cuda;

private:
  /// A branch around a definition.
  struct Around {
    const Chain* chain = nullptr;
    std::size_t branch = 0;
  };

  void addDefinitions(const SourceFile& source);
  /// None unless the word is such a macro, and all its definitions come before it in every unit.
  llvm::SmallVector<const Directive*, 2> definitionsFor(TokenRef word) const;
  MacroState stateOf(TokenRef word, const Build& build, unsigned depth) const;
  bool dependsOnCuda(const Passage& passage, unsigned depth) const;

  const Program& program_;
  std::deque<std::vector<Chain>> chains_;
  llvm::DenseMap<const Directive*, std::vector<Around>> definitions_;
};

} // namespace hipshift
