#include "machine.h"

#include <algorithm>
#include <boost/context/fiber.hpp>
#include <boost/context/pooled_fixedsize_stack.hpp>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <span>
#include <string>
#include <vector>

// NOLINTBEGIN(modernize-avoid-c-arrays, bugprone-reserved-identifier): the linker defines the section's
// bounds.
extern "C" {
alignas(256)
    [[gnu::section("wave64_shared"), gnu::used]] char wave64DynamicShared[wave64::sharedBytesPerBlock];
extern char __start_wave64_shared[], __stop_wave64_shared[];
}
// NOLINTEND(modernize-avoid-c-arrays, bugprone-reserved-identifier)

namespace wave64 {
namespace {

using boost::context::fiber;

constexpr std::size_t stackBytes = std::size_t{256} * 1024;

enum class Barrier : std::uint8_t { None, Block, Grid };

struct Lane {
  Triple thread = {};
  unsigned index = 0;
  /// The number of each call that the lane is in, and last that of its meeting point.
  std::vector<unsigned> position = {0};
  Word operand = 0;
  Barrier wants = Barrier::None;
  Word stackTop = 0;
  /// Empty once the lane has returned.
  fiber rest;
};

struct Wave {
  std::span<Lane> lanes;
  Meeting meeting = {};
  Barrier waitsAt = Barrier::None;
  bool done = false;
};

struct Block {
  Triple index = {};
  std::vector<Lane> lanes;
  std::vector<Wave> waves;
  /// The block's shared memory while another block runs.
  std::vector<char> savedShared;
};

struct {
  unsigned lanesPerWave = 64;
  const Launch* launch = nullptr;
  Block* block = nullptr;
  Wave* wave = nullptr;
  Lane* lane = nullptr;
  fiber scheduler;
} now;

std::span<char> sharedMemory() { return {__start_wave64_shared, __stop_wave64_shared}; }

std::size_t volume(const Triple& size) { return std::size_t{size[0]} * size[1] * size[2]; }

Triple coordinates(std::size_t index, const Triple& size) {
  return {static_cast<unsigned>(index % size[0]), static_cast<unsigned>(index / size[0] % size[1]),
          static_cast<unsigned>(index / size[0] / size[1])};
}

void resume(Lane& lane) {
  now.lane = &lane;
  lane.rest = std::move(lane.rest).resume();
}

void startBlock(Block& block, std::size_t index) {
  static boost::context::pooled_fixedsize_stack stacks(stackBytes, 64, 64);
  block.index = coordinates(index, now.launch->blocks);
  block.lanes.resize(volume(now.launch->threads));
  block.waves.clear();
  for (std::size_t rank = 0; rank < block.lanes.size(); ++rank) {
    Lane& lane = block.lanes[rank];
    lane.thread = coordinates(rank, now.launch->threads);
    lane.index = rank % now.lanesPerWave;
    lane.position = {0};
    lane.rest = fiber(std::allocator_arg, stacks, [](fiber&& scheduler) {
      now.scheduler = std::move(scheduler);
      now.lane->stackTop = reinterpret_cast<Word>(__builtin_frame_address(0));
      now.launch->entry(now.launch->arguments);
      return std::move(now.scheduler);
    });
    if (lane.index == 0)
      block.waves.push_back({{&lane, std::min<std::size_t>(now.lanesPerWave, block.lanes.size() - rank)}});
  }
}

/// Gathers the lanes that are furthest behind. The others are masked off until these catch up.
void gather(Wave& wave) {
  const Lane* first = nullptr;
  for (const Lane& lane : wave.lanes) {
    if (!lane.rest)
      continue;
    if (!first || lane.position < first->position) {
      first = &lane;
      wave.meeting.active = 0;
    }
    if (lane.position == first->position) {
      wave.meeting.active |= Word{1} << lane.index;
      wave.meeting.operands[lane.index] = lane.operand;
    }
  }
  wave.done = !first;
  wave.waitsAt = first ? first->wants : Barrier::None;
}

/// Takes each wavefront that can run to its next meeting. Returns whether there was one.
bool step(Block& block) {
  bool ran = false;
  now.block = &block;
  for (Wave& wave : block.waves) {
    if (wave.done || wave.waitsAt != Barrier::None)
      continue;
    now.wave = &wave;
    for (Lane& lane : wave.lanes)
      if (wave.meeting.has(lane.index))
        resume(lane);
    gather(wave);
    ran = true;
  }
  return ran;
}

/// A barrier counts wavefronts, not lanes, and does not wait for those that have ended.
bool release(std::span<Block> blocks, Barrier barrier) {
  bool any = false;
  for (const Block& block : blocks)
    for (const Wave& wave : block.waves) {
      if (!wave.done && wave.waitsAt != barrier)
        return false;
      any |= !wave.done;
    }
  for (Block& block : blocks)
    for (Wave& wave : block.waves)
      wave.waitsAt = Barrier::None;
  return any;
}

/// Runs a block for a while, so that one which polls another's flag cannot keep it from running.
bool runSlice(Block& block, bool alone) {
  if (!alone)
    std::ranges::copy(block.savedShared, sharedMemory().begin());
  unsigned steps = 0;
  while (steps < 1000 && (step(block) || release({&block, 1}, Barrier::Block)))
    ++steps;
  if (!alone)
    block.savedShared.assign(sharedMemory().begin(), sharedMemory().end());
  return steps > 0;
}

void runResident(std::span<Block> blocks) {
  for (bool ran = true; ran;) {
    ran = false;
    for (Block& block : blocks)
      ran |= runSlice(block, blocks.size() == 1);
    ran = ran || release(blocks, Barrier::Grid);
  }
  for (const Block& block : blocks)
    if (!std::ranges::all_of(block.waves, &Wave::done))
      stop("wavefronts wait for each other at different barriers");
}

void waitAt(Barrier barrier) {
  now.lane->wants = barrier;
  meet();
  now.lane->wants = Barrier::None;
}

} // namespace

unsigned lanesPerWave() { return now.lanesPerWave; }

void runGrid(const Launch& launch) {
  static std::mutex device;
  const std::scoped_lock lock(device);
  now.launch = &launch;
  // Shared memory starts with rubbish, so that a read before any write shows.
  std::ranges::fill(sharedMemory(), '\xcd');
  // A program may count on a grid that fits the device being resident at once.
  const std::size_t waves = (volume(launch.threads) + now.lanesPerWave - 1) / now.lanesPerWave;
  const bool fits =
      volume(launch.blocks) * waves * now.lanesPerWave <= std::size_t{computeUnits} * maxThreadsPerBlock;
  std::vector<Block> resident(launch.cooperative || fits ? volume(launch.blocks) : 1);
  for (std::size_t next = 0; next < volume(launch.blocks);) {
    for (Block& block : resident) {
      startBlock(block, next++);
      std::ranges::for_each(block.waves, gather);
    }
    runResident(resident);
  }
}

void stop(std::string_view why) {
  std::fflush(stdout);
  std::fprintf(stderr, "wave64: %s\n", std::string(why).c_str());
  std::_Exit(134);
}

const Launch& currentLaunch() { return *now.launch; }
const Triple& blockIndex() { return now.block->index; }
const Triple& threadIndex() { return now.lane->thread; }
unsigned laneIndex() { return now.lane->index; }

bool isShared(Word address) {
  return address - reinterpret_cast<Word>(sharedMemory().data()) < sharedMemory().size();
}

bool isPrivate(Word address) { return now.lane->stackTop - address < stackBytes; }

const Meeting& meet(Word operand) {
  now.lane->operand = operand;
  now.scheduler = std::move(now.scheduler).resume();
  return now.wave->meeting;
}

void waitForBlock() { waitAt(Barrier::Block); }

void waitForGrid() {
  if (!now.launch->cooperative)
    stop("a grid barrier needs a cooperative launch");
  waitAt(Barrier::Grid);
}

// retarget/ inserts the calls to these.
extern "C" {
void wave64SetLanes(unsigned lanes) { now.lanesPerWave = lanes; }
void wave64At(unsigned point) { now.lane->position.back() = point; }
void wave64Meet(unsigned point) {
  wave64At(point);
  meet();
}
void wave64Enter(unsigned point) {
  wave64At(point);
  now.lane->position.push_back(0);
}
void wave64Leave() { now.lane->position.pop_back(); }
void wave64Unmodelled(const char* what) { stop(std::string("the model has no ") + what); }
}

} // namespace wave64
