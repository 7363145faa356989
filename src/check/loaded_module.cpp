// A module that the ported build makes with -ptx, -cubin or -fatbin holds an AMD code object under the same
// name. So a program can load it as before, as long as it passes on all of its bytes. Other code is reported.

#include "check/loaded_module.h"

#include "rules/rule.h"

#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

constexpr FindingKind kForeignCode{"runtime-source", Severity::Error,
                                   "port its source, and have the build make the module with nvcc -fatbin"};
constexpr FindingKind kNotText{"runtime-source", Severity::Error,
                               "pass on all of the module's bytes, or load its file with cuModuleLoad"};
constexpr FindingKind kLinked{"runtime-source", Severity::Error,
                              "link the module when it is built, with -rdc=true, and load the result"};

/// The name in `__global__ void name(`, after any attributes. Empty if there is none.
StringRef kernelNamedAfter(TokenRef qualifier) {
  for (TokenRef word = qualifier; word.index + 1 < word.tokens().size() && !word->is("{", ";");
       word.index = word.tokens().skip(word.index)) {
    if (word->isWord() && word.after().is("(") && !word->text.starts_with("__"))
      return word->text;
  }
  return {};
}

/// Whether the project has kernels that it asks for by name, and no PTX in its strings. The modules that it
/// loads are then built from its own source.
bool loadsOwnKernels(const Project& project) {
  llvm::StringSet<> kernels;
  project.words.forEach({"__global__"}, [&](TokenRef word) { kernels.insert(kernelNamedAfter(word)); });
  kernels.erase("");
  bool namesKernel = false;
  for (const ProjectFile& file : project.files) {
    for (const Passage* passage : file.source.passages()) {
      for (const Token& token : passage->tokens) {
        if (token.kind != TokenKind::Literal)
          continue;
        if (token.text.contains(".target sm_"))
          return false;
        StringRef name = token.text.trim('"');
        if (unsigned length = 0; name.consume_front("_Z") && !name.consumeInteger(10, length))
          name = name.take_front(length);
        namesKernel |= kernels.contains(name);
      }
    }
  }
  return namesKernel;
}

/// Whether the file reads other files whole, and never by lines.
bool readsBytes(const SourceFile& source) {
  bool readsWhole = false;
  for (TokenRef word{&source.code, 0}; word.index < source.code.tokens.size(); ++word.index) {
    if (word->is("getline", "fgets", "istream_iterator"))
      return false;
    readsWhole |= word->is("fread", "read", "mmap", "rdbuf", "istreambuf_iterator");
  }
  return readsWhole;
}

void rewrite(const Program& program, Changes& changes) {
  // What NVRTC compiles is a code object too.
  if (llvm::any_of(program.references,
                   [](const Reference& each) { return each.token->is("nvrtcCreateProgram"); }))
    return;
  std::optional<bool> isOwn;
  for (const Reference& reference : program.references) {
    const TokenRef word = reference.token;
    if (word->text.starts_with("cuLinkAdd"))
      changes.report(kLinked, word.place(),
                     "this links code that was built apart, and HIP links neither PTX nor a cubin");
    if (!loadsModule(reference))
      continue;
    if (!isOwn)
      isOwn = loadsOwnKernels(program.project);
    if (!*isOwn)
      changes.report(kForeignCode, word.place(),
                     "this loads code that was built apart, and an AMD GPU runs neither PTX nor a cubin");
    else if (!word->is("cuModuleLoad") && !word->text.ends_with("FromFile") &&
             !readsBytes(*word.passage->file))
      changes.report(kNotText, word.place(),
                     "the module that this loads is binary in the port, and may have been read as text");
  }
}

} // namespace

bool loadsModule(const Reference& reference) {
  const StringRef name = reference.token->text;
  return name.starts_with("cuModuleLoad") || name.starts_with("cuLibraryLoad") ||
         name.starts_with("cudaLibraryLoad");
}

constexpr Rule kLoadedModuleRule{nullptr, rewrite};

} // namespace hipshift
