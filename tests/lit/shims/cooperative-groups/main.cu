// RUN: %check-case
// `answer` is what this printed on an NVIDIA H200, built by nvcc 13.0 for sm_90.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cstdio>
#include <cstring>

namespace cg = cooperative_groups;

// Each line of output is a hash of what every thread saw at the SEE of that number.
constexpr int kSlots = 64;
__device__ unsigned hashes[kSlots];
__device__ int cells[1024];

__device__ unsigned self() { return cg::this_grid().thread_rank(); }
__device__ unsigned noise() { return (self() + 1) * 2654435761u >> 7; }

__device__ void see(int, unsigned) {}
template <class T, class... Rest> __device__ void see(int slot, unsigned salt, T value, Rest... rest) {
  unsigned words[(sizeof value + 3) / 4] = {}, hash = self() * 97 + salt + sizeof value;
  memcpy(words, &value, sizeof value);
  for (unsigned word : words) hash = (hash ^ word) * 2246822519u, hash ^= hash >> 13;
  atomicAdd(&hashes[slot], hash);
  see(slot, salt + 1000003, rest...);
}
#define SEE(slot, ...) see(slot, 0, __VA_ARGS__)

struct Triple { short a, b, c; };

template <class Group> __device__ void collectives(const Group& group) {
  const int value = noise() % 1000 - 500;
  SEE(0, group.thread_rank(), group.size(), group.num_threads(), cg::thread_rank(group), cg::group_size(group));
  SEE(1, group.any(value > 480) != 0, group.all(value > -480) != 0);
  SEE(2, group.shfl(Triple{short(value), short(value / 3), 7}, group.size() / 2));
  SEE(3, cg::reduce(group, value, cg::plus<int>()), cg::reduce(group, value, cg::less<int>()),
      cg::reduce(group, value * 0.5, cg::greater<double>()), cg::reduce(group, noise(), cg::bit_xor<unsigned>()));
  SEE(4, cg::inclusive_scan(group, value), cg::exclusive_scan(group, value),
      cg::inclusive_scan(group, value, [](int a, int b) { return a > b ? a : b; }));
  SEE(5, cg::invoke_one_broadcast(group, [](int a) { return a + 1; }, 41));
  cg::invoke_one(group, [] { atomicAdd(&hashes[6], 1); });
}

template <class Group> __device__ void withinWarp(const Group& group) {
  collectives(group);
  const unsigned value = noise();
  SEE(7, group.meta_group_rank(), group.meta_group_size());
  SEE(8, group.shfl(char(value), value % group.size()), group.shfl_up(value, 3), group.shfl_down(value * 1.5, 2));
  int same = 0;
  const unsigned agreeing = group.match_all(self() / 24, same);
  SEE(9, group.ballot(value & 8), group.match_any(value % 3), agreeing, same != 0);
  SEE(10, cg::reduce(group, value / 7.f, cg::plus<float>()));
  SEE(11, cg::inclusive_scan(group, value / 7.f), cg::exclusive_scan(group, value / 7.f));
  SEE(12, cg::inclusive_scan(group, value, [](unsigned a, unsigned b) { return 3 * a + b; }));
  SEE(13, cg::reduce(group, value | value << 3, cg::bit_and<unsigned>()), cg::reduce(group, value & 0x8421, cg::bit_or<unsigned>()));
}

__device__ __noinline__ void anyGroup(cg::thread_group group, int* scratch) {
  const unsigned rank = cg::this_thread_block().thread_rank();
  scratch[rank] = noise();
  cg::sync(group);
  SEE(14, group.thread_rank(), group.size(), scratch[rank - group.thread_rank() + group.size() - 1]);
  group.sync();
}

__global__ void tiles() {
  __shared__ int scratch[128];
  cg::thread_block block = cg::this_thread_block();
  SEE(15, block.thread_rank(), block.size(), block.group_index(), block.thread_index(), block.dim_threads());
  cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
  cg::thread_block_tile<8, cg::thread_block> eight = cg::tiled_partition<8>(block);
  auto four = cg::tiled_partition<4>(warp);
  static_assert(decltype(four)::size() == 4, "");
  withinWarp(warp);
  if (eight.meta_group_rank() % 3) withinWarp(eight);
  SEE(16, four.meta_group_rank(), four.meta_group_size(), four.shfl_xor(noise(), 3), cg::this_thread().size());
  block.sync();
  anyGroup(block, scratch);
  anyGroup(warp, scratch);
  anyGroup(cg::tiled_partition(block, 16), scratch);
  anyGroup(cg::tiled_partition(cg::tiled_partition(block, 16), 2), scratch);
}

__global__ void wideTiles() {
  __shared__ cg::block_tile_memory<256> memory;
  __shared__ int scratch[256];
  auto block = cg::this_thread_block(memory);
  auto half = cg::tiled_partition<128>(block);
  auto quarter = cg::tiled_partition<64>(half);
  SEE(17, half.meta_group_rank(), half.meta_group_size(), quarter.meta_group_rank(), quarter.meta_group_size());
  if (half.meta_group_rank() == 0) collectives(half);
  else collectives(quarter);
  scratch[block.thread_rank()] = noise();
  half.sync();
  SEE(18, scratch[block.thread_rank() ^ 127]);
}

__global__ void coalesced() {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  if (noise() % 3) {
    cg::coalesced_group active = cg::coalesced_threads();
    SEE(19, active.thread_rank(), active.size(), active.meta_group_rank(), active.meta_group_size());
  }
  warp.sync();
  cg::coalesced_group side = cg::binary_partition(warp, noise() % 5 < 2);
  withinWarp(side);
  withinWarp(cg::labeled_partition(warp, int(noise() % 4 * warp.meta_group_rank())));
  cg::coalesced_group part = cg::tiled_partition(side, 4);
  SEE(20, part.thread_rank(), part.size(), part.shfl(noise(), 0));
  SEE(21, part.meta_group_rank(), part.meta_group_size());
}

__global__ void returned() {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  if (threadIdx.x >= 45) return;
  SEE(24, cg::reduce(warp, noise(), cg::plus<unsigned>()), cg::reduce(warp, int(noise()), cg::less<int>()));
  SEE(25, warp.ballot(1), warp.all(1) != 0, cg::coalesced_threads().size());
}

__global__ void wholeGrid() {
  __shared__ int copy[100];
  cg::grid_group grid = cg::this_grid();
  auto block = cg::this_thread_block();
  SEE(22, grid.is_valid(), grid.size(), grid.block_rank(), grid.num_blocks(), grid.dim_blocks(), grid.block_index());
  cells[grid.thread_rank()] = noise();
  grid.sync();
  cg::memcpy_async(block, copy, cells + 100, 60 * sizeof(int));
  cg::memcpy_async(block, copy + 60, 40, cells + 7, 90);
  cg::wait(block);
  SEE(23, cells[grid.size() - 1 - grid.thread_rank()], copy[99 - block.thread_rank()]);
}

void report(const char* name) {
  unsigned seen[kSlots], zeros[kSlots] = {};
  cudaMemcpyFromSymbol(seen, hashes, sizeof seen);
  cudaMemcpyToSymbol(hashes, zeros, sizeof zeros);
  for (int slot = 0; slot < kSlots; ++slot)
    if (seen[slot]) printf("%s %d %08x\n", name, slot, seen[slot]);
}

int main() {
  tiles<<<dim3(1, 2), dim3(8, 4, 3)>>>();
  report("tiles");
  wideTiles<<<2, 256>>>();
  report("wide");
  coalesced<<<1, 128>>>();
  report("coalesced");
  returned<<<1, 64>>>();
  report("returned");
  cudaLaunchCooperativeKernel((const void*)wholeGrid, dim3(2, 2), dim3(10, 8), nullptr, 0, 0);
  report("grid");
  return cudaGetLastError();
}
