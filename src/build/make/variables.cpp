#include "build/make/variables.h"

#include "build/toolkit.h"

#include <llvm/Support/Regex.h>

namespace hipshift::make {

llvm::SmallVector<StringRef> Variables::variablesIn(StringRef text) const {
  return llvm::filter_to_vector(identifiersIn(text), [&](StringRef name) {
    const StringRef before = spanning(text, name.take_front(0));
    return (before.ends_with("$(") || before.ends_with("${")) && has(name);
  });
}

void Variables::follow(StringRef text, llvm::StringSet<>& seen,
                       llvm::function_ref<void(StringRef)> visit) const {
  for (std::vector<StringRef> pending{text}; !pending.empty();) {
    const StringRef next = pending.back();
    pending.pop_back();
    visit(next);
    for (const StringRef name : variablesIn(next)) {
      if (seen.insert(name).second)
        llvm::append_range(pending, llvm::map_range(assignmentsOf(name), std::mem_fn(&Line::text)));
    }
  }
}

bool Variables::reaches(StringRef text, StringRef question, llvm::function_ref<bool(StringRef)> test) const {
  const auto passes = [&](StringRef value) {
    const WordLists lists = splitWords(value);
    return llvm::any_of(llvm::concat<const Words>(lists.commands, lists.arguments, lists.queries),
                        [&](const Words& words) { return llvm::any_of(words, test); });
  };
  return passes(text) || llvm::any_of(variablesIn(text), [&](StringRef name) {
           const auto [answer, isNew] = answers_[question].try_emplace(name, false);
           llvm::StringSet<> seen{name};
           for (const Line& assignment : isNew ? assignmentsOf(name) : ArrayRef<Line>())
             follow(assignment.text, seen, [&](StringRef value) { answer->second |= passes(value); });
           return answer->second;
         });
}

bool Variables::runsNvcc(StringRef word) const {
  // The environment may be what sets it.
  const StringRef name = referencedName(word);
  return isNvcc(word) || (name == "NVCC" && !has(name)) || (!name.empty() && reaches(word, "nvcc", isNvcc));
}

HostCompiler Variables::asHostCompiler(StringRef word) const {
  static const llvm::Regex compiler(
      "^[$][({](CC|CXX|FC|MPICC|MPICXX)[)}]$|(^|[-/)} @])(gcc|cc|CC|[gc][+][+]|clang([+][+])?|icp?[cx]|"
      "gfortran|if(or)?[tx]|mpii?(cc|CC|cxx|cpc|c[+][+]|f90|fort))(-[0-9.]+)?[)]?$");
  bool isCompiler = false;
  bool isScript = false;
  llvm::StringSet<> seen;
  for (std::vector<StringRef> pending{word}; !pending.empty();) {
    const StringRef next = pending.back();
    pending.pop_back();
    isCompiler |= compiler.match(next);
    isScript |= next.starts_with("@");
    const auto found = values_.find(referencedName(lastReferenceIn(next)));
    if (found == values_.end() || !seen.insert(found->first()).second)
      continue;
    for (const Line& assignment : found->second) {
      const std::vector<Words> commands = splitWords(assignment.text).commands;
      if (commands.empty())
        continue;
      isScript |= commands.size() > 1 || lastReferenceIn(commands.back().front()) != commands.back().front();
      // A cache may come before the compiler.
      const Words& command = commands.back();
      const bool isLaunched = command.size() > 1 && command.front().contains_insensitive("cache");
      pending.push_back(command[isLaunched ? 1 : 0]);
    }
  }
  if (!isCompiler)
    return HostCompiler::None;
  return isScript ? HostCompiler::Script : HostCompiler::Command;
}

void Variables::passToNvcc(StringRef text) {
  follow(text, passed_, [](StringRef) {});
}

} // namespace hipshift::make
