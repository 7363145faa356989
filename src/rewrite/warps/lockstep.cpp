// The lanes of a wavefront run in step, and two CUDA warps may share one. Where lanes compete for a lock that
// each gives back, they are made to take turns. Whatever else counts on more freedom is reported.

#include "flow/range.h"
#include "flow/thread.h"
#include "flow/waits.h"
#include "rewrite/warps/turns.h"
#include "rules/ast.h"
#include "rules/rule.h"

#include <llvm/ADT/SetVector.h>

#include <set>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;
using flow::Hazard;
using Shape = std::array<unsigned, 3>;

struct Sighting {
  Hazard::Kind kind = Hazard::Kind::Lock;
  /// No kernel of the unit calls the function, so all lanes were taken to.
  bool isGuess = false;

  /// The unit has no use of the template, so its constants were unknown.
  bool isInPattern = false;

  auto fields() { return std::tie(kind, isGuess, isInPattern); }
};

constexpr Topic<Sighting> kHazard{"lockstep"};
/// At a waiting loop that a kernel gets to, which shows how it is really used.
constexpr Topic<> kReachedLoop{"reached-loop"};
/// The same at a branch around a warp function or a barrier.
constexpr Topic<> kReachedBranch{"reached-branch"};

/// At a kernel that polls, and is too long to follow.
constexpr Topic<> kTooLong{"too-long-to-follow"};

constexpr unsigned kMostThreads = 1024;
constexpr std::size_t kMostShapes = 4;
/// For a block. The first few threads are followed whatever that takes.
constexpr std::size_t kMostSteps = 150'000;
constexpr std::size_t kFewestThreads = 4;

/// Where a launch does not show a size, the usual one is taken: rows of one warp, or a line of several.
std::set<Shape> shapesOf(ParsedUnit& unit, const FunctionDecl& kernel, bool readsOtherAxes) {
  const Shape usual = readsOtherAxes ? Shape{32, 2, 2} : Shape{256, 1, 1};
  std::set<Shape> shapes;
  for (const CallExpr* call : unit.shared<Uses>().callsOf(kernel)) {
    const auto* launch = dyn_cast<CUDAKernelCallExpr>(call);
    if (launch == nullptr || launch->getConfig() == nullptr || launch->getConfig()->getNumArgs() < 2)
      continue;
    Shape shape = usual;
    for (const auto [size, range] :
         llvm::zip(shape, unit.shared<Ranges>().ofDimensions(*launch->getConfig()->getArg(1)))) {
      if (range.high >= 1 && range.high <= kMostThreads)
        size = static_cast<unsigned>(range.high);
    }
    if (shapes.size() < kMostShapes)
      shapes.insert(shape[0] * shape[1] * shape[2] <= kMostThreads ? shape : usual);
  }
  return shapes.empty() ? std::set{usual} : shapes;
}

void bindArguments(ParsedUnit& unit, const FunctionDecl& kernel, flow::Block& block) {
  for (const ParmVarDecl* parameter : kernel.parameters()) {
    std::set<std::optional<double>> values;
    for (const CallExpr* call : unit.shared<Uses>().callsOf(kernel)) {
      const Expr* argument = parameter->getType()->isIntegerType() ? argumentFor(*call, *parameter) : nullptr;
      const Range range = argument != nullptr ? unit.shared<Ranges>().of(*argument) : Range();
      values.insert(range.isOneNumber() && std::abs(range.low) < 0x1p53 ? std::optional(range.low)
                                                                        : std::nullopt);
    }
    if (const std::optional<double> value = values.size() == 1 ? *values.begin() : std::nullopt)
      block.arguments[parameter] = static_cast<std::int64_t>(*value);
  }
}

/// The threads at which code tells lanes, warps, rows and planes apart, the commonest first.
llvm::SmallSetVector<unsigned, 32> threadsOf(const flow::Block& block) {
  llvm::SmallSetVector<unsigned, 32> threads;
  // A warp's first lane comes before its others, which may read its values.
  for (const unsigned thread : {0U, 1U, 32U, 31U, 16U, 2U, block.shape[0], block.shape[0] * block.shape[1]})
    threads.insert_range(std::array{thread / 32 * 32, thread});
  for (unsigned first = 0; first < block.size(); first += 32)
    threads.insert_range(std::array{first, std::min(first + 32, block.size()) - 1});
  threads.remove_if([&](unsigned thread) { return thread >= block.size(); });
  return threads;
}

std::vector<flow::Trace> followThreads(ParsedUnit& unit, const FunctionDecl& kernel, flow::Block& block,
                                       bool needsAll) {
  std::vector<flow::Trace> traces;
  for (const unsigned number : threadsOf(block)) {
    if (needsAll ? traces.size() >= kFewestThreads && block.steps > kMostSteps : traces.size() == 2)
      break;
    traces.push_back(flow::Thread(unit, block, number).follow(kernel));
  }
  return traces;
}

/// Whether the unit shows no caller, or for a template no use.
bool standsAlone(ParsedUnit& unit, const FunctionDecl& function) {
  if (!function.isTemplated())
    return isa<CXXConstructorDecl, CXXDestructorDecl>(function)
               ? !function.isReferenced()
               : unit.shared<Uses>().callsOf(function).empty();
  if (const FunctionTemplateDecl* pattern = function.getDescribedFunctionTemplate())
    return pattern->specializations().empty();
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  const ClassTemplateDecl* owner =
      method != nullptr ? method->getParent()->getDescribedClassTemplate() : nullptr;
  return owner != nullptr && owner->specializations().empty();
}

void recordBranches(ParsedUnit& unit, ArrayRef<flow::Trace> traces) {
  llvm::DenseSet<const flow::Position*> positions;
  llvm::DenseSet<const Stmt*> branches;
  for (const flow::Trace& trace : traces) {
    for (const flow::Meeting& meeting : trace.meetings) {
      for (const flow::Position* at = meeting.at; at != nullptr && positions.insert(at).second;
           at = at->outer) {
        if (isa<IfStmt, SwitchStmt>(at->node) && branches.insert(at->node).second)
          unit.record(kReachedBranch, unit.locator.expansion(at->node->getBeginLoc()));
      }
    }
  }
}

void record(ParsedUnit& unit, ArrayRef<flow::Trace> traces, ArrayRef<Hazard> hazards, bool isKernel,
            bool isPattern) {
  std::set<const Stmt*> loops;
  for (const flow::Trace& trace : traces) {
    for (const flow::Wait& wait : trace.waits) {
      if (isKernel && loops.insert(wait.at->node).second)
        unit.record(kReachedLoop, unit.locator.spelling(wait.at->node->getBeginLoc()));
    }
  }
  for (const Hazard* hazard : proposeTurns(unit, hazards)) {
    const SourceLocation location = hazard->statement->getBeginLoc();
    const bool waits = hazard->at != nullptr;
    if (!hazard->isUnlikely)
      unit.record(kHazard, waits ? unit.locator.spelling(location) : unit.locator.expansion(location),
                  {hazard->kind, waits && !isKernel, isPattern && hazard->kind != Hazard::Kind::RacingStore});
  }
}

void observeEntry(ParsedUnit& unit, const FunctionDecl& function) {
  const flow::Summary summary = unit.shared<flow::Operations>().summaryOf(&function);
  const bool needsAll =
      summary.hasPollingLoop || summary.countsAtBarrier || (summary.meetsUnderBranch && summary.meetings > 1);
  const bool isKernel = function.hasAttr<CUDAGlobalAttr>() && !function.isTemplated();
  if ((!needsAll && !summary.shufflesDown) || (!isKernel && !standsAlone(unit, function)))
    return;
  const bool seesAllWrites = isKernel && !summary.callsUnseen;
  for (const Shape& shape : shapesOf(unit, function, summary.readsOtherAxes)) {
    flow::Block block;
    block.shape = shape;
    bindArguments(unit, function, block);
    std::vector<flow::Trace> traces = followThreads(unit, function, block, needsAll);
    if (summary.hasPollingLoop && llvm::any_of(traces, std::mem_fn(&flow::Trace::isCutShort))) {
      unit.record(kTooLong, unit.locator.expansion(function.getLocation()));
      return;
    }
    std::vector<Hazard> hazards = flow::findHazards(traces, seesAllWrites);
    // A helper's parameter may well differ from lane to lane.
    if (!function.hasAttr<CUDAGlobalAttr>() && !summary.readsOtherAxes)
      llvm::erase_if(hazards, [](const Hazard& each) { return each.kind == Hazard::Kind::RacingStore; });
    if (summary.hasPollingLoop && summary.meetsWarp) {
      block.followsLeaders = true;
      block.steps = 0;
      traces = followThreads(unit, function, block, needsAll);
      llvm::append_range(hazards, flow::findWaits(traces, seesAllWrites));
    }
    if (isKernel && needsAll)
      recordBranches(unit, traces);
    record(unit, traces, hazards, isKernel, function.isTemplated());
  }
}

void observe(ParsedUnit& unit) {
  unit.onMatch<FunctionDecl>(functionDecl(isDefinition()), [&unit](const FunctionDecl& function) {
    // Clang rejects a member whose qualifiers the port mends. No call leads there, so it stands alone.
    const bool isWhole = !function.isInvalidDecl() ||
                         (isa<CXXMethodDecl>(function) && function.isOutOfLine() && function.hasBody());
    if (sideOf(function) != Side::Host && isWhole)
      observeEntry(unit, function);
  });
  // No thread need be followed to see what a template's argument decides.
  unit.onEach<IfStmt>([&unit](const IfStmt& branch) {
    if (unit.unit.flags.cuda && isInInstance(unit, branch) && flow::isConstantBranch(unit, branch) &&
        unit.shared<flow::Operations>().summaryOf(&branch).meetings > 0)
      unit.record(kReachedBranch, unit.locator.expansion(branch.getBeginLoc()));
  });
}

void report(Hazard::Kind kind, Place place, Changes& changes) {
  const auto say = [&](StringRef message, StringRef advice) {
    changes.report({"lockstep", Severity::Error, advice}, place, message);
  };
  switch (kind) {
  case Hazard::Kind::Lock:
    say("if two lanes of one wavefront wait for this lock, the one that gets it never goes on",
        "take and release it in one block, with no warp function between, and port again");
    break;
  case Hazard::Kind::Wait:
    say("this waits for a thread that may be in the same wavefront, and so cannot go on",
        "wait at a barrier, or give dependent work to another block");
    break;
  case Hazard::Kind::Phase:
    say("this waits for a thread of the same wavefront to arrive, and that thread stands still meanwhile",
        "give each role a multiple of 64 threads, or let all threads arrive before the wait that they share");
    break;
  case Hazard::Kind::LanesMeet:
    say("the lanes of a warp cannot meet from the two sides of this branch",
        "make one call before or after the branch");
    break;
  case Hazard::Kind::WarpsMeet:
    say("a wavefront that takes both sides of this branch passes both barriers",
        "put one barrier before or after the branch");
    break;
  case Hazard::Kind::StuckBarrier:
    say("this barrier may wait for a thread that cannot get to it on AMD",
        "branch at multiples of 64 threads, give each use of the barrier its count, and let no counted "
        "thread end early");
    break;
  case Hazard::Kind::RacingStore:
    say("every lane stores here and only the first has the sum, which need not win on AMD",
        "store from the first lane only");
    break;
  }
}

void rewrite(const Program& program, Changes& changes) {
  std::optional<Place> done;
  for (const auto& [place, sighting] : program.evidence.all(kHazard)) {
    if ((!sighting.isGuess || program.evidence.at(kReachedLoop, place).empty()) &&
        (!sighting.isInPattern || program.evidence.at(kReachedBranch, place).empty()) &&
        std::exchange(done, place) != place)
      report(sighting.kind, place, changes);
  }
  for (const auto& fact : program.evidence.all(kTooLong))
    changes.report({"lockstep", Severity::Error, "check that no lane waits for another of its wavefront"},
                   fact.place,
                   "this has loops that poll, and is too long for hipshift to follow its threads");
  applyTurns(program, changes);
}

} // namespace

constexpr Rule kLockstepRule{observe, rewrite};

} // namespace hipshift
