// CUDA 12 left the name `texture` to the program, and HIP has kept it.
// RUN: %check-port
//--- own.cu
class texture {
public:
  __device__ explicit texture(float gain);
  __device__ ~texture() {}
  float gain;
};
__device__ texture::texture(float gain) : gain(gain) {}
// CHECK: __device__ texture_::texture_(float gain)
__global__ void kernel(float* out) { *out = texture(2).gain; }
//--- old.cu
texture<float, 1, cudaReadModeElementType> samples;
// CHECK: texture<float, 1, hipReadModeElementType> samples;
void prepare() { samples.normalized = 1; }
