#include <__hipshift/qualifiers.h>

struct uint3;
struct dim3 {
  unsigned x, y, z;
  __host__ __device__ constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  __host__ __device__ dim3(const uint3&);
  __host__ __device__ operator uint3() const;
};
// The catalog's rows go here.
// index/texture_fallback.h finds it as `texture`.
template <class T, int Dimensions = 1, cudaTextureReadMode = cudaReadModeElementType> struct __texture {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc;
};
