#include "hipshift/port.h"
#include "parse/evidence.h"
#include "parse/workers.h"
#include "scratch.h"

#include <gmock/gmock.h>

#include <unistd.h>

namespace hipshift {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> outcomesOf(std::size_t count, const WorkerLimits& limits,
                                    llvm::function_ref<std::string(std::size_t)> task) {
  std::vector<std::string> outcomes(count);
  const auto done = [&](std::size_t index, Expected<std::string> output) {
    outcomes[index] = output ? *output : llvm::toString(output.takeError());
  };
  runInWorkers(count, limits, task, done, [](std::size_t) { return "task"; });
  return outcomes;
}

TEST(Workers, ACrashOrAHangCostsOnlyItsTask) {
  std::string large(1U << 20U, 'x');
  const auto task = [&](std::size_t index) {
    if (index == 1)
      std::abort();
    if (index == 2)
      ::pause();
    return large;
  };
  EXPECT_THAT(outcomesOf(4, {1, std::chrono::seconds(2)}, task),
              ElementsAre(large, HasSubstr("crashed"), HasSubstr("longer than the limit"), large));
}

TEST(Workers, EveryTaskIsAnsweredOnceAcrossNewProcesses) {
  const auto outcomes = outcomesOf(1000, {3}, [](std::size_t index) { return std::to_string(index); });
  for (const auto [index, outcome] : llvm::enumerate(outcomes))
    ASSERT_EQ(outcome, std::to_string(index));
}

// A sanitizer's allocator cannot be limited.
#if !LLVM_ADDRESS_SANITIZER_BUILD && !LLVM_THREAD_SANITIZER_BUILD
TEST(Workers, RunawayMemoryCostsOnlyItsTask) {
  const auto task = [](std::size_t index) { return std::string(index == 0 ? 1UL << 32U : 1, 'x'); };
  EXPECT_THAT(outcomesOf(2, {.mebibytes = 256}, task), ElementsAre(HasSubstr("ran out of memory"), "x"));
}
#endif

TEST(Evidence, SurvivesThePipeSortedAndWithoutRepeats) {
  const Fact first{"a", {1, 7}, -2, "\"text\""};
  const Fact second{"a", {1, 7}, 3, ""};
  const Evidence evidence(llvm::cantFail(
      decodeFacts(encodeFacts({{"b", {1, 7}, 0, ""}, second, first, second, {"a", {0, 7}, 0, ""}}))));
  EXPECT_THAT(evidence.at("a", {1, 7}), ElementsAre(first, second));
  EXPECT_EQ(evidence.all("a").size(), 3U);
}

TEST(Port, AFileThatChangesMeanwhileIsNotOverwritten) {
  const Scratch scratch;
  Settings settings;
  settings.inputs = {scratch.write("a.cu", "cudaError_t before;")};
  settings.destination = Destination::InPlace;
  const Result result =
      port(settings, [&](std::size_t, std::size_t) { scratch.write("a.cu", "cudaError_t edited;"); });
  EXPECT_THAT(result.error, HasSubstr("a.cu: changed while it was being ported"));
  EXPECT_EQ(scratch.read("a.cu"), "cudaError_t edited;");
}

} // namespace
} // namespace hipshift
