// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Room for a __shared__ object whose constructor does not run, as it does not under nvcc.
#ifndef HIPSHIFT_UNINITIALIZED_H
#define HIPSHIFT_UNINITIALIZED_H

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

namespace hipshift {

template <class T> struct Uninitialized {
  alignas(T) unsigned char bytes[sizeof(T)];
  __device__ T& get() { return *reinterpret_cast<T*>(bytes); }
};

} // namespace hipshift
#endif

#endif
