// A program may look up the toolkit's functions, and load its libraries, by names in strings. A name that is
// asked of the runtime becomes HIP's where that is all it needs. The others are reported.

#include "rewrite/names/call.h"
#include "rules/rule.h"

#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

constexpr FindingKind kLookedUp{"runtime-source", Severity::Error,
                                "call the function directly, and port again"};
constexpr FindingKind kLoaded{
    "runtime-source", Severity::Error,
    "link ROCm's library and call it directly, or load it and look up its own names"};

/// Empty unless the token is a plain string literal.
StringRef contentOf(const Token& token) {
  return token.kind == TokenKind::Literal && token.text.starts_with("\"")
             ? token.text.drop_front().drop_back()
             : "";
}

/// Whether a pointer to HIP's function can be called as CUDA's would be.
bool hasSameInterface(const ApiName& function) {
  return function.isRenamedToWord() && function.note == nullptr && function.shims.empty() &&
         function.calls.empty();
}

void portLookUp(const Program& program, TokenRef callee, Changes& changes) {
  const auto arguments = spelledArguments(program, callee);
  if (!arguments || arguments->empty() || arguments->front().size() != 1 ||
      contentOf(callee.after(2)).empty()) {
    changes.report(kLookedUp, callee.place(),
                   "the name that is looked up here stays CUDA's, and HIP knows only its own");
    return;
  }
  const TokenRef literal = callee.at(callee.index + 2);
  const ApiName* function = program.catalog.find(contentOf(*literal));
  if (function != nullptr && hasSameInterface(*function))
    changes.groups.push_back({{replacing(literal, ("\"" + function->hip + "\"").str())}});
  else
    changes.report(kLookedUp, literal.place(),
                   "HIP has no function that can be looked up in place of " + literal->text);
}

void checkLiteral(const Program& program, TokenRef literal, Changes& changes) {
  static const llvm::Regex library(
      "^([^ ]*/)?(lib(cuda|cudart|cublas|cublasLt|cudnn|cufft|curand|cusolver|cusparse|cupti|nvrtc|nvJitLink|"
      "nvToolsExt|nvidia-ml)[.]so[.0-9]*|(nvcuda|nvml|(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse|"
      "nvrtc)64[_0-9]*)[.]dll)$");
  const StringRef text = contentOf(*literal);
  if ((text.contains(".so") || text.ends_with(".dll")) && library.match(text)) {
    changes.report(kLoaded, literal.place(), literal->text + " is NVIDIA's library");
  } else if (literal.tokens()[literal->parent - 1].is("dlsym", "GetProcAddress")) {
    const ApiName* function = program.catalog.find(text);
    if (function != nullptr && function->hip != function->cuda)
      changes.report(kLoaded, literal.place(), "ROCm's libraries have no " + literal->text);
  }
}

void rewrite(const Program& program, Changes& changes) {
  for (const Reference& reference : program.references) {
    if (reference.token->is("cudaGetDriverEntryPoint", "cuGetProcAddress") &&
        !isDeclaredHere(reference.token))
      portLookUp(program, reference.token, changes);
  }
  for (const ProjectFile& file : program.project.files) {
    for (const Passage* passage : file.source.passages()) {
      for (TokenRef token{passage, 0}; token.index < passage->tokens.size(); ++token.index) {
        if (token->kind == TokenKind::Literal && !file.isHip)
          checkLiteral(program, token, changes);
      }
    }
  }
}

} // namespace

constexpr Rule kNameInStringRule{nullptr, rewrite};

} // namespace hipshift
