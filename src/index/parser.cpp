#include "index/parser.h"

#include "base/interruption.h"
#include "index/frontend.h"
#include "index/header_cache.h"
#include "index/shard.h"
#include "index/shard_cache.h"
#include "index/unchecked_bodies.h"
#include "plan/further_parses.h"
#include "plan/host_parses.h"
#include "plan/spared_units.h"
#include "project/libcu_uses.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/TimeProfiler.h>

namespace hipshift {
namespace {

/// Facts wait to be merged until there are so many, or half as many as have been.
constexpr std::size_t kFactsToMerge = 100'000;

struct Attempt : ParseOrder {
  std::string key = {};
  Shard shard = {};
  bool endedWorker = false;

  template <class Value> Evidence only(Topic<Value> topic) const {
    std::vector<StoredFact> some;
    llvm::copy_if(shard.errors, std::back_inserter(some),
                  [&](const StoredFact& fact) { return fact.topic == topic.name; });
    return Evidence(std::move(some));
  }
  template <class Value> bool has(Topic<Value> topic) const {
    return llvm::any_of(shard.errors, [&](const StoredFact& fact) { return fact.topic == topic.name; });
  }
  std::set<StoredFact> rejections() const {
    std::set<StoredFact> some;
    llvm::copy_if(shard.errors, std::inserter(some, some.end()),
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
      if (std::string key = shards_.keyOf(parse, dialect->second); keys.insert(key).second)
        attempts.push_back({{parse, dialect->second}, std::move(key)});
    }
    parseWithCache(attempts);
    retryAsWritten(attempts);
    for (Attempt& attempt : attempts) {
      dialects_[attempt.parse.unit] = attempt.dialect;
      // What only a further configuration would have shown stays skipped.
      if (!attempt.parse.isBuilt() && attempt.has(topic::kParserFailed))
        continue;
      if (Error error = attempt.shard.unpackTo(facts))
        return error;
      if (facts.size() > std::max(kFactsToMerge, index.evidence.size() / 2))
        index.evidence.add(std::exchange(facts, {}));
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
      const std::optional<std::string> shard = shards_.find(attempt.key);
      if (shard &&
          !llvm::errorToBool(
              readShard(project_, project_.units[attempt.parse.unit], *shard).moveInto(attempt.shard)))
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
          next.key = shards_.keyOf(next.parse, next.dialect);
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
    const auto orders = llvm::map_to_vector(attempts, [](const ParseOrder& order) { return &order; });
    std::vector<bool> isDone(attempts.size());
    runBatches(makeBatches(project_, environment_, orders, limits_.atOnce), attempts, isDone);
    std::vector<Batch> singles;
    for (const auto [position, order] : llvm::enumerate(orders)) {
      if (!isDone[position] && !isInterrupted())
        singles.push_back({{{position, order}}});
    }
    runBatches(singles, attempts, isDone);
    disk_.commit();
  }

  void runBatches(ArrayRef<Batch> batches, std::vector<Attempt>& attempts, std::vector<bool>& isDone) {
    std::size_t finished = llvm::count(isDone, true);
    const auto finish = [&](std::size_t position, Error error) {
      if (Attempt& attempt = attempts[position]; error)
        attempt.shard = {
            {store(topic::kParserFailed, {mainOf(attempt), 0}, llvm::toString(std::move(error)))}};
      isDone[position] = true;
      if (progress_)
        progress_(++finished, attempts.size());
    };
    const auto done = [&](std::size_t index, Expected<std::string> output) {
      std::vector<ParseAnswer> answers;
      if (const ArrayRef<Batch::Member> members = batches[index].members; !output && members.size() == 1) {
        attempts[members.front().position].endedWorker = true;
        finish(members.front().position, output.takeError());
      } else if (!output) {
        llvm::consumeError(output.takeError());
      } else if (StringRef bytes = *output; codec::read(bytes, answers)) {
        for (ParseAnswer& answer : answers)
          finish(answer.position, take(answer, attempts[answer.position]));
      }
    };
    const auto describe = [&](std::size_t index) {
      const auto pathOf = [&](const Batch::Member& each) { return project_.files[mainOf(*each.order)].path; };
      return "parse " + llvm::join(llvm::map_to_vector(batches[index].members, pathOf), ", ");
    };
    runInWorkers(
        batches.size(), limits_,
        [&](std::size_t index) {
          return codec::encode(runBatch(project_, environment_, batches[index], observe_));
        },
        done, describe);
  }

  FileId mainOf(const ParseOrder& order) const { return project_.units[order.parse.unit].main; }

  Error take(ParseAnswer& answer, Attempt& attempt) {
    if (Error error =
            readShard(project_, project_.units[attempt.parse.unit], answer.shard).moveInto(attempt.shard))
      return error;
    if (!attempt.has(topic::kParserFailed))
      shards_.store(attempt.key, answer.lookups, std::move(answer.shard));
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
  SparedUnits spared(parser_->project());
  index.coverage = Coverage(parser_->project(), index.evidence);
  for (std::vector<Parse> parses = host.first();; parses = host.next(index.coverage)) {
    llvm::append_range(parses, spared.next(index.evidence, index.coverage));
    if (parses.empty())
      return index;
    if (Error error = parser_->run(parses, index))
      return error;
  }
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
