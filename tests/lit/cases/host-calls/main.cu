// Functions for both sides call the host's library and a host helper, on paths that only the host takes.
#include <cstdio>
#include <cstdlib>
#include <string>
static std::string name(int n) { return std::string(n, 'x'); }
struct Log { int n; void add(int v) { n += v; } };
inline __host__ __device__ int inner(Log& log) { log.add(2); return log.n; }
__host__ __device__ int fill(Log& log) { srand(1); return inner(log) + (rand() < 0) + name(3).size(); }
__host__ __device__ int twice(int v) { return 2 * v; }
__global__ void k(int* o) { *o = twice(4); }
int main() { int *d, h; Log log{1}; cudaMalloc(&d, 4); k<<<1, 1>>>(d); cudaMemcpy(&h, d, 4, cudaMemcpyDeviceToHost); printf("%d %d\n", h, fill(log)); }
