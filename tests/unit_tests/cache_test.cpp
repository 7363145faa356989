#include "hipshift/port.h"
#include "scratch.h"

#include <array>
#include <map>
#include <random>

namespace hipshift {
namespace {

namespace fs = std::filesystem;

/// Each text changes what the sources mean, and so how they are ported.
constexpr std::array kHeaders{"typedef float Value;\n#define KERNEL plain\n",
                              "typedef double Value;\n#define KERNEL generic<int>\n",
                              "typedef int Value;\n#define KERNEL plain\nint cudaFree(void*, int = 0);\n",
                              "#include \"more.h\"\n#define KERNEL plain\n",
                              "#if __has_include(\"more.h\")\ntypedef long Value;\n#else\ntypedef char "
                              "Value;\n#endif\n#define KERNEL plain\n",
                              "typedef unsigned Value;\n"};
constexpr std::array kSources{
    "#include \"value.h\"\n__global__ void plain(Value* v, int = 1) { *v = min(*v, 2u); }\n"
    "template <class T> __global__ void generic(T*) {}\nvoid f(Value* v) { KERNEL<<<1, 1>>>(v); cudaFree(v); "
    "}\n",
    "#include <value.h>\n__device__ Value g(Value v) {\n#if __CUDA_ARCH__\nreturn max(v, 1.0f);\n#endif\n}\n",
    "#include \"more.h\"\n__global__ void k(Value* v) { *v = __shfl_sync(~0u, *v, 0) + missing; }\n"};
constexpr std::array kNames{"tree/src/a.cu",        "tree/src/b.cu", "tree/c.cu",       "tree/src/value.h",
                            "tree/include/value.h", "tree/value.h",  "tree/src/more.h", "tree/include/more.h",
                            "outside/value.h",      "outside/more.h"};

class Checkout {
public:
  explicit Checkout(const Scratch& cache) : cache_(cache) {
    scratch_.write("tree/src/a.cu", kSources[0]);
    scratch_.write("tree/include/value.h", kHeaders[0]);
    cache_.write("outside/more.h", kHeaders.back());
  }

  /// One edit, move or deletion.
  void change(std::mt19937 random) const {
    const StringRef name = kNames[random() % kNames.size()];
    const fs::path path = holderOf(name).path(name);
    const StringRef otherName = kNames[random() % kNames.size()];
    const fs::path other = holderOf(otherName).path(otherName);
    const auto action = random() % 4;
    if (!fs::exists(path) || action < 2)
      holderOf(name).write(name, path.extension() == ".cu" ? kSources[random() % kSources.size()]
                                                           : kHeaders[random() % kHeaders.size()]);
    else if (action == 2 && other.extension() == path.extension())
      fs::rename(path, other);
    else
      fs::remove(path);
  }

  /// Every ported text and finding.
  std::string port(bool usesCache) {
    Settings settings;
    settings.inputs = {scratch_.path("tree")};
    settings.compilerArguments = {"-I" + scratch_.path("tree/include"), "-isystem", cache_.path("outside")};
    settings.destination = Destination::Nowhere;
    settings.keepTexts = true;
    settings.cacheDirectory = cache_.path("cache");
    // Precompiled headers are shared, or a fresh run would be slow.
    if (!usesCache)
      settings.cacheDirectory = withHeadersAlone();
    parses = 0;
    const Result result = hipshift::port(settings, [&](std::size_t, std::size_t) { ++parses; });
    std::string all = result.error;
    for (const FileReport& file : result.report.files) {
      for (const TextChange& change : file.changes)
        all += std::to_string(change.begin) + change.text;
    }
    for (const Finding& finding : result.report.findings)
      all += finding.id + ":" + std::to_string(finding.line) + finding.message + "\n";
    return all;
  }

  std::size_t parses = 0;

private:
  /// What is installed is the same for every checkout.
  const Scratch& holderOf(StringRef name) const { return name.starts_with("tree/") ? scratch_ : cache_; }

  std::string withHeadersAlone() const {
    const fs::path folder = cache_.path("fresh");
    for (const auto& entry : fs::exists(folder) ? fs::directory_iterator(folder) : fs::directory_iterator()) {
      if (entry.path().extension() != ".pch")
        fs::remove(entry);
    }
    return folder;
  }

  const Scratch& cache_;
  const Scratch scratch_;
};

TEST(Cache, AfterAnyChangeTheResultIsThatOfAFreshRun) {
  const Scratch cache;
  Checkout checkout(cache);
  std::size_t saved = 0;
  std::map<std::string, int> results;
  for (unsigned seed = 0; seed < 80; ++seed) {
    checkout.change(std::mt19937(seed));
    const std::string fresh = checkout.port(false);
    saved += checkout.parses;
    ASSERT_EQ(checkout.port(true), fresh) << "seed " << seed;
    saved -= checkout.parses;
    ++results[fresh];
  }
  EXPECT_GT(saved, 40U);
  EXPECT_GT(results.size(), 20U);
}

TEST(Cache, ServesAnotherCheckout) {
  const Scratch cache;
  Checkout first(cache);
  const std::string expected = first.port(true);
  EXPECT_GT(first.parses, 0U);
  Checkout second(cache);
  EXPECT_EQ(second.port(true), expected);
  EXPECT_EQ(second.parses, 0U);
}

} // namespace
} // namespace hipshift
