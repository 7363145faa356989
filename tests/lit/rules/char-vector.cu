// The values are tested in shims/arithmetic/types.cu.
// RUN: %check-port
#include <algorithm>
#include <cstdint>
#include <cstdio>
// CHECK: #include "hipshift/signed_char.h"

__device__ void set(int8_t& x) { x = 1; }
__device__ int plain(int8_t x) { return x; }
__device__ int chosen(int8_t x) { return x; }
__device__ int chosen(int x) { return -x; }
__device__ int8_t& pick(char2& v, bool first) { return first ? v.x : v.y; }
// CHECK: return first ? hipshift::signed_char(v.x) : hipshift::signed_char(v.y);

template <class Vector> __device__ auto* start(Vector& v) { return &v.x; }
// CHECK: return &hipshift::signed_char(v.x);

__global__ void uses(char4* q, float2* f, int8_t* out) {
  set(q->x);
  // CHECK: set(hipshift::signed_char(q->x));
  *out = chosen(q->y) + std::max(q->z, *out) + *start(*q) + *start(*f);
  // CHECK-NEXT: chosen(hipshift::signed_char(q->y)) + std::max(hipshift::signed_char(q->z), *out)

  // CHECK-NOT: signed_char
  int8_t copy = q->x;
  q->y += plain(q->z) + copy;
  ++q->w;
  q[1] = make_char4(q->w, q->z, q->y, *(const int*)&q->x);
  printf("%d\n", q->x);
}
