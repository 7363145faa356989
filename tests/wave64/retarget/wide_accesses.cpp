#include "wide_accesses.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace wave64 {

void lowerWideAccesses(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    auto* call = dyn_cast<CallInst>(&instruction);
    if (!call || !call->isInlineAsm())
      continue;
    const StringRef name = cast<InlineAsm>(call->getCalledOperand())->getAsmString().trim().split(' ').first;
    if (!name.ends_with("_dwordx4") && !name.ends_with("_b128"))
      continue;
    IRBuilder<> builder(call);
    Value* address = call->getArgOperand(0);
    if (call->getType()->isVoidTy())
      builder.CreateAlignedStore(call->getArgOperand(1), address, Align(), /*isVolatile=*/true);
    else
      call->replaceAllUsesWith(
          builder.CreateAlignedLoad(call->getType(), address, Align(), /*isVolatile=*/true));
    call->eraseFromParent();
  }
}

} // namespace wave64
