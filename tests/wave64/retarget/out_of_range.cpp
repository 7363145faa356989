#include "out_of_range.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace wave64 {
namespace {

/// v_cvt_i32_f32 and its kin clamp, and give zero for a NaN.
Value* clamped(IRBuilder<>& builder, Value* real, unsigned bits, bool isSigned) {
  return builder.CreateIntrinsic(real->getType()->getWithNewType(builder.getIntNTy(bits)),
                                 isSigned ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat, real);
}

/// There is no instruction for 64 bits. The compiler converts the two halves, and a float without its sign.
Value* inHalves(IRBuilder<>& builder, Value* real, Type* result, bool isSigned) {
  Type* type = real->getType();
  const bool dropsSign = isSigned && type->getScalarType()->isFloatTy();
  Value* whole = builder.CreateUnaryIntrinsic(Intrinsic::trunc, real);
  if (dropsSign)
    whole = builder.CreateUnaryIntrinsic(Intrinsic::fabs, whole);
  Value* high = builder.CreateUnaryIntrinsic(Intrinsic::floor,
                                             builder.CreateFMul(whole, ConstantFP::get(type, 0x1p-32)));
  Value* low = builder.CreateFMA(high, ConstantFP::get(type, -0x1p32), whole);
  Value* bits = builder.CreateOr(
      builder.CreateShl(builder.CreateZExt(clamped(builder, high, 32, isSigned && !dropsSign), result), 32),
      builder.CreateZExt(clamped(builder, low, 32, false), result));
  return dropsSign ? builder.CreateSelect(builder.CreateFCmpOLT(real, ConstantFP::get(type, 0)),
                                          builder.CreateNeg(bits), bits)
                   : bits;
}

Value* converted(IRBuilder<>& builder, const CastInst& conversion) {
  Value* real = conversion.getOperand(0);
  const unsigned bits = conversion.getType()->getScalarSizeInBits();
  if (real->getType()->getScalarType()->isBFloatTy())
    real = builder.CreateFPExt(real, real->getType()->getWithNewType(builder.getFloatTy()));
  // A byte comes from the signed instruction.
  const bool isSigned = isa<FPToSIInst>(conversion) || bits < 16;
  if (bits == 64 && real->getType()->getScalarSizeInBits() >= 32)
    return inHalves(builder, real, conversion.getType(), isSigned);
  const bool staysNarrow = real->getType()->getScalarType()->isHalfTy() && bits <= 16;
  return builder.CreateIntCast(clamped(builder, real, staysNarrow ? 16 : 32, isSigned), conversion.getType(),
                               isSigned);
}

} // namespace

void defineOutOfRange(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    IRBuilder<> builder(&instruction);
    const unsigned bits = instruction.getType()->getScalarSizeInBits();
    if (instruction.isShift() && is_contained({16U, 32U, 64U}, bits)) {
      instruction.setOperand(1, builder.CreateAnd(instruction.getOperand(1), bits - 1));
    } else if (isa<FPToSIInst, FPToUIInst>(instruction) && bits <= 64) {
      instruction.replaceAllUsesWith(converted(builder, cast<CastInst>(instruction)));
      instruction.eraseFromParent();
    }
  }
}

} // namespace wave64
