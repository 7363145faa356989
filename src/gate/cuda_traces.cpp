#include "gate/cuda_traces.h"

#include "build/words.h"
#include "catalog/catalog.h"
#include "catalog/embedded.h"

#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

using Kind = CudaTrace::Kind;

bool containsAny(StringRef text, std::initializer_list<StringRef> parts) {
  return llvm::any_of(parts, [&](StringRef part) { return text.contains_insensitive(part); });
}

/// How long the comment is that starts at `at`, or 0.
std::size_t lengthOfComment(StringRef text, std::size_t at, StringRef leader, bool startsLine) {
  const StringRef rest = text.drop_front(at);
  if (!rest.starts_with_insensitive(leader))
    return 0;
  const auto through = [&](StringRef end) {
    return std::min(rest.find(end, leader.size()), rest.size() - end.size()) + end.size();
  };
  if (leader == "/*" || leader == "<!--")
    return through(leader == "/*" ? "*/" : "-->");
  // A string that stands alone is Python's way to document.
  if (leader.size() == 3 && !llvm::isAlpha(leader.front()))
    return startsLine ? through(leader) : 0;
  const bool isWord = llvm::isAlpha(leader.back());
  if (((isWord || leader == "::") && !startsLine) ||
      (isWord && rest.size() > leader.size() && !llvm::isSpace(rest[leader.size()])) ||
      (leader == "#" && !startsLine && !llvm::isSpace(text[at - 1])))
    return 0;
  return std::min(rest.find_first_of("\r\n"), rest.size());
}

/// How long the string is that starts the text, or 1. Only one in three quotes spans lines.
std::size_t lengthOfString(StringRef rest) {
  if (rest.starts_with(R"(""")") || rest.starts_with("'''"))
    return std::min(rest.find(rest.take_front(3), 3), rest.size() - 3) + 3;
  for (std::size_t at = 1; at < rest.size() && rest[at] != '\n'; at += rest[at] == '\\' ? 2 : 1) {
    if (rest[at] == rest.front())
      return at + 1;
  }
  return 1;
}

/// With blanks for comments.
std::string withoutComments(StringRef text, const FileKind& file) {
  std::string code = text.str();
  const auto leaders = llvm::to_vector(llvm::split(file.comments, ' '));
  // Go has its C in the comment before `import "C"`.
  if (text.contains("import \"C\"")) {
    const std::size_t start = std::min({text.find("#cgo"), text.find("#include"), text.find("import \"C\"")});
    const std::size_t end = std::max(start, text.find("import \"C\""));
    if (start < end)
      return withoutComments(text.take_front(start), file) + text.slice(start, end + 1).str() +
             withoutComments(text.drop_front(end + 1), file);
  }
  bool startsLine = true;
  for (std::size_t at = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0; at < text.size();) {
    std::size_t length = 0;
    for (const StringRef leader : leaders)
      length = std::max(length, lengthOfComment(text, at, leader, startsLine));
    const char first = text[at];
    if (length > 0)
      code.replace(at, length, length, ' ');
    else
      length = (first == '"' || first == '\'') && file.comments != "<!--"
                   ? lengthOfString(text.drop_front(at))
                   : 1;
    startsLine = first == '\n' || first == '\r' || (startsLine && llvm::isSpace(first));
    at += length;
  }
  return code;
}

bool isLibrary(StringRef name) {
  static const llvm::StringSet<> names = [] {
    llvm::StringSet<> all{"nvcuda"};
    forEachRow("link_libraries.tsv", [&](const TableRow& row) {
      for (const StringRef each : llvm::split(row[0], ' '))
        all.insert(each.lower());
    });
    all.erase("toolkit");
    return all;
  }();
  name.consume_back_insensitive("_static");
  return names.contains(name.lower());
}

class Scanner {
public:
  Scanner(StringRef text, const FileKind& file, const Markers& markers)
      : code_(withoutComments(text, file)), role_(file.role), markers_(markers),
        isCode_(role_ == Role::Program || role_ == Role::Compiled),
        startsPrograms_(
            role_ != Role::Compiled &&
            (!isCode_ || containsAny(code_, {"subprocess", "system(", "popen", "Command", "exec"}))) {}

  std::optional<CudaTrace> run() {
    for (const StringRef line : llvm::split(code_, '\n')) {
      const StringRef first = line.ltrim(" \t@").take_while(llvm::isAlpha);
      const bool isMessage = llvm::is_contained({"echo", "print", "printf"}, first.lower()) &&
                             line.find_first_of("`>|") == StringRef::npos && !line.contains("$(") &&
                             !line.contains("cargo:");
      if (isMessage || !containsAny(line, {"cu", "nv", "nccl", "npp", "__global__", "attributes"}))
        continue;
      line_ = line;
      if (role_ == Role::ExtensionScript) {
        forEachWord(line, "_.", [&](StringRef word) {
          add(word, isToolkitLibraryFile(word) && before(word).contains("DLL") ? std::optional(Kind::Library)
                                                                               : std::nullopt);
        });
        forEachWord(line, "_", [&](StringRef word) {
          add(word, isModule(word) ? std::optional(Kind::Module) : std::nullopt);
        });
        continue;
      }
      forEachWord(line, "_.-", [&](StringRef word) { add(word, kindOfFileName(word)); });
      forEachWord(line, "_", [&](StringRef word) { add(shown(word), kindOfWord(word)); });
    }
    return best_;
  }

private:
  /// What the search for words near another looks at, which keeps one endless line cheap.
  static constexpr std::size_t kNear = 120;

  StringRef before(StringRef word) const {
    return line_.take_front(word.begin() - line_.begin()).take_back(kNear);
  }
  StringRef after(StringRef word) const {
    return line_.drop_front(word.end() - line_.begin()).take_front(kNear);
  }
  bool isQuoted(StringRef word) const {
    return llvm::any_of(std::array{"'", "\""}, [&](StringRef quote) {
      return before(word).ends_with(quote) && after(word).starts_with(quote);
    });
  }

  /// With as much around it as a reader needs to know it.
  StringRef shown(StringRef word) const {
    if (word.equals_insensitive("attributes"))
      return {word.begin(), word.size() + (after(word).find(')') + 1)};
    return word.starts_with("DCMAKE_") ? word.drop_front() : word;
  }

  std::optional<Kind> kindOfFileName(StringRef word) const {
    if (isToolkitLibraryFile(word))
      return Kind::Library;
    if (before(word).contains("include") && word.contains('.') &&
        Catalog::builtIn().findHeader(word) != nullptr && word.contains_insensitive("cu") &&
        role_ != Role::Script)
      return Kind::Code;
    // The bare name is also a device's, a back end's and a curve's in a plot.
    const bool isLinked = (isQuoted(word) || before(word).ends_with("=")) &&
                          containsAny(before(word), {"link", "library(", "libraries", "dll(", "dllimport",
                                                     "dependency(", "dlopen("});
    if ((isLinked && isLibrary(word)) ||
        (before(word).starts_with("Requires") && isLibrary(word.rtrim("0123456789.-"))))
      return Kind::Library;
    return std::nullopt;
  }

  std::optional<Kind> kindOfWord(StringRef word) const {
    if (word.equals_insensitive("nvcc") || word == "nvfortran")
      return startsPrograms_ ? std::optional(Kind::Compiler) : std::nullopt;
    if (llvm::is_contained({"CudaCompile", "CUDAExtension", "cuda_library"}, word) ||
        (role_ == Role::Build && word == "cuda" && isQuoted(word) &&
         containsAny(before(word), {"project(", "add_languages(", "add_rules("})))
      return Kind::Compiler;
    if (isCode_ && isCode(word))
      return Kind::Code;
    if (isCode_ && isModule(word))
      return Kind::Module;
    if (isToolkitVariable(word) || word.starts_with("CudaToolkit") || word.contains("CMAKE_CUDA_") ||
        (word == "cuda" && llvm::any_of(std::array{"/usr/local/", "/opt/", "nvidia/"},
                                        [&](StringRef folder) { return before(word).ends_with(folder); })))
      return Kind::Setting;
    return std::nullopt;
  }

  bool isCode(StringRef word) const {
    if (word == "__global__")
      return after(word).contains("void");
    if (word.equals_insensitive("attributes"))
      return after(word).ltrim(" (").starts_with_insensitive("global)");
    const Catalog& catalog = Catalog::builtIn();
    const ApiName* name = catalog.libraryByPrefix(word) != nullptr ? catalog.find(word) : nullptr;
    // A program's strings often hold a profiler's or a log's names.
    const bool isUsed = after(word).ltrim().starts_with("(") || before(word).ends_with(".") ||
                        (isQuoted(word) && containsAny(before(word), {"name", "attr(", "sym(", "call("}));
    return name != nullptr && name->hip != name->cuda && (isUsed || role_ == Role::Compiled);
  }

  bool isModule(StringRef word) const {
    const StringRef start = before(word).trim();
    const bool isImported =
        llvm::is_contained({"import", "from", "use", "using", "extern crate"}, start.lower());
    return (isImported &&
            llvm::is_contained({"cuda", "pycuda", "cupy", "cupyx", "skcuda", "pynvml", "cudafor", "cublas",
                                "cufft", "cudarc", "cust", "rustacuda", "jcuda", "managedcuda"},
                               word.lower())) ||
           (word == "cuda" && (start == "from numba import" || start.ends_with(" numba.")));
  }

  void add(StringRef word, std::optional<Kind> kind) {
    const auto begin = static_cast<Offset>(word.begin() - code_.data());
    if (kind && (!best_ || *kind > best_->kind) && spanAt(markers_.fences, begin) == nullptr)
      best_ = {*kind, {begin, static_cast<Offset>(begin + word.size())}};
  }

  const std::string code_;
  const Role role_;
  const Markers& markers_;
  const bool isCode_;
  const bool startsPrograms_;
  StringRef line_;
  std::optional<CudaTrace> best_;
};

} // namespace

bool isToolkitLibraryFile(StringRef word) {
  if (word.consume_front("-l"))
    return isLibrary(word);
  auto [name, suffix] = word.split('.');
  suffix = suffix.split('.').first;
  if (suffix.equals_insensitive("lib") || suffix.equals_insensitive("dll"))
    return isLibrary(name.split("64_").first.rtrim("0123456789_"));
  return name.consume_front("lib") && llvm::is_contained({"so", "a", "dylib"}, suffix) && isLibrary(name);
}

bool isToolkitVariable(StringRef name) {
  return llvm::is_contained({"CUDA_HOME", "CUDA_ROOT", "CUDA_INSTALL_PATH"}, name) ||
         name.starts_with("CUDA_PATH");
}

std::optional<CudaTrace> findCudaTrace(StringRef text, const FileKind& file, const Markers& markers) {
  return Scanner(text, file, markers).run();
}

} // namespace hipshift
