// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUDA's cooperative groups, with a warp of 32 lanes. There are no clusters and no groups of several grids.
#ifndef HIPSHIFT_COOPERATIVE_GROUPS_H
#define HIPSHIFT_COOPERATIVE_GROUPS_H

#include "warp.h"

#if defined(__HIP_PLATFORM_NVIDIA__) && defined(__CUDACC__)

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace hipshift {
namespace cooperative_groups = ::cooperative_groups;
} // namespace hipshift

#elif defined(__HIPCC__)

#include <atomic>
#include <type_traits>

#define HIPSHIFT_GROUP_API __device__ __forceinline__

namespace hipshift {
namespace cooperative_groups {
namespace detail {

HIPSHIFT_GROUP_API unsigned blockThreads() { return blockDim.x * blockDim.y * blockDim.z; }
HIPSHIFT_GROUP_API unsigned rankInBlock() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
HIPSHIFT_GROUP_API unsigned long long gridBlocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
HIPSHIFT_GROUP_API unsigned long long blockRank() {
  return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

HIPSHIFT_GROUP_API unsigned count(unsigned lanes) { return static_cast<unsigned>(__builtin_popcount(lanes)); }
HIPSHIFT_GROUP_API unsigned lowBits(unsigned bits) { return bits < 32 ? (1u << bits) - 1 : ~0u; }
HIPSHIFT_GROUP_API unsigned rankIn(unsigned lanes) { return count(lanes & lowBits(laneId())); }
HIPSHIFT_GROUP_API unsigned tileLanes(unsigned size) { return lowBits(size) << (laneId() & ~(size - 1)); }

HIPSHIFT_GROUP_API unsigned laneOfRank(unsigned lanes, unsigned rank) {
  unsigned lane = 0;
#pragma unroll
  for (unsigned step = 16; step != 0; step /= 2)
    lane += count(lanes & lowBits(lane + step)) <= rank ? step : 0;
  return lane;
}

// One counter of arrivals for each tile of 64 to 1024 threads that a block can hold.
HIPSHIFT_GROUP_API unsigned* arrivals() {
  __shared__ unsigned counters[32];
  return counters;
}

HIPSHIFT_GROUP_API void prepareWideTiles() {
  __syncthreads();
  if (rankInBlock() < 32)
    arrivals()[rankInBlock()] = 0;
  __syncthreads();
}

// The hardware's barrier takes the whole block, so the warps of a wide tile wait on a counter.
HIPSHIFT_GROUP_API void syncWideTile(unsigned size) {
  unsigned* counter = arrivals() + (1024 + rankInBlock()) / size;
  unsigned before = 0;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  if (laneId() == 0)
    before = __hip_atomic_fetch_add(counter, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  const unsigned goal = (hipshift::shfl(before, 0) | (size / 32 - 1)) + 1;
  while (static_cast<int>(__hip_atomic_load(counter, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) - goal) <
         0)
    __builtin_amdgcn_s_sleep(1);
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// One lane of each warp posts a value. Each thread gets those of the warps [first, end) of its tile, folded.
template <class T, class Op>
HIPSHIFT_GROUP_API T foldWarps(unsigned size, T value, unsigned poster, unsigned first, unsigned end,
                               Op&& op) {
  __shared__ unsigned board[32][(sizeof(T) + 3) / 4];
  if (laneId() == poster)
    __builtin_memcpy(board[rankInBlock() / 32], static_cast<void*>(&value), sizeof(T));
  syncWideTile(size);
  T posted = value;
  for (unsigned warp = first; warp < end; ++warp) {
    __builtin_memcpy(static_cast<void*>(&posted), board[(rankInBlock() & ~(size - 1)) / 32 + warp],
                     sizeof(T));
    value = warp == first ? posted : static_cast<T>(op(value, posted));
  }
  syncWideTile(size);
  return value;
}

template <class T> __host__ __device__ T& some();
template <class Op, class T> using Result = std::decay_t<decltype(some<Op>()(some<T>(), some<T>()))>;

struct Token {};

} // namespace detail

template <class T> struct plus {
  HIPSHIFT_GROUP_API T operator()(T a, T b) const { return a + b; }
};
// Unlike the standard library's, these two return an operand.
template <class T> struct less {
  HIPSHIFT_GROUP_API T operator()(T a, T b) const { return b < a ? b : a; }
};
template <class T> struct greater {
  HIPSHIFT_GROUP_API T operator()(T a, T b) const { return a < b ? b : a; }
};
template <class T> struct bit_and {
  HIPSHIFT_GROUP_API T operator()(T a, T b) const { return a & b; }
};
template <class T> struct bit_or {
  HIPSHIFT_GROUP_API T operator()(T a, T b) const { return a | b; }
};
template <class T> struct bit_xor {
  HIPSHIFT_GROUP_API T operator()(T a, T b) const { return a ^ b; }
};

// Any group. Each kind below derives from it, and answers the same questions without the run-time test.
class thread_group {
public:
  enum class Kind { lanes, wide_tile, block, grid };

  HIPSHIFT_GROUP_API thread_group(Kind kind, unsigned extent) : kind_(kind), extent_(extent) {}

  HIPSHIFT_GROUP_API unsigned long long num_threads() const {
    switch (kind_) {
    case Kind::lanes:
      return detail::count(extent_);
    case Kind::wide_tile:
      return extent_;
    case Kind::block:
      return detail::blockThreads();
    default:
      return detail::gridBlocks() * detail::blockThreads();
    }
  }
  HIPSHIFT_GROUP_API unsigned long long size() const { return num_threads(); }

  HIPSHIFT_GROUP_API unsigned long long thread_rank() const {
    switch (kind_) {
    case Kind::lanes:
      return detail::rankIn(extent_);
    case Kind::wide_tile:
      return detail::rankInBlock() % extent_;
    case Kind::block:
      return detail::rankInBlock();
    default:
      return detail::blockRank() * detail::blockThreads() + detail::rankInBlock();
    }
  }

  HIPSHIFT_GROUP_API void sync() const {
    switch (kind_) {
    case Kind::lanes:
      return syncwarp();
    case Kind::wide_tile:
      return detail::syncWideTile(extent_);
    case Kind::block:
      return __syncthreads();
    default:
      return __ockl_grid_sync();
    }
  }

  // The group's lanes in the caller's warp.
  HIPSHIFT_GROUP_API unsigned lanes() const {
    return kind_ == Kind::lanes ? extent_
                                : detail::lowBits(detail::blockThreads() - (detail::rankInBlock() & ~31u));
  }

private:
  Kind kind_;
  unsigned extent_; // A mask of lanes, or the size of a wide tile.
};

class thread_block : public thread_group {
public:
  using arrival_token = detail::Token;

  HIPSHIFT_GROUP_API thread_block() : thread_group(Kind::block, 0) {}
  static HIPSHIFT_GROUP_API void sync() { __syncthreads(); }
  static HIPSHIFT_GROUP_API arrival_token barrier_arrive() { return {}; }
  static HIPSHIFT_GROUP_API void barrier_wait(arrival_token&&) { sync(); }
  static HIPSHIFT_GROUP_API unsigned num_threads() { return detail::blockThreads(); }
  static HIPSHIFT_GROUP_API unsigned size() { return num_threads(); }
  static HIPSHIFT_GROUP_API unsigned thread_rank() { return detail::rankInBlock(); }
  static HIPSHIFT_GROUP_API dim3 group_index() { return {blockIdx.x, blockIdx.y, blockIdx.z}; }
  static HIPSHIFT_GROUP_API dim3 thread_index() { return {threadIdx.x, threadIdx.y, threadIdx.z}; }
  static HIPSHIFT_GROUP_API dim3 dim_threads() { return {blockDim.x, blockDim.y, blockDim.z}; }
  static HIPSHIFT_GROUP_API dim3 group_dim() { return dim_threads(); }
};

class grid_group : public thread_group {
public:
  using arrival_token = detail::Token;

  HIPSHIFT_GROUP_API grid_group() : thread_group(Kind::grid, 0) {}
  static HIPSHIFT_GROUP_API bool is_valid() { return __ockl_grid_is_valid() != 0; }
  static HIPSHIFT_GROUP_API void sync() { __ockl_grid_sync(); }
  static HIPSHIFT_GROUP_API arrival_token barrier_arrive() { return {}; }
  static HIPSHIFT_GROUP_API void barrier_wait(arrival_token&&) { sync(); }
  static HIPSHIFT_GROUP_API unsigned long long num_blocks() { return detail::gridBlocks(); }
  static HIPSHIFT_GROUP_API unsigned long long block_rank() { return detail::blockRank(); }
  static HIPSHIFT_GROUP_API unsigned long long num_threads() { return num_blocks() * detail::blockThreads(); }
  static HIPSHIFT_GROUP_API unsigned long long size() { return num_threads(); }
  static HIPSHIFT_GROUP_API unsigned long long thread_rank() {
    return block_rank() * detail::blockThreads() + detail::rankInBlock();
  }
  static HIPSHIFT_GROUP_API dim3 block_index() { return thread_block::group_index(); }
  static HIPSHIFT_GROUP_API dim3 dim_blocks() { return {gridDim.x, gridDim.y, gridDim.z}; }
  static HIPSHIFT_GROUP_API dim3 group_dim() { return dim_blocks(); }
  static HIPSHIFT_GROUP_API dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
  }
  static HIPSHIFT_GROUP_API dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }
};

namespace detail {

// A part of another group, which knows its place among the parts.
class Part : public thread_group {
public:
  HIPSHIFT_GROUP_API Part(Kind kind, unsigned extent, unsigned place, unsigned parts)
      : thread_group(kind, extent), place_(place), parts_(parts) {}
  HIPSHIFT_GROUP_API unsigned meta_group_rank() const { return place_; }
  HIPSHIFT_GROUP_API unsigned meta_group_size() const { return parts_; }

private:
  unsigned place_, parts_;
};

// What groups within a warp share. Group::byRank turns a mask of lanes into a mask of ranks.
template <class Group> class Voting : public Part {
public:
  static constexpr bool withinWarp = true;

  HIPSHIFT_GROUP_API Voting(unsigned mask, unsigned place, unsigned parts)
      : Part(Kind::lanes, mask, place, parts) {}
  static HIPSHIFT_GROUP_API void sync() { syncwarp(); }
  HIPSHIFT_GROUP_API int any(int predicate) const { return any_sync(lanes(), predicate); }
  // Unlike __all_sync, this counts a lane that has returned as a vote against.
  HIPSHIFT_GROUP_API int all(int predicate) const { return ballot_sync(lanes(), predicate) == lanes(); }
  HIPSHIFT_GROUP_API unsigned ballot(int predicate) const {
    return Group::byRank(lanes(), ballot_sync(lanes(), predicate));
  }
  template <class T> HIPSHIFT_GROUP_API unsigned match_any(T value) const {
    return Group::byRank(lanes(), hipshift::match_any_sync(lanes(), value));
  }
  template <class T> HIPSHIFT_GROUP_API unsigned match_all(T value, int& same) const {
    return Group::byRank(lanes(), hipshift::match_all_sync(lanes(), value, &same));
  }
};

// Keeps a value from being converted to one of the types that the warp functions take.
template <class T> struct Exact {
  T value;
};

template <unsigned Size, bool Wide = (Size > 32)> class Tile : public Voting<Tile<Size>> {
public:
  HIPSHIFT_GROUP_API Tile(unsigned place, unsigned parts) : Voting<Tile>(tileLanes(Size), place, parts) {}
  static HIPSHIFT_GROUP_API unsigned byRank(unsigned, unsigned chosen) {
    return chosen >> (laneId() & ~(Size - 1));
  }
  static HIPSHIFT_GROUP_API unsigned thread_rank() { return laneId() % Size; }

  template <class T> static HIPSHIFT_GROUP_API T shfl(HIPSHIFT_MAYBE_UNSET T value, int rank) {
    return hipshift::shfl(Exact<T>{value}, rank, Size).value;
  }
  template <class T> static HIPSHIFT_GROUP_API T shfl_up(HIPSHIFT_MAYBE_UNSET T value, unsigned distance) {
    return hipshift::shfl_up(Exact<T>{value}, distance, Size).value;
  }
  template <class T> static HIPSHIFT_GROUP_API T shfl_down(HIPSHIFT_MAYBE_UNSET T value, unsigned distance) {
    return hipshift::shfl_down(Exact<T>{value}, distance, Size).value;
  }
  template <class T> static HIPSHIFT_GROUP_API T shfl_xor(HIPSHIFT_MAYBE_UNSET T value, unsigned rankMask) {
    return hipshift::shfl_xor(Exact<T>{value}, static_cast<int>(rankMask), Size).value;
  }
};

template <unsigned Size> class Tile<Size, true> : public Part {
public:
  static constexpr bool withinWarp = false;

  HIPSHIFT_GROUP_API Tile(unsigned place, unsigned parts) : Part(Kind::wide_tile, Size, place, parts) {}
  static HIPSHIFT_GROUP_API void sync() { syncWideTile(Size); }
  static HIPSHIFT_GROUP_API unsigned thread_rank() { return rankInBlock() % Size; }
  static HIPSHIFT_GROUP_API int any(int predicate) {
    return foldWarps(Size, hipshift::any(predicate), 0, 0, Size / 32, bit_or<int>());
  }
  static HIPSHIFT_GROUP_API int all(int predicate) { return !any(!predicate); }

  // Every thread must name the same rank.
  template <class T> static HIPSHIFT_GROUP_API T shfl(HIPSHIFT_MAYBE_UNSET T value, unsigned rank) {
    const unsigned warp = rank % Size / 32;
    return detail::foldWarps(Size, value, rank % 32, warp, warp + 1, [](T only, T) { return only; });
  }
};

} // namespace detail

class coalesced_group : public detail::Voting<coalesced_group> {
public:
  HIPSHIFT_GROUP_API coalesced_group(unsigned mask, unsigned place, unsigned parts)
      : Voting(mask, place, parts) {}
  HIPSHIFT_GROUP_API unsigned num_threads() const { return detail::count(lanes()); }
  HIPSHIFT_GROUP_API unsigned size() const { return num_threads(); }
  HIPSHIFT_GROUP_API unsigned thread_rank() const { return detail::rankIn(lanes()); }

  static HIPSHIFT_GROUP_API unsigned byRank(unsigned members, unsigned chosen) {
    unsigned ranks = 0;
    for (unsigned bit = 1; members != 0; members &= members - 1, bit <<= 1)
      ranks |= chosen & members & -members ? bit : 0;
    return ranks;
  }

  template <class T> HIPSHIFT_GROUP_API T shfl(HIPSHIFT_MAYBE_UNSET T value, unsigned rank) const {
    return detail::Tile<32>::shfl(value, static_cast<int>(detail::laneOfRank(lanes(), rank)));
  }
  template <class T> HIPSHIFT_GROUP_API T shfl_up(HIPSHIFT_MAYBE_UNSET T value, unsigned distance) const {
    return shfl(value, thread_rank() - (distance <= thread_rank() ? distance : 0));
  }
  template <class T> HIPSHIFT_GROUP_API T shfl_down(HIPSHIFT_MAYBE_UNSET T value, unsigned distance) const {
    return shfl(value, thread_rank() + (distance < size() - thread_rank() ? distance : 0));
  }
};

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size> class thread_block_tile<Size, void> : public detail::Tile<Size> {
  static_assert(Size != 0 && Size <= 1024 && (Size & (Size - 1)) == 0, "a tile's size is a power of two");

public:
  HIPSHIFT_GROUP_API thread_block_tile(unsigned place, unsigned parts) : detail::Tile<Size>(place, parts) {}
  static __host__ __device__ constexpr unsigned num_threads() { return Size; }
  static __host__ __device__ constexpr unsigned size() { return Size; }
};

template <unsigned Size, class Parent> class thread_block_tile : public thread_block_tile<Size> {
public:
  HIPSHIFT_GROUP_API thread_block_tile() : thread_block_tile<Size>(meta_group_rank(), meta_group_size()) {}
  static HIPSHIFT_GROUP_API unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
  static HIPSHIFT_GROUP_API unsigned meta_group_size() { return (Parent::size() + Size - 1) / Size; }
};

// CUDA wants this room for wide tiles on older GPUs. Here they have their own.
template <unsigned MaxBlockSize = 1024> struct block_tile_memory {};

HIPSHIFT_GROUP_API grid_group this_grid() { return {}; }
HIPSHIFT_GROUP_API thread_block this_thread_block() { return {}; }
template <unsigned Size> HIPSHIFT_GROUP_API thread_block this_thread_block(block_tile_memory<Size>&) {
  return {};
}
HIPSHIFT_GROUP_API thread_block_tile<1> this_thread() { return {0, 1}; }
HIPSHIFT_GROUP_API coalesced_group coalesced_threads() { return {activemask(), 0, 1}; }

template <unsigned Size, class Parent>
HIPSHIFT_GROUP_API thread_block_tile<Size, Parent> tiled_partition(const Parent&) {
  if (Size > 32 && std::is_same<Parent, thread_block>::value)
    detail::prepareWideTiles();
  return {};
}

HIPSHIFT_GROUP_API coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  const unsigned place = parent.thread_rank() / size, end = (place + 1) * size;
  const unsigned before = detail::lowBits(detail::laneOfRank(parent.lanes(), place * size));
  const unsigned through =
      end < parent.size() ? detail::lowBits(detail::laneOfRank(parent.lanes(), end)) : ~0u;
  return {parent.lanes() & through & ~before, place, (parent.size() + size - 1) / size};
}

HIPSHIFT_GROUP_API thread_group tiled_partition(const thread_group& parent, unsigned size) {
  return tiled_partition(coalesced_group(parent.lanes(), 0, 1), size);
}

template <class Group>
HIPSHIFT_GROUP_API coalesced_group binary_partition(const detail::Voting<Group>& parent, bool side) {
  const unsigned yes = ballot_sync(parent.lanes(), side), no = ballot_sync(parent.lanes(), !side);
  return {side ? yes : no, side, 2};
}

template <unsigned Size>
HIPSHIFT_GROUP_API coalesced_group binary_partition(const thread_block_tile<Size>& parent, bool side) {
  return binary_partition<detail::Tile<Size>>(parent, side);
}

template <class Group, class Label>
HIPSHIFT_GROUP_API coalesced_group labeled_partition(const detail::Voting<Group>& parent, Label label) {
  const unsigned peers = hipshift::match_any_sync(parent.lanes(), label);
  const unsigned leaders = ballot_sync(parent.lanes(), detail::rankIn(peers) == 0);
  return {peers, detail::count(leaders & ((peers & -peers) - 1)), detail::count(leaders)};
}

template <class Group> HIPSHIFT_GROUP_API void sync(const Group& group) { group.sync(); }
template <class Group> HIPSHIFT_GROUP_API void synchronize(const Group& group) { group.sync(); }
template <class Group> HIPSHIFT_GROUP_API auto thread_rank(const Group& group) { return group.thread_rank(); }
template <class Group> HIPSHIFT_GROUP_API auto group_size(const Group& group) { return group.num_threads(); }

// Within a warp, operands combine in the order that CUDA's do, so floating-point sums round alike.
namespace detail {

template <class Group, class T, class Op>
HIPSHIFT_GROUP_API T scan(const Group& group, unsigned size, T value, Op& op) {
  for (unsigned distance = 1; distance < size; distance *= 2) {
    T earlier = group.shfl_up(value, distance);
    if (distance <= group.thread_rank())
      value = op(value, earlier);
  }
  return value;
}

template <class T, class Op> HIPSHIFT_GROUP_API T inclusive(const coalesced_group& group, T value, Op& op) {
  return detail::scan(group, group.size(), value, op);
}

template <unsigned Size, class T, class Op>
HIPSHIFT_GROUP_API T inclusive(const Tile<Size, false>& tile, T value, Op& op) {
  return detail::scan(tile, Size, value, op);
}

template <unsigned Size, class T, class Op>
HIPSHIFT_GROUP_API T inclusive(const Tile<Size, true>& tile, T value, Op& op) {
  const unsigned warp = tile.thread_rank() / 32;
  value = detail::scan(Tile<32>(0, 1), 32, value, op);
  T earlier = detail::foldWarps(Size, value, 31, 0, warp, op);
  return warp != 0 ? static_cast<T>(op(value, earlier)) : value;
}

template <class Group, class T> HIPSHIFT_GROUP_API T previous(const Voting<Group>& group, T value) {
  return static_cast<const Group&>(group).shfl_up(value, 1);
}

template <unsigned Size, class T> HIPSHIFT_GROUP_API T previous(const Tile<Size, true>& tile, T value) {
  const unsigned warp = tile.thread_rank() / 32;
  const T carried = detail::foldWarps(Size, value, 31, warp - 1, warp, [](T only, T) { return only; });
  const T shifted = Tile<32>::shfl_up(value, 1);
  return laneId() == 0 ? carried : shifted;
}

template <unsigned Size, class T, class Op>
HIPSHIFT_GROUP_API T total(const Tile<Size, false>& tile, T value, Op& op) {
#pragma unroll
  for (unsigned distance = Size / 2; distance != 0; distance /= 2) {
    T other = tile.shfl_xor(value, distance);
    value = op(value, other);
  }
  return value;
}

template <unsigned Size, class T, class Op>
HIPSHIFT_GROUP_API T total(const Tile<Size, true>&, T value, Op& op) {
  return detail::foldWarps(Size, detail::total(Tile<32>(0, 1), value, op), 0, 0, Size / 32, op);
}

template <class T, class Op> HIPSHIFT_GROUP_API T total(const coalesced_group& group, T value, Op& op) {
  if (group.size() == 32)
    return detail::total(Tile<32>(0, 1), value, op);
  return group.shfl(detail::inclusive(group, value, op), group.size() - 1);
}

// For these, CUDA uses its reduction instruction, which passes over lanes that have returned.
template <class Group, class T, class Op, class Plain = std::decay_t<Op>>
using HasInstruction = std::integral_constant<
    bool, Group::withinWarp && std::is_integral<T>::value && sizeof(T) == 4 &&
              (std::is_same<Plain, plus<T>>::value || std::is_same<Plain, less<T>>::value ||
               std::is_same<Plain, greater<T>>::value || std::is_same<Plain, bit_and<T>>::value ||
               std::is_same<Plain, bit_or<T>>::value || std::is_same<Plain, bit_xor<T>>::value)>;

template <class Group, class T, class Op>
HIPSHIFT_GROUP_API T reduceBy(std::true_type, const Group& group, T value, Op& op) {
  return warp_detail::fold(group.lanes(), value, op);
}

template <class Group, class T, class Op>
HIPSHIFT_GROUP_API T reduceBy(std::false_type, const Group& group, T value, Op& op) {
  return detail::total(group, value, op);
}

} // namespace detail

template <class Group, class T, class Op>
HIPSHIFT_GROUP_API detail::Result<Op, T> reduce(const Group& group, T value, Op&& op) {
  using Result = detail::Result<Op, T>;
  return detail::reduceBy(detail::HasInstruction<Group, Result, Op>(), group, static_cast<Result>(value), op);
}

template <class Group, class T, class Op = plus<T>>
HIPSHIFT_GROUP_API detail::Result<Op, T> inclusive_scan(const Group& group, T value, Op&& op = Op()) {
  return detail::inclusive(group, static_cast<detail::Result<Op, T>>(value), op);
}

template <class Group, class T, class Op = plus<T>>
HIPSHIFT_GROUP_API detail::Result<Op, T> exclusive_scan(const Group& group, T value, Op&& op = Op()) {
  const auto earlier = detail::previous(group, cooperative_groups::inclusive_scan(group, value, op));
  return group.thread_rank() == 0 ? detail::Result<Op, T>{} : earlier;
}

template <class Group, class Target, class T, class Op>
HIPSHIFT_GROUP_API void reduce_store_async(const Group& group, Target* target, T value, Op&& op) {
  const auto result = cooperative_groups::reduce(group, value, op);
  if (group.thread_rank() == 0)
    *target = result;
}

// In these, the target is one of libcu++'s atomics.
namespace detail {

template <class Atomic, class T, class Op> HIPSHIFT_GROUP_API auto update(Atomic& target, T value, Op& op) {
  auto old = target.load(std::memory_order_relaxed);
  while (!target.compare_exchange_weak(old, op(old, value), std::memory_order_relaxed)) {
  }
  return old;
}

template <class Atomic, class T> HIPSHIFT_GROUP_API auto update(Atomic& target, T value, plus<T>&) {
  return target.fetch_add(value, std::memory_order_relaxed);
}

// The last thread has the total. All get what the target held before.
template <class Group, class Atomic, class T, class Op>
HIPSHIFT_GROUP_API T updateFromLast(const Group& group, Atomic& target, T scanned, Op& op) {
  const unsigned last = group.size() - 1;
  return group.shfl(group.thread_rank() == last ? detail::update(target, scanned, op) : scanned, last);
}

} // namespace detail

template <class Group, class Atomic, class T, class Op>
HIPSHIFT_GROUP_API auto reduce_store_async(const Group& group, Atomic&& target, T value, Op&& op)
    -> decltype(target.notify_all()) {
  const auto result = cooperative_groups::reduce(group, value, op);
  if (group.thread_rank() == 0)
    target.store(result, std::memory_order_relaxed);
}

template <class Group, class Atomic, class T, class Op>
HIPSHIFT_GROUP_API void reduce_update_async(const Group& group, Atomic&& target, T value, Op&& op) {
  const auto result = cooperative_groups::reduce(group, value, op);
  if (group.thread_rank() == 0)
    detail::update(target, result, op);
}

template <class Group, class Atomic, class T, class Op = plus<T>>
HIPSHIFT_GROUP_API detail::Result<Op, T> inclusive_scan_update(const Group& group, Atomic&& target, T value,
                                                               Op&& op = Op()) {
  const auto scanned = cooperative_groups::inclusive_scan(group, value, op);
  return op(detail::updateFromLast(group, target, scanned, op), scanned);
}

template <class Group, class Atomic, class T, class Op = plus<T>>
HIPSHIFT_GROUP_API detail::Result<Op, T> exclusive_scan_update(const Group& group, Atomic&& target, T value,
                                                               Op&& op = Op()) {
  const auto scanned = cooperative_groups::inclusive_scan(group, value, op);
  const auto earlier = detail::previous(group, scanned);
  return op(detail::updateFromLast(group, target, scanned, op),
            group.thread_rank() == 0 ? detail::Result<Op, T>{} : earlier);
}

template <class Group, class Function, class... Arguments>
HIPSHIFT_GROUP_API void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
  if (group.thread_rank() == 0)
    function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
HIPSHIFT_GROUP_API auto invoke_one_broadcast(const Group& group, Function&& function,
                                             Arguments&&... arguments) {
  std::decay_t<decltype(function(static_cast<Arguments&&>(arguments)...))> result{};
  if (group.thread_rank() == 0)
    result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}

// Each thread has made its share of a copy when this returns, so waiting for the copy is waiting for the
// group.
template <class Group, class T>
HIPSHIFT_GROUP_API void memcpy_async(const Group& group, T* to, const T* from, size_t bytes) {
  using Element = std::conditional_t<std::is_void<T>::value, char, T>;
  const size_t whole = bytes / sizeof(Element);
  for (size_t index = group.thread_rank(); index < whole; index += group.size())
    __builtin_memcpy(static_cast<void*>(static_cast<Element*>(to) + index),
                     static_cast<const Element*>(from) + index, sizeof(Element));
  for (size_t index = whole * sizeof(Element) + group.thread_rank(); index < bytes; index += group.size())
    reinterpret_cast<char*>(to)[index] = reinterpret_cast<const char*>(from)[index];
}

template <class Group, class T>
HIPSHIFT_GROUP_API void memcpy_async(const Group& group, T* to, size_t room, const T* from, size_t elements) {
  cooperative_groups::memcpy_async(group, to, from, (room < elements ? room : elements) * sizeof(T));
}

template <class Group> HIPSHIFT_GROUP_API void wait(const Group& group) { group.sync(); }
template <unsigned Stages, class Group> HIPSHIFT_GROUP_API void wait_prior(const Group& group) {
  group.sync();
}

} // namespace cooperative_groups
} // namespace hipshift

#undef HIPSHIFT_GROUP_API

#else

// Host code may still give the namespace a shorter name.
namespace hipshift {
namespace cooperative_groups {}
} // namespace hipshift

#endif
#endif
