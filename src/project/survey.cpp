#include "project/survey.h"

#include "lex/launch_syntax.h"

namespace hipshift {

bool looksLikeCuda(StringRef word) {
  const Catalog& catalog = Catalog::builtIn();
  const ApiName* name = catalog.find(word);
  return (name != nullptr && (name->needsPorting() || name->kind == "device_type")) ||
         catalog.libraryByPrefix(word) != nullptr || word == "cuda" || isCudaKeyword(word);
}

bool looksLikeGpu(StringRef word) {
  const ApiName* name = Catalog::builtIn().find(word);
  return looksLikeCuda(word) ||
         (name != nullptr && (name->kind == "namespace" || name->kind.ends_with("type"))) ||
         word.ltrim('_').starts_with_insensitive("hip") || word.starts_with_insensitive("roc");
}

void findInclusions(ProjectFile& file) {
  for (const Directive& directive : file.source.directives) {
    if (directive.kind == DirectiveKind::Include && !directive.name.text.empty())
      file.inclusions.push_back({&directive, {}});
  }
}

void survey(ProjectFile& file) {
  const SourceFile& source = file.source;
  file.markers =
      findMarkers(source.text, {"//", "/*"}, [&](Offset offset) { return !isInToken(source, offset); });
  findInclusions(file);
  for (const Inclusion& inclusion : file.inclusions) {
    const ApiHeader* header = inclusion.apiHeader() != nullptr
                                  ? inclusion.apiHeader()
                                  : Catalog::builtIn().findHeaderByHipName(inclusion.name());
    file.mentionsCuda |= inclusion.isOfCuda();
    file.includesTorch |= header != nullptr && header->library != nullptr && header->library->isTorch();
  }
  for (const Passage* passage : source.passages()) {
    const auto isPlainCode = [&](const Token& token) {
      return passage == &source.code && !source.isConditional(token.begin);
    };
    for (const LaunchSyntax& launch : findLaunches(passage->tokens)) {
      file.mentionsCuda = true;
      file.hasCudaSyntax |= launch.hasParameters() && isPlainCode(passage->tokens[launch.open]);
    }
    for (const Token& token : passage->tokens) {
      if (!token.isWord())
        continue;
      file.mentionsCuda = file.mentionsCuda || looksLikeCuda(token.text);
      file.hasCudaSyntax |= token.is("__global__") && isPlainCode(token);
      file.testsPass |= namesDevicePass(token.text);
      file.testsHip |= token.text.starts_with("__HIP");
    }
  }
}

/// The rules for `#if` take time by the square of these.
Error checkNesting(const SourceFile& source) {
  constexpr std::size_t kDeepest = 256;
  constexpr unsigned kMostBranches = 2048;
  std::vector<unsigned> branches;
  for (const Directive& directive : source.directives) {
    if (directive.kind == DirectiveKind::If)
      branches.push_back(0);
    else if (directive.kind == DirectiveKind::Endif && !branches.empty())
      branches.pop_back();
    else if (directive.kind == DirectiveKind::Else && !branches.empty() && ++branches.back() == kMostBranches)
      return failure("an #if has more than the limit of " + Twine(kMostBranches) + " branches");
    if (branches.size() > kDeepest)
      return failure("#if nests deeper than the limit of " + Twine(kDeepest));
  }
  return Error::success();
}

bool namesDevicePass(StringRef word) {
  return Token{.text = word}.is("__CUDA_ARCH__", "__HIP_DEVICE_COMPILE__", "HIPSHIFT_CUDA_ARCH",
                                "HIPSHIFT_DEVICE_ARCH", "CUB_PTX_ARCH");
}

bool isCudaKeyword(StringRef word) {
  return Token{.text = word}.is("__global__", "__device__", "__host__", "__shared__", "__constant__",
                                "__managed__", "__forceinline__", "__noinline__", "__launch_bounds__",
                                "__align__", "threadIdx", "blockIdx", "blockDim", "gridDim", "dim3");
}

} // namespace hipshift
