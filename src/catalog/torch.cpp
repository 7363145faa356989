#include "catalog/torch.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <set>

namespace hipshift {

std::string dispatchMacros() {
  constexpr unsigned kMostAdded = 8;
  std::string text;
  for (const StringRef set :
       {"FLOATING_TYPES", "FLOATING_TYPES_AND_HALF", "REDUCED_FLOATING_TYPES", "COMPLEX_TYPES",
        "FLOATING_AND_COMPLEX_TYPES", "INTEGRAL_TYPES", "ALL_TYPES", "ALL_TYPES_AND_COMPLEX"}) {
    const auto addSwitch = [&](StringRef name, StringRef added) {
      text += llvm::formatv("#define AT_DISPATCH_{0}({1}type, name, ...) AT_DISPATCH_SWITCH(type, name, "
                            "AT_DISPATCH_CASE_{0}({1}__VA_ARGS__))\n",
                            name, added);
    };
    addSwitch(set, "");
    std::string added;
    std::string cases = ("AT_DISPATCH_CASE_" + set + "(__VA_ARGS__)").str();
    for (unsigned count = 1; count <= kMostAdded; ++count) {
      added += llvm::formatv("t{0}, ", count);
      cases += llvm::formatv(" AT_DISPATCH_CASE(t{0}, __VA_ARGS__)", count);
      const bool hasNumber = count > 1 || set == "FLOATING_AND_COMPLEX_TYPES";
      const std::string name = set.str() + "_AND" + (hasNumber ? std::to_string(count) : "");
      text += llvm::formatv("#define AT_DISPATCH_CASE_{0}({1}...) {2}\n", name, added, cases);
      addSwitch(name, added);
    }
  }
  return text;
}

std::vector<std::string> macrosForCallsOfTorch(ArrayRef<const SourceFile*> files) {
  std::set<StringRef> functions;
  std::set<StringRef> methods;
  for (const SourceFile* file : files) {
    for (const Passage* passage : file->passages()) {
      for (TokenRef word{passage, 0}; word.index < passage->tokens.size(); ++word.index) {
        if (!word->isWord() || !word.after().is("(") || llvm::isUpper(word->text.front()) ||
            word->is("operator"))
          continue;
        if (word.before().is(".", "->"))
          methods.insert(word->text);
        // The others are declared, and a using-directive would bring both into view.
        else if (word.before().is("::") && word.before(2).is("at", "torch") &&
                 !word->is("min", "max", "sort", "topk", "equal", "allclose", "device", "dtype", "device_of"))
          functions.insert(word->text);
      }
    }
  }
  const auto listOf = [](StringRef list, StringRef each, const std::set<StringRef>& names) {
    std::string text = ("-D__HIPSHIFT_" + list + "=").str();
    for (const StringRef name : names)
      text += ("__HIPSHIFT_" + each + "(" + name + ")").str();
    return text;
  };
  return {listOf("TORCH_FUNCTIONS", "FUNCTION", functions), listOf("TENSOR_METHODS", "METHOD", methods)};
}

} // namespace hipshift
