#pragma once

#include "lex/condition.h"

#include <array>

// The structure of a file's `#if` directives.
namespace hipshift {

/// The two passes of a GPU compiler, and an ordinary compiler's only one.
enum class Pass : std::uint8_t { Device, Host, Plain };

constexpr std::array kPasses{Pass::Device, Pass::Host, Pass::Plain};

struct Branch {
  const Directive* test = nullptr;
  /// The directive that ends it.
  const Directive* next = nullptr;
  /// `if`, `ifdef`, `else` and so on, in the file's text.
  StringRef keyword;

  bool contains(Offset offset) const { return test->end <= offset && offset < next->begin; }
  bool hasCondition() const { return keyword != "else"; }
  bool testsOneName() const { return keyword.ends_with("def"); }
  TokenRange code() const { return {test->nextCode, next->nextCode}; }
  ArrayRef<Directive> directives(const SourceFile& source) const {
    return source.directivesIn(test->end, next->begin);
  }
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
  /// Also through the project's own macros.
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

/// Each comes after those inside it. Only its branches, `open` and `knowsHip` are filled in.
std::vector<Chain> findChains(const SourceFile& source);

/// Nothing if the test depends on a macro that is not known.
std::optional<bool> evaluate(const Branch& branch, MacroLookup lookUp);

Selection selectBy(const Chain& chain, llvm::function_ref<std::optional<bool>(const Branch&)> truth);

} // namespace hipshift
