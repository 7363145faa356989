// `major` and `minor` number AMD's generations in HIP. The host's queries go to a shim that gives the port's
// one capability instead. A test on numbers that come from anywhere else is reported.

#include "project/amd_path.h"
#include "rewrite/names/call.h"
#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At the start of a test, or of a call, that the numbers go into.
constexpr Topic<> kTested{"capability-tested"};

constexpr llvm::StringLiteral kShim("capability.h");

constexpr FindingKind kCapability{
    "compute-capability", Severity::Error,
    "test for the feature itself, or test gcnArchName: gfx90a is 9.0, gfx942 is 9.4 and gfx1100 is 11.0"};

/// Printing the number decides nothing.
void recordUse(ParsedUnit& unit, const Expr& number) {
  const Expr* deciding = nullptr;
  for (DynTypedNodeList parents = unit.parentsOf(number); !parents.empty();
       parents = unit.parentsOf(parents[0])) {
    const auto* user = parents[0].get<Expr>();
    const auto* operation = dyn_cast_or_null<BinaryOperator>(user);
    if (isa_and_nonnull<CallExpr>(user) && deciding == nullptr) {
      const FunctionDecl* callee = cast<CallExpr>(user)->getDirectCallee();
      if (callee == nullptr || !unit.locator.inProject(callee->getLocation()) || callee->isVariadic())
        return;
    }
    if (user == nullptr && deciding == nullptr &&
        (parents[0].get<SwitchStmt>() != nullptr || parents[0].get<VarDecl>() != nullptr ||
         parents[0].get<ReturnStmt>() != nullptr))
      deciding = &number;
    if (user == nullptr)
      break;
    if (isa<CallExpr>(user) ||
        (operation != nullptr &&
         (operation->isComparisonOp() || operation->isLogicalOp() || operation->isAssignmentOp())))
      deciding = user;
  }
  if (deciding != nullptr)
    unit.record(kTested, unit.locator.expansion(deciding->getBeginLoc()));
}

void observe(ParsedUnit& unit) {
  const auto field =
      fieldDecl(hasAnyName("major", "minor"), hasDeclContext(recordDecl(hasName("::cudaDeviceProp"))));
  unit.onMatch<MemberExpr>(memberExpr(member(field)), [&unit](const MemberExpr& number) {
    unit.record(topic::kReadsCapability, unit.locator.expansion(number.getMemberLoc()));
    recordUse(unit, number);
  });
}

bool isCapabilityAttribute(const Token& token) {
  return token.text.starts_with("cudaDevAttrComputeCapabilityM") ||
         token.text.starts_with("CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_M");
}

bool asksForCapability(const Program& program, TokenRef callee) {
  const auto arguments = spelledArguments(program, callee);
  return arguments && arguments->size() > 1 && (*arguments)[1].size() == 1 &&
         isCapabilityAttribute(callee.tokens()[(*arguments)[1].begin]);
}

void respell(const Program& program, Respellings& respellings) {
  if (amdPathReadsCapability(program.project))
    return;
  for (const Reference& reference : program.references) {
    const TokenRef word = reference.token;
    if (word->is("cudaGetDeviceProperties") && program.decisions.answersCapability)
      respellings[word.place()] = {"hipshiftGetDeviceProperties", kShim};
    else if (word->is("cuDeviceComputeCapability"))
      respellings[word.place()] = {"hipshiftDeviceComputeCapability", kShim};
    else if (word->is("cudaDeviceGetAttribute", "cuDeviceGetAttribute") && asksForCapability(program, word))
      respellings[word.place()] = {"hipshiftDeviceGetCapability", kShim};
  }
}

void rewrite(const Program& program, Changes& changes) {
  std::set<FileId> answered;
  std::set<FileId> askingHip;
  const bool expectsAmdsNumbers = amdPathReadsCapability(program.project);
  program.project.words.forEachIf(
      [](StringRef word) {
        return word.ends_with("DeviceProperties") || isCapabilityAttribute({.text = word});
      },
      [&](TokenRef word) {
        if (word->is("cudaGetDeviceProperties", "hipshiftGetDeviceProperties") ||
            (word->is("getCurrentDeviceProperties", "getDeviceProperties") && word.before(2).is("cuda")))
          answered.insert(word.place().file);
        else if (word->is("hipGetDeviceProperties"))
          askingHip.insert(word.place().file);
        const bool isAsked =
            isCapabilityAttribute(*word) && word->parent != kNoToken &&
            word.tokens()[word->parent - 1].is("cudaDeviceGetAttribute", "cuDeviceGetAttribute") &&
            asksForCapability(program, word.at(word->parent - 1));
        if (isCapabilityAttribute(*word) && !word.before().is("case") && (!isAsked || expectsAmdsNumbers))
          changes.report(kCapability, word.place(), "HIP gives AMD's own numbers for this attribute");
      });
  for (const auto& test : program.evidence.all(kTested)) {
    const auto isRelated = [&](FileId file) { return program.project.related(file, test.place.file); };
    const bool asksShim = llvm::any_of(answered, isRelated);
    const bool asksHip = llvm::any_of(askingHip, isRelated);
    // Where two programs each ask for themselves, the one written in HIP expects AMD's numbers.
    const bool isOtherBackEnd = asksHip && !asksShim && program.project.files[test.place.file].isHip;
    const bool mayBeAmds = asksShim ? asksHip : !askingHip.empty() && !isOtherBackEnd;
    if (answered.empty() || mayBeAmds || expectsAmdsNumbers)
      changes.report(kCapability, test.place,
                     "this depends on the compute capability, for which HIP gives AMD's own numbers");
  }
}

} // namespace

constexpr Rule kComputeCapabilityRule{observe, rewrite, respell};

} // namespace hipshift
