// RUN: %check-port
#define MASK(n) ((1u << (n)) - 1)
// CHECK: #define MASK(n) ((1u << hipshift::anyCount(n)) - 1)
__device__ unsigned reach(unsigned x, int n, const int* counts) {
  const unsigned lane = threadIdx.x % 32;
  x += MASK(n) + (~0u >> n) + (x << (32 - n)) + (x >> lane + 1);
  // CHECK: x += MASK(n) + (~0u >> hipshift::anyCount(n)) + (x << hipshift::anyCount(32 - n)) + (x >> hipshift::anyCount(lane + 1));
  x <<= counts[0];
  // CHECK: x <<= hipshift::anyCount(counts[0]);
  for (int i = 0; i <= 32; i += 8) x += x >> i;
  // CHECK: x += x >> hipshift::anyCount(i);
  x >>= n;
  // CHECK: x >>= hipshift::anyCount(n);
  return x;
}
template <int Bits> struct Field { static __device__ unsigned of(unsigned x) { return x >> Bits; } };
// CHECK: return x >> hipshift::anyCount(Bits);
__device__ unsigned fields(unsigned x) { return Field<8>::of(x) + Field<32>::of(x); }

// CHECK: __device__ unsigned stay(
// CHECK-NOT: anyCount
__device__ unsigned stay(unsigned x, unsigned long long wide, int n, unsigned level) {
  const unsigned lane = threadIdx.x & 31;
  x += (1u << lane) - 1 + (x >> 31) + (wide >> lane + 1) + (1 << n) + (x << n | x >> (32 - n));
  for (int i = 0; i < 32; ++i) x += (1u << i) - 1;
  if (level > 0 && level <= 32) x += ~0u >> (32 - level);
  return level < 32 ? (1u << level) - 1 : x;
}
unsigned onHost(int n) { return (1u << n) - 1; }

// CHECK: #ifdef UNPORTABLE
#ifdef UNPORTABLE
__device__ unsigned last(unsigned x, int i) { return i == 32 ? x << i : x; }
// FINDING: :[[@LINE-1]]:66: error: this count is never below the type's width{{.*}} [different-meaning]
#define ALL_BUT(n) (~0u << (n))
// FINDING: :[[@LINE-1]]:25: error: this count can reach the type's width{{.*}} [different-meaning]
#if ALL_BUT(3)
__device__ unsigned shared(int n) { return ALL_BUT(n); }
#endif
#endif
