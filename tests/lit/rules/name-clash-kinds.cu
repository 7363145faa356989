// HIP's names that are not its API's.
// RUN: %check-port
//--- kinds.cu
#ifndef MASK1
#define MASK1 0xf
#endif
// CHECK: #ifndef MASK1_
// CHECK-NEXT: #define MASK1_ 0xf
#define HW_ID 4
#define shfl_sync(value) __shfl_sync(1, value, 0)
// CHECK: #define shfl_sync_(value) hipshift::shfl_sync(1, value, 0)
#include <cooperative_groups.h>
#include <cstdint>
typedef unsigned char uchar;
// CHECK: typedef unsigned char uchar;
typedef uint64_t ullong;
// CHECK-NEXT: typedef uint64_t ullong_;
enum Field { MASK2 = 7, uchar2Holder };
// CHECK-NEXT: enum Field { MASK2_ = 7, uchar2Holder_ };
template <class T> struct Cond_t { __device__ Cond_t(T v) : value(v) {} T value; };
// CHECK-NEXT: struct Cond_t_ { __device__ Cond_t_(T v)
struct Options { int __local, ullong, select_impl_; };
// CHECK-NEXT: struct Options { int __local_, ullong, select_impl_; };
namespace gpu { using lane_mask = uint32_t; }
// CHECK-NEXT: namespace gpu { using lane_mask_ = uint32_t; }
namespace apart { typedef short ucharHolder; }
// CHECK-NEXT: namespace apart { typedef short ucharHolder; }
using namespace gpu;
static_assert(MASK1 == 15 && MASK2 == 7 && sizeof(lane_mask) == 4 && sizeof(apart::ucharHolder) == 2, "");
__global__ void kernel(Options options, ullong* out) {
  int ucharHolder = shfl_sync(HW_ID) + __shfl_sync(1, 2, 0);
  // CHECK: int ucharHolder = shfl_sync_(HW_ID_) + hipshift::shfl_sync(1, 2, 0);
  *out = options.__local + options.ullong + Cond_t<uchar>(ucharHolder).value;
  // CHECK-NEXT: *out = options.__local_ + options.ullong + Cond_t_<uchar>(ucharHolder).value;
}
__device__ int __lane_id() { return threadIdx.x & 31; }
// CHECK: __device__ int __lane_id_() {
__device__ unsigned __smid(int offset) { return __lane_id() + offset; }
// CHECK-NEXT: __smid(int offset) { return __lane_id_() + offset; }
void skip() { goto XCC_ID; XCC_ID:; }
//--- uses.cu
extern int surfaceReference;
// CHECK: extern int surfaceReference_;
int release() { return cudaFree(&surfaceReference); }
#ifdef UNPORTABLE
extern "C" void ihipGraph();
// FINDING: uses.cu:[[@LINE-1]]:17: error: 'ihipGraph' is a name in HIP's headers too [name-clash]
#endif
//--- defines.cpp
int surfaceReference = 1;
// CHECK: int surfaceReference_ = 1;
int MASK1 = 2;
// CHECK-NEXT: int MASK1 = 2;
