#include "build/compilation_database.h"
#include "project/project.h"
#include "scratch.h"

#include <gmock/gmock.h>

namespace hipshift {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(CompileFlags, ReadsNvccsSpellings) {
  const CompileFlags flags = llvm::cantFail(readCommand(
      {"ccache", "nvcc", "-Ia,b", "--include-path=c", "-isystem=d", "--define-macro", "A=1,B", R"(-DC=1\,2)",
       "-Xcompiler", "-Wall -DD", "-Xptxas", "-DNOT", "-std", "c++14", "-x", "cu", "-arch=sm_90"},
      "/p"));
  EXPECT_THAT(flags.includeDirectories, ElementsAre("/p/a", "/p/b", "/p/c"));
  EXPECT_THAT(flags.systemDirectories, ElementsAre("/p/d"));
  EXPECT_THAT(flags.macros, ElementsAre("-DA=1", "-DB", "-DC=1,2", "-DD"));
  EXPECT_EQ(flags.standard, "14");
  EXPECT_TRUE(flags.cuda);
}

TEST(CompileFlags, OtherCompilersDoNotSplitAtCommas) {
  const CompileFlags flags =
      llvm::cantFail(readCommand({"g++", "-DA=1,2", "-std=gnu++2a", "-Xclang", "-include"}, "/p"));
  EXPECT_EQ(flags, (CompileFlags{{}, {}, {}, {"-DA=1,2"}, "20", false, {}}));
}

TEST(CompileFlags, AnOptionsFileThatNamesItselfIsRefused) {
  const Scratch scratch;
  scratch.write("loop", "--options-file loop");
  EXPECT_THAT(llvm::toString(readCommand({"nvcc", "-optf", "loop"}, scratch.root()).takeError()),
              HasSubstr("without end"));
}

TEST(CompilationDatabase, AnUnlistedFileBorrowsItsNearestNeighboursFlags) {
  const Scratch scratch;
  scratch.write("compile_commands.json", "\xEF\xBB\xBF"
                                         R"([{"directory": "a", "file": "z.cu", "arguments": ["nvcc", "-DA"]},
                                             {"directory": "b", "file": "z.cu", "command": "nvcc -DB"}])");
  const CompilationDatabase database = llvm::cantFail(CompilationDatabase::load(scratch.root()));
  EXPECT_THAT(database.flagsFor(scratch.path("b/a.h")).front().macros, ElementsAre("-DB"));
  EXPECT_THAT(database.flagsFor(scratch.path("a/zz.h")).front().macros, ElementsAre("-DA"));
}

TEST(Project, AFileThatAnotherIncludesIsNoUnit) {
  const Scratch scratch;
  scratch.write("main.cu", "#include \"kernels.cu\"\n");
  scratch.write("kernels.cu", "#if 0\n#include \"off.h\"\n#endif\n");
  scratch.write("off.h", "");
  scratch.write("ring1.h", "#include \"ring2.h\"\n");
  scratch.write("ring2.h", "#include \"ring1.h\"\n");
  Settings settings;
  settings.inputs = {scratch.root()};
  settings.destination = Destination::Nowhere;
  const Inputs inputs = llvm::cantFail(discoverInputs(settings));
  const Project project = llvm::cantFail(loadProject(inputs, settings));

  std::vector<std::string> mains;
  mains.reserve(project.units.size());
  for (const Unit& unit : project.units)
    mains.push_back(project.files[unit.main].path);
  EXPECT_THAT(mains, ElementsAre(scratch.path("main.cu"), scratch.path("ring1.h")));
}

} // namespace
} // namespace hipshift
