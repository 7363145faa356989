#include "catalog/shims.h"
#include "rewrite/branches/cuda_macros.h"

#include <gmock/gmock.h>

namespace hipshift {
namespace {

/// `NINE` is 9, `NONE` is undefined, and no other macro is known.
Number valueOf(const std::string& condition) {
  const SourceFile file(0, "#if " + condition + "\n");
  return evaluateCondition(file.directives.front().passage, [](TokenRef word) {
    return word->is("NINE", "NONE") ? MacroState{word->is("NINE"), word->is("NINE") ? 9 : 0} : MacroState{};
  });
}

TEST(Condition, FollowsThePreprocessorsArithmetic) {
  EXPECT_EQ(valueOf("NINE * 100 + 10 % 4 - 2 >= 900L"), 1);
  EXPECT_EQ(valueOf("defined NONE || !defined(NINE) ? 1 : 0x10"), 16);
  EXPECT_EQ(valueOf("NINE < 10 and NINE > 8 == 1"), 1);
}

TEST(Condition, DecidesOnlyWhatTheKnownMacrosDecide) {
  EXPECT_EQ(valueOf("OTHER && NONE"), 0);
  EXPECT_EQ(valueOf("__has_include(<a.h>) || NINE"), 1);
  EXPECT_EQ(valueOf("OTHER && NINE"), std::nullopt);
  EXPECT_EQ(valueOf("NONE - 1 < 1u"), std::nullopt);
}

TEST(Condition, KnowsNothingOfMalformedText) {
  for (const std::string& text : std::vector<std::string>{"", "1 +", "(1", "1 1", "defined(", "1 ? 2",
                                                          "1 / 0", "1 << 2", std::string(100000, '(')})
    EXPECT_EQ(valueOf(text), std::nullopt) << text.substr(0, 20);
}

TEST(CudaMacros, TheShimHasTheTablesNumbers) {
  for (const CudaMacro& macro : cudaMacros()) {
    int number = 0;
    if (macro.value.starts_with("HIPSHIFT_") && !macro.number.getAsInteger(10, number))
      EXPECT_TRUE(
          shimText("cuda_macros.h").contains(("#define " + macro.value + " " + macro.number + "\n").str()))
          << macro.name.str();
  }
}

} // namespace
} // namespace hipshift
