// What HIP's own groups do rightly needs no shim. The case group-reduce-scan has the rest.
// RUN: %check-port
// RUN: test ! -e %t/hip/hipshift
#include <cooperative_groups.h>
// CHECK: #include <hip/hip_cooperative_groups.h>
namespace cg = cooperative_groups;
// CHECK: namespace cg = cooperative_groups;
__global__ void kernel(int* out) { auto block = cg::this_thread_block(); out[block.thread_rank()] = 1; block.sync(); }
