// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Where HIP targets NVIDIA, HIPSHIFT_FORWARD(name) makes hipshift::name call CUDA's own __name.
#ifndef HIPSHIFT_FORWARD_H
#define HIPSHIFT_FORWARD_H

#ifdef __CUDACC__
// The function may exist on one side only, which nvcc then checks at the real call.
#define HIPSHIFT_EITHER_SIDE _Pragma("nv_exec_check_disable")
#else
#define HIPSHIFT_EITHER_SIDE
#endif

#define HIPSHIFT_FORWARD(name)                                                                               \
  HIPSHIFT_EITHER_SIDE                                                                                       \
  template <class... Arguments> __host__ __device__ auto name(Arguments... arguments) {                      \
    return __##name(arguments...);                                                                           \
  }

#define HIPSHIFT_FORWARD_DIRECTED(name)                                                                      \
  HIPSHIFT_FORWARD(name##_rd) HIPSHIFT_FORWARD(name##_ru) HIPSHIFT_FORWARD(name##_rz)
#define HIPSHIFT_FORWARD_ROUNDINGS(name) HIPSHIFT_FORWARD(name##_rn) HIPSHIFT_FORWARD_DIRECTED(name)

#endif
