// RUN: %check-port
#include <cinttypes>
#include <cstdio>
using namespace std;
int count;
int next() { return count + 1; }
// CHECK: return ::count + 1;
struct Size { unsigned n; };
Size narrow(int n) { register int twice = 2 * n; return {twice + 1}; }
// CHECK: { int twice = 2 * n; return {static_cast<unsigned int>(twice + 1)}; }
void print(uint64_t n) { printf("%"PRIu64, n); }
// CHECK: printf("%" PRIu64, n);
__device__ int lane();
int lane() { return threadIdx.x; }
// CHECK: __device__ int lane() { return
struct Sum { float value; __device__ Sum() : value(0) {} };
__global__ void kernel(float* out) {
  __shared__ Sum sums[4];
  // CHECK: __shared__ hipshift::Uninitialized<Sum [4]> sums_storage; auto& sums = sums_storage.get();
  *out = sums[lane()].value;
}
struct Scale { template <int N> __host__ __forceinline__ static void by(int* v) { *v *= N; } };
template <class S> void triple(int* v) { S::by<3>(v); }
// CHECK: S::template by<3>(v);
void use(int* v) { triple<Scale>(v); }
