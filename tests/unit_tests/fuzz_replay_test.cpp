#include "../fuzz/targets.h"

#include <gtest/gtest.h>
#include <llvm/Support/MemoryBuffer.h>

#include <filesystem>

namespace hipshift {
namespace {

TEST(FuzzTargets, TakeEveryKeptInput) {
  const std::filesystem::path inputs = std::filesystem::path(__FILE__).parent_path() / "../fuzz/inputs";
  for (const FuzzTarget& target : fuzzTargets()) {
    std::size_t count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(inputs / target.name.str())) {
      const auto buffer = llvm::MemoryBuffer::getFile(entry.path().string());
      ASSERT_TRUE(buffer) << entry.path();
      EXPECT_EQ(target.run((*buffer)->getBuffer()), "") << entry.path();
      ++count;
    }
    EXPECT_NE(count, 0U) << target.name.str();
  }
}

} // namespace
} // namespace hipshift
