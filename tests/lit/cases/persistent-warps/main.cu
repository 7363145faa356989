// Triangle counting on adjacency bitsets, with persistent warps pulling vertices from a work counter.
#include <cstdio>
#define WARP_SIZE 32
constexpr int V = 64;
__device__ unsigned nextVertex;
__global__ void triangles(const unsigned long long* adj, int* perVertex) {
  const int lane = threadIdx.x & (WARP_SIZE - 1);
  while (true) {
    unsigned v = 0;
    if (lane == 0) v = atomicAdd(&nextVertex, 1);
    v = __shfl_sync(0xFFFFFFFF, v, 0);
    if (v >= V) break;
    int count = 0;
    for (int u = lane; u < V; u += WARP_SIZE)
      if (adj[v] >> u & 1) count += __popcll(adj[v] & adj[u]);
    if (__all_sync(0xFFFFFFFF, count == 0)) { if (lane == 0) perVertex[v] = 0; continue; }
    for (int o = WARP_SIZE / 2; o; o >>= 1) count += __shfl_down_sync(0xFFFFFFFF, count, o);
    if (lane == 0) perVertex[v] = count / 2;
  }
}
int main() {
  unsigned long long* adj; int* t;
  cudaMallocManaged(&adj, V * 8); cudaMallocManaged(&t, V * 4);
  for (int a = 0; a < V; a++) {
    adj[a] = 0;
    for (int b = 0; b < V; b++) if (a != b && (a * b + a + b) % 7 < 2) adj[a] |= 1ull << b;
  }
  triangles<<<2, 96>>>(adj, t);
  cudaDeviceSynchronize();
  int total = 0;
  for (int v = 0; v < V; v++) total += t[v];
  printf("triangles %d\nat vertices 0, 9, 61: %d %d %d\n", total / 3, t[0], t[9], t[61]);
}
