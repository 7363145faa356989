#include "plan/branch_macros.h"

#include "project/amd_path.h"

#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

constexpr unsigned kMostChanges = 4;
constexpr unsigned kMostSteps = 2000;

/// Code for another system, processor or compiler needs headers and builtins that are not here.
bool namesAnotherPlatform(StringRef name) {
  static const llvm::Regex pattern(
      "^_*(WIN(32|64|DOWS|NT)?$|MSC_|M_[A-Z]|APPLE|MACH_|MACOS|MINGW|CYGWIN|ANDROID|QNX|[A-Za-z]*BSD|sun|AIX|"
      "EMSCRIPTEN|arm|ARM|aarch64|ppc|PPC|powerpc|riscv|mips|s390|i386|INTEL_|ICC|PGI|NVCOMPILER|SYCL_|"
      "OPENCL_|"
      "CUDA_ARCH|CUDACC_(RTC|VER)|CUDACC__|NVCC__|CUDA__|HIP|cplusplus|has_|STDC)");
  return pattern.match(name);
}

/// Defined, undefined, and the numbers around those that the tests compare with.
std::vector<Number> valuesWorthTrying(ArrayRef<Demand> demands, StringRef name) {
  std::vector<Number> values{1, std::nullopt};
  for (const Demand& demand : demands) {
    const TokenList& tokens = demand.branch->test->passage.tokens;
    if (llvm::none_of(tokens, [&](const Token& token) { return token.is(name); }))
      continue;
    for (const Token& token : tokens) {
      if (std::int32_t number = 0; !token.text.rtrim("uUlL").getAsInteger(0, number))
        llvm::append_values(values, number, number + 1LL, number - 1LL);
    }
  }
  return values;
}

} // namespace

UnitMacros::UnitMacros(const Project& project, const Unit& unit, const Evidence& evidence, int capability)
    : capability_(capability), hasDevicePass_(passesDiffer(project, unit)) {
  for (const TestedMacro& macro : evidence.at(topic::kTestedMacro, {unit.main, 0}))
    macros_[macro.name] = macro;
  for (const FileId id : unit.files) {
    const SourceFile& source = project.files[id].source;
    const ArrayRef<Directive> directives = ArrayRef(source.directives).drop_front(source.guardDirectives);
    for (const auto [test, next] : llvm::zip(directives, directives.drop_front(directives.empty() ? 0 : 1))) {
      if (test.kind == DirectiveKind::If && next.kind == DirectiveKind::Define &&
          llvm::any_of(test.passage.tokens, [&](const Token& token) { return token.is(next.name.text); }))
        defaults_.insert(next.name.text);
    }
  }
}

MacroState UnitMacros::stateOf(StringRef name, const Configuration& configuration) const {
  if (const auto value = configuration.values.find(name); value != configuration.values.end())
    return {value->second.has_value(), value->second.value_or(0)};
  if (namesDevicePass(name) && configuration.pass == Pass::Device)
    return {true, capability_};
  const auto macro = macros_.find(name);
  if (macro == macros_.end())
    return {};
  if (macro->second.origin == TestedMacro::Origin::Undefined)
    return {false, 0};
  return {true, macro->second.isNumber ? Number(macro->second.number) : std::nullopt};
}

bool UnitMacros::isSettable(StringRef name) const {
  const auto macro = macros_.find(name);
  return macro != macros_.end() && !namesAnotherPlatform(name) && !isSwitchForAmd(name) &&
         Catalog::builtIn().find(name) == nullptr &&
         (macro->second.origin != TestedMacro::Origin::Text || defaults_.contains(name));
}

bool UnitMacros::mayMeet(ArrayRef<Demand> demands, const Configuration& configuration) const {
  return llvm::all_of(demands, [&](const Demand& demand) {
    return evaluate(*demand.branch, [&](TokenRef word) { return stateOf(word->text, configuration); }) !=
           !demand.holds;
  });
}

bool UnitMacros::search(ArrayRef<Demand> demands, ArrayRef<std::pair<StringRef, std::vector<Number>>> choices,
                        unsigned changes, Configuration& configuration, unsigned& steps) const {
  if (changes == 0)
    return ++steps <= kMostSteps && mayMeet(demands, configuration);
  for (; choices.size() >= changes && steps < kMostSteps; choices = choices.drop_front()) {
    const auto& [name, values] = choices.front();
    for (const Number value : values) {
      configuration.values[name] = value;
      if (search(demands, choices.drop_front(), changes - 1, configuration, steps))
        return true;
    }
    configuration.values.erase(name);
  }
  return false;
}

std::optional<Configuration> UnitMacros::meet(ArrayRef<Demand> demands) const {
  std::vector<std::pair<StringRef, std::vector<Number>>> choices;
  for (const Demand& demand : demands) {
    for (const Token& token : demand.branch->test->passage.tokens) {
      if (token.isWord() && !llvm::is_contained(llvm::make_first_range(choices), token.text) &&
          isSettable(token.text))
        choices.emplace_back(token.text, valuesWorthTrying(demands, token.text));
    }
  }
  unsigned steps = 0;
  for (unsigned changes = 1; changes <= kMostChanges; ++changes) {
    for (const Pass pass : {Pass::Device, Pass::Host}) {
      Configuration configuration{pass, {}};
      if ((pass == Pass::Host || hasDevicePass_) && search(demands, choices, changes, configuration, steps))
        return configuration;
    }
  }
  return std::nullopt;
}

} // namespace hipshift
