#include "index/parser.h"

#include "base/interruption.h"
#include "index/frontend.h"
#include "index/header_cache.h"
#include "index/shard.h"
#include "index/shard_cache.h"
#include "index/unchecked_bodies.h"
#include "plan/further_parses.h"
#include "plan/host_parses.h"
#include "project/libcu_uses.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/TimeProfiler.h>

namespace hipshift {
namespace {

/// What a worker sends back.
struct Answer {
  std::vector<std::vector<std::string>> lookups;
  std::string shard;

  auto fields() { return std::tie(lookups, shard); }
};

struct Attempt {
  Parse parse;
  Dialect dialect;
  std::string precompiled = {};
  std::vector<StoredFact> facts = {};
  bool endedWorker = false;

  template <class Value> Evidence only(Topic<Value> topic) const {
    std::vector<StoredFact> some;
    llvm::copy_if(facts, std::back_inserter(some),
                  [&](const StoredFact& fact) { return fact.topic == topic.name; });
    return Evidence(std::move(some));
  }
  template <class Value> bool has(Topic<Value> topic) const {
    return llvm::any_of(facts, [&](const StoredFact& fact) { return fact.topic == topic.name; });
  }
  std::set<StoredFact> rejections() const {
    std::set<StoredFact> some;
    llvm::copy_if(facts, std::inserter(some, some.end()),
                  [](const StoredFact& fact) { return fact.topic == topic::kRejection.name; });
    return some;
  }
  bool isRejected() const {
    return has(topic::kRejection) ||
           llvm::any_of(only(topic::kErrorInBody).all(topic::kErrorInBody),
                        [](const Fact<ErrorInBody>& error) { return !error.value.message.empty(); });
  }
  bool succeeded() const { return !isRejected() && !has(topic::kParserFailed); }

  /// Fewer headers cannot mend that.
  bool lacksDeclaration() const {
    return llvm::any_of(only(topic::kRejection).all(topic::kRejection),
                        [](const Fact<Rejection>& error) { return error.value.lacksDeclaration; });
  }
};

} // namespace

class Indexer::Parser {
public:
  Parser(const Project& project, Environment environment, Observer observe, const Progress& progress)
      : project_(project), environment_(std::move(environment)), observe_(observe), progress_(progress),
        limits_{.atOnce = workersFor(environment_.settings().jobs)} {}

  const Project& project() const { return project_; }

  /// Parses of one key are made once.
  Error run(ArrayRef<Parse> parses, Index& index) {
    const llvm::TimeTraceScope trace("parse");
    llvm::StringSet<> keys;
    std::vector<StoredFact> facts;
    std::vector<Attempt> attempts;
    for (const Parse& parse : parses) {
      const Unit& unit = project_.units[parse.unit];
      const bool takesDefault = unit.flags.standard.empty() ||
                                (isBeforeCpp17(unit.flags.standard) && withLibcu_.contains(parse.unit));
      const Dialect guess{unit.flags.cuda, takesDefault ? kDefaultStandard.str() : unit.flags.standard,
                          !unit.isC, unit.isC};
      const auto dialect = dialects_.try_emplace(parse.unit, guess).first;
      if (keys.insert(shards_.keyOf(parse, dialect->second)).second)
        attempts.push_back({parse, dialect->second});
    }
    parseWithCache(attempts);
    retryAsWritten(attempts);
    for (Attempt& attempt : attempts) {
      dialects_[attempt.parse.unit] = attempt.dialect;
      // What only a further configuration would have shown stays skipped.
      if (attempt.parse.isBuilt() || !attempt.has(topic::kParserFailed))
        llvm::move(attempt.facts, std::back_inserter(facts));
    }
    index.evidence.add(std::move(facts));
    index.coverage = Coverage(project_, index.evidence);
    return checkInterruption();
  }

private:
  void parseWithCache(std::vector<Attempt>& attempts) {
    std::vector<Attempt*> places;
    std::vector<Attempt> missed;
    for (Attempt& attempt : attempts) {
      const std::optional<std::string> shard = shards_.find(shards_.keyOf(attempt.parse, attempt.dialect));
      if (shard &&
          !llvm::errorToBool(
              readShard(project_, project_.units[attempt.parse.unit], *shard).moveInto(attempt.facts)))
        continue;
      places.push_back(&attempt);
      missed.push_back(std::move(attempt));
    }
    parseWithHeaders(missed);
    for (auto [place, attempt] : llvm::zip_equal(places, missed))
      *place = std::move(attempt);
  }

  void parseWithHeaders(std::vector<Attempt>& attempts) {
    std::vector<Dialect> dialects;
    for (const Attempt& attempt : attempts) {
      if (!attempt.dialect.isC && !precompiled_.contains(attempt.dialect))
        dialects.push_back(attempt.dialect);
    }
    if (!dialects.empty())
      precompiled_.merge(precompilePreambles(environment_, dialects, disk_, limits_));
    for (Attempt& attempt : attempts)
      attempt.precompiled = precompiled_[attempt.dialect];
    parse(attempts);
    retryWithoutCache(attempts);
  }

  /// The cached header may be stale, or the user's arguments may not go with it.
  void retryWithoutCache(std::vector<Attempt>& attempts) {
    retry(
        attempts,
        [](const Attempt&, Attempt& next) {
          return !next.endedWorker && next.has(topic::kParserFailed) &&
                 !std::exchange(next.precompiled, {}).empty();
        },
        [&](const Attempt& first, const Attempt& second) {
          if (!second.has(topic::kParserFailed)) {
            std::ignore = llvm::sys::fs::remove(first.precompiled);
            precompiled_[first.dialect].clear();
          }
          return true;
        },
        &Parser::parse);
  }

  /// A standard header that the unit never included may clash with its names, and the standard was a guess.
  void retryAsWritten(std::vector<Attempt>& attempts) {
    for (const bool newerStandard : {false, true}) {
      // An error in a header is met by many units. One of them goes ahead, to learn whether the error stays.
      std::set<StoredFact>& lasting = lastingErrors_[newerStandard ? 1 : 0];
      std::set<StoredFact> tried;
      std::set<const Attempt*> done;
      const auto isBetter = [&](const Attempt& first, const Attempt& second) {
        done.insert(&first);
        lasting.merge(second.rejections());
        return second.succeeded();
      };
      for (const bool goesAhead : {true, false}) {
        const auto prepare = [&](const Attempt& first, Attempt& next) {
          next.dialect.withCommonHeaders = false;
          if (newerStandard)
            next.dialect.standard = "20";
          std::set<StoredFact> errors = first.rejections();
          const auto isKnown = [&](const StoredFact& error) {
            return lasting.contains(error) || (goesAhead && tried.contains(error));
          };
          if (done.contains(&first) || !first.isRejected() || !first.parse.isBuilt() || first.dialect.isC ||
              llvm::any_of(errors, isKnown) ||
              (newerStandard ? !project_.units[first.parse.unit].flags.standard.empty()
                             : first.lacksDeclaration()))
            return false;
          tried.merge(errors);
          return true;
        };
        retry(attempts, prepare, isBetter, &Parser::parseWithCache);
      }
    }
  }

  /// `prepare` changes a copy of an attempt, and says whether to run it.
  void retry(std::vector<Attempt>& attempts, llvm::function_ref<bool(const Attempt&, Attempt&)> prepare,
             llvm::function_ref<bool(const Attempt&, const Attempt&)> isBetter,
             void (Parser::*run)(std::vector<Attempt>&)) {
    std::vector<Attempt*> firsts;
    std::vector<Attempt> seconds;
    for (Attempt& attempt : attempts) {
      if (attempt.succeeded())
        continue;
      if (Attempt next = attempt; prepare(attempt, next)) {
        firsts.push_back(&attempt);
        seconds.push_back(std::move(next));
      }
    }
    (this->*run)(seconds);
    for (auto [first, second] : llvm::zip_equal(firsts, seconds)) {
      if (isBetter(*first, second))
        *first = std::move(second);
    }
  }

  void parse(std::vector<Attempt>& attempts) {
    const auto task = [&](std::size_t index) {
      const Attempt& attempt = attempts[index];
      Lookups lookups;
      Shard shard = makeShard(project_, project_.units[attempt.parse.unit],
                              runParse(project_, attempt.parse, environment_, attempt.dialect,
                                       attempt.precompiled, observe_, lookups));
      return codec::encode(Answer{std::move(lookups.groups), codec::encode(std::move(shard))});
    };
    const auto mainOf = [&](std::size_t index) { return project_.units[attempts[index].parse.unit].main; };
    std::size_t finished = 0;
    runInWorkers(
        attempts.size(), limits_, task,
        [&](std::size_t index, Expected<std::string> output) {
          Attempt& attempt = attempts[index];
          attempt.endedWorker = !output;
          if (Error error = output ? take(*output, attempt) : output.takeError())
            attempt.facts = {
                store(topic::kParserFailed, {mainOf(index), 0}, llvm::toString(std::move(error)))};
          if (progress_)
            progress_(++finished, attempts.size());
        },
        [&](std::size_t index) { return "parse " + project_.files[mainOf(index)].path; });
    disk_.commit();
  }

  Error take(StringRef bytes, Attempt& attempt) {
    Answer answer;
    codec::read(bytes, answer);
    if (Error error =
            readShard(project_, project_.units[attempt.parse.unit], answer.shard).moveInto(attempt.facts))
      return error;
    if (!attempt.has(topic::kParserFailed))
      shards_.store(shards_.keyOf(attempt.parse, attempt.dialect), answer.lookups, std::move(answer.shard));
    return Error::success();
  }

  const Project& project_;
  Environment environment_;
  Observer observe_;
  const Progress& progress_;
  WorkerLimits limits_;
  DiskCache disk_{environment_.settings().cacheDirectory};
  ShardCache shards_{project_, environment_, disk_};
  std::set<UnitId> withLibcu_ = findUnitsWithLibcu(project_);
  /// The one that each unit was last parsed in.
  std::map<UnitId, Dialect> dialects_;
  std::map<Dialect, std::string> precompiled_;
  /// Those that neither fewer headers, nor a newer standard, took away.
  std::array<std::set<StoredFact>, 2> lastingErrors_;
};

Expected<Indexer> Indexer::create(const Project& project, const Settings& settings, Observer observe,
                                  const Progress& progress) {
  Expected<Environment> environment = Environment::create(project, settings);
  if (!environment)
    return environment.takeError();
  return Indexer(std::make_unique<Parser>(project, std::move(*environment), observe, progress));
}

Indexer::Indexer(std::unique_ptr<Parser> parser) : parser_(std::move(parser)) {}
Indexer::Indexer(Indexer&&) noexcept = default;
Indexer::~Indexer() = default;

Expected<Index> Indexer::indexHostPass() {
  Index index;
  HostParses host(parser_->project());
  std::vector<Parse> parses = host.first();
  do {
    if (Error error = parser_->run(parses, index))
      return error;
    parses = host.next(index.coverage);
  } while (!parses.empty());
  return index;
}

Expected<Index> Indexer::complete(Index host, int capability) {
  Index index = std::move(host);
  FurtherParses further(parser_->project(), capability);
  std::vector<Parse> parses = planDevicePass(parser_->project(), capability);
  do {
    if (Error error = parses.empty() ? Error::success() : parser_->run(parses, index))
      return error;
    parses = further.next(index.evidence, index.coverage);
  } while (!parses.empty());
  return index;
}

} // namespace hipshift
