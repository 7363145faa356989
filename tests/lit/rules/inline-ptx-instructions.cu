// Every row of the PTX table that concerns one thread or a block, for all triples of edge values. Each line of
// output is a hash of one case's results; with an argument, the results follow. The .out file is what this
// program printed on an NVIDIA H200, built by CUDA 13.0 with `nvcc -arch=sm_90`.
//
// RUN: rm -rf %t && mkdir -p %t/cuda && cp %s %t/cuda
// RUN: hipshift %t/cuda -o-dir %t/hip 2>&1 | grep ' 0 errors'
// RUN: hipshift %t/hip -o-dir %t/again && diff -r %t/hip %t/again
// RUN: %compile %t/hip/inline-ptx-instructions.cu --every-gpu
// RUN: %run-on-model --lanes both %t/hip | diff %S/inline-ptx-instructions.out -
#include <cmath>
#include <cstdio>
#include <vector>

typedef unsigned long long u64;
constexpr int kValues = 16, kThreads = kValues * kValues * kValues, kMostCases = 512;

__device__ u64 integers[kValues + 1] = {
    0, 1, 2, 0x7f, 0x8000, 0x7fffffff, 0x80000000, 0xffffffff, 0x100000000, 0x7fffffffffffffff, 0x8000000000000000,
    ~0ull, ~1ull, 0x123456789abcdef0, 0xfedcba9876547c00, 0xc0ffee0013579b80};
__device__ unsigned counts[kValues] = {0, 1, 4, 8, 15, 16, 17, 31, 32, 33, 63, 64, 65, 255, 260, ~0u};
__device__ float singles[kValues] = {0.0f, -0.0f, 1.0f, -1.5f, 2.5f, 0.1f, 1.00390625f, 1e-40f, -3e-39f, 65520.0f,
                                     2147483648.0f, -1e19f, 3e38f, INFINITY, -INFINITY, NAN};
__device__ double doubles[kValues] = {0.0, -0.0, 1.0, -1.5, 2.5, 0.1, 255.5, 1e-40, 5e-324, -2147483648.5,
                                      4294967295.5, 9223372036854775808.0, 1e308, INFINITY, -INFINITY, NAN};
__device__ __align__(16) u64 cells[kThreads][2];

struct Results {
  char names[kMostCases][48];
  u64 values[kMostCases][kThreads];
};

// A NaN's payload is not kept.
__device__ u64 bits(float value) { return value != value ? 1 : __float_as_uint(value); }
__device__ u64 bits(double value) { return value != value ? 1 : __double_as_longlong(value); }
template <class T> __device__ u64 bits(T value) { return value; }

__device__ bool near(double got, double wanted) {
  return got == wanted || (got != got && wanted != wanted) ||
         (fabs(got - wanted) <= 3e-3 * fabs(wanted) + 1e-4 && fabs(wanted) < INFINITY);
}

__device__ void fill(u64* cell, u64 first, u64 second) { cell[0] = first, cell[1] = second; }

__device__ __forceinline__ unsigned add_first(unsigned a, unsigned b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}
__device__ __forceinline__ unsigned add_next(unsigned a, unsigned b) {
  asm volatile("addc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__device__ __noinline__ void record(Results* results, int number, int thread, const char* name, u64 value) {
  results->values[number][thread] = value;
  for (int at = 0; thread == 1 && name[at] != 0; ++at)
    results->names[number][at] = name[at];
}

#define CASE(name, result, ...) { __VA_ARGS__; record(results, number++, thread, name, bits(result)); }

__global__ void exercise(Results* results) {
  __shared__ unsigned board[256];
  const int rank = threadIdx.x + 8 * threadIdx.y + 32 * threadIdx.z;
  const int i = rank % kValues, j = rank / kValues, k = blockIdx.x + 2 * blockIdx.y + 8 * blockIdx.z;
  const int thread = 256 * k + rank;
  const u64 l1 = integers[i], l2 = integers[j], l3 = integers[k];
  // Signed or not, an operand is only bits.
  const int r1 = l1, r2 = l2;
  const unsigned r3 = l3, n1 = counts[i], n2 = counts[j], n3 = counts[k];
  const short h1 = l1;
  const unsigned short h2 = l2, h3 = l3;
  const float f1 = singles[i], f2 = singles[j], f3 = singles[k], angle = (j - 7.5f) * 0.375f;
  const double d1 = doubles[i], d2 = doubles[j], d3 = doubles[k];
  u64 *cell = cells[thread], *pointer, l, m;
  unsigned r, q;
  unsigned short h;
  float f;
  double d;
  int number = 0;

  // Special registers
  CASE("%tid.x", r, asm("mov.u32 %0, %%tid.x;" : "=r"(r)));
  CASE("%tid.y", r, asm("mov.u32 %0, %%tid.y;" : "=r"(r)));
  CASE("%tid.z", r, asm("mov.u32 %0, %%tid.z;" : "=r"(r)));
  CASE("%ntid.x", r, asm("mov.u32 %0, %%ntid.x;" : "=r"(r)));
  CASE("%ntid.y", r, asm("mov.u32 %0, %%ntid.y;" : "=r"(r)));
  CASE("%ntid.z", r, asm("mov.u32 %0, %%ntid.z;" : "=r"(r)));
  CASE("%ctaid.x", r, asm("mov.u32 %0, %%ctaid.x;" : "=r"(r)));
  CASE("%ctaid.y", r, asm("mov.u32 %0, %%ctaid.y;" : "=r"(r)));
  CASE("%ctaid.z", r, asm("mov.u32 %0, %%ctaid.z;" : "=r"(r)));
  CASE("%nctaid.x", r, asm("mov.u32 %0, %%nctaid.x;" : "=r"(r)));
  CASE("%nctaid.y", r, asm("mov.u32 %0, %%nctaid.y;" : "=r"(r)));
  CASE("%nctaid.z", r, asm("mov.u32 %0, %%nctaid.z;" : "=r"(r)));
  CASE("%laneid", r, asm("mov.u32 %0, %%laneid;" : "=r"(r)));
  CASE("%lanemask_eq", r, asm("mov.u32 %0, %%lanemask_eq;" : "=r"(r)));
  CASE("%lanemask_lt", r, asm("mov.u32 %0, %%lanemask_lt;" : "=r"(r)));
  CASE("%lanemask_le", r, asm("mov.u32 %0, %%lanemask_le;" : "=r"(r)));
  CASE("%lanemask_gt", r, asm("mov.u32 %0, %%lanemask_gt;" : "=r"(r)));
  CASE("%lanemask_ge", r, asm("mov.u32 %0, %%lanemask_ge;" : "=r"(r)));
  CASE("WARP_SZ", r, asm("mov.u32 %0, WARP_SZ;" : "=r"(r)));
  CASE("%warpid", r < 64, asm volatile("mov.u32 %0, %%warpid;" : "=r"(r)));
  CASE("%clock", r < 1u << 31, asm volatile("{ .reg .u32 t; mov.u32 t, %%clock; mov.u32 %0, %%clock; sub.u32 %0, %0, t; }" : "=r"(r)));
  CASE("%clock64", l < 1ull << 40, asm volatile("{ .reg .u64 t; mov.u64 t, %%clock64; mov.u64 %0, %%clock64; sub.u64 %0, %0, t; }" : "=l"(l)));

  // Moves and numbers
  CASE("mov.b16", h, asm("mov.b16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("mov.s32", r, asm("mov.s32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("mov.u64", l, asm("mov.u64 %0, %1;" : "=l"(l) : "l"(l1)));
  CASE("mov.f32", f, asm("mov.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("mov.f64", d, asm("mov.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("mov.b32", f, asm("mov.b32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("mov.b32", r, asm("mov.b32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("mov.b64", d, asm("mov.b64 %0, %1;" : "=d"(d) : "l"(l1)));
  CASE("mov.b64", l, asm("mov.b64 %0, %1;" : "=l"(l) : "d"(d1)));
  CASE("mov.b32 -1", r, asm("mov.b32 %0, -1;" : "=r"(r)));
  CASE("mov.b32 0xdeadbeefU", r, asm("mov.b32 %0, 0xdeadbeefU;" : "=r"(r)));
  CASE("mov.b32 017", r, asm("mov.b32 %0, 017;" : "=r"(r)));
  CASE("mov.b32 0b101", r, asm("mov.b32 %0, 0b101;" : "=r"(r)));
  CASE("mov.b16 0xfffe", h, asm("mov.b16 %0, 0xfffe;" : "=h"(h)));
  CASE("mov.s64 -5", l, asm("mov.s64 %0, -5;" : "=l"(l)));
  CASE("mov.b64 0xffffffff", l, asm("mov.b64 %0, 0xffffffff;" : "=l"(l)));
  CASE("mov.b64 -0x80000001", l, asm("mov.b64 %0, -0x80000001;" : "=l"(l)));
  CASE("mov.f32 0fBF800001", f, asm("mov.f32 %0, 0fBF800001;" : "=f"(f)));
  CASE("mov.b32 0f3F800000", r, asm("mov.b32 %0, 0f3F800000;" : "=r"(r)));
  CASE("mov.f32 -1.1e-3", f, asm("mov.f32 %0, -1.1e-3;" : "=f"(f)));
  CASE("mov.f64 0d400921FB54442D18", d, asm("mov.f64 %0, 0d400921FB54442D18;" : "=d"(d)));
  CASE("mov.f64 0.1", d, asm("mov.f64 %0, 0.1;" : "=d"(d)));
  CASE("constant", l, asm("add.s64 %0, %1, %2;" : "=l"(l) : "l"(l1), "n"(-3)));
  CASE("pack 2 x 16", r, asm("mov.b32 %0, {%1, %2};" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("pack 2 x 32", d, asm("mov.b64 %0, {%1, %2};" : "=d"(d) : "r"(r1), "r"(r2)));
  CASE("pack 4 x 16", l, asm("mov.b64 %0, {%1, %2, %3, %1};" : "=l"(l) : "h"(h1), "h"(h2), "h"(h3)));
  CASE("unpack 2 x 32", r + 3ull * q, asm("mov.b64 {%0, %1}, %2;" : "=r"(r), "=r"(q) : "d"(d1)));
  CASE("unpack a half", h, asm("mov.b32 {_, %0}, %1;" : "=h"(h) : "r"(r1)));
  CASE("unpack 4 x 16", l, asm("{ .reg .b16 t<4>; mov.b64 {t0, t1, t2, t3}, %1; mov.b64 %0, {t2, t0, t3, t1}; }" : "=l"(l) : "l"(l1)));
  CASE("aliased operands", r + 3ull * q, r = r1; q = r2; asm("{ .reg .b32 t; add.u32 t, %2, 0; xor.b32 %0, %3, 1; mov.b32 %1, t; }" : "=r"(r), "=r"(q) : "r"(r), "r"(q)));
  CASE("nested blocks", r, asm("{ .reg .b32 t; mov.b32 t, %1; { .reg .b32 t; mov.b32 t, 7; } add.u32 %0, t, 1; }" : "=r"(r) : "r"(r1)));

  // Conversions
  CASE("cvt.u64.s32", l, asm("cvt.u64.s32 %0, %1;" : "=l"(l) : "r"(r1)));
  CASE("cvt.s64.u32", l, asm("cvt.s64.u32 %0, %1;" : "=l"(l) : "r"(r1)));
  CASE("cvt.u32.u64", r, asm("cvt.u32.u64 %0, %1;" : "=r"(r) : "l"(l1)));
  CASE("cvt.s32.s16", r, asm("cvt.s32.s16 %0, %1;" : "=r"(r) : "h"(h1)));
  CASE("cvt.s32.s8", r, asm("cvt.s32.s8 %0, %1;" : "=r"(r) : "h"(h1)));
  CASE("cvt.u16.u8", h, asm("cvt.u16.u8 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.s8.s32", r, asm("cvt.s8.s32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("cvt.u16.u32", r, asm("cvt.u16.u32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("cvt.sat.u8.s32", h, asm("cvt.sat.u8.s32 %0, %1;" : "=h"(h) : "r"(r1)));
  CASE("cvt.sat.s16.u32", h, asm("cvt.sat.s16.u32 %0, %1;" : "=h"(h) : "r"(r1)));
  CASE("cvt.sat.s32.s64", r, asm("cvt.sat.s32.s64 %0, %1;" : "=r"(r) : "l"(l1)));
  CASE("cvt.sat.u32.s64", r, asm("cvt.sat.u32.s64 %0, %1;" : "=r"(r) : "l"(l1)));
  CASE("cvt.sat.s64.u64", l, asm("cvt.sat.s64.u64 %0, %1;" : "=l"(l) : "l"(l1)));
  CASE("cvt.sat.u64.s32", l, asm("cvt.sat.u64.s32 %0, %1;" : "=l"(l) : "r"(r1)));
  CASE("cvt.rn.f32.s32", f, asm("cvt.rn.f32.s32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("cvt.rn.f32.u32", f, asm("cvt.rn.f32.u32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("cvt.rn.f32.u64", f, asm("cvt.rn.f32.u64 %0, %1;" : "=f"(f) : "l"(l1)));
  CASE("cvt.rn.f64.s64", d, asm("cvt.rn.f64.s64 %0, %1;" : "=d"(d) : "l"(l1)));
  CASE("cvt.rn.f32.f64", f, asm("cvt.rn.f32.f64 %0, %1;" : "=f"(f) : "d"(d1)));
  CASE("cvt.rn.ftz.f32.f64", f, asm("cvt.rn.ftz.f32.f64 %0, %1;" : "=f"(f) : "d"(d1)));
  CASE("cvt.rn.sat.f32.s32", f, asm("cvt.rn.sat.f32.s32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("cvt.f64.f32", d, asm("cvt.f64.f32 %0, %1;" : "=d"(d) : "f"(f1)));
  CASE("cvt.ftz.f64.f32", d, asm("cvt.ftz.f64.f32 %0, %1;" : "=d"(d) : "f"(f1)));
  CASE("cvt.sat.f32.f32", f, asm("cvt.sat.f32.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("cvt.rni.s32.f32", r, asm("cvt.rni.s32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rni.f32.f32", f, asm("cvt.rni.f32.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("cvt.rzi.s32.f32", r, asm("cvt.rzi.s32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rzi.f32.f32", f, asm("cvt.rzi.f32.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("cvt.rmi.s32.f32", r, asm("cvt.rmi.s32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rmi.f32.f32", f, asm("cvt.rmi.f32.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("cvt.rpi.s32.f32", r, asm("cvt.rpi.s32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rpi.f32.f32", f, asm("cvt.rpi.f32.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("cvt.rni.u8.f32", h, asm("cvt.rni.u8.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rni.s8.f32", h, asm("cvt.rni.s8.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rni.s16.f32", h, asm("cvt.rni.s16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rni.u16.f32", h, asm("cvt.rni.u16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rni.u32.f32", r, asm("cvt.rni.u32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rni.s64.f32", l, asm("cvt.rni.s64.f32 %0, %1;" : "=l"(l) : "f"(f1)));
  CASE("cvt.rni.u64.f32", l, asm("cvt.rni.u64.f32 %0, %1;" : "=l"(l) : "f"(f1)));
  CASE("cvt.rzi.u8.f64", h, asm("cvt.rzi.u8.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rzi.s8.f64", h, asm("cvt.rzi.s8.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rzi.s16.f64", h, asm("cvt.rzi.s16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rzi.u16.f64", h, asm("cvt.rzi.u16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rzi.s32.f64", r, asm("cvt.rzi.s32.f64 %0, %1;" : "=r"(r) : "d"(d1)));
  CASE("cvt.rzi.u32.f64", r, asm("cvt.rzi.u32.f64 %0, %1;" : "=r"(r) : "d"(d1)));
  CASE("cvt.rzi.s64.f64", l, asm("cvt.rzi.s64.f64 %0, %1;" : "=l"(l) : "d"(d1)));
  CASE("cvt.rzi.u64.f64", l, asm("cvt.rzi.u64.f64 %0, %1;" : "=l"(l) : "d"(d1)));
  CASE("cvt.rpi.ftz.s32.f32", r, asm("cvt.rpi.ftz.s32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rni.sat.u8.f32", r, asm("cvt.rni.sat.u8.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rni.f64.f64", d, asm("cvt.rni.f64.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("cvt.f32.f16", f, asm("cvt.f32.f16 %0, %1;" : "=f"(f) : "h"(h1)));
  CASE("cvt.f32.bf16", f, asm("cvt.f32.bf16 %0, %1;" : "=f"(f) : "h"(h1)));
  CASE("cvt.rn.f16.f32", f1 == f1 ? h : 0, asm("cvt.rn.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rn.bf16.f32", f1 == f1 ? h : 0, asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rn.f16x2.f32", f1 == f1 && f2 == f2 ? r : 0, asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.bf16x2.f32", f1 == f1 && f2 == f2 ? r : 0, asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));

  // Bits
  CASE("and.b32", r, asm("and.b32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("or.b64", l, asm("or.b64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("xor.b16", h, asm("xor.b16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("not.b16", h, asm("not.b16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("not.b64", l, asm("not.b64 %0, %1;" : "=l"(l) : "l"(l1)));
  CASE("cnot.b32", r, asm("cnot.b32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("shl.b16", h, asm("shl.b16 %0, %1, %2;" : "=h"(h) : "h"(h1), "r"(n2)));
  CASE("shl.b32", r, asm("shl.b32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("shl.b64", l, asm("shl.b64 %0, %1, %2;" : "=l"(l) : "l"(l1), "r"(n2)));
  CASE("shr.s16", h, asm("shr.s16 %0, %1, %2;" : "=h"(h) : "h"(h1), "r"(n2)));
  CASE("shr.u16", h, asm("shr.u16 %0, %1, %2;" : "=h"(h) : "h"(h1), "r"(n2)));
  CASE("shr.b32", r, asm("shr.b32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("shr.s32", r, asm("shr.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("shr.s64", l, asm("shr.s64 %0, %1, %2;" : "=l"(l) : "l"(l1), "r"(n2)));
  CASE("shr.u64", l, asm("shr.u64 %0, %1, %2;" : "=l"(l) : "l"(l1), "r"(n2)));
  CASE("shf.l.wrap.b32", r, asm("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(n3)));
  CASE("shf.l.clamp.b32", r, asm("shf.l.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(n3)));
  CASE("shf.r.wrap.b32", r, asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(n3)));
  CASE("shf.r.clamp.b32", r, asm("shf.r.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(n3)));
  CASE("lop3.b32 0x96", r, asm("lop3.b32 %0, %1, %2, %3, 0x96;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("lop3.b32 0xb8", r, asm("lop3.b32 %0, %1, %2, %3, 0xb8;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("lop3.b32 0x01", r, asm("lop3.b32 %0, %1, %2, %3, 0x01;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("prmt.b32", r, asm("prmt.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("bfe.s32", r, asm("bfe.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(n2), "r"(n3)));
  CASE("bfe.u32", r, asm("bfe.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(n2), "r"(n3)));
  CASE("bfe.s64", l, asm("bfe.s64 %0, %1, %2, %3;" : "=l"(l) : "l"(l1), "r"(n2), "r"(n3)));
  CASE("bfe.u64", l, asm("bfe.u64 %0, %1, %2, %3;" : "=l"(l) : "l"(l1), "r"(n2), "r"(n3)));
  CASE("bfi.b32", r, asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(r) : "r"(r1), "r"(r3), "r"(n2), "r"(n3)));
  CASE("bfi.b64", l, asm("bfi.b64 %0, %1, %2, %3, %4;" : "=l"(l) : "l"(l1), "l"(l3), "r"(n2), "r"(n3)));
  CASE("popc.b32", r, asm("popc.b32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("clz.b32", r, asm("clz.b32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("brev.b32", r, asm("brev.b32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("popc.b64", r, asm("popc.b64 %0, %1;" : "=r"(r) : "l"(l1)));
  CASE("clz.b64", r, asm("clz.b64 %0, %1;" : "=r"(r) : "l"(l1)));
  CASE("brev.b64", l, asm("brev.b64 %0, %1;" : "=l"(l) : "l"(l1)));
  CASE("bfind.s32", r, asm("bfind.s32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("bfind.shiftamt.s32", r, asm("bfind.shiftamt.s32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("bfind.u32", r, asm("bfind.u32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("bfind.shiftamt.u32", r, asm("bfind.shiftamt.u32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("bfind.s64", r, asm("bfind.s64 %0, %1;" : "=r"(r) : "l"(l1)));
  CASE("bfind.shiftamt.s64", r, asm("bfind.shiftamt.s64 %0, %1;" : "=r"(r) : "l"(l1)));
  CASE("bfind.u64", r, asm("bfind.u64 %0, %1;" : "=r"(r) : "l"(l1)));
  CASE("bfind.shiftamt.u64", r, asm("bfind.shiftamt.u64 %0, %1;" : "=r"(r) : "l"(l1)));

  // Integers
  CASE("add.s16", h, asm("add.s16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("sub.s16", h, asm("sub.s16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("add.s32", r, asm("add.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("sub.s32", r, asm("sub.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("add.u64", l, asm("add.u64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("sub.u64", l, asm("sub.u64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("div.s16", h2 != 0 ? h : 0, asm("div.s16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("rem.s16", h2 != 0 ? h : 0, asm("rem.s16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("div.u16", h2 != 0 ? h : 0, asm("div.u16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("rem.u16", h2 != 0 ? h : 0, asm("rem.u16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("div.s32", r2 != 0 ? r : 0, asm("div.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("rem.s32", r2 != 0 ? r : 0, asm("rem.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("div.u32", r2 != 0 ? r : 0, asm("div.u32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("rem.u32", r2 != 0 ? r : 0, asm("rem.u32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("div.s64", l2 != 0 ? l : 0, asm("div.s64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("rem.s64", l2 != 0 ? l : 0, asm("rem.s64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("div.u64", l2 != 0 ? l : 0, asm("div.u64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("rem.u64", l2 != 0 ? l : 0, asm("rem.u64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("add.sat.s32", r, asm("add.sat.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("sub.sat.s32", r, asm("sub.sat.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("mul.hi.s16", h, asm("mul.hi.s16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("mul.hi.u16", h, asm("mul.hi.u16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("mul.hi.s32", r, asm("mul.hi.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("mul.hi.u32", r, asm("mul.hi.u32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("mul.hi.s64", l, asm("mul.hi.s64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("mul.hi.u64", l, asm("mul.hi.u64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("mul.lo.u16", h, asm("mul.lo.u16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("mad.lo.u16", h, asm("mad.lo.u16 %0, %1, %2, %3;" : "=h"(h) : "h"(h1), "h"(h2), "h"(h3)));
  CASE("mad.hi.u16", h, asm("mad.hi.u16 %0, %1, %2, %3;" : "=h"(h) : "h"(h1), "h"(h2), "h"(h3)));
  CASE("min.u16", h, asm("min.u16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("max.u16", h, asm("max.u16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("mul.lo.s32", r, asm("mul.lo.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("mad.lo.s32", r, asm("mad.lo.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("mad.hi.s32", r, asm("mad.hi.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("min.s32", r, asm("min.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("max.s32", r, asm("max.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("mul.lo.u64", l, asm("mul.lo.u64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("mad.lo.u64", l, asm("mad.lo.u64 %0, %1, %2, %3;" : "=l"(l) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("mad.hi.u64", l, asm("mad.hi.u64 %0, %1, %2, %3;" : "=l"(l) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("min.u64", l, asm("min.u64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("max.u64", l, asm("max.u64 %0, %1, %2;" : "=l"(l) : "l"(l1), "l"(l2)));
  CASE("mul.wide.s16", r, asm("mul.wide.s16 %0, %1, %2;" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("mad.wide.s16", r, asm("mad.wide.s16 %0, %1, %2, %3;" : "=r"(r) : "h"(h1), "h"(h2), "r"(r3)));
  CASE("mul.wide.u16", r, asm("mul.wide.u16 %0, %1, %2;" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("mad.wide.u16", r, asm("mad.wide.u16 %0, %1, %2, %3;" : "=r"(r) : "h"(h1), "h"(h2), "r"(r3)));
  CASE("mul.wide.s32", l, asm("mul.wide.s32 %0, %1, %2;" : "=l"(l) : "r"(r1), "r"(r2)));
  CASE("mad.wide.s32", l, asm("mad.wide.s32 %0, %1, %2, %3;" : "=l"(l) : "r"(r1), "r"(r2), "l"(l3)));
  CASE("mul.wide.u32", l, asm("mul.wide.u32 %0, %1, %2;" : "=l"(l) : "r"(r1), "r"(r2)));
  CASE("mad.wide.u32", l, asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(l) : "r"(r1), "r"(r2), "l"(l3)));
  CASE("sad.s32", r, asm("sad.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("sad.u32", r, asm("sad.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("sad.s64", l, asm("sad.s64 %0, %1, %2, %3;" : "=l"(l) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("sad.u64", l, asm("sad.u64 %0, %1, %2, %3;" : "=l"(l) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("dp4a.s32.s32", r, asm("dp4a.s32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("dp4a.s32.u32", r, asm("dp4a.s32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("dp4a.u32.s32", r, asm("dp4a.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("dp4a.u32.u32", r, asm("dp4a.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("abs.s16", h, asm("abs.s16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("neg.s16", h, asm("neg.s16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("abs.s32", r, asm("abs.s32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("neg.s32", r, asm("neg.s32 %0, %1;" : "=r"(r) : "r"(r1)));
  CASE("abs.s64", l, asm("abs.s64 %0, %1;" : "=l"(l) : "l"(l1)));
  CASE("neg.s64", l, asm("neg.s64 %0, %1;" : "=l"(l) : "l"(l1)));
  CASE("vabsdiff4.u32.u32.u32.add", r, asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vshl.u32.u32.u32.clamp.add", r, asm("vshl.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(n2), "r"(r3)));
  CASE("vshr.u32.u32.u32.clamp.add", r, asm("vshr.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(n2), "r"(r3)));

  // Carries
  CASE("add.cc addc.cc addc.u32", r + 3ull * q, asm("add.cc.u32 %0, %2, %3; addc.cc.u32 %0, %4, %2; addc.u32 %1, 0, 0;" : "=&r"(r), "=r"(q) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("add.cc addc.cc addc.s64", l + 3ull * m, asm("add.cc.s64 %0, %2, %3; addc.cc.s64 %0, %4, %2; addc.s64 %1, 0, 0;" : "=&l"(l), "=l"(m) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("sub.cc subc.cc subc.u32", r + 3ull * q, asm("sub.cc.u32 %0, %2, %3; subc.cc.u32 %0, %4, %2; subc.u32 %1, 0, 0;" : "=&r"(r), "=r"(q) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("sub.cc subc.cc subc.s64", l + 3ull * m, asm("sub.cc.s64 %0, %2, %3; subc.cc.s64 %0, %4, %2; subc.s64 %1, 0, 0;" : "=&l"(l), "=l"(m) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("add.cc subc.cc addc.u32", r + 3ull * q, asm("add.cc.u32 %0, %2, %3; subc.cc.u32 %0, %4, %2; addc.u32 %1, 0, 0;" : "=&r"(r), "=r"(q) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("add.cc subc.cc addc.s64", l + 3ull * m, asm("add.cc.s64 %0, %2, %3; subc.cc.s64 %0, %4, %2; addc.s64 %1, 0, 0;" : "=&l"(l), "=l"(m) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("sub.cc addc.cc subc.u32", r + 3ull * q, asm("sub.cc.u32 %0, %2, %3; addc.cc.u32 %0, %4, %2; subc.u32 %1, 0, 0;" : "=&r"(r), "=r"(q) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("sub.cc addc.cc subc.s64", l + 3ull * m, asm("sub.cc.s64 %0, %2, %3; addc.cc.s64 %0, %4, %2; subc.s64 %1, 0, 0;" : "=&l"(l), "=l"(m) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("mad.lo.cc madc.u32", r + 3ull * q, asm("mad.lo.cc.u32 %0, %2, %3, %4; madc.hi.cc.u32 %0, %2, %3, %0; madc.lo.u32 %1, %2, %4, 0;" : "=&r"(r), "=r"(q) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("mad.hi.cc madc.u32", r + 3ull * q, asm("mad.hi.cc.u32 %0, %2, %3, %4; madc.lo.cc.u32 %0, %2, %3, %0; madc.hi.u32 %1, %2, %4, 0;" : "=&r"(r), "=r"(q) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("mad.lo.cc madc.s32", r + 3ull * q, asm("mad.lo.cc.s32 %0, %2, %3, %4; madc.hi.cc.s32 %0, %2, %3, %0; madc.lo.s32 %1, %2, %4, 0;" : "=&r"(r), "=r"(q) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("mad.hi.cc madc.s32", r + 3ull * q, asm("mad.hi.cc.s32 %0, %2, %3, %4; madc.lo.cc.s32 %0, %2, %3, %0; madc.hi.s32 %1, %2, %4, 0;" : "=&r"(r), "=r"(q) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("mad.lo.cc madc.u64", l + 3ull * m, asm("mad.lo.cc.u64 %0, %2, %3, %4; madc.hi.cc.u64 %0, %2, %3, %0; madc.lo.u64 %1, %2, %4, 0;" : "=&l"(l), "=l"(m) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("mad.hi.cc madc.u64", l + 3ull * m, asm("mad.hi.cc.u64 %0, %2, %3, %4; madc.lo.cc.u64 %0, %2, %3, %0; madc.hi.u64 %1, %2, %4, 0;" : "=&l"(l), "=l"(m) : "l"(l1), "l"(l2), "l"(l3)));
  CASE("carry across statements", r + 3ull * q, asm volatile("add.cc.u32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)); asm volatile("addc.u32 %0, %1, 0;" : "=r"(q) : "r"(r3)));
  CASE("carry across functions", r + 3ull * q, r = add_first(r1, r2); q = add_next(r3, r1));

  // Predicates
  CASE("setp.eq.s16", r, asm("{ .reg .pred p; setp.eq.s16 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.eq.u32", r, asm("{ .reg .pred p; setp.eq.u32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("setp.eq.s64", r, asm("{ .reg .pred p; setp.eq.s64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.eq.f32", r, asm("{ .reg .pred p; setp.eq.f32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.ne.s16", r, asm("{ .reg .pred p; setp.ne.s16 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.ne.u32", r, asm("{ .reg .pred p; setp.ne.u32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("setp.ne.s64", r, asm("{ .reg .pred p; setp.ne.s64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.ne.f32", r, asm("{ .reg .pred p; setp.ne.f32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.lt.s16", r, asm("{ .reg .pred p; setp.lt.s16 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.lt.u32", r, asm("{ .reg .pred p; setp.lt.u32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("setp.lt.s64", r, asm("{ .reg .pred p; setp.lt.s64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.lt.f32", r, asm("{ .reg .pred p; setp.lt.f32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.le.s16", r, asm("{ .reg .pred p; setp.le.s16 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.le.u32", r, asm("{ .reg .pred p; setp.le.u32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("setp.le.s64", r, asm("{ .reg .pred p; setp.le.s64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.le.f32", r, asm("{ .reg .pred p; setp.le.f32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.gt.s16", r, asm("{ .reg .pred p; setp.gt.s16 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.gt.u32", r, asm("{ .reg .pred p; setp.gt.u32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("setp.gt.s64", r, asm("{ .reg .pred p; setp.gt.s64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.gt.f32", r, asm("{ .reg .pred p; setp.gt.f32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.ge.s16", r, asm("{ .reg .pred p; setp.ge.s16 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.ge.u32", r, asm("{ .reg .pred p; setp.ge.u32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("setp.ge.s64", r, asm("{ .reg .pred p; setp.ge.s64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.ge.f32", r, asm("{ .reg .pred p; setp.ge.f32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.lo.u64", r, asm("{ .reg .pred p; setp.lo.u64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.ls.u64", r, asm("{ .reg .pred p; setp.ls.u64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.hi.u64", r, asm("{ .reg .pred p; setp.hi.u64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.hs.u64", r, asm("{ .reg .pred p; setp.hs.u64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "l"(l1), "l"(l2)));
  CASE("setp.neu.f64", r, asm("{ .reg .pred p; setp.neu.f64 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "d"(d1), "d"(d2)));
  CASE("setp.eq.ftz.f32", r, asm("{ .reg .pred p; setp.eq.ftz.f32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.ne.b32", r, asm("{ .reg .pred p; setp.ne.b32 p, %1, %2; selp.u32 %0, 5, 9, p; }" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("and.pred", d, asm("{ .reg .pred p, q; setp.lt.s32 p, %1, 0; setp.gt.u32 q, %2, 99; not.pred q, q; and.pred p, p, q; mov.pred q, p; selp.f64 %0, %3, 1.5, q; }" : "=d"(d) : "r"(r1), "r"(r2), "d"(d3)));
  CASE("or.pred", d, asm("{ .reg .pred p, q; setp.lt.s32 p, %1, 0; setp.gt.u32 q, %2, 99; not.pred q, q; or.pred p, p, q; mov.pred q, p; selp.f64 %0, %3, 1.5, q; }" : "=d"(d) : "r"(r1), "r"(r2), "d"(d3)));
  CASE("xor.pred", d, asm("{ .reg .pred p, q; setp.lt.s32 p, %1, 0; setp.gt.u32 q, %2, 99; not.pred q, q; xor.pred p, p, q; mov.pred q, p; selp.f64 %0, %3, 1.5, q; }" : "=d"(d) : "r"(r1), "r"(r2), "d"(d3)));
  CASE("guards", r, r = r3; asm("{ .reg .pred p; setp.lt.s32 p, %1, %2; @p add.u32 %0, %0, %1; @!p xor.b32 %0, %0, %2; }" : "+r"(r) : "r"(r1), "r"(r2)));

  // Floating point
  CASE("add.rn.f32", f, asm("add.rn.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("sub.f32", f, asm("sub.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mul.rn.f32", f, asm("mul.rn.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("div.rn.f32", f, asm("div.rn.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("fma.rn.f32", f, asm("fma.rn.f32 %0, %1, %2, %3;" : "=f"(f) : "f"(f1), "f"(f2), "f"(f3)));
  CASE("rcp.rn.f32", f, asm("rcp.rn.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("sqrt.rn.f32", f, asm("sqrt.rn.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("abs.f32", f, asm("abs.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("neg.f32", f, asm("neg.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("min.f32", f, asm("min.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("max.f32", f, asm("max.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("add.rn.f64", d, asm("add.rn.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("sub.f64", d, asm("sub.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("mul.rn.f64", d, asm("mul.rn.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("div.rn.f64", d, asm("div.rn.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("fma.rn.f64", d, asm("fma.rn.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(d1), "d"(d2), "d"(d3)));
  CASE("rcp.rn.f64", d, asm("rcp.rn.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("sqrt.rn.f64", d, asm("sqrt.rn.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("abs.f64", d, asm("abs.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("neg.f64", d, asm("neg.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("min.f64", d, asm("min.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("max.f64", d, asm("max.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("add.ftz.f32", f, asm("add.ftz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mul.rn.sat.f32", f, asm("mul.rn.sat.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mad.rn.ftz.f32", f, asm("mad.rn.ftz.f32 %0, %1, %2, %3;" : "=f"(f) : "f"(f1), "f"(f2), "f"(f3)));
  CASE("min.ftz.f32", f, asm("min.ftz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("neg.ftz.f32", f, asm("neg.ftz.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("no fusion", f, asm("mul.rn.f32 %0, %1, %2; add.rn.f32 %0, %0, %3;" : "=&f"(f) : "f"(f1), "f"(f2), "f"(f3)));

  // Approximations
  CASE("rcp.approx.f32", near(f, (float)(1.0 / f1)), asm("rcp.approx.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("rcp.approx.ftz.f32", near(f, (float)(1.0 / f1)), asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("sqrt.approx.f32", near(f, (float)(sqrt((double)f1))), asm("sqrt.approx.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("sqrt.approx.ftz.f32", near(f, (float)(sqrt((double)f1))), asm("sqrt.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("rsqrt.approx.f32", near(f, (float)(1.0 / sqrt((double)f1))), asm("rsqrt.approx.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("rsqrt.approx.ftz.f32", near(f, (float)(1.0 / sqrt((double)f1))), asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("ex2.approx.f32", near(f, (float)(exp2((double)f1))), asm("ex2.approx.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("ex2.approx.ftz.f32", near(f, (float)(exp2((double)f1))), asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("lg2.approx.f32", near(f, (float)(log2((double)f1))), asm("lg2.approx.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("lg2.approx.ftz.f32", near(f, (float)(log2((double)f1))), asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("tanh.approx.f32", near(f, tanh((double)f1)), asm("tanh.approx.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("sin.approx.f32", near(f, sin((double)angle)), asm("sin.approx.f32 %0, %1;" : "=f"(f) : "f"(angle)));
  CASE("cos.approx.f32", near(f, cos((double)angle)), asm("cos.approx.f32 %0, %1;" : "=f"(f) : "f"(angle)));
  CASE("rsqrt.approx.f64", near(d, 1.0 / sqrt(d1)), asm("rsqrt.approx.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("div.approx.f32", near(f, f1 / angle), asm("div.approx.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(angle)));
  CASE("div.full.f32", near(f, f1 / f2), asm("div.full.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("ex2.approx.f16", near(f, exp2((double)angle)), asm("{ .reg .f16 t; cvt.rn.f16.f32 t, %1; ex2.approx.f16 t, t; cvt.f32.f16 %0, t; }" : "=f"(f) : "f"(angle)));
  CASE("ex2.approx.f16x2", near(f, exp2((double)angle)), asm("{ .reg .b32 t; .reg .b16 a, b; cvt.rn.f16x2.f32 t, %1, %2; ex2.approx.f16x2 t, t; mov.b32 {a, b}, t; cvt.f32.f16 %0, b; }" : "=f"(f) : "f"(angle), "f"(f2)));
  CASE("tanh.approx.f16", near(f, tanh((double)angle)), asm("{ .reg .f16 t; cvt.rn.f16.f32 t, %1; tanh.approx.f16 t, t; cvt.f32.f16 %0, t; }" : "=f"(f) : "f"(angle)));
  CASE("tanh.approx.f16x2", near(f, tanh((double)angle)), asm("{ .reg .b32 t; .reg .b16 a, b; cvt.rn.f16x2.f32 t, %1, %2; tanh.approx.f16x2 t, t; mov.b32 {a, b}, t; cvt.f32.f16 %0, b; }" : "=f"(f) : "f"(angle), "f"(f2)));

  // Loads and stores
  CASE("ld.s8", r, fill(cell, l1, l2); asm volatile("ld.s8 %0, [%1+8];" : "=r"(r) : "l"(cell) : "memory"));
  CASE("ld.global.u8", h, fill(cell, l1, l2); asm volatile("ld.global.u8 %0, [%1+8];" : "=h"(h) : "l"(cell) : "memory"));
  CASE("ld.global.ca.s16", l, fill(cell, l1, l2); asm volatile("ld.global.ca.s16 %0, [%1+8];" : "=l"(l) : "l"(cell) : "memory"));
  CASE("ld.global.cs.b32", f, fill(cell, l1, l2); asm volatile("ld.global.cs.b32 %0, [%1+8];" : "=f"(f) : "l"(cell) : "memory"));
  CASE("ld.global.lu.f32", r, fill(cell, l1, l2); asm volatile("ld.global.lu.f32 %0, [%1+8];" : "=r"(r) : "l"(cell) : "memory"));
  CASE("ld.global.L1::no_allocate.L2::128B.u64", l, fill(cell, l1, l2); asm volatile("ld.global.L1::no_allocate.L2::128B.u64 %0, [%1+8];" : "=l"(l) : "l"(cell) : "memory"));
  CASE("ld.global.cg.f64", d, fill(cell, l1, l2); asm volatile("ld.global.cg.f64 %0, [%1+8];" : "=d"(d) : "l"(cell) : "memory"));
  CASE("ld.global.cv.u16", r, fill(cell, l1, l2); asm volatile("ld.global.cv.u16 %0, [%1+8];" : "=r"(r) : "l"(cell) : "memory"));
  CASE("ld.volatile.global.s32", l, fill(cell, l1, l2); asm volatile("ld.volatile.global.s32 %0, [%1+8];" : "=l"(l) : "l"(cell) : "memory"));
  CASE("ld.relaxed.gpu.u32", r, fill(cell, l1, l2); asm volatile("ld.relaxed.gpu.u32 %0, [%1+8];" : "=r"(r) : "l"(cell) : "memory"));
  CASE("ld.acquire.sys.global.u8", r, fill(cell, l1, l2); asm volatile("ld.acquire.sys.global.u8 %0, [%1+8];" : "=r"(r) : "l"(cell) : "memory"));
  CASE("ld.acquire.cta.b64", l, fill(cell, l1, l2); asm volatile("ld.acquire.cta.b64 %0, [%1+8];" : "=l"(l) : "l"(cell) : "memory"));
  CASE("ld.global.nc.u64", l, asm("ld.global.nc.u64 %0, [%1+-8];" : "=l"(l) : "l"(integers + 1 + i)));
  CASE("ldu.global.u32", r, asm("ldu.global.u32 %0, [%1+%2];" : "=r"(r) : "l"(integers), "n"(sizeof(u64) * 7)));
  CASE("ld.v4.u16", r + 3ull * h, fill(cell, l1, l2); asm volatile("{ .reg .b16 t<3>; ld.global.v4.u16 {t0, %0, t1, t2}, [%2]; mov.b32 %1, {t2, t0}; }" : "=h"(h), "=r"(r) : "l"(cell) : "memory"));
  CASE("ld.volatile.v2.u64", l + 3 * m, fill(cell, l1, l2); asm volatile("ld.volatile.global.v2.u64 {%0, %1}, [%2];" : "=l"(l), "=l"(m) : "l"(cell) : "memory"));
  CASE("guarded ld.v2", r + 3ull * q, fill(cell, l1, l2); r = q = 1; asm volatile("{ .reg .pred p; setp.ne.b32 p, %3, 0; @p ld.global.v2.u32 {%0, %1}, [%2]; }" : "+r"(r), "+r"(q) : "l"(cell), "r"(r3) : "memory"));
  CASE("cvta", r, fill(cell, l1, l2); asm volatile("{ .reg .u64 a; cvta.to.global.u64 a, %1; add.u64 a, a, 4; ld.global.u32 %0, [a]; }" : "=r"(r) : "l"(cell) : "memory"));
  CASE("pointer result", *pointer, fill(cell, l1, l2); asm("add.u64 %0, %1, 8;" : "=l"(pointer) : "l"(cell)));
  CASE("st.u8", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("st.u8 [%1+8], %0;" : : "r"(r3), "l"(cell) : "memory"));
  CASE("st.global.wb.b16", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("st.global.wb.b16 [%1+8], %0;" : : "h"(h3), "l"(cell) : "memory"));
  CASE("st.global.cs.f32", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("st.global.cs.f32 [%1+8], %0;" : : "f"(f3), "l"(cell) : "memory"));
  CASE("st.global.cg.b64", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("st.global.cg.b64 [%1+8], %0;" : : "d"(d3), "l"(cell) : "memory"));
  CASE("st.global.wt.u32", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("st.global.wt.u32 [%1+8], %0;" : : "l"(l3), "l"(cell) : "memory"));
  CASE("st.volatile.s32", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("st.volatile.s32 [%1+8], %0;" : : "r"(r3), "l"(cell) : "memory"));
  CASE("st.relaxed.cta.u32", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("st.relaxed.cta.u32 [%1+8], %0;" : : "r"(r3), "l"(cell) : "memory"));
  CASE("st.release.sys.global.u64", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("st.release.sys.global.u64 [%1+8], %0;" : : "l"(l3), "l"(cell) : "memory"));
  CASE("st.v4.b32", cell[0] + 3 * cell[1], asm volatile("st.global.v4.b32 [%0], {%1, %2, %3, 7};" :: "l"(cell), "r"(r1), "r"(r2), "r"(r3) : "memory"));
  CASE("st.volatile.v2.f32", cell[0] + 3 * cell[1], asm volatile("st.volatile.global.v2.f32 [%0], {%1, %2};" :: "l"(cell), "f"(f1), "f"(f2) : "memory"));
  CASE("inputs before a store", l, fill(cell, l1, l2); asm volatile("st.u64 [%1], 0; mov.b64 %0, %2;" : "=l"(l) : "l"(cell), "l"(cell[0]) : "memory"));
  CASE("prefetch", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("prefetch.global.L2 [%0];" :: "l"(cell)));

  // Atomics
  CASE("atom.add.u32", r + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.add.u32 %0, [%1], %2;" : "=r"(r) : "l"(cell), "r"(r3) : "memory"));
  CASE("atom.add.acq_rel.sys.global.u64", l + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.add.acq_rel.sys.global.u64 %0, [%1], %2;" : "=l"(l) : "l"(cell), "l"(l3) : "memory"));
  CASE("atom.min.s32", r + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.min.s32 %0, [%1], %2;" : "=r"(r) : "l"(cell), "r"(r3) : "memory"));
  CASE("atom.min.relaxed.sys.s64", l + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.min.relaxed.sys.s64 %0, [%1], %2;" : "=l"(l) : "l"(cell), "l"(l3) : "memory"));
  CASE("atom.max.acquire.cta.u32", r + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.max.acquire.cta.u32 %0, [%1], %2;" : "=r"(r) : "l"(cell), "r"(r3) : "memory"));
  CASE("atom.max.u64", l + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.max.u64 %0, [%1], %2;" : "=l"(l) : "l"(cell), "l"(l3) : "memory"));
  CASE("atom.and.b32", r + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.and.b32 %0, [%1], %2;" : "=r"(r) : "l"(cell), "r"(r3) : "memory"));
  CASE("atom.or.release.gpu.b64", l + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.or.release.gpu.b64 %0, [%1], %2;" : "=l"(l) : "l"(cell), "l"(l3) : "memory"));
  CASE("atom.xor.sys.b32", r + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.xor.sys.b32 %0, [%1], %2;" : "=r"(r) : "l"(cell), "r"(r3) : "memory"));
  CASE("atom.exch.b64", l + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.exch.b64 %0, [%1], %2;" : "=l"(l) : "l"(cell), "l"(l3) : "memory"));
  CASE("atom.inc.u32", r + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.inc.u32 %0, [%1], %2;" : "=r"(r) : "l"(cell), "r"(r3) : "memory"));
  CASE("atom.dec.global.u32", r + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.dec.global.u32 %0, [%1], %2;" : "=r"(r) : "l"(cell), "r"(r3) : "memory"));
  CASE("atom.cas.b32", r + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.cas.b32 %0, [%1], %2, %3;" : "=r"(r) : "l"(cell), "r"(r2), "r"(r3) : "memory"));
  CASE("atom.cas.acq_rel.sys.b64", l + 3 * cell[0], fill(cell, l1, l2); asm volatile("atom.cas.acq_rel.sys.b64 %0, [%1], %2, %3;" : "=l"(l) : "l"(cell), "l"(l2), "l"(l3) : "memory"));
  CASE("atom.add.f32", f + ((float*)cell)[0], fill(cell, 0x40400000, 0); asm volatile("atom.add.f32 %0, [%1], %2;" : "=f"(f) : "l"(cell), "f"(f1) : "memory"));
  CASE("red.add.f64", ((double*)cell)[0], fill(cell, 0x4008000000000000, 0); asm volatile("red.global.add.f64 [%0], %1;" :: "l"(cell), "d"(d1) : "memory"));
  CASE("red.release.gpu.global.add.s32", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("red.release.gpu.global.add.s32 [%0], %1;" :: "l"(cell), "r"(r3) : "memory"));
  CASE("red.max.s32", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("red.max.s32 [%0], %1;" :: "l"(cell), "r"(r3) : "memory"));
  CASE("red.xor.b64", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("red.xor.b64 [%0], %1;" :: "l"(cell), "l"(l3) : "memory"));
  CASE("red.inc.u32", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("red.inc.u32 [%0], %1;" :: "l"(cell), "r"(r3) : "memory"));

  // Barriers and control
  CASE("bar.sync", board[255 - rank], board[rank] = r1; asm volatile("bar.sync 0;" ::: "memory"));
  CASE("barrier.sync", board[rank ^ 128], __syncthreads(); board[rank] = r2; asm volatile("barrier.sync 1;" ::: "memory"));
  CASE("bar.red.popc", r, asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, %2; bar.red.popc.u32 %0, 0, !p; }" : "=r"(r) : "r"(r1), "r"(r3)));
  CASE("bar.red.and", r, asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, %2; bar.red.and.pred p, 0, p; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "r"(n1 % 7), "r"(n3)));
  CASE("bar.red.or", r, asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, %2; bar.red.or.pred p, 0, p; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "r"(n1 % 7), "r"(n3)));
  CASE("fences", cell[0] + 3 * cell[1], fill(cell, l1, l2); asm volatile("membar.cta; membar.gl; membar.sys; fence.acq_rel.gpu; fence.sc.cta; nanosleep.u32 100;" ::: "memory"));
  CASE("no copy in flight", r1, asm volatile("cp.async.commit_group; cp.async.wait_group %0; cp.async.wait_all;" :: "n"(1)));
  CASE("trap", r1, if (i > kValues) asm("trap;"));
  CASE("exit", r1, if (i % 3 == 0) asm volatile("exit;"));
}

int main(int argc, char**) {
  std::vector<Results> host(1);
  Results* results;
  cudaMalloc(&results, sizeof *results);
  cudaMemset(results, 0, sizeof *results);
  exercise<<<dim3(2, 4, 2), dim3(8, 4, 8)>>>(results);
  if (cudaMemcpy(host.data(), results, sizeof *results, cudaMemcpyDeviceToHost) != cudaSuccess)
    return 1;
  for (int number = 0; host[0].names[number][0] != 0; ++number) {
    u64 hash = 0;
    for (const u64 value : host[0].values[number])
      hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15 + value;
    printf("%016llx %s\n", hash, host[0].names[number]);
    for (int thread = 0; argc > 1 && thread < kThreads; ++thread)
      printf("  %03x %llx\n", thread, host[0].values[number][thread]);
  }
}
