// Textures and transforms that ROCm sets up for most values, and refuses or treats otherwise for some.

#include "flow/uses.h"
#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At a plan whose output may have gaps between its elements.
constexpr Topic<> kStridedPlan{"strided-plan"};
/// At a field of a texture's description that gets a value which is not 0, with its name.
constexpr Topic<StringRef> kSamplerField{"sampler-field"};
/// At a `maxAnisotropy` that may get more than 1.
constexpr Topic<> kAnisotropic{"anisotropic"};

constexpr FindingKind kGaps{
    "different-meaning", Severity::Error,
    "keep nothing in the gaps, or transform into a packed buffer and scatter from it"};
constexpr FindingKind kSampler{"texture", Severity::Error, "leave it 0"};
constexpr FindingKind kPitch{"texture", Severity::Error, "allocate the memory with hipMallocPitch"};

/// What a local variable that never changes was given, or else the expression itself.
const Expr* valueOf(ParsedUnit& unit, const Expr* expression) {
  const auto* name = dyn_cast<DeclRefExpr>(expression->IgnoreParenImpCasts());
  const auto* variable = name != nullptr ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
  return variable != nullptr && variable->isLocalVarDecl() && variable->hasInit() &&
                 variable->getType()->isScalarType() && unit.shared<Uses>().changesOf(*variable).empty()
             ? variable->getInit()
             : expression;
}

void observePlan(ParsedUnit& unit, const CallExpr& plan) {
  constexpr unsigned kLayout = 6;
  constexpr unsigned kStride = 7;
  constexpr unsigned kDistance = 8;
  if (plan.getNumArgs() <= kDistance || unit.isHip(plan.getBeginLoc()))
    return;
  const auto isOne = [&](unsigned index) {
    return constantOf(unit, *valueOf(unit, plan.getArg(index))) == 1;
  };
  const bool hasLayout =
      valueOf(unit, plan.getArg(kLayout))
          ->IgnoreParenCasts()
          ->isNullPointerConstant(unit.context, Expr::NPC_ValueDependentIsNotNull) == Expr::NPCK_NotNull;
  // At a distance of 1, the other transforms of the batch fill the gaps.
  if (hasLayout && !isOne(kStride) && !isOne(kDistance))
    unit.record(kStridedPlan, unit.locator.expansion(plan.getBeginLoc()));
}

void observe(ParsedUnit& unit) {
  unit.onMatch<CallExpr>(
      callExpr(callee(functionDecl(
          hasAnyName("cufftPlanMany", "cufftMakePlanMany", "cufftMakePlanMany64", "cufftXtMakePlanMany")))),
      [&unit](const CallExpr& plan) { observePlan(unit, plan); });
  unit.onEach<BinaryOperator>([&unit](const BinaryOperator& operation) {
    const auto* field =
        operation.getOpcode() == BO_Assign ? dyn_cast<MemberExpr>(operation.getLHS()) : nullptr;
    const StringRef name = field != nullptr ? nameOf(*field->getMemberDecl()) : "";
    if ((name != "maxAnisotropy" && name != "mipmapLevelBias") || !unit.isToolkits(*field->getMemberDecl()) ||
        unit.isHip(field->getMemberLoc()))
      return;
    const Expr& value = *valueOf(unit, operation.getRHS());
    bool isSet = true;
    if (value.isValueDependent() || !value.EvaluateAsBooleanCondition(isSet, unit.context) || isSet)
      unit.record(kSamplerField, unit.locator.expansion(field->getMemberLoc()), name);
    if (name == "maxAnisotropy" && constantOf(unit, value).value_or(2) > 1)
      unit.record(kAnisotropic, unit.locator.expansion(field->getMemberLoc()));
  });
}

void checkPitches(const Program& program, Changes& changes) {
  const auto binds = llvm::filter_to_vector(program.references, [](const Reference& each) {
    return each.token->is("cudaResourceTypePitch2D", "CU_RESOURCE_TYPE_PITCH2D", "cudaBindTexture2D",
                          "cuTexRefSetAddress2D") &&
           !each.token.before().is("case", "==", "!=");
  });
  if (binds.empty())
    return;
  const bool takesDevicesPitch = program.project.words.hasAny(
      {"cudaMallocPitch", "cudaMalloc3D", "cuMemAllocPitch", "texturePitchAlignment",
       "cudaDevAttrTexturePitchAlignment", "CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT"});
  if (takesDevicesPitch)
    return;
  for (const Reference& bind : binds)
    changes.report(kPitch, bind.token.place(),
                   "a texture's pitch must be a multiple of 256 bytes in HIP, and not of 32");
}

/// Only a read with gradients or of mipmaps is ever anisotropic.
void checkAnisotropy(const Program& program, Changes& changes) {
  if (llvm::none_of(program.references, [](const Reference& each) {
        const StringRef name = each.token->text;
        return (name.starts_with("tex") && name.ends_with("Grad")) || name.contains("MipmappedArray");
      }))
    return;
  for (const auto& field : program.evidence.all(kAnisotropic))
    changes.report(kSampler, field.place, "textures in software have no anisotropic filter");
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& plan : program.evidence.all(kStridedPlan))
    changes.report(kGaps, plan.place,
                   "rocFFT may overwrite the gaps between the elements of a strided output");
  if (program.decisions.hasSoftwareTextures) {
    checkAnisotropy(program, changes);
    return;
  }
  for (const auto& field : program.evidence.all(kSamplerField))
    changes.report(kSampler, field.place,
                   "HIP refuses to create a texture whose '" + field.value + "' is not 0");
  checkPitches(program, changes);
}

} // namespace

constexpr Rule kRefusedSetupRule{observe, rewrite};

} // namespace hipshift
