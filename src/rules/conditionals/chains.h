#pragma once

#include "rules/conditionals/cuda_macros.h"

#include <array>

// A file's `#if` directives, and which of their branches the port selects.
namespace hipshift {

constexpr std::array kPasses{Pass::Device, Pass::Host, Pass::Plain};

struct Branch {
  /// What the port adds to the test, for AMD.
  enum class Override : std::uint8_t { None, Off, On, OnForDevice };

  const Directive* test = nullptr;
  /// The directive that ends it.
  const Directive* next = nullptr;
  /// `if`, `ifdef`, `else` and so on, in the file's text.
  StringRef keyword;
  Override override = Override::None;

  bool contains(Offset offset) const { return test->end <= offset && offset < next->begin; }
  bool hasCondition() const { return keyword != "else"; }
  bool testsOneName() const { return keyword.ends_with("def"); }
  TokenRange code() const { return {test->nextCode, next->nextCode}; }
};

/// For each branch, whether it may be selected; and last, whether none may be.
using Selection = std::vector<bool>;

/// An `#if` with its `#elif` and `#else`.
struct Chain {
  std::vector<Branch> branches;
  /// The innermost bracket that is open around it.
  TokenIndex open = kNoToken;
  /// Whether a test names one of HIP's macros, so that its author has chosen for HIP already.
  bool knowsHip = false;
  bool testsCudaMacro = false;
  /// The pass whose selection both of the GPU compiler's passes are to make.
  std::optional<Pass> readAs = {};
  std::array<Selection, kPasses.size()> selections = {};

  Offset begin() const { return branches.front().test->begin; }
  const Selection& selection(Pass pass) const { return selections[static_cast<std::size_t>(pass)]; }
  /// Whether only one of the GPU compiler's passes may see the branch.
  bool isOneSided(std::size_t branch) const {
    return selection(Pass::Device)[branch] != selection(Pass::Host)[branch];
  }
};

class FileConditionals {
public:
  FileConditionals(const Program& program, const CudaMacroStates& macros, FileId file);

  /// The value of the branch's test as it is written.
  std::optional<bool> truth(const Chain& chain, const Branch& branch, Build build) const;
  Selection select(const Chain& chain, const Build& build) const;
  /// To be called after a change to the chain.
  void update(Chain& chain) const;

  /// Whether the pass may read the text. Only the chains that begin at or after `from` count.
  bool reaches(Pass pass, Offset offset, Offset from = 0) const;
  /// Whether the port's macros keep every build for AMD from the text. An `#if 0` is the user's to turn on.
  bool excludes(Offset offset, Offset from = 0) const;
  /// Whether tests on HIP's macros do that.
  bool authorExcludes(Offset offset) const;
  const Chain* chainOf(const Directive& test) const;
  Side sideOf(const Chain& chain) const;

  const Program& program;
  const SourceFile& source;
  /// Each comes after those inside it.
  std::vector<Chain> chains;

private:
  bool mayBeRead(Offset offset, ArrayRef<Pass> passes, llvm::function_ref<bool(const Chain&)> counts) const;
  bool testsCudaMacro(const Passage& passage, unsigned depth) const;

  const CudaMacroStates& macros_;
  /// Those that the file may be compiled in.
  ArrayRef<Pass> passes_;
  /// The tests of branches that are off whatever the compiler.
  llvm::DenseSet<const Directive*> switchedOff_;
};

} // namespace hipshift
