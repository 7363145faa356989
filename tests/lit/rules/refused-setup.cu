// RUN: %check-port --offload-arch=gfx90a
// RUN: hipshift --no-output --offload-arch=gfx1100 -DUNPORTABLE %s 2>&1 | not grep cudaFilterModeLinear.\ is
// RUN: sed 's/cudaMalloc(p,/size_t pitch; cudaMallocPitch(p, \&pitch, 1,/' %s > %t/pitched.cu
// RUN: hipshift --no-output %t/pitched.cu 2>&1 | not grep "error: a texture's pitch"
#include <cufft.h>
void plans(cufftHandle* plan, int* n, int batch, bool wide) {
  int one = 1, changed = 1;
  int* packed = NULL;
  if (wide)
    changed = 2;
  cufftPlanMany(plan, 1, n, NULL, 2, 8, packed, 2, 8, CUFFT_C2C, batch);
  cufftPlanMany(plan, 1, n, n, 2, 8, n, one, 8, CUFFT_C2C, batch);
  cufftPlanMany(plan, 1, n, n, batch, 1, n, batch, 1, CUFFT_C2C, batch);
  cufftPlanMany(plan, 1, n, n, 1, 8, n, changed, 16, CUFFT_C2C, batch);
  // FINDING: :[[@LINE-1]]:3: error: rocFFT may overwrite the gaps {{.*}}[different-meaning]
}

void textures(void** p, cudaResourceDesc& resource, cudaTextureDesc& texture) {
  cudaMalloc(p, 96);
  resource.resType = cudaResourceTypePitch2D;
  // FINDING: :[[@LINE-1]]:22: error: a texture's pitch must be a multiple of 256 bytes
  texture.filterMode = cudaFilterModeLinear;
  // FINDING: :[[@LINE-1]]:24: error: 'cudaFilterModeLinear' is refused on gfx90a
  texture.maxAnisotropy = 0, texture.mipmapLevelBias = 0.f;
  texture.maxAnisotropy = 1;
  // FINDING: :[[@LINE-1]]:11: error: HIP refuses to create a texture whose 'maxAnisotropy' is not 0
  resource.resType = cudaResourceTypeMipmappedArray;
  // FINDING: :[[@LINE-1]]:22: error: 'cudaResourceTypeMipmappedArray' is refused by ROCm on Linux
}
