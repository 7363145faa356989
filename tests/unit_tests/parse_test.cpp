#include "base/paths.h"
#include "base/workers.h"
#include "hipshift/port.h"
#include "index/shard.h"
#include "index/topics.h"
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

TEST(Evidence, KeepsTypedValuesSortedAndWithoutRepeats) {
  constexpr Topic<std::int64_t> kNumber{"number"};
  constexpr Topic<MissingHeader> kHeader{"header"};
  const Evidence evidence({store(kNumber, {1, 7}, 300), store(kHeader, {1, 7}, {true, "a.h"}),
                           store(kNumber, {1, 7}, -2), store(kNumber, {1, 7}, 300),
                           store(kNumber, {0, 7}, 0)});
  EXPECT_THAT(evidence.at(kNumber, {1, 7}), ElementsAre(-2, 300));
  EXPECT_EQ(evidence.all(kNumber).size(), 3U);
  EXPECT_EQ(evidence.at(kHeader, {1, 7}).front().name, "a.h");
}

/// The same file, which has another id in the second project.
TEST(Shard, MeansTheSameInAnotherProject) {
  const Scratch scratch;
  const std::string main = scratch.write("m.cu", "");
  const auto withProject = [&](std::vector<std::string> names, auto use) {
    Settings settings;
    settings.inputs = std::move(names);
    const Inputs inputs = llvm::cantFail(discoverInputs(settings));
    const Project project = llvm::cantFail(loadProject(inputs, settings));
    const FileId id = project.idByCanonicalPath.at(canonicalPath(main));
    use(project, id, project.units[project.files[id].units.front()]);
  };
  std::string bytes;
  withProject({main}, [&](const Project& project, FileId id, const Unit& unit) {
    bytes =
        writeShard(project, unit,
                   {store(topic::kParserFailed, {id, 3}, "why"), store(topic::kCarrier, {id, 0}, "name")});
  });
  withProject({scratch.write("a.cu", ""), main}, [&](const Project& project, FileId id, const Unit& unit) {
    std::vector<StoredFact> facts;
    llvm::cantFail(llvm::cantFail(readShard(project, unit, bytes)).unpackTo(facts));
    const Evidence evidence(std::move(facts));
    EXPECT_THAT(evidence.at(topic::kCarrier, {id, 0}), testing::ElementsAre("name"));
    EXPECT_THAT(evidence.at(topic::kParserFailed, {id, 3}), ElementsAre("why"));
    EXPECT_TRUE(llvm::errorToBool(readShard(project, unit, StringRef(bytes).drop_back()).takeError()));
  });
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
