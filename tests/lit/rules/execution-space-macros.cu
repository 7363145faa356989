// Qualifiers that a macro gives differ between compilers, and between configurations.
// RUN: %check-port
// RUN: rm -rf %t.dir && split-file %s %t.dir/in && hipshift %t.dir/in -o-dir %t.dir/out 2>&1 | grep ' 0 errors'
// RUN: g++ -fsyntax-only %t.dir/out/host.cpp
//--- box.h
#ifndef __CUDACC__
#define SIDES
#elif defined(ONLY_DEVICE)
#define SIDES __device__
#else
#define SIDES __host__ __device__
#endif
struct Box {
  SIDES static int plain(int);
  SIDES static constexpr int constant(int);
};
inline int Box::plain(int x) { return x; }
// CHECK: HIPSHIFT_ON_HOST HIPSHIFT_ON_DEVICE inline int Box::plain
constexpr int Box::constant(int x) { return x; }
// CHECK-NEXT: {{^}}constexpr int Box::constant
//--- host.cpp
#include "box.h"
int main() { return Box::plain(0) + Box::constant(0); }
//--- kernel.cu
#include "box.h"
__global__ void kernel(int* p) { *p = Box::plain(1) + Box::constant(2); }
