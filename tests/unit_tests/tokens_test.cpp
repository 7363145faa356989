#include "lex/launch_syntax.h"
#include "lex/macros.h"
#include "lex/pastes.h"

#include <gmock/gmock.h>

namespace hipshift {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string textOf(const TokenList& tokens, TokenRange range) {
  std::string text;
  for (TokenIndex index = range.begin; index < range.end; ++index)
    text += tokens[index].text;
  return text;
}

/// Each launch as `kernel|parameter|parameter...`.
std::vector<std::string> launchesIn(const std::string& text) {
  const SourceFile file(0, text);
  const TokenList& tokens = file.code.tokens;
  std::vector<std::string> launches;
  for (const LaunchSyntax& launch : findLaunches(tokens)) {
    if (!launch.isComplete())
      continue;
    launches.push_back(textOf(tokens, {launch.kernel, launch.open}));
    for (const TokenRange parameter : splitExpressions(tokens, launch.parameters()))
      launches.back() += "|" + textOf(tokens, parameter);
  }
  return launches;
}

struct Macros {
  explicit Macros(const std::string& text)
      : file(0, text), index({&file}, WordIndex({&file}), [](FileId, FileId) { return true; }) {}

  const Passage& firstBody() const { return file.directives.front().passage; }
  Answer firstBodyIsStatement() const {
    return index.isStatement({&firstBody(), 0}, {&firstBody(), firstBody().tokens.size() - 1});
  }
  std::optional<unsigned> commasInFirstBody() const {
    return index.expandedCommas(firstBody(), {0, firstBody().tokens.size()});
  }

  SourceFile file;
  MacroIndex index;
};

TEST(SourceFile, SeparatesCodeFromDirectives) {
  const SourceFile file(0, "a /* b */ \"c\"\n  # define M(x, ...) x \\\n y // z\n#include <p//q.h>\nd");
  EXPECT_EQ(textOf(file.code.tokens, {0, file.code.tokens.size()}), "a\"c\"d");
  ASSERT_EQ(file.directives.size(), 2U);
  EXPECT_THAT(file.directives[0].parameters, ElementsAre("x", "__VA_ARGS__"));
  EXPECT_EQ(textOf(file.directives[0].passage.tokens, {0, 2}), "xy");
  EXPECT_EQ(file.directives[1].name.text, "p//q.h");
}

TEST(SourceFile, AnIncludeGuardIsNoCondition) {
  const std::string text = "#ifndef G\n#define G\na\n#if X\nb\n#endif\n#endif\n";
  EXPECT_FALSE(SourceFile(0, text).isConditional(text.find("a\n")));
  EXPECT_TRUE(SourceFile(0, text).isConditional(text.find("b\n")));
  EXPECT_TRUE(SourceFile(0, text + "c").isConditional(text.find("a\n")));
}

TEST(SourceFile, BranchesThatEachOpenABraceShareItsClose) {
  const SourceFile file(0, "{\n#if X\n{\n#else\n{\n#endif\n}\n#if 0\n{ (\n#endif\n}");
  EXPECT_EQ(file.code.tokens[0].partner, file.code.tokens.size() - 1);
}

TEST(LaunchSyntax, FindsWhereTheKernelStarts) {
  EXPECT_THAT(launchesIn("if (c) k<<<1, 2>>>();"), ElementsAre("k|1|2"));
  EXPECT_THAT(launchesIn("return ::a::template b<c<d>, (e > f)><<<1, 2>>>();"),
              ElementsAre("::a::templateb<c<d>,(e>f)>|1|2"));
  EXPECT_THAT(launchesIn("while (c) (k)<<<1, 2>>>(); (void)t.k[0]<<<3, 4>>>();"),
              ElementsAre("(k)|1|2", "t.k[0]|3|4"));
}

TEST(LaunchSyntax, TellsTemplatesFromComparisons) {
  EXPECT_THAT(launchesIn("k<<<a < b ? 1 : 2, c > (d)>>>();"), ElementsAre("k|a<b?1:2|c>(d)"));
  EXPECT_THAT(launchesIn("k<<<f<a, b>(), n<3>>>>();"), ElementsAre("k|f<a,b>()|n<3>"));
  EXPECT_THAT(launchesIn("k<<<f<g<h<i>>>(), 1>>>();"), ElementsAre("k|f<g<h<i>>>()|1"));
}

TEST(LaunchSyntax, IgnoresWhatOnlyLooksLikeALaunch) {
  EXPECT_THAT(launchesIn("operator<<<T<U<V>>>(a); \"k<<<1, 2>>>()\"\n<<<<<<< ours\n>>>>>>> (theirs)"),
              IsEmpty());
  EXPECT_THAT(launchesIn("<<<"), IsEmpty());
  EXPECT_THAT(launchesIn(") ] > k<<<1, 2>>>("), IsEmpty());
}

TEST(LaunchSyntax, JoiningChevronsMovesNoOtherToken) {
  EXPECT_EQ(withLaunchesAsClangTakesThem(SourceFile(0, "k << <1, 2>> >(x);")), "k <<< 1, 2 >>>(x);");
  EXPECT_EQ(withLaunchesAsClangTakesThem(SourceFile(0, "k<<<1, 2>>>(x);")), std::nullopt);
}

TEST(MacroIndex, AStatementMustBeOneInEveryUse) {
  EXPECT_EQ(Macros("#define A f()\n#define B A\n{ B; if (x) A; }").firstBodyIsStatement(), Answer::Yes);
  EXPECT_EQ(Macros("#define A f()\n#define B A\n{ A; return B; }").firstBodyIsStatement(), Answer::No);
  EXPECT_EQ(Macros("#define A f()\n#define W(x) x\n{ W(A); y = W(1); }").firstBodyIsStatement(), Answer::Yes);
  EXPECT_EQ(Macros("#define A f()\n{ FOREIGN(A); }").firstBodyIsStatement(), Answer::Unknown);
}

TEST(MacroIndex, MacrosThatUseEachOtherEnd) {
  const Macros macros("#define A B\n#define B A\n{ A; }");
  EXPECT_EQ(macros.firstBodyIsStatement(), Answer::Yes);
  EXPECT_EQ(macros.commasInFirstBody(), 0U);
}

TEST(MacroIndex, CountsCommasOnlyIfEveryExpansionAgrees) {
  EXPECT_EQ(
      Macros("#define A(...) __VA_ARGS__\n#define P 1, 2\nA(P, 3) A(4, f(5, 6), 7)").commasInFirstBody(), 2U);
  EXPECT_EQ(Macros("#define A(...) __VA_ARGS__\nA(1) A(1, 2)").commasInFirstBody(), std::nullopt);
  EXPECT_EQ(Macros("#define A(...) __VA_ARGS__").commasInFirstBody(), std::nullopt);
}

TEST(Pastes, FollowArgumentsThroughMacros) {
  const Macros macros(
      "#define NOW(a, b) a##b\n#define LATER(a, b) NOW(a, b)\n#define P x\nNOW(P, y) LATER(P, z)");
  std::vector<std::string> words;
  for (const Paste& paste : findPastes(macros.file, macros.index))
    words.push_back(paste.word());
  EXPECT_THAT(words, ElementsAre("Py", "xz"));
}

} // namespace
} // namespace hipshift
