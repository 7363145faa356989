#include "meeting_points.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include <map>
#include <vector>

using namespace llvm;

namespace wave64 {
namespace {

struct Point {
  Instruction* before;
  const char* hook;
};

constexpr StringLiteral enterHook = "wave64Enter";

const char* hookFor(const Instruction& instruction) {
  if (instruction.isVolatile() || instruction.isAtomic())
    return "wave64Meet";
  const auto* call = dyn_cast<CallInst>(&instruction);
  if (!call || call->isInlineAsm())
    return nullptr;
  const Function* callee = call->getCalledFunction();
  if (!callee || !callee->isIntrinsic())
    return enterHook.data();
  // These meet the other lanes themselves, with an operand.
  return callee->isConvergent() || callee->getName() == "llvm.amdgcn.s.sleep" ? "wave64At" : nullptr;
}

} // namespace

void markMeetingPoints(Function& function) {
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  const ReversePostOrderTraversal<Function*> blocks(&function);
  DenseMap<const BasicBlock*, unsigned> rank;
  for (const BasicBlock* block : blocks)
    rank.try_emplace(block, rank.size());

  // A key starts with the loops around the point, outermost first, so the points of a loop stay together.
  const auto keyOf = [&](const Loop* loop, std::initializer_list<unsigned> rest) {
    std::vector<unsigned> key(rest);
    for (; loop; loop = loop->getParentLoop())
      key.insert(key.begin(), rank[loop->getHeader()]);
    return key;
  };
  std::map<std::vector<unsigned>, Point> points;
  for (BasicBlock* block : blocks) {
    for (Instruction& instruction : *block) {
      const char* hook = hookFor(instruction);
      if (!hook)
        continue;
      const Loop* loop = loops.getLoopFor(block);
      points[keyOf(loop, {rank[block], static_cast<unsigned>(points.size())})] = {&instruction, hook};
      // A lane starts the next round only when no other is left in this one.
      for (; loop; loop = loop->getParentLoop())
        points[keyOf(loop, {~0U})] = {&*loop->getHeader()->getFirstInsertionPt(), "wave64Meet"};
    }
  }

  Module& module = *function.getParent();
  IRBuilder<> builder(module.getContext());
  // Backwards, so that the start of a round comes before a point at the same instruction.
  unsigned number = points.size();
  for (const auto& [key, point] : reverse(points)) {
    builder.SetInsertPoint(point.before);
    builder.CreateCall(module.getOrInsertFunction(point.hook, builder.getVoidTy(), builder.getInt32Ty()),
                       builder.getInt32(number--));
    if (point.hook == enterHook) {
      builder.SetInsertPoint(point.before->getNextNode());
      builder.CreateCall(module.getOrInsertFunction("wave64Leave", builder.getVoidTy()));
    }
  }
}

} // namespace wave64
