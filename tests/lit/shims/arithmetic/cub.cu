// CUB's warp and block classes and its free functions, in blocks that fill wavefronts and blocks that do not.
// RUN: env GPUS=gfx1201 %python %S/check.py %s %t -std=c++17
#include <cstdio>
#include <cub/block/block_shuffle.cuh>
#include <cub/cub.cuh>

constexpr int line_count = 100, most_threads = 160, items = 2;

struct Results {
  char names[line_count][48];
  int values[line_count][most_threads];
};

// Each note is followed by a barrier, so the next collective may use the same storage.
struct Notes {
  Results* results;
  int rank, line;

  __device__ __noinline__ void operator()(const char* name, int value) {
    for (int i = 0; rank == 0 && name[i] != 0; ++i)
      results->names[line][i] = name[i];
    results->values[line++][rank] = value;
    __syncthreads();
  }
  __device__ void operator()(const char* name, const int (&values)[items]) {
    (*this)(name, values[0] * 1000 + values[1]);
  }
};

__device__ int item(int index) { return (index * 37 + 11) % 101; }

struct Pair {
  int values[items];
  Pair() = default;
  __device__ explicit Pair(int rank) : values{item(2 * rank), item(2 * rank + 1)} {}
};
struct Larger {
  __device__ int operator()(int a, int b) const { return a < b ? b : a; }
};
struct Less {
  __device__ bool operator()(int a, int b) const { return a / 4 < b / 4; }
};
struct Minus {
  __device__ int operator()(int a, int b) const { return a - b; }
};
struct Prefix {
  __device__ int operator()(int total) const { return total % 7; }
};

template <int Width> __device__ void reductions_and_scans(Notes& note) {
  using Reduce = cub::WarpReduce<int, Width>;
  using Scan = cub::WarpScan<int, Width>;
  __shared__ typename Reduce::TempStorage reduces[most_threads / Width];
  __shared__ typename Scan::TempStorage scans[most_threads / Width];
  const int x = item(note.rank), lane = note.rank % Width;
  Reduce reduce(reduces[note.rank / Width]);
  Scan scan(scans[note.rank / Width]);
  // Only a first lane's result is defined.
  note("WarpReduce Sum", reduce.Sum(x) * (lane == 0));
  note("WarpReduce Sum of some", reduce.Sum(x, Width - 3) * (lane == 0));
  note("WarpReduce Reduce", reduce.Reduce(x, Larger()) * (lane == 0));
  note("WarpReduce HeadSegmentedSum", reduce.HeadSegmentedSum(x, lane % 5 == 0) * (lane % 5 == 0));
  note("WarpReduce TailSegmentedSum", reduce.TailSegmentedSum(x, lane % 5 == 4) * (lane % 5 == 0));
  note("WarpReduce HeadSegmentedReduce", reduce.HeadSegmentedReduce(x, lane % 3 == 0, Larger()) * (lane % 3 == 0));
  note("WarpReduce TailSegmentedReduce", reduce.TailSegmentedReduce(x, lane % 3 == 2, Larger()) * (lane % 3 == 0));
  int y = 0, z = 0;
  scan.InclusiveSum(x, y, z);
  note("WarpScan InclusiveSum", y + 3 * z);
  scan.ExclusiveSum(x, y, z);
  note("WarpScan ExclusiveSum", y + 3 * z);
  scan.InclusiveScan(x, y, Larger());
  note("WarpScan InclusiveScan", y);
  scan.ExclusiveScan(x, y, 97, Larger(), z);
  note("WarpScan ExclusiveScan", y + 3 * z);
  scan.Scan(x, y, z, 50, Larger());
  note("WarpScan Scan", y + 3 * z);
  note("WarpScan Broadcast", scan.Broadcast(x, 3));
  note("ShuffleUp", cub::ShuffleUp<Width>(x, 2, Width / 4, 0xffffffff));
  note("ShuffleDown", cub::ShuffleDown<Width>(x, 3, Width - 3, 0xffffffff));
  note("ShuffleDown of a structure", cub::ShuffleDown<Width>(Pair(x), 1, Width - 1, 0xffffffff).values);
  note("ShuffleIndex", cub::ShuffleIndex<Width>(x, x % Width, 0xffffffff));
}

__global__ void warps(Results* results, const int* in, int* out) {
  Notes note{results, static_cast<int>(threadIdx.x), 0};
  reductions_and_scans<32>(note);
  reductions_and_scans<8>(note);
  using Load = cub::WarpLoad<int, items, cub::WARP_LOAD_TRANSPOSE>;
  using Striped = cub::WarpLoad<int, items, cub::WARP_LOAD_STRIPED>;
  using Store = cub::WarpStore<int, items, cub::WARP_STORE_STRIPED>;
  using Exchange = cub::WarpExchange<int, items>;
  using Sort = cub::WarpMergeSort<int, items>;
  __shared__ union {
    Load::TempStorage load;
    Striped::TempStorage striped;
    Store::TempStorage store;
    Exchange::TempStorage exchange;
    Sort::TempStorage sort;
  } storages[most_threads / 32];
  const int warp = note.rank / 32, start = warp * 32 * items;
  auto& storage = storages[warp];
  int v[items], w[items];
  Load(storage.load).Load(in + start, v, 50, -1);
  note("WarpLoad transposed", v);
  Striped(storage.striped).Load(in + start, v);
  note("WarpLoad striped", v);
  Store(storage.store).Store(out + start, v);
  __syncthreads();
  note("WarpStore striped", out[note.rank]);
  Exchange(storage.exchange).BlockedToStriped(v, w);
  note("WarpExchange BlockedToStriped", w);
  Exchange(storage.exchange).StripedToBlocked(v, w);
  note("WarpExchange StripedToBlocked", w);
  Sort(storage.sort).StableSort(v, Less());
  note("WarpMergeSort", v);
}

template <int X, int Y, cub::BlockReduceAlgorithm Algorithm> __device__ void block_reduce(Notes& note) {
  using Reduce = cub::BlockReduce<int, X, Algorithm, Y>;
  __shared__ typename Reduce::TempStorage storage;
  Pair own(note.rank);
  note("BlockReduce Sum", Reduce(storage).Sum(own.values) * (note.rank == 0));
  note("BlockReduce Reduce of some", Reduce(storage).Reduce(note.rank, Larger(), X * Y - 21) * (note.rank == 0));
}

template <int X, int Y, cub::BlockScanAlgorithm Algorithm> __device__ void block_scan(Notes& note) {
  using Scan = cub::BlockScan<int, X, Algorithm, Y>;
  __shared__ typename Scan::TempStorage storage;
  Pair own(note.rank);
  int v[items], total = 0;
  Prefix prefix;
  Scan(storage).ExclusiveSum(own.values, v, total);
  note("BlockScan ExclusiveSum", v[0] + 3 * v[1] + 5 * total);
  Scan(storage).InclusiveSum(own.values[0], v[0], prefix);
  note("BlockScan InclusiveSum after a prefix", v[0]);
  Scan(storage).ExclusiveScan(note.rank, v[0], 500, Larger(), total);
  note("BlockScan ExclusiveScan", v[0] + 3 * total);
}

template <int X, int Y, cub::BlockLoadAlgorithm In, cub::BlockStoreAlgorithm Out>
__device__ void block_copy(Notes& note, const int* in, int* out) {
  using Load = cub::BlockLoad<int, X, items, In, Y>;
  using Store = cub::BlockStore<int, X, items, Out, Y>;
  __shared__ typename Load::TempStorage load;
  __shared__ typename Store::TempStorage store;
  int v[items];
  Load(load).Load(in, v, X * Y * items - 9, -1);
  note("BlockLoad", v);
  Store(store).Store(out, v);
  __syncthreads();
  note("BlockStore", out[note.rank] * 1000 + out[X * Y + note.rank]);
}

template <int X, int Y> __global__ void blocks(Results* results, const int* in, int* out) {
  Notes note{results, cub::RowMajorTid(X, Y, 1), 0};
  block_reduce<X, Y, cub::BLOCK_REDUCE_WARP_REDUCTIONS>(note);
  block_reduce<X, Y, cub::BLOCK_REDUCE_RAKING>(note);
  block_reduce<X, Y, cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY>(note);
  block_scan<X, Y, cub::BLOCK_SCAN_RAKING>(note);
  block_scan<X, Y, cub::BLOCK_SCAN_WARP_SCANS>(note);
  block_copy<X, Y, cub::BLOCK_LOAD_VECTORIZE, cub::BLOCK_STORE_STRIPED>(note, in, out);
  block_copy<X, Y, cub::BLOCK_LOAD_STRIPED, cub::BLOCK_STORE_TRANSPOSE>(note, in, out);
  block_copy<X, Y, cub::BLOCK_LOAD_WARP_TRANSPOSE, cub::BLOCK_STORE_DIRECT>(note, in, out);
  // These two stay in blocks of one row, so that the port keeps a transpose for them.
  if (Y == 1)
    block_copy<X * Y, 1, cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED, cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED>(note, in, out);

  using Exchange = cub::BlockExchange<int, X, items, false, Y>;
  using Sort = cub::BlockRadixSort<int, X, items, int, 4, true, cub::BLOCK_SCAN_WARP_SCANS,
                                   cudaSharedMemBankSizeFourByte, Y>;
  using Counts = cub::BlockHistogram<int, X, items, 101, cub::BLOCK_HISTO_SORT, Y>;
  using Flags = cub::BlockDiscontinuity<int, X, Y>;
  using Differences = cub::BlockAdjacentDifference<int, X, Y>;
  using Shuffle = cub::BlockShuffle<int, X, Y>;
  __shared__ union {
    typename Exchange::TempStorage exchange;
    typename Sort::TempStorage sort;
    typename Counts::TempStorage counts;
    typename Flags::TempStorage flags;
    typename Differences::TempStorage differences;
    typename Shuffle::TempStorage shuffle;
  } storage;
  __shared__ int counts[101];
  Pair own(note.rank), keys(note.rank);
  int v[items], w[items] = {X * Y * items - 1 - note.rank, note.rank};
  Exchange(storage.exchange).BlockedToStriped(own.values, v);
  note("BlockExchange BlockedToStriped", v);
  Exchange(storage.exchange).StripedToBlocked(own.values, v);
  note("BlockExchange StripedToBlocked", v);
  Exchange(storage.exchange).ScatterToBlocked(own.values, v, w);
  note("BlockExchange ScatterToBlocked", v);
  Exchange(storage.exchange).ScatterToStriped(own.values, v, w);
  note("BlockExchange ScatterToStriped", v);
  // In several rows it is a finding.
  if constexpr (Y == 1) {
    Sort(storage.sort).Sort(keys.values, w);
    note("BlockRadixSort Sort", w);
    Sort(storage.sort).SortDescendingBlockedToStriped(keys.values, w, 1, 5);
    note("BlockRadixSort to stripes", w);
  }
  Counts(storage.counts).Histogram(keys.values, counts);
  __syncthreads();
  note("BlockHistogram", counts[note.rank % 101]);
  Flags(storage.flags).FlagHeads(v, own.values, Less());
  note("BlockDiscontinuity FlagHeads", v);
  Flags(storage.flags).FlagTails(v, own.values, Less(), 100);
  note("BlockDiscontinuity FlagTails", v);
  Differences(storage.differences).SubtractLeft(own.values, v, Minus());
  note("BlockAdjacentDifference SubtractLeft", v);
  Differences(storage.differences).SubtractRightPartialTile(own.values, v, Minus(), 45);
  note("BlockAdjacentDifference of some", v);
  Shuffle(storage.shuffle).Offset(own.values[0], v[0], -2);
  note("BlockShuffle Offset", note.rank < 2 ? 0 : v[0]);
  Shuffle(storage.shuffle).Rotate(own.values[0], v[0], 5);
  note("BlockShuffle Rotate", v[0]);
  Shuffle(storage.shuffle).Up(own.values, v);
  note("BlockShuffle Up", note.rank == 0 ? 0 : v[0] + 3 * v[1]);
  Shuffle(storage.shuffle).Down(own.values, v);
  note("BlockShuffle Down", note.rank == X * Y - 1 ? 0 : v[0] + 3 * v[1]);

  cub::LoadDirectBlocked(note.rank, in, v, 41, -1);
  note("LoadDirectBlocked", v);
  cub::LoadDirectStriped<X * Y>(note.rank, in, v);
  note("LoadDirectStriped", v);
  cub::StoreDirectBlocked(note.rank, out, v);
  __syncthreads();
  note("StoreDirectBlocked", out[note.rank]);
  cub::StoreDirectStriped<X * Y>(note.rank, out, own.values);
  __syncthreads();
  note("StoreDirectStriped", out[X * Y + note.rank]);
}

template <cub::WarpLoadAlgorithm In, cub::WarpStoreAlgorithm Out>
__device__ void warp_copy(Notes& note, int* in, int* out) {
  using Load = cub::WarpLoad<int, items, In, 16>;
  using Store = cub::WarpStore<int, items, Out, 16>;
  __shared__ typename Load::TempStorage loads[most_threads / 16];
  __shared__ typename Store::TempStorage stores[most_threads / 16];
  const int warp = note.rank / 16;
  int v[items];
  Load(loads[warp]).Load(in + warp * 16 * items, v);
  note("WarpLoad", v);
  v[0] += 1;
  Store(stores[warp]).Store(out + warp * 16 * items, v);
  __syncthreads();
  note("WarpStore", out[note.rank]);
}

// The algorithms and functions that are left, in one shape of block.
__global__ void others(Results* results, const int* in, int* out) {
  Notes note{results, static_cast<int>(threadIdx.x), 0};
  int* const data = const_cast<int*>(in);
  block_scan<96, 1, cub::BLOCK_SCAN_RAKING_MEMOIZE>(note);
  block_copy<96, 1, cub::BLOCK_LOAD_DIRECT, cub::BLOCK_STORE_WARP_TRANSPOSE>(note, in, out);
  block_copy<96, 1, cub::BLOCK_LOAD_TRANSPOSE, cub::BLOCK_STORE_VECTORIZE>(note, in, out);
  warp_copy<cub::WARP_LOAD_DIRECT, cub::WARP_STORE_TRANSPOSE>(note, data, out);
  warp_copy<cub::WARP_LOAD_VECTORIZE, cub::WARP_STORE_DIRECT>(note, data, out);
  warp_copy<cub::WARP_LOAD_STRIPED, cub::WARP_STORE_VECTORIZE>(note, data, out);
  __shared__ int counts[101];
  Pair own(note.rank);
  cub::BlockHistogram<int, 96, items, 101, cub::BLOCK_HISTO_ATOMIC>().Histogram(own.values, counts);
  __syncthreads();
  note("BlockHistogram", counts[note.rank]);
  int v[items];
  cub::LoadDirectBlockedVectorized(note.rank, data, v);
  note("LoadDirectBlockedVectorized", v);
  cub::StoreDirectBlockedVectorized(note.rank, out, own.values);
  __syncthreads();
  note("StoreDirectBlockedVectorized", out[note.rank]);
}

// It needs a power of two of threads.
template <int Threads> __global__ void merge_sort(Results* results, const int*, int*) {
  using Sort = cub::BlockMergeSort<int, Threads, items>;
  __shared__ typename Sort::TempStorage storage;
  Notes note{results, static_cast<int>(threadIdx.x), 0};
  Pair own(note.rank);
  Sort(storage).StableSort(own.values, Less());
  note("BlockMergeSort", own.values);
}

void run(void (*kernel)(Results*, const int*, int*), dim3 block) {
  Results* results;
  int* data;
  cudaMallocManaged(&results, sizeof *results);
  cudaMallocManaged(&data, 2 * most_threads * items * sizeof *data);
  *results = {};
  for (int i = 0; i < most_threads * items; ++i)
    data[i] = i * 7 % 311;
  kernel<<<1, block>>>(results, data, data + most_threads * items);
  cudaDeviceSynchronize();
  for (int line = 0; results->names[line][0] != 0; ++line) {
    unsigned hash = 0;
    for (const int value : results->values[line])
      hash = hash * 1000003 + value;
    printf("%u by %u %s: hash %08x %d %d\n", block.x, block.y, results->names[line], hash,
           results->values[line][0], results->values[line][31]);
  }
}

int main() {
  run(warps, 96);
  run(blocks<64, 1>, 64);
  run(blocks<96, 1>, 96);
  run(blocks<16, 10>, dim3(16, 10));
  run(others, 96);
  run(merge_sort<128>, 128);
}
