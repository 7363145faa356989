#include "edit/merge.h"
#include "output/staged_files.h"
#include "scratch.h"

#include <gmock/gmock.h>

namespace hipshift {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr llvm::StringLiteral kText("0123456789");

MergedChanges mergeGroups(std::vector<EditGroup> groups) {
  return merge({std::move(groups), {}, {}}, {kText});
}

TEST(Merge, InsertionsKeepTheirOrderAndPrecedeAReplacement) {
  const MergedChanges merged =
      mergeGroups({{{{0, 2, 4, "R"}}}, {{{0, 2, 2, "a"}}}, {{{0, 2, 2, "b"}, {0, 4, 4, "c"}}}});
  EXPECT_EQ(applyEdits(kText, merged.edits[0]), "01abRc456789");
}

TEST(Merge, TwoGroupsShareAReplacementButNotABracket) {
  const MergedChanges merged = mergeGroups(
      {{{{0, 1, 2, "x"}, {0, 4, 4, ")"}}, {Tally()}}, {{{0, 1, 2, "x"}, {0, 4, 4, ")"}}, {Tally()}}});
  EXPECT_EQ(applyEdits(kText, merged.edits[0]), "0x23))456789");
  EXPECT_EQ(merged.converted.size(), 2U);
}

TEST(Merge, AGroupWithABadEditIsDroppedWholeAndReported) {
  for (const Edit& bad : {Edit{0, 3, 6, "overlaps"}, Edit{0, 3, 3, "inside"}, Edit{0, 8, 7, "backwards"},
                          Edit{0, 9, 11, "too far"}}) {
    const MergedChanges merged = mergeGroups({{{{0, 2, 4, "R"}}}, {{{0, 0, 1, "fine"}, bad}, {Tally()}}});
    EXPECT_EQ(applyEdits(kText, merged.edits[0]), "01R456789") << bad.text;
    EXPECT_EQ(merged.unconverted.size(), 1U);
    ASSERT_EQ(merged.remarks.size(), 1U);
    EXPECT_EQ(merged.remarks[0].kind.id.text(), "edit-conflict");
  }
}

TEST(StagedFiles, NothingChangesOrRemainsWithoutACommit) {
  const Scratch scratch;
  const std::string file = scratch.write("a", "old");
  {
    StagedFiles staged;
    EXPECT_EQ(llvm::toString(staged.write(file, "new", {})), "");
    EXPECT_THAT(llvm::toString(staged.write(file + "/b", "new", {})), HasSubstr("a/b: cannot write"));
  }
  EXPECT_EQ(scratch.read("a"), "old");
  EXPECT_THAT(scratch.list(), ElementsAre("a"));
}

TEST(StagedFiles, ALinkStaysALink) {
  const Scratch scratch;
  std::filesystem::create_symlink(scratch.write("target", "old"), scratch.path("link"));
  StagedFiles staged;
  EXPECT_EQ(llvm::toString(staged.write(scratch.path("link"), "new", {})), "");
  EXPECT_EQ(llvm::toString(staged.commit()), "");
  EXPECT_EQ(scratch.read("target"), "new");
  EXPECT_TRUE(std::filesystem::is_symlink(scratch.path("link")));
}

} // namespace
} // namespace hipshift
