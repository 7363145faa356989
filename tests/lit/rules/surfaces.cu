// RUN: %check-port --offload-arch=gfx90a
// CHECK: #include "hipshift/surfaces.h"
__global__ void copy(cudaSurfaceObject_t from, cudaSurfaceObject_t to) {
  float value;
  surf1Dread(&value, from, 0), surf1Dread(&value, from, 0, cudaBoundaryModeZero), surf3Dread(&value, from, 0, 0, 0);
  surf2Dwrite(surf2Dread<float>(from, 0, 0), to, 0, 0, cudaBoundaryModeTrap);
  surf2DLayeredwrite(value, to, 0, 0, 0, cudaBoundaryModeClamp);
  // FINDING: :[[@LINE-1]]:3: error: 'surf2DLayeredwrite' passes the layer as a mipmap level {{.*}} [texture]
  // FINDING: :[[@LINE-2]]:42: error: 'cudaBoundaryModeClamp' {{.*}} [different-meaning]
}
