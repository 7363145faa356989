// Floats that their integer cannot hold, at run time and as constants.
#include <cfloat>
#include <cmath>
#include <cstdio>

template <class T> __device__ T farthest() { return FLT_MAX; }

__global__ void convert(const float* in, long long* out) {
  const float x = in[threadIdx.x];
  long long* mine = out + 10 * threadIdx.x;
  const unsigned char pixel = x;
  mine[0] = pixel;
  mine[1] = (signed char)x;
  mine[2] = (unsigned short)x;
  mine[3] = int(x);
  mine[4] = static_cast<unsigned>(x);
  mine[5] = x;
  mine[6] = (unsigned long long)(x * 2.0);
  mine[7] = size_t(x);
  float best = INFINITY;
  if (x > 0) best = 7;
  mine[8] = (int)best;
  mine[9] = farthest<int>() + (farthest<float>() > 0 ? -1 : 0);
}

int main() {
  float* in;
  long long* out;
  const float values[] = {2.5f, -3.5f, 300.f, 1e10f, -1e30f, 1e30f, NAN};
  cudaMallocManaged(&in, sizeof values);
  cudaMallocManaged(&out, 70 * sizeof *out);
  cudaMemcpy(in, values, sizeof values, cudaMemcpyHostToDevice);
  convert<<<1, 7>>>(in, out);
  cudaDeviceSynchronize();
  for (int i = 0; i < 70; ++i) printf("%llx%c", out[i], i % 10 == 9 ? '\n' : ' ');
}
