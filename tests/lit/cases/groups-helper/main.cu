// Ranks and sizes of groups have 64 bits, also behind a template and a base class.
#include <cooperative_groups.h>
#include <cstdio>
using namespace cooperative_groups;
template <class G> __device__ unsigned long long offset(const G& g, int per) { return g.thread_rank() * per; }
__device__ long long back(thread_group g) { return g.size() - 65; }
__global__ void k(unsigned long long* o) { if (blockIdx.x == 1 && threadIdx.x == 63) { o[0] = offset(this_grid(), 100000000); o[1] = back(this_thread_block()); } }
int main() { unsigned long long *d, h[2]; cudaMalloc(&d, 16); k<<<2, 64>>>(d); cudaMemcpy(h, d, 16, cudaMemcpyDeviceToHost); printf("%llu %llu\n", h[0], h[1]); }
