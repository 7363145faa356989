// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The functions beyond C++'s that CUDA also has for a float. With HIP alone, such a call gives a double.
#ifndef HIPSHIFT_FLOAT_OVERLOADS_H
#define HIPSHIFT_FLOAT_OVERLOADS_H

#if defined(__HIPCC__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include "math_edges.h"

#define HIPSHIFT_FOR_FLOAT template <class = void> __host__ __device__ float
HIPSHIFT_FOR_FLOAT exp10(float x) { return exp10f(x); }
HIPSHIFT_FOR_FLOAT j0(float x) { return j0f(x); }
HIPSHIFT_FOR_FLOAT j1(float x) { return j1f(x); }
HIPSHIFT_FOR_FLOAT jn(int n, float x) { return jnf(n, x); }
HIPSHIFT_FOR_FLOAT y0(float x) { return y0f(x); }
HIPSHIFT_FOR_FLOAT y1(float x) { return y1f(x); }
HIPSHIFT_FOR_FLOAT yn(int n, float x) { return ynf(n, x); }
#undef HIPSHIFT_FOR_FLOAT
#endif

#endif
