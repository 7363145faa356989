// Shims give cuRAND's numbers for XORWOW and Philox, under the names that their tables list. This rule
// reports the calls that give other numbers all the same, and fits the shims to the project: to code that
// uses hipRAND already, to classes made from a state, and to files that cannot hold a kernel.

#include "rewrite/names/call.h"
#include "rules/ast.h"
#include "rules/rule.h"

#include <llvm/Support/Path.h>

#include <set>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr llvm::StringLiteral kStates("random_states.h");
constexpr llvm::StringLiteral kGenerators("random_generators.h");

enum class Numbers : std::uint8_t { Same, Unknown, Other };

struct SeenCall {
  StringRef function;
  Numbers numbers = Numbers::Same;

  auto fields() { return std::tie(function, numbers); }
};

/// At the name in a call that has a `Limit`, or at the macro that pastes the name.
constexpr Topic<SeenCall> kCall{"random-call"};

struct GivenState {
  /// Counts from 0.
  std::size_t position = 0;
  StringRef state;
  bool isDerived = false;

  auto fields() { return std::tie(position, state, isDerived); }
};

/// At the name in a call that takes a state.
constexpr Topic<GivenState> kGivenState{"random-state"};

/// The functions whose numbers depend on one argument.
struct Limit {
  StringRef functions;
  /// The shim that serves them.
  StringRef shim;
  /// The names that give other numbers, as prefixes. With none, any argument that is not known may.
  StringRef others;
  StringRef condition;
  /// Its calls start a sequence, so they are where hipRAND's own is reported.
  bool starts = false;
};

constexpr std::array kLimits{
    Limit{"curand_init", kStates, "curandStateMRG curandStateSobol curandStateScrambled",
          "a generator other than XORWOW and Philox", /*starts=*/true},
    Limit{"curandCreateGenerator curandCreateGeneratorHost", kGenerators,
          "CURAND_RNG_PSEUDO_M CURAND_RNG_QUASI CURAND_RNG_TEST", "a generator other than XORWOW and Philox",
          /*starts=*/true},
    Limit{"curandSetGeneratorOrdering", kGenerators, "CURAND_ORDERING_PSEUDO_DYNAMIC",
          "the dynamic ordering"},
    Limit{"curand_poisson curand_poisson4", kStates, "", "a mean from 64 to 4000"},
};

constexpr FindingKind kOtherNumbers{"different-meaning", Severity::Error,
                                    "check that nothing depends on the exact sequence"};
constexpr FindingKind kDerivedState{"different-signature", Severity::Error,
                                    "cast the argument to a pointer to the state"};
constexpr FindingKind kOnHost{"different-limit", Severity::Warning,
                              "include hipshift/random_fill.h in a file of this program that HIP compiles"};
constexpr FindingKind kNeedsMath{"build-file", Severity::Error, "link the program with -lm"};

const Limit* limitOf(StringRef function) {
  const auto* found = llvm::find_if(kLimits, [&](const Limit& each) {
    return llvm::is_contained(llvm::split(each.functions, ' '), function);
  });
  return found != kLimits.end() ? found : nullptr;
}

bool isOther(const Limit& limit, StringRef name) {
  return llvm::any_of(llvm::split(limit.others, ' '),
                      [&](StringRef start) { return name.starts_with(start); });
}

bool isServedBy(const ApiName* name, StringRef shim) {
  return name != nullptr && !name->shims.empty() && name->shims.front().file == shim;
}

Numbers numbersOfMean(const ParsedUnit& unit, const Expr& mean) {
  llvm::APFloat value(0.0);
  if (mean.isValueDependent() || !mean.EvaluateAsFloat(value, unit.context))
    return Numbers::Unknown;
  const double number = value.convertToDouble();
  return number < 64 || number > 4000 ? Numbers::Same : Numbers::Other;
}

/// The last argument decides: a mean, a state or an enumerator.
Numbers numbersOf(const ParsedUnit& unit, const Limit& limit, const CallExpr& call) {
  const Expr& last = *call.getArg(call.getNumArgs() - 1);
  if (limit.others.empty())
    return numbersOfMean(unit, last);
  if (const CXXRecordDecl* state = last.getType()->getPointeeCXXRecordDecl())
    return isOther(limit, nameOf(*state)) ? Numbers::Other : Numbers::Same;
  const EnumDecl* choices = last.getType()->getAsEnumDecl();
  const std::optional<std::int64_t> value = constantOf(unit, last);
  if (choices == nullptr || !value)
    return Numbers::Unknown;
  const auto isGiven = [&](const EnumConstantDecl* each) {
    return each->getInitVal() == *value && isOther(limit, nameOf(*each));
  };
  return llvm::any_of(choices->enumerators(), isGiven) ? Numbers::Other : Numbers::Same;
}

void observeCall(ParsedUnit& unit, const CallExpr& call) {
  const StringRef function = nameOf(*call.getDirectCallee());
  if ((!function.starts_with("curand") && !function.starts_with("skipahead")) || call.getNumArgs() == 0 ||
      !unit.isToolkits(*call.getDirectCallee()))
    return;
  const SourceLocation name = call.getCallee()->IgnoreParenImpCasts()->getExprLoc();
  const std::optional<Place> written = unit.locator.spelling(name);
  if (const Limit* limit = limitOf(function))
    unit.record(kCall, written ? written : unit.locator.expansion(name),
                {function, numbersOf(unit, *limit, call)});
  for (const auto [position, argument] : llvm::enumerate(call.arguments())) {
    const CXXRecordDecl* state = argument->getType()->getPointeeCXXRecordDecl();
    const CXXRecordDecl* given = argument->IgnoreParenImpCasts()->getType()->getPointeeCXXRecordDecl();
    if (state != nullptr && nameOf(*state).starts_with("curandState"))
      unit.record(kGivenState, written,
                  {position, nameOf(*state), given != nullptr && !declaresSameEntity(given, state)});
  }
}

void observe(ParsedUnit& unit) {
  unit.onMatch<CallExpr>(callExpr(callee(functionDecl())),
                         [&unit](const CallExpr& call) { observeCall(unit, call); });
}

/// Whether the shim's types or handles would meet hipRAND's own, which an earlier port or the project has.
/// The two sides of a test for the vendor do not meet.
bool meetsHipRand(const Program& program, StringRef shim) {
  const Project& project = program.project;
  std::set<Place> named;
  for (const Reference& each : program.references) {
    if (isServedBy(each.name, shim))
      named.insert(each.token.place());
  }
  const auto meetsName = [&](Place amds) {
    const bool isForAmd = project.files[amds.file].isForAmdOnly(amds.offset);
    return llvm::any_of(named, [&](Place name) {
      return project.related(name.file, amds.file) &&
             (!isForAmd || spanAt(project.files[name.file].vendorText.nvidia, name.offset) == nullptr);
    });
  };
  bool meets = false;
  if (!named.empty())
    project.words.forEachIf(
        [](StringRef word) { return word.starts_with("hiprand"); },
        [&](TokenRef word) {
          meets = meets || (isServedBy(program.catalog.find(("cu" + word->text.drop_front(3)).str()), shim) &&
                            meetsName(word.place()));
        });
  return meets;
}

void respell(const Program& program, Respellings& respellings) {
  for (const StringRef shim : {kStates, kGenerators}) {
    if (program.settings.roc || !meetsHipRand(program, shim))
      continue;
    for (const Reference& each : program.references) {
      if (isServedBy(each.name, shim) && !each.ambiguous)
        respellings.try_emplace(each.token.place(),
                                Respelling{("hip" + each.name->cuda.drop_front(2)).str(), {}});
    }
  }
}

/// The generators' shim stands at such a line.
bool isOfCuRand(const Inclusion& inclusion) {
  return inclusion.apiHeader() != nullptr && inclusion.name().starts_with("curand");
}

class Porter {
public:
  Porter(const Program& program, Changes& changes)
      : program_(program), project_(program.project), changes_(changes),
        statesAreAmds_(program.settings.roc || meetsHipRand(program, kStates)),
        generatorsAreAmds_(program.settings.roc || meetsHipRand(program, kGenerators)) {}

  void run() {
    for (const Reference& each : program_.references) {
      if (each.name == nullptr || each.name->library->name != "rand" || isDeclaredHere(each.token))
        continue;
      if (const Limit* limit = limitOf(each.name->cuda))
        judge(each.name->cuda, each.token.place(), numbersAt(*limit, each.token));
      if (!generatorsAreAmds_ && isServedBy(each.name, kGenerators))
        checkMathLibrary(each);
    }
    for (const auto& [place, call] : program_.evidence.all(kCall)) {
      const std::optional<TokenRef> token = program_.tokenAt(place);
      if (token && !(*token)->is(call.function))
        judge(call.function, place, call.numbers);
    }
    std::optional<Place> previous;
    for (const auto& [place, given] : program_.evidence.all(kGivenState)) {
      if (given.isDerived && std::exchange(previous, place) != place)
        castToState(place, given);
    }
  }

private:
  Numbers numbersAt(const Limit& limit, TokenRef callee) const {
    const llvm::SmallVector<SeenCall, 2> seen = program_.evidence.at(kCall, callee.place());
    if (!seen.empty())
      return llvm::max_element(seen,
                               [](const SeenCall& a, const SeenCall& b) { return a.numbers < b.numbers; })
          ->numbers;
    const std::optional<std::vector<TokenRange>> arguments = spelledArguments(program_, callee);
    const ApiName* given =
        arguments && !arguments->empty() ? enumeratorIn(program_, callee, arguments->back()) : nullptr;
    if (given == nullptr)
      return Numbers::Unknown;
    return isOther(limit, given->cuda) ? Numbers::Other : Numbers::Same;
  }

  /// An argument that is not known may be any that the project names.
  bool namesOther(const Limit& limit) const {
    return limit.others.empty() || llvm::any_of(program_.references, [&](const Reference& each) {
             return each.name != nullptr && isOther(limit, each.name->cuda);
           });
  }

  void judge(StringRef function, Place place, Numbers numbers) {
    const Limit& limit = *limitOf(function);
    if (limit.shim == kStates ? statesAreAmds_ : generatorsAreAmds_) {
      if (limit.starts)
        changes_.report(kOtherNumbers, place,
                        "'" + function + "' gives other random numbers for the same seed, as " +
                            (program_.settings.roc ? "--roc takes rocRAND's generators"
                                                   : "the project has hipRAND's generators already"));
      return;
    }
    if (numbers == Numbers::Other)
      changes_.report(kOtherNumbers, place,
                      "'" + function + "' gives other random numbers than cuRAND's for " + limit.condition);
    else if (numbers == Numbers::Unknown && namesOther(limit))
      changes_.report(kOtherNumbers, place,
                      "'" + function + "' gives other random numbers than cuRAND's if it gets " +
                          limit.condition);
    if (function == "curandCreateGenerator" && numbers != Numbers::Other)
      bringKernel(place);
  }

  bool isForDevice(const Unit& unit) const {
    return !unit.isHeader && !unit.isC && !project_.isForHostCompiler(unit) &&
           project_.files[unit.main].input != nullptr;
  }

  /// Units that share a header or a folder are likely to be linked together.
  bool areNear(const Unit& first, const Unit& second) const {
    const auto folder = [&](const Unit& unit) {
      return llvm::sys::path::parent_path(project_.files[unit.main].canonical);
    };
    return folder(first) == folder(second) ||
           llvm::any_of(first.files, [&](FileId file) { return llvm::is_contained(second.files, file); });
  }

  /// A generator that a host compiler's file makes runs the kernel of some other unit.
  void bringKernel(Place place) {
    std::set<FileId> holders;
    for (const UnitId id : project_.files[place.file].units) {
      llvm::copy_if(project_.units[id].files, std::inserter(holders, holders.end()),
                    [&](FileId file) { return llvm::any_of(project_.files[file].inclusions, isOfCuRand); });
    }
    for (const Reference& each : program_.references) {
      if (isServedBy(each.name, kGenerators))
        holders.insert(each.token.place().file);
    }
    const auto hasKernel = [&](const Unit* unit) {
      return llvm::any_of(unit->files, [&](FileId file) { return holders.contains(file); });
    };
    for (const UnitId id : project_.files[place.file].units) {
      std::vector<const Unit*> near;
      for (const Unit& other : project_.units) {
        if (isForDevice(other) && areNear(project_.units[id], other))
          near.push_back(&other);
      }
      if (project_.units[id].isHeader || llvm::any_of(near, hasKernel))
        continue;
      if (near.empty()) {
        changes_.report(kOnHost, place,
                        "XORWOW and Philox work on the CPU here, and wait for a copy, as no file near this "
                        "one can hold their kernel");
        return;
      }
      changes_.needs.push_back({"random_fill.h", {near.front()->main, 0}});
    }
  }

  /// cuRAND needed no math library, and C does not link it by itself.
  void checkMathLibrary(const Reference& call) {
    const auto hasMath = [](const ProjectFile& file) {
      return llvm::any_of(file.inclusions,
                          [](const Inclusion& each) { return each.name().ends_with("math.h"); });
    };
    if ((call.name->cuda.contains("Normal") || call.name->cuda.contains("Poisson")) &&
        llvm::all_of(project_.units, [](const Unit& unit) { return unit.isC || unit.isHeader; }) &&
        project_.isCompiledAsC(call.token.place().file) && llvm::none_of(project_.files, hasMath))
      changes_.report(kNeedsMath, call.token.place(),
                      "the port of '" + call.name->cuda +
                          "' needs C's math library, which nothing else here uses");
  }

  /// hipRAND's templates would take the class as it is, and reject it.
  void castToState(Place place, const GivenState& given) {
    const std::optional<TokenRef> callee = program_.tokenAt(place);
    if (!callee)
      return;
    const ApiName* state = program_.catalog.find(given.state);
    const std::optional<std::vector<TokenRange>> arguments = spelledArguments(program_, *callee);
    const auto isAlike = [&](const GivenState& each) { return each.state == given.state; };
    if (statesAreAmds_ || !isServedBy(state, kStates) || !arguments || given.position >= arguments->size() ||
        !llvm::all_of(program_.evidence.at(kGivenState, place), isAlike)) {
      changes_.report(kDerivedState, place,
                      "ROCm's '" + (*callee)->text + "' takes no class that is derived from a state");
      return;
    }
    std::vector<Edit> edits;
    castArgument(program_, *callee, (*arguments)[given.position], state->hip.str() + "*", edits);
    changes_.groups.push_back({std::move(edits)});
  }

  const Program& program_;
  const Project& project_;
  Changes& changes_;
  const bool statesAreAmds_;
  const bool generatorsAreAmds_;
};

void rewrite(const Program& program, Changes& changes) { Porter(program, changes).run(); }

} // namespace

constexpr Rule kRandomRule{observe, rewrite, respell};

} // namespace hipshift
