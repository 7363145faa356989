#include "catalog/embedded.h"
#include "catalog/shims.h"

#include <gmock/gmock.h>

namespace hipshift {
namespace {

// Trees that any release ported must still be told from edited ones, so rows are added and never removed.
TEST(Shims, EachIsInTheTableOfReleasedOnes) {
  for (const EmbeddedFile& file : embeddedFiles()) {
    StringRef name = file.name;
    if (!name.consume_front("shims/") || name.ends_with(".tsv"))
      continue;
    EXPECT_TRUE(isShimText(file.text) && findInlinedShims(inlinedShim(name)).size() == 1)
        << "add to released_shims.tsv:\n"
        << name.str() << '\t' << digestOfShim(file.text) << '\t' << digestOfShim(inlinedShim(name));
  }
}

TEST(Shims, OneWithMoreCodeIsNone) {
  EXPECT_FALSE(isShimText(shimText("warp.h").str() + "int more;\n"));
  std::string inlined = inlinedShim("warp.h");
  inlined.insert(inlined.find('\n') + 1, "int more;\n");
  EXPECT_THAT(findInlinedShims(inlined), testing::IsEmpty());
}

} // namespace
} // namespace hipshift
