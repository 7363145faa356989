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

TEST(Workers, ACrashOrAHangCostsOnlyItsTask) {
  std::string large(1U << 20U, 'x');
  const auto task = [&](std::size_t index) {
    if (index == 0)
      std::abort();
    if (index == 1)
      ::pause();
    return large;
  };
  std::vector<std::string> outcomes(3);
  runInWorkers(outcomes.size(), {2, std::chrono::seconds(2)}, task,
               [&](std::size_t index, Expected<std::string> output) {
                 outcomes[index] = output ? *output : llvm::toString(output.takeError());
               });
  EXPECT_THAT(outcomes, ElementsAre(HasSubstr("crashed"), HasSubstr("longer than the limit"), large));
}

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
