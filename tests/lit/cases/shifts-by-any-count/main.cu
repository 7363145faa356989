// Masks and bit fields whose shifts reach the width of their type.
#include <cstdio>

#define LOW_BITS(n) ((1u << (n)) - 1)
template <int Bits> __device__ unsigned field(unsigned x) { return x & ((1u << Bits) - 1); }
__device__ unsigned top(unsigned x, int bits) { return x >> (32 - bits); }

__global__ void shifts(const int* counts, unsigned long long* out) {
  const int n = counts[threadIdx.x];
  unsigned word = 0x80000001u * (counts[0] + 1);
  unsigned long long* mine = out + 8 * threadIdx.x;
  mine[0] = word & LOW_BITS(n);
  mine[1] = top(word, n < 32 ? n : 32);
  mine[2] = unsigned(int(word) >> n);
  mine[3] = ~0ull << 2 * n;
  mine[4] = field<32>(word) + field<1>(word);
  mine[5] = n < 32 ? word << n | word >> (32 - n) : 0;
  word <<= n;
  mine[6] = word;
}

int main() {
  int* counts;
  unsigned long long* out;
  cudaMallocManaged(&counts, 5 * sizeof *counts);
  cudaMallocManaged(&out, 40 * sizeof *out);
  counts[0] = 0, counts[1] = 1, counts[2] = 31, counts[3] = 32, counts[4] = 33;
  shifts<<<1, 5>>>(counts, out);
  cudaDeviceSynchronize();
  for (int i = 0; i < 40; ++i)
    if (i % 8 < 7) printf("%llx%c", out[i], i % 8 == 6 ? '\n' : ' ');
}
