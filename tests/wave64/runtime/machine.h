// The modelled device: a fiber for each lane, and a scheduler that keeps a wavefront's lanes in step.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wave64 {

/// The bits of an operand or a result, whatever its type.
using Word = std::uint64_t;
using Triple = std::array<unsigned, 3>;

constexpr unsigned maxThreadsPerBlock = 1024;
constexpr std::size_t sharedBytesPerBlock = 65536;
constexpr unsigned computeUnits = 4;

struct Launch {
  void (*entry)(void**);
  void** arguments;
  Triple blocks;
  Triple threads;
  std::size_t dynamicShared;
  /// All blocks are resident at once, however many they are.
  bool cooperative;
};

/// The lanes that execute an instruction together, and the operand of each.
struct Meeting {
  Word active = 0;
  std::array<Word, 64> operands = {};

  bool has(unsigned lane) const { return active >> lane & 1; }
};

unsigned lanesPerWave();
void runGrid(const Launch& launch);
[[noreturn]] void stop(std::string_view why);

// The rest is for code that runs in a lane.

const Launch& currentLaunch();
const Triple& blockIndex();
const Triple& threadIndex();
unsigned laneIndex();
bool isShared(Word address);
bool isPrivate(Word address);

/// Waits for the lanes that reach this point together. The result holds until the next meeting.
const Meeting& meet(Word operand = 0);
void waitForBlock();
void waitForGrid();

} // namespace wave64

/// Defines what an LLVM intrinsic does. retarget/ passes every operand as a Word.
#define INSTRUCTION(name, function, ...)                                                                     \
  extern "C" wave64::Word function(__VA_ARGS__) asm("wave64.llvm." name);                                    \
  extern "C" wave64::Word function(__VA_ARGS__)
