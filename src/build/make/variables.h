#pragma once

#include "build/make/syntax.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

namespace hipshift::make {

enum class HostCompiler : std::uint8_t {
  None,
  /// The word starts a command that runs one, so that a launcher can go before it.
  Command,
  /// It does more first, such as to print a line.
  Script,
};

/// What the variables of a makefile and those that it includes may hold, whichever conditions are true.
class Variables {
public:
  void add(const Line& assignment) {
    values_[assignment.name].push_back(assignment);
    answers_.clear();
  }
  bool has(StringRef name) const { return values_.contains(name); }
  ArrayRef<Line> assignmentsOf(StringRef name) const {
    const auto found = values_.find(name);
    return found != values_.end() ? ArrayRef(found->second) : ArrayRef<Line>();
  }

  /// Whether a word in the text, or in a variable that it leads to, passes the test. Each variable is asked
  /// once for a `question`, which names the test.
  bool reaches(StringRef text, StringRef question, llvm::function_ref<bool(StringRef)> test) const;
  /// Whether the word may be nvcc itself.
  bool runsNvcc(StringRef word) const;

  /// Whether the word may run a compiler of the host.
  HostCompiler asHostCompiler(StringRef word) const;

  /// Notes that the variables in the text, and those in them, are passed to nvcc.
  void passToNvcc(StringRef text);
  bool isPassedToNvcc(StringRef name) const { return passed_.contains(name); }

private:
  llvm::SmallVector<StringRef> variablesIn(StringRef text) const;
  /// Visits the text, and the values of the variables that it leads to and `seen` lacks.
  void follow(StringRef text, llvm::StringSet<>& seen, llvm::function_ref<void(StringRef)> visit) const;

  llvm::StringMap<std::vector<Line>> values_;
  llvm::StringSet<> passed_;
  /// By question, and then by variable.
  mutable llvm::StringMap<llvm::StringMap<bool>> answers_;
};

} // namespace hipshift::make
