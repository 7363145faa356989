// RUN: %check-case
// `answer` is what this printed on an NVIDIA H200, built by nvcc 13.0 for sm_90.
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

enum Colour { kRed, kGreen };

struct Proxy {
  const float* target;
  __device__ operator float() const { return *target; }
};

__global__ void operands() {
  const int self = threadIdx.x;
  const long long wideMask = 0xffffffff;
  const auto small = __shfl_xor_sync(-1, static_cast<signed char>(-self), 1);
  const auto colour = __shfl_sync(wideMask, Colour(self % 2), 3);
  const float own = self;
  const auto converted = __shfl_down_sync(~0u, Proxy{&own}, 2);
  const __half half = __shfl_up_sync(~0u, __float2half(self), 4);
  const __half2 pair = __shfl_xor_sync(~0u, __floats2half2_rn(self, -self), 8, 16);
  const __nv_bfloat16 brain = __shfl_sync(~0u, __float2bfloat16(self), -1);
  const __nv_bfloat162 brains = __shfl_down_sync(~0u, __bfloat162bfloat162(__float2bfloat16(self)), 1);
  volatile long shaky = self * 0x100000000l;
  const long steady = __shfl_sync(~0u, shaky, 2);

  // Only the source lane sets the value, and what it does on the way must happen once for each warp.
  __shared__ int tickets[2];
  tickets[self / warpSize] = 10;
  __syncwarp();
  int ticket;
  if (self % warpSize == 0) ticket = atomicAdd(&tickets[self / warpSize], 1);
  ticket = __shfl_sync(~0u, ticket, 0);
  __syncwarp();

  if (self >= 44) return;
  const unsigned active = __activemask();
  if (self == 37) {
    printf("%d:%d %d:%d %g:%d\n", small, int(sizeof small), colour, int(sizeof colour), converted, int(sizeof converted));
    printf("%g %g %g %g %g %lx\n", __half2float(half), __low2float(pair), __high2float(pair), __bfloat162float(brain),
           __bfloat162float(brains.y), steady);
    printf("ticket %d of %d, active %x\n", ticket, tickets[1], active);
  }
}

int main() {
  operands<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
