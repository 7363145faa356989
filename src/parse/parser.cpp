#include "parse/parser.h"

#include "base/interruption.h"
#include "parse/frontend.h"
#include "parse/header_cache.h"

#include <llvm/Support/FileSystem.h>

namespace hipshift {
namespace {

struct Attempt {
  const Unit* unit = nullptr;
  Dialect dialect;
  std::string precompiled;
  std::vector<Fact> facts;
  bool endedWorker = false;

  const Fact* find(StringRef topic) const {
    const auto found = llvm::find_if(facts, [&](const Fact& fact) { return fact.topic == topic; });
    return found == facts.end() ? nullptr : &*found;
  }
  bool succeeded() const {
    return find(topic::kParseError) == nullptr && find(topic::kParserFailed) == nullptr;
  }
};

/// Fewer headers cannot mend that.
bool lacksDeclaration(const Fact& error) {
  return error.text.starts_with("unknown type name") ||
         error.text.starts_with("use of undeclared identifier");
}

class Parser {
public:
  Parser(const Project& project, const Settings& settings, const Environment& environment, Observer observe)
      : project_(project), settings_(settings), environment_(environment), observe_(observe),
        limits_{.atOnce = workersFor(settings.jobs)} {}

  Evidence run(const Progress& progress) const {
    std::vector<Attempt> attempts = firstAttempts();
    parseWithCache(attempts, progress);
    retryAsWritten(attempts, progress);
    std::vector<Fact> facts;
    for (Attempt& attempt : attempts)
      llvm::move(attempt.facts, std::back_inserter(facts));
    return Evidence(std::move(facts));
  }

private:
  std::vector<Attempt> firstAttempts() const {
    std::vector<Attempt> attempts;
    for (const Unit& unit : project_.units) {
      if (unit.mentionsCuda)
        attempts.push_back(
            {&unit,
             {unit.flags.cuda, unit.flags.standard.empty() ? kDefaultStandard.str() : unit.flags.standard,
              true},
             {},
             {}});
    }
    return attempts;
  }

  void parseWithCache(std::vector<Attempt>& attempts, const Progress& progress) const {
    const auto dialects = llvm::map_to_vector(attempts, std::mem_fn(&Attempt::dialect));
    auto precompiled = precompilePreambles(environment_, dialects, settings_.cacheDirectory, limits_);
    for (Attempt& attempt : attempts)
      attempt.precompiled = precompiled[attempt.dialect];
    parse(attempts, progress);
    retryWithoutCache(attempts, progress);
  }

  /// The cached header may be stale, or the user's arguments may not go with it.
  void retryWithoutCache(std::vector<Attempt>& attempts, const Progress& progress) const {
    retry(
        attempts, progress,
        [](Attempt& next) {
          return !next.endedWorker && next.find(topic::kParserFailed) != nullptr &&
                 !std::exchange(next.precompiled, {}).empty();
        },
        [&](const Attempt& first, const Attempt& second) {
          if (second.find(topic::kParserFailed) == nullptr)
            std::ignore = llvm::sys::fs::remove(first.precompiled);
          return true;
        },
        &Parser::parse);
  }

  /// A standard header that the unit never included may clash with its names, and the standard was a guess.
  void retryAsWritten(std::vector<Attempt>& attempts, const Progress& progress) const {
    const auto ifItSucceeds = [](const Attempt&, const Attempt& second) { return second.succeeded(); };
    for (const bool newerStandard : {false, true}) {
      const auto prepare = [&](Attempt& next) {
        next.dialect.withCommonHeaders = false;
        if (newerStandard)
          next.dialect.standard = "20";
        const Fact* error = next.find(topic::kParseError);
        return error != nullptr &&
               (newerStandard ? next.unit->flags.standard.empty() : !lacksDeclaration(*error));
      };
      retry(attempts, progress, prepare, ifItSucceeds, &Parser::parseWithCache);
    }
  }

  /// `prepare` changes a copy of an attempt, and says whether to run it.
  void retry(std::vector<Attempt>& attempts, const Progress& progress,
             llvm::function_ref<bool(Attempt&)> prepare,
             llvm::function_ref<bool(const Attempt&, const Attempt&)> isBetter,
             void (Parser::*run)(std::vector<Attempt>&, const Progress&) const) const {
    std::vector<Attempt*> firsts;
    std::vector<Attempt> seconds;
    for (Attempt& attempt : attempts) {
      if (attempt.succeeded())
        continue;
      if (Attempt next = attempt; prepare(next)) {
        firsts.push_back(&attempt);
        seconds.push_back(std::move(next));
      }
    }
    (this->*run)(seconds, progress);
    for (auto [first, second] : llvm::zip_equal(firsts, seconds)) {
      if (isBetter(*first, second))
        *first = std::move(second);
    }
  }

  void parse(std::vector<Attempt>& attempts, const Progress& progress) const {
    const auto task = [&](std::size_t index) {
      const Attempt& attempt = attempts[index];
      return encodeFacts(
          parseUnit(project_, *attempt.unit, environment_, attempt.dialect, attempt.precompiled, observe_));
    };
    std::size_t finished = 0;
    runInWorkers(
        attempts.size(), limits_, task,
        [&](std::size_t index, Expected<std::string> output) {
          Attempt& attempt = attempts[index];
          attempt.endedWorker = !output;
          if (Error error = output ? decodeFacts(*output).moveInto(attempt.facts) : output.takeError())
            attempt.facts = {
                {topic::kParserFailed.str(), {attempt.unit->main, 0}, 0, llvm::toString(std::move(error))}};
          if (progress)
            progress(++finished, attempts.size());
        },
        [&](std::size_t index) { return "parse " + project_.files[attempts[index].unit->main].path; });
  }

  const Project& project_;
  const Settings& settings_;
  const Environment& environment_;
  Observer observe_;
  WorkerLimits limits_;
};

} // namespace

Expected<Evidence> parseProject(const Project& project, const Settings& settings, Observer observe,
                                const Progress& progress) {
  Expected<Environment> environment = Environment::create(project, settings);
  if (!environment)
    return environment.takeError();
  Evidence evidence = Parser(project, settings, *environment, observe).run(progress);
  if (Error error = checkInterruption())
    return error;
  return evidence;
}

} // namespace hipshift
