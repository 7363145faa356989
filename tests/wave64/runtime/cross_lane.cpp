// The instructions through which the lanes of a wavefront see each other.
#include "machine.h"

#include <bit>
#include <optional>

namespace wave64 {
namespace {

/// Stands for whatever an inactive lane's register holds.
constexpr Word stale = 0xdeadbeefdeadbeef;

Word readOrZero(Word value, unsigned source) {
  const Meeting& meeting = meet(value);
  return meeting.has(source) ? meeting.operands[source] : 0;
}

unsigned bitsBelow(Word mask, unsigned lane) { return std::popcount(mask & ((Word{1} << lane) - 1)); }

/// The lane that a data-parallel primitive reads, if any. A row is 16 lanes.
std::optional<unsigned> dppSource(unsigned control, unsigned lane) {
  const unsigned row = lane & ~15U;
  const unsigned column = lane & 15;
  const unsigned amount = control & 15;
  const auto when = [](bool valid, unsigned source) { return valid ? std::optional(source) : std::nullopt; };
  if (control < 0x100)
    return (lane & ~3U) | (control >> (lane & 3) * 2 & 3);
  switch (control & ~15U) {
  case 0x100:
    return when(column + amount < 16, lane + amount);
  case 0x110:
    return when(column >= amount, lane - amount);
  case 0x120:
    return row | ((column - amount) & 15);
  case 0x150:
    return row | amount;
  case 0x160:
    return lane ^ amount;
  default:
    break;
  }
  switch (control) {
  case 0x130:
    return when(lane < 63, lane + 1);
  case 0x134:
    return (lane + 1) & 63;
  case 0x138:
    return when(lane > 0, lane - 1);
  case 0x13c:
    return (lane - 1) & 63;
  case 0x140:
    return lane ^ 15;
  case 0x141:
    return lane ^ 7;
  case 0x142:
    return when(lane >= 16, row - 1);
  case 0x143:
    return when(lane >= 32, 31);
  default:
    stop("the model has no such DPP control");
  }
}

} // namespace

INSTRUCTION("amdgcn.wavefrontsize", waveSize) { return lanesPerWave(); }

INSTRUCTION("amdgcn.mbcnt.lo", countLow, Word mask, Word base) { return base + bitsBelow(mask, laneIndex()); }

INSTRUCTION("amdgcn.mbcnt.hi", countHigh, Word mask, Word base) {
  return base + bitsBelow(mask << 32, laneIndex());
}

INSTRUCTION("amdgcn.ballot", ballot, Word predicate) {
  const Meeting& meeting = meet(predicate);
  Word votes = 0;
  for (unsigned lane = 0; lane < lanesPerWave(); ++lane)
    votes |= (meeting.operands[lane] & 1) << lane;
  return votes & meeting.active;
}

INSTRUCTION("amdgcn.readfirstlane", readFirstLane, Word value) {
  const Meeting& meeting = meet(value);
  return meeting.operands[std::countr_zero(meeting.active)];
}

INSTRUCTION("amdgcn.readlane", readLane, Word value, Word lane) {
  const Meeting& meeting = meet(value);
  lane %= lanesPerWave();
  return meeting.has(lane) ? meeting.operands[lane] : stale;
}

INSTRUCTION("amdgcn.ds.bpermute", pull, Word address, Word value) {
  return readOrZero(value, address / 4 % lanesPerWave());
}

INSTRUCTION("amdgcn.ds.permute", push, Word address, Word value) {
  const Meeting& meeting = meet((address / 4 % lanesPerWave()) << 32 | value);
  Word received = 0;
  for (unsigned lane = 0; lane < lanesPerWave(); ++lane)
    if (meeting.has(lane) && meeting.operands[lane] >> 32 == laneIndex())
      received = meeting.operands[lane];
  return received;
}

INSTRUCTION("amdgcn.ds.swizzle", swizzle, Word value, Word pattern) {
  const unsigned lane = laneIndex();
  if (pattern >= 0xc000)
    stop("the model has no rotating or FFT swizzle");
  if (pattern & 0x8000)
    return readOrZero(value, (lane & ~3U) | (pattern >> (lane & 3) * 2 & 3));
  return readOrZero(value, (lane & 32) | ((((lane & pattern) | pattern >> 5) ^ pattern >> 10) & 31));
}

INSTRUCTION("amdgcn.update.dpp", updateDpp, Word old, Word value, Word control, Word rows, Word banks,
            Word zeroIfInvalid) {
  const Meeting& meeting = meet(value);
  const unsigned lane = laneIndex();
  if (!(rows >> lane / 16 & 1) || !(banks >> lane / 4 % 4 & 1))
    return old;
  if (const auto source = dppSource(control, lane); source && meeting.has(*source))
    return meeting.operands[*source];
  return zeroIfInvalid ? 0 : old;
}

INSTRUCTION("amdgcn.mov.dpp", moveDpp, Word value, Word control, Word rows, Word banks, Word zeroIfInvalid) {
  return updateDpp(stale, value, control, rows, banks, zeroIfInvalid);
}

INSTRUCTION("amdgcn.permlanex16", readOtherRow, Word old, Word value, Word low, Word high, Word readInactive,
            Word zeroIfInvalid) {
  const Meeting& meeting = meet(value);
  const unsigned source = ((laneIndex() & ~15U) ^ 16) | ((high << 32 | low) >> laneIndex() % 16 * 4 & 15);
  if (meeting.has(source))
    return meeting.operands[source];
  if (readInactive)
    return stale;
  return zeroIfInvalid ? 0 : old;
}

INSTRUCTION("amdgcn.wave.barrier", waveBarrier) { return meet().active; }

INSTRUCTION("amdgcn.s.sleep", sleepWave) { return meet().active; }

INSTRUCTION("amdgcn.s.waitcnt", waitForMemory) { return 0; }

INSTRUCTION("amdgcn.s.barrier", blockBarrier) {
  waitForBlock();
  return 0;
}

} // namespace wave64
