#include "build/make/variables.h"

#include "build/toolkit.h"

namespace hipshift::make {

void Variables::follow(StringRef text, llvm::StringSet<>& seen,
                       llvm::function_ref<void(StringRef)> visit) const {
  for (std::vector<StringRef> pending{text}; !pending.empty();) {
    const StringRef next = pending.back();
    pending.pop_back();
    visit(next);
    for (const StringRef name : identifiersIn(next)) {
      const StringRef before = spanning(next, name.take_front(0));
      const auto found = values_.find(name);
      if ((before.ends_with("$(") || before.ends_with("${")) && found != values_.end() &&
          seen.insert(name).second)
        llvm::append_range(pending, found->second);
    }
  }
}

Words Variables::reach(StringRef text) const {
  Words reached;
  llvm::StringSet<> seen;
  follow(text, seen, [&](StringRef value) {
    const WordLists lists = splitWords(value);
    for (const Words& words : llvm::concat<const Words>(lists.commands, lists.arguments, lists.queries))
      llvm::append_range(reached, words);
  });
  return reached;
}

bool Variables::runsNvcc(StringRef word) const {
  // The environment may be what sets it.
  const StringRef name = referencedName(word);
  return isNvcc(word) || (name == "NVCC" && !has(name)) ||
         (!name.empty() && llvm::any_of(reach(word), isNvcc));
}

void Variables::passToNvcc(StringRef text) {
  follow(text, passed_, [](StringRef) {});
}

} // namespace hipshift::make
