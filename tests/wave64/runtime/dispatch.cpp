// What a lane can learn about its launch, and the services that the driver gives it.
#include "machine.h"

#include <chrono>
#include <cstdlib>
#include <cstring>

namespace wave64 {
namespace {

template <class T> void put(std::array<char, 256>& bytes, std::size_t offset, T value) {
  std::memcpy(&bytes.at(offset), &value, sizeof value);
}

} // namespace

INSTRUCTION("amdgcn.workitem.id.x", threadX) { return threadIndex()[0]; }
INSTRUCTION("amdgcn.workitem.id.y", threadY) { return threadIndex()[1]; }
INSTRUCTION("amdgcn.workitem.id.z", threadZ) { return threadIndex()[2]; }
INSTRUCTION("amdgcn.workgroup.id.x", blockX) { return blockIndex()[0]; }
INSTRUCTION("amdgcn.workgroup.id.y", blockY) { return blockIndex()[1]; }
INSTRUCTION("amdgcn.workgroup.id.z", blockZ) { return blockIndex()[2]; }
INSTRUCTION("amdgcn.is.shared", inShared, Word address) { return isShared(address); }
INSTRUCTION("amdgcn.is.private", inPrivate, Word address) { return isPrivate(address); }

/// The hidden kernel arguments of code object version 5 and later.
INSTRUCTION("amdgcn.implicitarg.ptr", hiddenArguments) {
  alignas(8) static std::array<char, 256> bytes;
  const Launch& launch = currentLaunch();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    put<std::uint32_t>(bytes, 4 * axis, launch.blocks[axis]);
    put<std::uint16_t>(bytes, 12 + 2 * axis, launch.threads[axis]);
  }
  put<std::uint16_t>(bytes, 64, 3);
  put<Word>(bytes, 88, launch.cooperative ? reinterpret_cast<Word>(&launch) : 0);
  put<std::uint32_t>(bytes, 120, launch.dynamicShared);
  return reinterpret_cast<Word>(bytes.data());
}

/// HSA's kernel dispatch packet.
INSTRUCTION("amdgcn.dispatch.ptr", dispatchPacket) {
  alignas(8) static std::array<char, 256> bytes;
  const Launch& launch = currentLaunch();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    put<std::uint16_t>(bytes, 4 + 2 * axis, launch.threads[axis]);
    put<std::uint32_t>(bytes, 12 + 4 * axis, launch.threads[axis] * launch.blocks[axis]);
  }
  return reinterpret_cast<Word>(bytes.data());
}

INSTRUCTION("trap", trap) { stop("a kernel trapped"); }
INSTRUCTION("debugtrap", breakpoint) { stop("a kernel reached a breakpoint"); }

INSTRUCTION("readcyclecounter", cycles) {
  return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}
INSTRUCTION("readsteadycounter", ticks) { return cycles() / 10; }

extern "C" {
Word __ockl_steadyctr_u64() { return ticks(); }
void __ockl_grid_sync() { waitForGrid(); }
void* __ockl_dm_alloc(Word bytes) { return std::malloc(bytes); }
void __ockl_dm_dealloc(void* memory) { std::free(memory); }
}

} // namespace wave64
