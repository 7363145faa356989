#include "build/flags.h"

#include "build/nvcc_options.h"
#include "build/toolkit.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

StringRef unquoted(StringRef text) {
  for (const StringRef quote : {"\\\"", "\"", "'"}) {
    if (text.size() >= 2 * quote.size() && text.starts_with(quote) && text.ends_with(quote))
      return text.drop_front(quote.size()).drop_back(quote.size());
  }
  return text;
}

/// At blanks and commas, but not inside a variable's brackets.
std::vector<StringRef> itemsOf(StringRef value) {
  std::vector<StringRef> items;
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= value.size(); ++at) {
    const char each = at < value.size() ? value[at] : ' ';
    depth += int{each == '(' || each == '{'} - int{each == ')' || each == '}'};
    const bool parts = llvm::isSpace(each) || (each == ',' && !value.take_front(at).ends_with("\\"));
    if ((depth > 0 && at < value.size()) || !parts)
      continue;
    if (const StringRef item = value.slice(std::exchange(start, at + 1), at); !item.empty() && item != "\\")
      items.push_back(item);
  }
  return items;
}

/// HIP's compiler would apply these to the GPU's code too.
bool changesDeviceCode(StringRef flag) {
  static const llvm::Regex pattern(
      "^-(Ofast$|O0$|fsanitize|fstack-protector|fprofile|-coverage|fcf-protection|ffp-|f(no-)?"
      "(fast-math|unsafe-math|finite-math|associative-math|reciprocal-math|signed-zeros))");
  return pattern.match(flag);
}

class Porter {
public:
  Porter(Editor& editor, const FlagList& list, const FlagPolicy& policy)
      : editor_(editor), list_(list), policy_(policy),
        isForNvcc_(list.isForNvcc || hasNvccOption(list.words, policy.isForCompiler)) {}

  std::size_t run() {
    for (ArrayRef<StringRef> rest = list_.words; !rest.empty();) {
      const StringRef word = rest.consume_front();
      const std::optional<OptionMatch> match = matchNvccOption(word);
      if (!match) {
        reportUnknown(word);
        continue;
      }
      const bool takesNext = match->needsNextWord() && !rest.empty() &&
                             (match->option->becomes != "@warnings" || isWarningKind(rest.front()));
      const StringRef value = takesNext ? rest.consume_front() : match->value.value_or(word.take_back(0));
      port({*match, spanning(word, takesNext ? value : word), value, takesNext ? 2U : 1U});
    }
    return removed_;
  }

private:
  struct Flag {
    OptionMatch match;
    StringRef whole;
    StringRef value;
    unsigned words = 1;
  };

  static bool isWarningKind(StringRef word) {
    static const llvm::Regex kinds(
        "^(all-warnings|cross-execution-space-call|reorder|default-stream-launch|"
        "missing-launch-bounds|ext-lambda-captures-this|deprecated-declarations)(,|$)");
    return kinds.match(word);
  }

  void reportUnknown(StringRef word) {
    static const llvm::Regex known(
        "^--(offload-|rocm-|hip-|cuda-(device|host)-only|gpu-|sysroot|coverage|shared|static|"
        "verbose|version|help|target|gcc-|param|[a-z-]*(-group|-archive|-needed))|[$]");
    if (isForNvcc_ && word.starts_with("--") && word.size() > 2 && !known.match(word))
      editor_.report(word, word,
                     "is not in hipshift's table of nvcc's options; look for its twin among Clang's");
  }

  void become(const Flag& flag, ArrayRef<std::string> words) {
    // In CMake, the option and its value may each have quotes, which have to stay in pairs.
    const bool isParted = flag.words == 2 && flag.whole.drop_back(flag.value.size()).contains('"');
    if (isParted) {
      editor_.replace(flag.whole.take_front(flag.match.spelling.size()), "");
      editor_.replace(flag.value, llvm::join(words, flag.value.begin()[-1] == '"' ? ";" : " "));
      removed_ += words.empty() ? flag.words : 0;
    } else if (words.empty()) {
      editor_.remove(flag.whole);
      removed_ += flag.words;
    } else {
      editor_.replace(flag.whole, llvm::join(words, list_.separator));
    }
  }

  void becomeText(const Flag& flag, StringRef text) {
    std::vector<std::string> words;
    for (const StringRef word : llvm::split(text, ' ')) {
      if (!word.empty())
        words.push_back(word.ends_with("{}") ? (word.drop_back(2) + flag.value).str() : word.str());
    }
    become(flag, words);
  }

  void port(const Flag& flag) {
    StringRef action = flag.match.option->becomes;
    if (flag.match.option->reads.ends_with("define"))
      portDefinition(editor_, flag.value);
    if (action == "@library") {
      portLibraries(flag);
    } else if (!isForNvcc_ || action == "=") {
      return;
    } else if (action.consume_front("@")) {
      portSpecial(flag, action);
    } else if (action.starts_with("!") || action.starts_with("?")) {
      const bool isError = action.starts_with("!");
      editor_.report(flag.whole, flag.match.spelling, action.drop_front(),
                     isError ? Severity::Error : Severity::Warning);
      if (!isError)
        become(flag, {});
    } else if (action.contains('|')) {
      portChoice(flag, action);
    } else {
      becomeText(flag, action == "-" ? "" : action);
    }
  }

  void portChoice(const Flag& flag, StringRef choices) {
    for (const StringRef choice : llvm::split(choices, '|')) {
      if (choice == "=")
        return;
      if (choice.split('=').first == unquoted(flag.value)) {
        becomeText(flag, choice.split('=').second);
        return;
      }
    }
    editor_.report(flag.whole, flag.match.spelling,
                   "has a value that hipshift cannot tell; write the value out, and port again");
  }

  void portSpecial(const Flag& flag, StringRef action) {
    const StringRef value = unquoted(flag.value);
    if (action.consume_front("each "))
      portEach(flag, action);
    else if (action == "host")
      portHostOptions(flag);
    else if (action == "architecture")
      portArchitecture(flag);
    else if (action == "assembler")
      portAssemblerOptions(flag);
    else if (action == "standard" && value.contains("++"))
      // ROCm's libraries need C++17.
      become(flag, "-std=" + (value.contains("++2") || value.contains('$') ? value : "c++17").str());
    else if (action == "warnings" && isWarningKind(value))
      // Clang warns of other things than nvcc does.
      become(flag, {});
    else if (action == "linker" && !value.empty() &&
             (flag.words == 1 || itemsOf(value).size() > 1 || flag.match.spelling != "-Xlinker"))
      become(flag, "-Wl," + llvm::join(itemsOf(value), ","));
  }

  void portEach(const Flag& flag, StringRef spelling) {
    const bool isList = flag.value.contains(',') && flag.value.find_first_of("\"'(\\") == StringRef::npos;
    if (flag.value.empty() || (!isList && flag.match.spelling == spelling &&
                               !flag.whole.drop_front(spelling.size()).starts_with("=")))
      return;
    std::vector<std::string> words;
    for (const StringRef item : isList ? itemsOf(flag.value) : std::vector{flag.value})
      words.push_back((spelling + item).str());
    become(flag, words);
  }

  void portLibraries(const Flag& flag) {
    std::vector<std::string> words;
    bool changes = flag.match.spelling != "-l" && isForNvcc_;
    for (const StringRef name : itemsOf(flag.value)) {
      const std::optional<LinkLibrary> library =
          name == "toolkit" ? std::nullopt : useLinkLibrary(editor_, name, policy_.settings);
      changes |= library.has_value() || (isForNvcc_ && !words.empty());
      if (!library || !library->name.empty())
        words.push_back("-l" + (library ? library->name : name.str()));
    }
    if (changes)
      become(flag, words);
  }

  void portHostOptions(const Flag& flag) {
    std::vector<std::string> words;
    for (const StringRef item : itemsOf(unquoted(flag.value))) {
      if (changesDeviceCode(item))
        words.emplace_back("-Xarch_host");
      // The item after `-Wl` was parted from it by its comma.
      if (!words.empty() && StringRef(words.back()).starts_with("-Wl") && item.begin()[-1] == ',')
        words.back() += "," + item.str();
      else
        words.push_back(llvm::join(llvm::split(item, "\\,"), ","));
    }
    become(flag, words);
  }

  void portAssemblerOptions(const Flag& flag) {
    static const llvm::Regex harmless("^(-v|--verbose|-O[0-9]|-+warn.*|-Werror)$");
    if (!llvm::all_of(itemsOf(unquoted(flag.value)), [](StringRef item) { return harmless.match(item); }))
      editor_.report(flag.whole, flag.match.spelling,
                     "is dropped, as it tunes NVIDIA's assembler; check that no kernel counts on it",
                     Severity::Warning);
    become(flag, {});
  }

  void portArchitecture(const Flag& flag) {
    std::vector<std::string> words;
    if (policy_.holdsGpus && (flag.value == "native" || policy_.holdsGpus(flag.value))) {
      words.push_back("--offload-arch=" + flag.value.str());
    } else if (policy_.holdsGpus && !std::exchange(namesGpus_, true)) {
      for (const std::string& target : policy_.settings.targets)
        words.push_back("--offload-arch=" + target);
    }
    become(flag, words);
  }

  Editor& editor_;
  const FlagList& list_;
  const FlagPolicy& policy_;
  const bool isForNvcc_;
  bool namesGpus_ = false;
  std::size_t removed_ = 0;
};

} // namespace

bool hasNvccOption(ArrayRef<StringRef> words, bool isForCompiler) {
  return llvm::any_of(llvm::seq(words.size()), [&](std::size_t index) {
    const std::optional<OptionMatch> match = matchNvccOption(words[index]);
    if (!match)
      return false;
    const StringRef value =
        match->needsNextWord() && index + 1 < words.size() ? words[index + 1] : match->value.value_or("");
    // Apple's compiler takes the architecture as the next word.
    const bool isGpu = match->spelling == "-arch" &&
                       (match->value || value.starts_with("sm_") || value.starts_with("compute_"));
    const StringRef others = match->option->alsoOf;
    return others.empty() || (others == "tools" && isForCompiler) || isGpu ||
           (match->option->reads == "language" && value == "cu");
  });
}

std::size_t portFlags(Editor& editor, const FlagList& list, const FlagPolicy& policy) {
  return Porter(editor, list, policy).run();
}

} // namespace hipshift
