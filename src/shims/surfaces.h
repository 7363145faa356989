// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUDA's surface functions take a boundary mode, and can return what they read. HIP's read zero and write
// nothing outside the surface, which serves for the modes Zero and Trap in a program that did not trap.
#ifndef HIPSHIFT_SURFACES_H
#define HIPSHIFT_SURFACES_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_runtime.h>

#define HIPSHIFT_LIST(...) __VA_ARGS__
#define HIPSHIFT_SURFACE(shape, parameters, arguments)                                                       \
  template <class T>                                                                                         \
  __device__ void shape##read(T* value, hipSurfaceObject_t surface, HIPSHIFT_LIST parameters,                \
                              hipSurfaceBoundaryMode) {                                                      \
    shape##read(value, surface, HIPSHIFT_LIST arguments);                                                    \
  }                                                                                                          \
  template <class T>                                                                                         \
  __device__ T shape##read(hipSurfaceObject_t surface, HIPSHIFT_LIST parameters,                             \
                           hipSurfaceBoundaryMode = hipBoundaryModeTrap) {                                   \
    T value;                                                                                                 \
    shape##read(&value, surface, HIPSHIFT_LIST arguments);                                                   \
    return value;                                                                                            \
  }                                                                                                          \
  template <class T>                                                                                         \
  __device__ void shape##write(T value, hipSurfaceObject_t surface, HIPSHIFT_LIST parameters,                \
                               hipSurfaceBoundaryMode) {                                                     \
    shape##write(value, surface, HIPSHIFT_LIST arguments);                                                   \
  }
HIPSHIFT_SURFACE(surf1D, (int x), (x))
HIPSHIFT_SURFACE(surf2D, (int x, int y), (x, y))
HIPSHIFT_SURFACE(surf3D, (int x, int y, int z), (x, y, z))
HIPSHIFT_SURFACE(surf1DLayered, (int x, int layer), (x, layer))
HIPSHIFT_SURFACE(surf2DLayered, (int x, int y, int layer), (x, y, layer))
HIPSHIFT_SURFACE(surfCubemap, (int x, int y, int face), (x, y, face))
#undef HIPSHIFT_SURFACE
#undef HIPSHIFT_LIST
#endif

#endif
