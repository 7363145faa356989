#include "index/environment.h"
#include "scratch.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace hipshift {
namespace {

/// A port passes over errors outside the project, so nothing else would show one here.
void expectToParse(StringRef text, bool cuda, bool isC = false) {
  const Scratch scratch;
  Settings settings;
  settings.inputs = {scratch.write(isC ? "a.c" : "a.cpp", text)};
  const Inputs inputs = llvm::cantFail(discoverInputs(settings));
  const Project project = llvm::cantFail(loadProject(inputs, settings));
  const Environment environment = llvm::cantFail(Environment::create(project, settings));
  clang::CompilerInstance compiler(
      llvm::cantFail(environment.forUnit({}, settings.inputs[0], {cuda, "17", false, isC}, {})));
  compiler.getFrontendOpts().DisableFree = false;
  compiler.setVirtualFileSystem(environment.fileSystem());
  compiler.createDiagnostics();
  clang::SyntaxOnlyAction action;
  EXPECT_TRUE(compiler.ExecuteAction(action)) << text.str();
}

TEST(Declarations, EachLibrarysParseAlone) {
  std::set<const Library*> done;
  for (const ApiHeader& header : Catalog::builtIn().headers()) {
    if (header.library != nullptr && done.insert(header.library).second)
      expectToParse("#include <" + header.cuda.rtrim('*').str() +
                        (header.cuda.ends_with("*") ? "any.h>\n" : ">\n"),
                    /*cuda=*/false);
  }
  EXPECT_GT(done.size(), 10U);
}

TEST(Declarations, TheInterfacesForCParseAsC) {
  expectToParse("#include <cuda_runtime.h>\n#include <cuda.h>\n#include <nvrtc.h>\nint class;\n",
                /*cuda=*/false, /*isC=*/true);
}

TEST(Declarations, HipsNamesParseTogether) {
  std::string text;
  for (const ApiHeader& header : Catalog::builtIn().headers())
    text += Catalog::builtIn().isHipHeader(header.hip) ? "#include <" + header.hip.str() + ">\n" : "";
  expectToParse(text, /*cuda=*/true);
}

TEST(Declarations, AllParseTogetherAsCuda) {
  std::string text = "#include <hip/hip_runtime.h>\n";
  for (const ApiHeader& header : Catalog::builtIn().headers())
    text += header.cuda.ends_with("*") ? "" : "#include <" + header.cuda.str() + ">\n";
  expectToParse(text, /*cuda=*/true);
}

} // namespace
} // namespace hipshift
