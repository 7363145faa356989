// Rounding, narrow types, video instructions, shared addresses and labels, over seeded operands. Each line of
// output is a hash of one case's results. The .out file is what this program printed on an NVIDIA H100, built by
// CUDA 13.0 with `nvcc -arch=sm_90`. An argument is the number of rounds, each of 4096 sets of operands; with
// a second, the results are written as they are.
//
// RUN: rm -rf %t && mkdir -p %t/cuda && cp %s %t/cuda
// RUN: hipshift %t/cuda -o-dir %t/hip 2>&1 | grep ' 0 errors'
// RUN: hipshift %t/hip -o-dir %t/again && diff -r %t/hip %t/again
// RUN: %compile %t/hip/inline-ptx-seeded.cu --every-gpu
// RUN: %run-on-model %t/hip | diff %S/inline-ptx-seeded.out -
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

typedef unsigned long long u64;
constexpr int kThreads = 4096, kMostCases = 640;

struct Results {
  char names[kMostCases][80];
  u64 values[kMostCases][kThreads];
};
__device__ __align__(16) u64 cells[kThreads][2];

__device__ u64 next(u64& state) {
  u64 mixed = state += 0x9e3779b97f4a7c15;
  mixed = (mixed ^ mixed >> 31) * 0xd1342543de82ef95;
  mixed = (mixed ^ mixed >> 29) * 0xd1342543de82ef95;
  return mixed ^ mixed >> 32;
}

// Runs of zeros and ones make ties and carries common.
__device__ __noinline__ u64 integer(u64& state) {
  const u64 bits = next(state), choice = next(state), run = (1ull << (choice >> 8) % 64) - 1;
  const u64 kinds[] = {bits, bits, bits & run, bits | ~run, bits & ~run, run, ~run, (bits & ~run) | run / 2};
  return kinds[choice % 8];
}

// Exponents near those of zero, one, a half's limits and infinity are common.
__device__ __noinline__ u64 real(u64& state, int exponentBits, int mantissaBits) {
  const u64 choice = next(state), top = (1ull << exponentBits) - 1, step = (choice >> 8) % 8;
  const u64 exponents[] = {choice >> 32,   step / 4,         top - step / 2,       top / 2 + step,
                           top / 2 - step, top / 4 + step - 4, top / 2 - 12 - 2 * step, top / 2 + 8 + step};
  const u64 mantissa = choice >> 16 & 7 ? integer(state) & ((1ull << mantissaBits) - 1) : 0;
  return ((choice >> 20 & 1) << exponentBits | (exponents[choice % 8] & top)) << mantissaBits | mantissa;
}

// A NaN's payload is not kept.
__device__ u64 bits(float value) { return value != value ? ~0ull : __float_as_uint(value); }
__device__ u64 bits(double value) { return value != value ? ~0ull : __double_as_longlong(value); }
template <class T> __device__ u64 bits(T value) { return value; }
__device__ u64 half(unsigned short value) { return (value & 0x7fff) > 0x7c00 ? 0x7fff : value; }
__device__ u64 brain(unsigned short value) { return (value & 0x7fff) > 0x7f80 ? 0x7fff : value; }
__device__ u64 halves(unsigned value) { return half(value >> 16) << 16 | half(value); }
__device__ u64 brains(unsigned value) { return brain(value >> 16) << 16 | brain(value); }

// Where `.ftz` meets a result just below the least normal number, the port may round up to that.
__device__ float flushed(float value) { return fabsf(value) == 0x1p-126f ? value * 0 : value; }
__device__ u64 flushedHalves(u64 pair) {
  return pair & ~((pair & 0x7fff) == 0x400 ? 0x400 : 0) & ~((pair >> 16 & 0x7fff) == 0x400 ? 0x4000000 : 0);
}

__device__ bool near(double got, double wanted) {
  return got == wanted || (got != got && wanted != wanted) || fabs(got - wanted) <= fabs(wanted) / 64 + 1e-37;
}

__device__ void fill(u64* cell, u64 first, u64 second) { cell[0] = first, cell[1] = second; }

__device__ __noinline__ void record(Results* results, int number, int thread, const char* name, u64 value) {
  results->values[number][thread] = value;
  for (int at = 0; thread == 1 && name[at] != 0; ++at)
    results->names[number][at] = name[at];
}

#define CASE(name, result, ...) { __VA_ARGS__; record(results, number++, thread, name, bits(result)); }
#define OPERANDS(type, stem, value) \
  const type stem##1 = value, stem##2 = value, stem##3 = value; \
  CASE(#stem "1", stem##1) CASE(#stem "2", stem##2) CASE(#stem "3", stem##3)

__global__ void exercise(Results* results, int round) {
  __shared__ __align__(16) u64 board[256][2];
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  u64 state = u64(round) << 40 | u64(thread) << 20, *cell = cells[thread], *own = board[threadIdx.x], l;
  const unsigned place = __cvta_generic_to_shared(own);
  unsigned r, q;
  unsigned short h;
  float f;
  double d;
  int number = 0;
  OPERANDS(u64, l, integer(state))
  OPERANDS(unsigned, r, integer(state))
  OPERANDS(unsigned, n, next(state) % 70)
  OPERANDS(unsigned short, s, next(state))
  OPERANDS(float, f, __uint_as_float(real(state, 8, 23)))
  OPERANDS(double, d, __longlong_as_double(real(state, 11, 52)))
  OPERANDS(unsigned short, h, real(state, 5, 10))
  OPERANDS(unsigned short, b, real(state, 8, 7))
  const unsigned hh1 = h1 | h3 << 16, hh2 = h2 | h1 << 16, hh3 = h3 | h2 << 16;
  const unsigned bb1 = b1 | b3 << 16, bb2 = b2 | b1 << 16, bb3 = b3 | b2 << 16;

  // Directed rounding
  CASE("add.rz.f32", f, asm("add.rz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("add.rm.f32", f, asm("add.rm.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("add.rp.f32", f, asm("add.rp.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("sub.rz.f32", f, asm("sub.rz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("sub.rm.f32", f, asm("sub.rm.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("sub.rp.f32", f, asm("sub.rp.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mul.rz.f32", f, asm("mul.rz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mul.rm.f32", f, asm("mul.rm.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mul.rp.f32", f, asm("mul.rp.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("div.rz.f32", f, asm("div.rz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("div.rm.f32", f, asm("div.rm.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("div.rp.f32", f, asm("div.rp.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("fma.rz.f32", f, asm("fma.rz.f32 %0, %1, %2, %3;" : "=f"(f) : "f"(f1), "f"(f2), "f"(f3)));
  CASE("fma.rm.f32", f, asm("fma.rm.f32 %0, %1, %2, %3;" : "=f"(f) : "f"(f1), "f"(f2), "f"(f3)));
  CASE("fma.rp.f32", f, asm("fma.rp.f32 %0, %1, %2, %3;" : "=f"(f) : "f"(f1), "f"(f2), "f"(f3)));
  CASE("rcp.rz.f32", f, asm("rcp.rz.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("rcp.rm.f32", f, asm("rcp.rm.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("rcp.rp.f32", f, asm("rcp.rp.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("sqrt.rz.f32", f, asm("sqrt.rz.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("sqrt.rm.f32", f, asm("sqrt.rm.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("sqrt.rp.f32", f, asm("sqrt.rp.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("add.rz.f64", d, asm("add.rz.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("add.rm.f64", d, asm("add.rm.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("add.rp.f64", d, asm("add.rp.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("sub.rz.f64", d, asm("sub.rz.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("sub.rm.f64", d, asm("sub.rm.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("sub.rp.f64", d, asm("sub.rp.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("mul.rz.f64", d, asm("mul.rz.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("mul.rm.f64", d, asm("mul.rm.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("mul.rp.f64", d, asm("mul.rp.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("div.rz.f64", d, asm("div.rz.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("div.rm.f64", d, asm("div.rm.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("div.rp.f64", d, asm("div.rp.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("fma.rz.f64", d, asm("fma.rz.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(d1), "d"(d2), "d"(d3)));
  CASE("fma.rm.f64", d, asm("fma.rm.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(d1), "d"(d2), "d"(d3)));
  CASE("fma.rp.f64", d, asm("fma.rp.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(d1), "d"(d2), "d"(d3)));
  CASE("rcp.rz.f64", d, asm("rcp.rz.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("rcp.rm.f64", d, asm("rcp.rm.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("rcp.rp.f64", d, asm("rcp.rp.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("sqrt.rz.f64", d, asm("sqrt.rz.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("sqrt.rm.f64", d, asm("sqrt.rm.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("sqrt.rp.f64", d, asm("sqrt.rp.f64 %0, %1;" : "=d"(d) : "d"(d1)));
  CASE("add.rz.ftz.f32", f, asm("add.rz.ftz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mul.rp.ftz.f32", flushed(f), asm("mul.rp.ftz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mul.rn.ftz.f32", flushed(f), asm("mul.rn.ftz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mul.rm.sat.f32", f, asm("mul.rm.sat.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("mad.rm.ftz.sat.f32", flushed(f), asm("mad.rm.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(f) : "f"(f1), "f"(f2), "f"(f3)));
  CASE("fma.rn.ftz.f32", flushed(f), asm("fma.rn.ftz.f32 %0, %1, %2, %3;" : "=f"(f) : "f"(f1), "f"(f2), "f"(f3)));
  CASE("div.rz.ftz.f32", flushed(f), asm("div.rz.ftz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("div.rn.ftz.f32", flushed(f), asm("div.rn.ftz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("sqrt.rp.ftz.f32", f, asm("sqrt.rp.ftz.f32 %0, %1;" : "=f"(f) : "f"(f1)));
  CASE("rcp.rm.ftz.f32", flushed(f), asm("rcp.rm.ftz.f32 %0, %1;" : "=f"(f) : "f"(f1)));

  // Half, bfloat16 and their pairs
  CASE("add.f16", half(h), asm("add.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("sub.f16", half(h), asm("sub.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("mul.rn.f16", half(h), asm("mul.rn.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("min.f16", half(h), asm("min.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("max.f16", half(h), asm("max.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("min.NaN.f16", half(h), asm("min.NaN.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("max.NaN.f16", half(h), asm("max.NaN.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("min.xorsign.abs.f16", half(h), asm("min.xorsign.abs.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("max.NaN.xorsign.abs.f16", half(h), asm("max.NaN.xorsign.abs.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("fma.rn.f16", half(h), asm("fma.rn.f16 %0, %1, %2, %3;" : "=h"(h) : "h"(h1), "h"(h2), "h"(h3)));
  CASE("fma.rn.relu.f16", half(h), asm("fma.rn.relu.f16 %0, %1, %2, %3;" : "=h"(h) : "h"(h1), "h"(h2), "h"(h3)));
  CASE("neg.f16", half(h), asm("neg.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("abs.f16", half(h), asm("abs.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("add.ftz.f16", half(h), asm("add.ftz.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("sub.sat.f16", half(h), asm("sub.sat.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("mul.ftz.f16", flushedHalves(half(h)), asm("mul.ftz.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("mul.ftz.sat.f16", flushedHalves(half(h)), asm("mul.ftz.sat.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("max.ftz.f16", half(h), asm("max.ftz.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("fma.rn.ftz.f16", flushedHalves(half(h)), asm("fma.rn.ftz.f16 %0, %1, %2, %3;" : "=h"(h) : "h"(h1), "h"(h2), "h"(h3)));
  CASE("fma.rn.sat.f16", half(h), asm("fma.rn.sat.f16 %0, %1, %2, %3;" : "=h"(h) : "h"(h1), "h"(h2), "h"(h3)));
  CASE("neg.ftz.f16", half(h), asm("neg.ftz.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("add.bf16", brain(h), asm("add.bf16 %0, %1, %2;" : "=h"(h) : "h"(b1), "h"(b2)));
  CASE("sub.bf16", brain(h), asm("sub.bf16 %0, %1, %2;" : "=h"(h) : "h"(b1), "h"(b2)));
  CASE("mul.rn.bf16", brain(h), asm("mul.rn.bf16 %0, %1, %2;" : "=h"(h) : "h"(b1), "h"(b2)));
  CASE("min.bf16", brain(h), asm("min.bf16 %0, %1, %2;" : "=h"(h) : "h"(b1), "h"(b2)));
  CASE("max.bf16", brain(h), asm("max.bf16 %0, %1, %2;" : "=h"(h) : "h"(b1), "h"(b2)));
  CASE("min.NaN.bf16", brain(h), asm("min.NaN.bf16 %0, %1, %2;" : "=h"(h) : "h"(b1), "h"(b2)));
  CASE("max.NaN.bf16", brain(h), asm("max.NaN.bf16 %0, %1, %2;" : "=h"(h) : "h"(b1), "h"(b2)));
  CASE("min.xorsign.abs.bf16", brain(h), asm("min.xorsign.abs.bf16 %0, %1, %2;" : "=h"(h) : "h"(b1), "h"(b2)));
  CASE("max.NaN.xorsign.abs.bf16", brain(h), asm("max.NaN.xorsign.abs.bf16 %0, %1, %2;" : "=h"(h) : "h"(b1), "h"(b2)));
  CASE("fma.rn.bf16", brain(h), asm("fma.rn.bf16 %0, %1, %2, %3;" : "=h"(h) : "h"(b1), "h"(b2), "h"(b3)));
  CASE("fma.rn.relu.bf16", brain(h), asm("fma.rn.relu.bf16 %0, %1, %2, %3;" : "=h"(h) : "h"(b1), "h"(b2), "h"(b3)));
  CASE("neg.bf16", brain(h), asm("neg.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("abs.bf16", brain(h), asm("abs.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("add.f16x2", halves(r), asm("add.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("sub.f16x2", halves(r), asm("sub.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("mul.rn.f16x2", halves(r), asm("mul.rn.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("min.f16x2", halves(r), asm("min.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("max.f16x2", halves(r), asm("max.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("min.NaN.f16x2", halves(r), asm("min.NaN.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("max.NaN.f16x2", halves(r), asm("max.NaN.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("min.xorsign.abs.f16x2", halves(r), asm("min.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("max.NaN.xorsign.abs.f16x2", halves(r), asm("max.NaN.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("fma.rn.f16x2", halves(r), asm("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(r) : "r"(hh1), "r"(hh2), "r"(hh3)));
  CASE("fma.rn.relu.f16x2", halves(r), asm("fma.rn.relu.f16x2 %0, %1, %2, %3;" : "=r"(r) : "r"(hh1), "r"(hh2), "r"(hh3)));
  CASE("neg.f16x2", halves(r), asm("neg.f16x2 %0, %1;" : "=r"(r) : "r"(hh1)));
  CASE("abs.f16x2", halves(r), asm("abs.f16x2 %0, %1;" : "=r"(r) : "r"(hh1)));
  CASE("add.ftz.f16x2", halves(r), asm("add.ftz.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("sub.sat.f16x2", halves(r), asm("sub.sat.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("mul.ftz.f16x2", flushedHalves(halves(r)), asm("mul.ftz.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("mul.ftz.sat.f16x2", flushedHalves(halves(r)), asm("mul.ftz.sat.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("max.ftz.f16x2", halves(r), asm("max.ftz.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("fma.rn.ftz.f16x2", flushedHalves(halves(r)), asm("fma.rn.ftz.f16x2 %0, %1, %2, %3;" : "=r"(r) : "r"(hh1), "r"(hh2), "r"(hh3)));
  CASE("fma.rn.sat.f16x2", halves(r), asm("fma.rn.sat.f16x2 %0, %1, %2, %3;" : "=r"(r) : "r"(hh1), "r"(hh2), "r"(hh3)));
  CASE("neg.ftz.f16x2", halves(r), asm("neg.ftz.f16x2 %0, %1;" : "=r"(r) : "r"(hh1)));
  CASE("add.bf16x2", brains(r), asm("add.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("sub.bf16x2", brains(r), asm("sub.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("mul.rn.bf16x2", brains(r), asm("mul.rn.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("min.bf16x2", brains(r), asm("min.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("max.bf16x2", brains(r), asm("max.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("min.NaN.bf16x2", brains(r), asm("min.NaN.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("max.NaN.bf16x2", brains(r), asm("max.NaN.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("min.xorsign.abs.bf16x2", brains(r), asm("min.xorsign.abs.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("max.NaN.xorsign.abs.bf16x2", brains(r), asm("max.NaN.xorsign.abs.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("fma.rn.bf16x2", brains(r), asm("fma.rn.bf16x2 %0, %1, %2, %3;" : "=r"(r) : "r"(bb1), "r"(bb2), "r"(bb3)));
  CASE("fma.rn.relu.bf16x2", brains(r), asm("fma.rn.relu.bf16x2 %0, %1, %2, %3;" : "=r"(r) : "r"(bb1), "r"(bb2), "r"(bb3)));
  CASE("neg.bf16x2", brains(r), asm("neg.bf16x2 %0, %1;" : "=r"(r) : "r"(bb1)));
  CASE("abs.bf16x2", brains(r), asm("abs.bf16x2 %0, %1;" : "=r"(r) : "r"(bb1)));
  CASE("min.NaN.f32", f, asm("min.NaN.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("max.NaN.ftz.f32", f, asm("max.NaN.ftz.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("max.xorsign.abs.f32", f, asm("max.xorsign.abs.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("min.NaN.xorsign.abs.f32", f, asm("min.NaN.xorsign.abs.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("copysign.f32", f, asm("copysign.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("copysign.f64", d, asm("copysign.f64 %0, %1, %2;" : "=d"(d) : "d"(d1), "d"(d2)));
  CASE("ex2.approx.ftz.bf16", near(__uint_as_float(h << 16), exp2f(__uint_as_float(b1 << 16))), asm("ex2.approx.ftz.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("tanh.approx.bf16x2", near(__uint_as_float(r << 16), tanhf(__uint_as_float(bb1 << 16))), asm("tanh.approx.bf16x2 %0, %1;" : "=r"(r) : "r"(bb1)));
  CASE("rcp.approx.ftz.f64", near(d, 1 / (1.0 + r1)), asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(d) : "d"(1.0 + r1)));

  // Conversions
  CASE("cvt.rz.f32.f64", f, asm("cvt.rz.f32.f64 %0, %1;" : "=f"(f) : "d"(d1)));
  CASE("cvt.rz.f32.s32", f, asm("cvt.rz.f32.s32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("cvt.rz.f32.u32", f, asm("cvt.rz.f32.u32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("cvt.rz.f32.s64", f, asm("cvt.rz.f32.s64 %0, %1;" : "=f"(f) : "l"(l1)));
  CASE("cvt.rz.f32.u64", f, asm("cvt.rz.f32.u64 %0, %1;" : "=f"(f) : "l"(l1)));
  CASE("cvt.rz.f64.s64", d, asm("cvt.rz.f64.s64 %0, %1;" : "=d"(d) : "l"(l1)));
  CASE("cvt.rz.f64.u64", d, asm("cvt.rz.f64.u64 %0, %1;" : "=d"(d) : "l"(l1)));
  CASE("cvt.rm.f32.f64", f, asm("cvt.rm.f32.f64 %0, %1;" : "=f"(f) : "d"(d1)));
  CASE("cvt.rm.f32.s32", f, asm("cvt.rm.f32.s32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("cvt.rm.f32.u32", f, asm("cvt.rm.f32.u32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("cvt.rm.f32.s64", f, asm("cvt.rm.f32.s64 %0, %1;" : "=f"(f) : "l"(l1)));
  CASE("cvt.rm.f32.u64", f, asm("cvt.rm.f32.u64 %0, %1;" : "=f"(f) : "l"(l1)));
  CASE("cvt.rm.f64.s64", d, asm("cvt.rm.f64.s64 %0, %1;" : "=d"(d) : "l"(l1)));
  CASE("cvt.rm.f64.u64", d, asm("cvt.rm.f64.u64 %0, %1;" : "=d"(d) : "l"(l1)));
  CASE("cvt.rp.f32.f64", f, asm("cvt.rp.f32.f64 %0, %1;" : "=f"(f) : "d"(d1)));
  CASE("cvt.rp.f32.s32", f, asm("cvt.rp.f32.s32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("cvt.rp.f32.u32", f, asm("cvt.rp.f32.u32 %0, %1;" : "=f"(f) : "r"(r1)));
  CASE("cvt.rp.f32.s64", f, asm("cvt.rp.f32.s64 %0, %1;" : "=f"(f) : "l"(l1)));
  CASE("cvt.rp.f32.u64", f, asm("cvt.rp.f32.u64 %0, %1;" : "=f"(f) : "l"(l1)));
  CASE("cvt.rp.f64.s64", d, asm("cvt.rp.f64.s64 %0, %1;" : "=d"(d) : "l"(l1)));
  CASE("cvt.rp.f64.u64", d, asm("cvt.rp.f64.u64 %0, %1;" : "=d"(d) : "l"(l1)));
  CASE("cvt.rp.ftz.f32.f64", flushed(f), asm("cvt.rp.ftz.f32.f64 %0, %1;" : "=f"(f) : "d"(d1)));
  CASE("cvt.rz.sat.f32.s16", f, asm("cvt.rz.sat.f32.s16 %0, %1;" : "=f"(f) : "h"(s1)));
  CASE("cvt.rn.f16.f32", half(h), asm("cvt.rn.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rn.f16.f64", half(h), asm("cvt.rn.f16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rn.f16.s32", half(h), asm("cvt.rn.f16.s32 %0, %1;" : "=h"(h) : "r"(r1)));
  CASE("cvt.rn.f16.s64", half(h), asm("cvt.rn.f16.s64 %0, %1;" : "=h"(h) : "l"(l1)));
  CASE("cvt.rz.f16.f32", half(h), asm("cvt.rz.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rz.f16.f64", half(h), asm("cvt.rz.f16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rz.f16.s32", half(h), asm("cvt.rz.f16.s32 %0, %1;" : "=h"(h) : "r"(r1)));
  CASE("cvt.rz.f16.u64", half(h), asm("cvt.rz.f16.u64 %0, %1;" : "=h"(h) : "l"(l1)));
  CASE("cvt.rm.f16.f32", half(h), asm("cvt.rm.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rm.f16.f64", half(h), asm("cvt.rm.f16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rm.f16.s64", half(h), asm("cvt.rm.f16.s64 %0, %1;" : "=h"(h) : "l"(l1)));
  CASE("cvt.rm.f16.u64", half(h), asm("cvt.rm.f16.u64 %0, %1;" : "=h"(h) : "l"(l1)));
  CASE("cvt.rp.f16.f32", half(h), asm("cvt.rp.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rp.f16.f64", half(h), asm("cvt.rp.f16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rp.f16.s8", half(h), asm("cvt.rp.f16.s8 %0, %1;" : "=h"(h) : "h"(s1)));
  CASE("cvt.rp.f16.u32", half(h), asm("cvt.rp.f16.u32 %0, %1;" : "=h"(h) : "r"(r1)));
  CASE("cvt.rn.relu.f16.f32", half(h), asm("cvt.rn.relu.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rz.satfinite.f16.f32", half(h), asm("cvt.rz.satfinite.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rn.relu.satfinite.f16.f32", half(h), asm("cvt.rn.relu.satfinite.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rp.ftz.f16.f32", half(h), asm("cvt.rp.ftz.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rn.sat.f16.f32", half(h), asm("cvt.rn.sat.f16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rni.u8.f16", h, asm("cvt.rni.u8.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rni.s16.f16", h, asm("cvt.rni.s16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rni.u64.f16", l, asm("cvt.rni.u64.f16 %0, %1;" : "=l"(l) : "h"(h1)));
  CASE("cvt.rni.f16.f16", half(h), asm("cvt.rni.f16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rzi.u8.f16", h, asm("cvt.rzi.u8.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rzi.s16.f16", h, asm("cvt.rzi.s16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rzi.u16.f16", h, asm("cvt.rzi.u16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rzi.f16.f16", half(h), asm("cvt.rzi.f16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rmi.s16.f16", h, asm("cvt.rmi.s16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rmi.s32.f16", r, asm("cvt.rmi.s32.f16 %0, %1;" : "=r"(r) : "h"(h1)));
  CASE("cvt.rmi.u64.f16", l, asm("cvt.rmi.u64.f16 %0, %1;" : "=l"(l) : "h"(h1)));
  CASE("cvt.rmi.f16.f16", half(h), asm("cvt.rmi.f16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rpi.u8.f16", h, asm("cvt.rpi.u8.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rpi.u32.f16", r, asm("cvt.rpi.u32.f16 %0, %1;" : "=r"(r) : "h"(h1)));
  CASE("cvt.rpi.u64.f16", l, asm("cvt.rpi.u64.f16 %0, %1;" : "=l"(l) : "h"(h1)));
  CASE("cvt.rpi.f16.f16", half(h), asm("cvt.rpi.f16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.f64.f16", d, asm("cvt.f64.f16 %0, %1;" : "=d"(d) : "h"(h1)));
  CASE("cvt.ftz.f32.f16", f, asm("cvt.ftz.f32.f16 %0, %1;" : "=f"(f) : "h"(h1)));
  CASE("cvt.sat.f32.f16", f, asm("cvt.sat.f32.f16 %0, %1;" : "=f"(f) : "h"(h1)));
  CASE("cvt.rn.f16x2.f32", halves(r), asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("cvt.rz.f16x2.f32", halves(r), asm("cvt.rz.f16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.relu.f16x2.f32", halves(r), asm("cvt.rn.relu.f16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.satfinite.f16x2.f32", halves(r), asm("cvt.rn.satfinite.f16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.bf16.f32", brain(h), asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rn.bf16.f64", brain(h), asm("cvt.rn.bf16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rn.bf16.u16", brain(h), asm("cvt.rn.bf16.u16 %0, %1;" : "=h"(h) : "h"(s1)));
  CASE("cvt.rz.bf16.f32", brain(h), asm("cvt.rz.bf16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rz.bf16.f64", brain(h), asm("cvt.rz.bf16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rz.bf16.u16", brain(h), asm("cvt.rz.bf16.u16 %0, %1;" : "=h"(h) : "h"(s1)));
  CASE("cvt.rz.bf16.u64", brain(h), asm("cvt.rz.bf16.u64 %0, %1;" : "=h"(h) : "l"(l1)));
  CASE("cvt.rm.bf16.f32", brain(h), asm("cvt.rm.bf16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rm.bf16.f64", brain(h), asm("cvt.rm.bf16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rm.bf16.s32", brain(h), asm("cvt.rm.bf16.s32 %0, %1;" : "=h"(h) : "r"(r1)));
  CASE("cvt.rm.bf16.u32", brain(h), asm("cvt.rm.bf16.u32 %0, %1;" : "=h"(h) : "r"(r1)));
  CASE("cvt.rp.bf16.f32", brain(h), asm("cvt.rp.bf16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rp.bf16.f64", brain(h), asm("cvt.rp.bf16.f64 %0, %1;" : "=h"(h) : "d"(d1)));
  CASE("cvt.rp.bf16.u16", brain(h), asm("cvt.rp.bf16.u16 %0, %1;" : "=h"(h) : "h"(s1)));
  CASE("cvt.rp.bf16.u32", brain(h), asm("cvt.rp.bf16.u32 %0, %1;" : "=h"(h) : "r"(r1)));
  CASE("cvt.rn.relu.bf16.f32", brain(h), asm("cvt.rn.relu.bf16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rz.satfinite.bf16.f32", brain(h), asm("cvt.rz.satfinite.bf16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rn.relu.satfinite.bf16.f32", brain(h), asm("cvt.rn.relu.satfinite.bf16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rp.ftz.bf16.f32", brain(h), asm("cvt.rp.ftz.bf16.f32 %0, %1;" : "=h"(h) : "f"(f1)));
  CASE("cvt.rni.s16.bf16", h, asm("cvt.rni.s16.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("cvt.rni.u64.bf16", l, asm("cvt.rni.u64.bf16 %0, %1;" : "=l"(l) : "h"(b1)));
  CASE("cvt.rni.bf16.bf16", brain(h), asm("cvt.rni.bf16.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("cvt.rzi.s32.bf16", r, asm("cvt.rzi.s32.bf16 %0, %1;" : "=r"(r) : "h"(b1)));
  CASE("cvt.rzi.u32.bf16", r, asm("cvt.rzi.u32.bf16 %0, %1;" : "=r"(r) : "h"(b1)));
  CASE("cvt.rzi.u64.bf16", l, asm("cvt.rzi.u64.bf16 %0, %1;" : "=l"(l) : "h"(b1)));
  CASE("cvt.rzi.bf16.bf16", brain(h), asm("cvt.rzi.bf16.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("cvt.rmi.s16.bf16", h, asm("cvt.rmi.s16.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("cvt.rmi.u64.bf16", l, asm("cvt.rmi.u64.bf16 %0, %1;" : "=l"(l) : "h"(b1)));
  CASE("cvt.rmi.bf16.bf16", brain(h), asm("cvt.rmi.bf16.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("cvt.rpi.s16.bf16", h, asm("cvt.rpi.s16.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("cvt.rpi.u64.bf16", l, asm("cvt.rpi.u64.bf16 %0, %1;" : "=l"(l) : "h"(b1)));
  CASE("cvt.rpi.bf16.bf16", brain(h), asm("cvt.rpi.bf16.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("cvt.f64.bf16", d, asm("cvt.f64.bf16 %0, %1;" : "=d"(d) : "h"(b1)));
  CASE("cvt.ftz.f32.bf16", f, asm("cvt.ftz.f32.bf16 %0, %1;" : "=f"(f) : "h"(b1)));
  CASE("cvt.rn.bf16x2.f32", brains(r), asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("cvt.rz.bf16x2.f32", brains(r), asm("cvt.rz.bf16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.relu.bf16x2.f32", brains(r), asm("cvt.rn.relu.bf16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.satfinite.bf16x2.f32", brains(r), asm("cvt.rn.satfinite.bf16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.f16.bf16", half(h), asm("cvt.rn.f16.bf16 %0, %1;" : "=h"(h) : "h"(b1)));
  CASE("cvt.rz.bf16.f16", brain(h), asm("cvt.rz.bf16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.sat.f16.f16", half(h), asm("cvt.sat.f16.f16 %0, %1;" : "=h"(h) : "h"(h1)));
  CASE("cvt.rna.tf32.f32", __uint_as_float(r), asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rn.tf32.f32", __uint_as_float(r), asm("cvt.rn.tf32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rz.tf32.f32", __uint_as_float(r), asm("cvt.rz.tf32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rna.satfinite.tf32.f32", f1 != f1 ? 0 : __uint_as_float(r), asm("cvt.rna.satfinite.tf32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rn.relu.tf32.f32", __uint_as_float(r), asm("cvt.rn.relu.tf32.f32 %0, %1;" : "=r"(r) : "f"(f1)));
  CASE("cvt.rn.satfinite.e4m3x2.f32", h, asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(h) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.satfinite.e4m3x2.f16x2", h, asm("cvt.rn.satfinite.e4m3x2.f16x2 %0, %1;" : "=h"(h) : "r"(hh1)));
  CASE("cvt.rn.f16x2.e4m3x2", halves(r), asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(r) : "h"(s1)));
  CASE("cvt.rn.satfinite.relu.e4m3x2.f32", h, asm("cvt.rn.satfinite.relu.e4m3x2.f32 %0, %1, %2;" : "=h"(h) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.satfinite.relu.e4m3x2.f16x2", h, asm("cvt.rn.satfinite.relu.e4m3x2.f16x2 %0, %1;" : "=h"(h) : "r"(hh1)));
  CASE("cvt.rn.relu.f16x2.e4m3x2", halves(r), asm("cvt.rn.relu.f16x2.e4m3x2 %0, %1;" : "=r"(r) : "h"(s1)));
  CASE("cvt.rn.satfinite.e5m2x2.f32", h, asm("cvt.rn.satfinite.e5m2x2.f32 %0, %1, %2;" : "=h"(h) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.satfinite.e5m2x2.f16x2", h, asm("cvt.rn.satfinite.e5m2x2.f16x2 %0, %1;" : "=h"(h) : "r"(hh1)));
  CASE("cvt.rn.f16x2.e5m2x2", halves(r), asm("cvt.rn.f16x2.e5m2x2 %0, %1;" : "=r"(r) : "h"(s1)));
  CASE("cvt.rn.satfinite.relu.e5m2x2.f32", h, asm("cvt.rn.satfinite.relu.e5m2x2.f32 %0, %1, %2;" : "=h"(h) : "f"(f1), "f"(f2)));
  CASE("cvt.rn.satfinite.relu.e5m2x2.f16x2", h, asm("cvt.rn.satfinite.relu.e5m2x2.f16x2 %0, %1;" : "=h"(h) : "r"(hh1)));
  CASE("cvt.rn.relu.f16x2.e5m2x2", halves(r), asm("cvt.rn.relu.f16x2.e5m2x2 %0, %1;" : "=r"(r) : "h"(s1)));
  CASE("cvt.pack.sat.s16.s32", r, asm("cvt.pack.sat.s16.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("cvt.pack.sat.u16.s32", r, asm("cvt.pack.sat.u16.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("cvt.pack.sat.s8.s32.b32", r, asm("cvt.pack.sat.s8.s32.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("cvt.pack.sat.u8.s32.b32", r, asm("cvt.pack.sat.u8.s32.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("cvt.pack.sat.s4.s32.b32", r, asm("cvt.pack.sat.s4.s32.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("cvt.pack.sat.u4.s32.b32", r, asm("cvt.pack.sat.u4.s32.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));

  // Comparisons
  CASE("setp.equ.f32", r, asm("{ .reg .pred p; setp.equ.f32 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.ltu.f32", r, asm("{ .reg .pred p; setp.ltu.f32 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.leu.f32", r, asm("{ .reg .pred p; setp.leu.f32 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.gtu.f32", r, asm("{ .reg .pred p; setp.gtu.f32 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.geu.f32", r, asm("{ .reg .pred p; setp.geu.f32 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.num.f32", r, asm("{ .reg .pred p; setp.num.f32 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.nan.f32", r, asm("{ .reg .pred p; setp.nan.f32 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1), "f"(f2)));
  CASE("setp.ltu.f64", r, asm("{ .reg .pred p; setp.ltu.f64 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "d"(d1), "d"(d2)));
  CASE("setp.eq.f16", r, asm("{ .reg .pred p; setp.eq.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.ne.f16", r, asm("{ .reg .pred p; setp.ne.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.lt.f16", r, asm("{ .reg .pred p; setp.lt.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.le.f16", r, asm("{ .reg .pred p; setp.le.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.gt.f16", r, asm("{ .reg .pred p; setp.gt.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.ge.f16", r, asm("{ .reg .pred p; setp.ge.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.neu.f16", r, asm("{ .reg .pred p; setp.neu.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.equ.f16", r, asm("{ .reg .pred p; setp.equ.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.ltu.f16", r, asm("{ .reg .pred p; setp.ltu.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.leu.f16", r, asm("{ .reg .pred p; setp.leu.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.gtu.f16", r, asm("{ .reg .pred p; setp.gtu.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.geu.f16", r, asm("{ .reg .pred p; setp.geu.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.num.f16", r, asm("{ .reg .pred p; setp.num.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.nan.f16", r, asm("{ .reg .pred p; setp.nan.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.gt.ftz.f16", r, asm("{ .reg .pred p; setp.gt.ftz.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(h1), "h"(h2)));
  CASE("setp.le.bf16", r, asm("{ .reg .pred p; setp.le.bf16 p, %1, %2; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "h"(b1), "h"(b2)));
  CASE("setp.ge.f16x2", r, asm("{ .reg .pred p, q; setp.ge.f16x2 p|q, %1, %2; selp.u32 %0, 1, 0, p; @q add.u32 %0, %0, 2; }" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("set.ltu.u32.f16x2", r, asm("set.ltu.u32.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("set.ne.f16x2.f16x2", halves(r), asm("set.ne.f16x2.f16x2 %0, %1, %2;" : "=r"(r) : "r"(hh1), "r"(hh2)));
  CASE("setp.ge.bf16x2", r, asm("{ .reg .pred p, q; setp.ge.bf16x2 p|q, %1, %2; selp.u32 %0, 1, 0, p; @q add.u32 %0, %0, 2; }" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("set.ltu.u32.bf16x2", r, asm("set.ltu.u32.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("set.ne.bf16x2.bf16x2", brains(r), asm("set.ne.bf16x2.bf16x2 %0, %1, %2;" : "=r"(r) : "r"(bb1), "r"(bb2)));
  CASE("set.le.u32.s32", r, asm("set.le.u32.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("set.le.f32.f32", f, asm("set.le.f32.f32 %0, %1, %2;" : "=f"(f) : "f"(f1), "f"(f2)));
  CASE("set.le.s32.f64", r, asm("set.le.s32.f64 %0, %1, %2;" : "=r"(r) : "d"(d1), "d"(d2)));
  CASE("set.le.f16.f16", half(h), asm("set.le.f16.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("set.le.u16.f16", h, asm("set.le.u16.f16 %0, %1, %2;" : "=h"(h) : "h"(h1), "h"(h2)));
  CASE("set.le.bf16.f32", brain(h), asm("set.le.bf16.f32 %0, %1, %2;" : "=h"(h) : "f"(f1), "f"(f2)));
  CASE("set.le.u32.bf16", r, asm("set.le.u32.bf16 %0, %1, %2;" : "=r"(r) : "h"(b1), "h"(b2)));
  CASE("setp.lt.and.s32", r, asm("{ .reg .pred p, q; setp.gt.s32 p, %3, 0; setp.lt.and.s32 p|q, %1, %2, !p; selp.u32 %0, 1, 0, p; @q add.u32 %0, %0, 2; }" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("setp.lt.or.s32", r, asm("{ .reg .pred p, q; setp.gt.s32 p, %3, 0; setp.lt.or.s32 p|q, %1, %2, !p; selp.u32 %0, 1, 0, p; @q add.u32 %0, %0, 2; }" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("setp.lt.xor.s32", r, asm("{ .reg .pred p, q; setp.gt.s32 p, %3, 0; setp.lt.xor.s32 p|q, %1, %2, !p; selp.u32 %0, 1, 0, p; @q add.u32 %0, %0, 2; }" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("set.gtu.and.f32.f32", f, asm("{ .reg .pred p; setp.gt.s32 p, %3, 0; set.gtu.and.f32.f32 %0, %1, %2, p; }" : "=f"(f) : "f"(f1), "f"(f2), "r"(r3)));
  CASE("testp.finite.f32", r, asm("{ .reg .pred p; testp.finite.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1)));
  CASE("testp.infinite.f32", r, asm("{ .reg .pred p; testp.infinite.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1)));
  CASE("testp.number.f32", r, asm("{ .reg .pred p; testp.number.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1)));
  CASE("testp.notanumber.f32", r, asm("{ .reg .pred p; testp.notanumber.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1)));
  CASE("testp.normal.f32", r, asm("{ .reg .pred p; testp.normal.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1)));
  CASE("testp.subnormal.f32", r, asm("{ .reg .pred p; testp.subnormal.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "f"(f1)));
  CASE("testp.subnormal.f64", r, asm("{ .reg .pred p; testp.subnormal.f64 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "d"(d1)));
  CASE("testp.normal.f64", r, asm("{ .reg .pred p; testp.normal.f64 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "d"(d1)));
  CASE("slct.u32.s32", r, asm("slct.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("slct.ftz.f32.f32", f, asm("slct.ftz.f32.f32 %0, %1, %2, %3;" : "=f"(f) : "f"(f1), "f"(f2), "f"(f3)));
  CASE("slct.f64.f32", d, asm("slct.f64.f32 %0, %1, %2, %3;" : "=d"(d) : "d"(d1), "d"(d2), "f"(f3)));

  // Integers and bits
  CASE("mul24.lo.s32", r, asm("mul24.lo.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("mul24.lo.u32", r, asm("mul24.lo.u32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("mul24.hi.s32", r, asm("mul24.hi.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("mul24.hi.u32", r, asm("mul24.hi.u32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("mad24.lo.u32", r, asm("mad24.lo.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("mad24.hi.s32", r, asm("mad24.hi.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("dp2a.lo.s32.u32", r, asm("dp2a.lo.s32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("dp2a.hi.u32.s32", r, asm("dp2a.hi.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("dp2a.hi.s32.s32", r, asm("dp2a.hi.s32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("prmt.b32.f4e", r, asm("prmt.b32.f4e %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("prmt.b32.b4e", r, asm("prmt.b32.b4e %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("prmt.b32.rc8", r, asm("prmt.b32.rc8 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("prmt.b32.ecl", r, asm("prmt.b32.ecl %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("prmt.b32.ecr", r, asm("prmt.b32.ecr %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("prmt.b32.rc16", r, asm("prmt.b32.rc16 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("bmsk.clamp.b32", r, asm("bmsk.clamp.b32 %0, %1, %2;" : "=r"(r) : "r"(n1), "r"(n2)));
  CASE("szext.clamp.s32", r, asm("szext.clamp.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("szext.clamp.u32", r, asm("szext.clamp.u32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("bmsk.wrap.b32", r, asm("bmsk.wrap.b32 %0, %1, %2;" : "=r"(r) : "r"(n1), "r"(n2)));
  CASE("szext.wrap.s32", r, asm("szext.wrap.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("szext.wrap.u32", r, asm("szext.wrap.u32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));

  // Video instructions
  CASE("vadd.s32.s32.s32 0, 1, 2", r, asm("vadd.s32.s32.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vadd.s32.s32.s32.min 0, 1, 2, 3", r, asm("vadd.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd.s32.s32.u32 0.b0, 1, 2, 3", r, asm("vadd.s32.s32.u32 %0.b0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd.u32.s32.u32 0, 1.b3, 2.b2", r, asm("vadd.u32.s32.u32 %0, %1.b3, %2.b2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vadd.s32.s32.u32.min 0, 1, 2.b3, 3", r, asm("vadd.s32.s32.u32.min %0, %1, %2.b3, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd.s32.s32.s32 0.b3, 1, 2.b1, 3", r, asm("vadd.s32.s32.s32 %0.b3, %1, %2.b1, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub.u32.u32.s32 0, 1, 2", r, asm("vsub.u32.u32.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vsub.u32.u32.s32 0.b0, 1, 2, 3", r, asm("vsub.u32.u32.s32 %0.b0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub.s32.s32.u32 0, 1, 2.b1", r, asm("vsub.s32.s32.u32 %0, %1, %2.b1;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vsub.u32.u32.u32.sat 0, 1.h0, 2.b0", r, asm("vsub.u32.u32.u32.sat %0, %1.h0, %2.b0;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vsub.s32.s32.u32.add 0, 1.b3, 2.b1, 3", r, asm("vsub.s32.s32.u32.add %0, %1.b3, %2.b1, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub.s32.s32.u32 0.b3, 1.b2, 2.b0, 3", r, asm("vsub.s32.s32.u32 %0.b3, %1.b2, %2.b0, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff.u32.u32.u32 0, 1, 2", r, asm("vabsdiff.u32.u32.u32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vabsdiff.s32.s32.u32.sat 0, 1, 2", r, asm("vabsdiff.s32.s32.u32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vabsdiff.s32.u32.u32.add 0, 1, 2, 3", r, asm("vabsdiff.s32.u32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff.u32.u32.u32 0, 1.b2, 2.b3", r, asm("vabsdiff.u32.u32.u32 %0, %1.b2, %2.b3;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vabsdiff.s32.s32.u32.sat 0, 1.b2, 2.b3", r, asm("vabsdiff.s32.s32.u32.sat %0, %1.b2, %2.b3;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vabsdiff.u32.u32.u32.min 0, 1.b3, 2.b3, 3", r, asm("vabsdiff.u32.u32.u32.min %0, %1.b3, %2.b3, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff.u32.s32.s32 0.b3, 1.b1, 2.b3, 3", r, asm("vabsdiff.u32.s32.s32 %0.b3, %1.b1, %2.b3, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin.u32.s32.s32 0, 1, 2", r, asm("vmin.u32.s32.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmin.s32.u32.s32.sat 0, 1, 2", r, asm("vmin.s32.u32.s32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmin.s32.s32.s32.min 0, 1, 2, 3", r, asm("vmin.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin.s32.s32.s32.sat.add 0, 1, 2, 3", r, asm("vmin.s32.s32.s32.sat.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin.s32.u32.s32 0.b3, 1, 2, 3", r, asm("vmin.s32.u32.s32 %0.b3, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin.u32.u32.s32 0, 1.b1, 2.b1", r, asm("vmin.u32.u32.s32 %0, %1.b1, %2.b1;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmin.u32.s32.u32.sat 0, 1.h0, 2.b2", r, asm("vmin.u32.s32.u32.sat %0, %1.h0, %2.b2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmin.u32.s32.u32.add 0, 1, 2.b2, 3", r, asm("vmin.u32.s32.u32.add %0, %1, %2.b2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin.u32.u32.u32 0.h0, 1.b0, 2.b0, 3", r, asm("vmin.u32.u32.u32 %0.h0, %1.b0, %2.b0, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax.s32.u32.s32 0, 1, 2", r, asm("vmax.s32.u32.s32 %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmax.u32.s32.u32.sat 0, 1, 2", r, asm("vmax.u32.s32.u32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmax.u32.u32.u32.add 0, 1, 2, 3", r, asm("vmax.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax.u32.u32.s32 0.h0, 1, 2, 3", r, asm("vmax.u32.u32.s32 %0.h0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax.u32.s32.u32 0, 1.b2, 2.h1", r, asm("vmax.u32.s32.u32 %0, %1.b2, %2.h1;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmax.u32.s32.u32.sat 0, 1, 2", r, asm("vmax.u32.s32.u32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmax.s32.u32.u32.sat.add 0, 1.b1, 2.h1, 3", r, asm("vmax.s32.u32.u32.sat.add %0, %1.b1, %2.h1, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax.s32.u32.u32 0.b2, 1.b0, 2.b2, 3", r, asm("vmax.s32.u32.u32 %0.b2, %1.b0, %2.b2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vshl.u32.u32.u32.wrap 0, 1, 2", r, asm("vshl.u32.u32.u32.wrap %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("vshl.s32.u32.u32.sat.wrap 0, 1, 2", r, asm("vshl.s32.u32.u32.sat.wrap %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("vshl.u32.s32.u32.clamp.add 0, 1, 2, 3", r, asm("vshl.u32.s32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(n2), "r"(r3)));
  CASE("vshl.s32.s32.u32.wrap 0.b3, 1, 2, 3", r, asm("vshl.s32.s32.u32.wrap %0.b3, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(n2), "r"(r3)));
  CASE("vshl.s32.u32.u32.wrap 0, 1, 2.b2", r, asm("vshl.s32.u32.u32.wrap %0, %1, %2.b2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("vshl.s32.u32.u32.sat.wrap 0, 1.h1, 2.b2", r, asm("vshl.s32.u32.u32.sat.wrap %0, %1.h1, %2.b2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("vshl.s32.s32.u32.clamp 0.b0, 1.b3, 2.h0, 3", r, asm("vshl.s32.s32.u32.clamp %0.b0, %1.b3, %2.h0, %3;" : "=r"(r) : "r"(r1), "r"(n2), "r"(r3)));
  CASE("vshr.s32.s32.u32.wrap 0, 1, 2", r, asm("vshr.s32.s32.u32.wrap %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("vshr.u32.s32.u32.sat.clamp 0, 1, 2", r, asm("vshr.u32.s32.u32.sat.clamp %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("vshr.s32.u32.u32.clamp.add 0, 1, 2, 3", r, asm("vshr.s32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(n2), "r"(r3)));
  CASE("vshr.u32.s32.u32.wrap 0.b0, 1, 2, 3", r, asm("vshr.u32.s32.u32.wrap %0.b0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(n2), "r"(r3)));
  CASE("vshr.u32.s32.u32.wrap 0, 1.h1, 2.h1", r, asm("vshr.u32.s32.u32.wrap %0, %1.h1, %2.h1;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("vshr.u32.u32.u32.sat.clamp 0, 1.b0, 2.b2", r, asm("vshr.u32.u32.u32.sat.clamp %0, %1.b0, %2.b2;" : "=r"(r) : "r"(r1), "r"(n2)));
  CASE("vset.u32.u32.lt 0, 1, 2", r, asm("vset.u32.u32.lt %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vset.s32.s32.le 0, 1, 2", r, asm("vset.s32.s32.le %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vset.u32.u32.gt.max 0, 1, 2, 3", r, asm("vset.u32.u32.gt.max %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset.s32.u32.ge 0.b2, 1, 2, 3", r, asm("vset.s32.u32.ge %0.b2, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset.s32.s32.le 0.b0, 1, 2, 3", r, asm("vset.s32.s32.le %0.b0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset.s32.s32.ne 0, 1, 2.h1", r, asm("vset.s32.s32.ne %0, %1, %2.h1;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vset.u32.u32.lt 0, 1.h0, 2.b3", r, asm("vset.u32.u32.lt %0, %1.h0, %2.b3;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vset.s32.s32.ge 0.b3, 1.b3, 2.b2, 3", r, asm("vset.s32.s32.ge %0.b3, %1.b3, %2.b2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.s32.s32.shr15 0, 1, 2.b1, 3", r, asm("vmad.s32.s32.s32.shr15 %0, %1, %2.b1, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.u32.s32 0, -1.b0, 2.b1, 3", r, asm("vmad.s32.u32.s32 %0, -%1.b0, %2.b1, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.s32.s32.shr15 0, 1.b3, 2, -3", r, asm("vmad.s32.s32.s32.shr15 %0, %1.b3, %2, -%3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.u32.u32 0, 1, 2.b2, 3", r, asm("vmad.s32.u32.u32 %0, %1, %2.b2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.u32.s32.s32 0, -1.b3, -2, 3", r, asm("vmad.u32.s32.s32 %0, -%1.b3, -%2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.s32.s32.sat.shr15 0, 1, 2.h1, 3", r, asm("vmad.s32.s32.s32.sat.shr15 %0, %1, %2.h1, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.u32.s32.u32 0, 1.b2, 2.b0, 3", r, asm("vmad.u32.s32.u32 %0, %1.b2, %2.b0, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.s32.s32 0, -1.b0, -2.b3, 3", r, asm("vmad.s32.s32.s32 %0, -%1.b0, -%2.b3, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.u32.s32.s32.sat.shr15 0, 1.h0, 2.b0, -3", r, asm("vmad.u32.s32.s32.sat.shr15 %0, %1.h0, %2.b0, -%3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.u32.u32 0, -1.b0, 2.b0, 3", r, asm("vmad.s32.u32.u32 %0, -%1.b0, %2.b0, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd.u32.s32.s32.sat", r, asm("vadd.u32.s32.s32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vadd.u32.s32.s32.sat.add", r, asm("vadd.u32.s32.s32.sat.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd.u32.s32.s32.sat.min", r, asm("vadd.u32.s32.s32.sat.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd.u32.s32.s32.sat.max", r, asm("vadd.u32.s32.s32.sat.max %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd.s32.s32.s32.sat", r, asm("vadd.s32.s32.s32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vadd.s32.s32.s32.min", r, asm("vadd.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd.s32.s32.s32.max", r, asm("vadd.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub.s32.s32.s32.sat", r, asm("vsub.s32.s32.s32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vsub.s32.s32.s32.min", r, asm("vsub.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub.s32.s32.s32.max", r, asm("vsub.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff.s32.s32.s32.sat", r, asm("vabsdiff.s32.s32.s32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmin.s32.s32.s32.sat", r, asm("vmin.s32.s32.s32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmin.s32.s32.s32.min", r, asm("vmin.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin.s32.s32.s32.max", r, asm("vmin.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax.s32.s32.s32.sat", r, asm("vmax.s32.s32.s32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmax.s32.s32.s32.min", r, asm("vmax.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax.s32.s32.s32.max", r, asm("vmax.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.s32.s32 0, -1.b1, 2, 3", r, asm("vmad.s32.s32.s32 %0, -%1.b1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.s32.s32.po 0, 1, 2.h1, 3", r, asm("vmad.s32.s32.s32.po %0, %1, %2.h1, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.s32.s32.s32 0, 1, 2, -3", r, asm("vmad.s32.s32.s32 %0, %1, %2, -%3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub.u32.u32.u32.sat", r, asm("vsub.u32.u32.u32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vabsdiff.u32.u32.u32.sat", r, asm("vabsdiff.u32.u32.u32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vabsdiff.u32.u32.u32.min", r, asm("vabsdiff.u32.u32.u32.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff.u32.u32.u32.max", r, asm("vabsdiff.u32.u32.u32.max %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin.u32.u32.u32.sat", r, asm("vmin.u32.u32.u32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmin.u32.u32.u32.min", r, asm("vmin.u32.u32.u32.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin.u32.u32.u32.max", r, asm("vmin.u32.u32.u32.max %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax.u32.u32.u32.sat", r, asm("vmax.u32.u32.u32.sat %0, %1, %2;" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("vmax.u32.u32.u32.min", r, asm("vmax.u32.u32.u32.min %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax.u32.u32.u32.max", r, asm("vmax.u32.u32.u32.max %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.u32.u32.u32 0, -1.b1, 2, 3", r, asm("vmad.u32.u32.u32 %0, -%1.b1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.u32.u32.u32.po 0, 1, 2.h1, 3", r, asm("vmad.u32.u32.u32.po %0, %1, %2.h1, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmad.u32.u32.u32 0, 1, 2, -3", r, asm("vmad.u32.u32.u32 %0, %1, %2, -%3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd2.u32.u32.s32", r, asm("vadd2.u32.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd2.u32.u32.s32.sat", r, asm("vadd2.u32.u32.s32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd2.u32.s32.s32.add", r, asm("vadd2.u32.s32.s32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd2.s32.s32.s32.add 0.h1, 1.h31, 2.h12, 3", r, asm("vadd2.s32.s32.s32.add %0.h1, %1.h31, %2.h12, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub2.s32.u32.u32", r, asm("vsub2.s32.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub2.s32.u32.u32.sat", r, asm("vsub2.s32.u32.u32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub2.u32.u32.s32.add 0.h1, 1.h21, 2.h23, 3", r, asm("vsub2.u32.u32.s32.add %0.h1, %1.h21, %2.h23, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub2.u32.s32.s32.add 0.h0, 1.h13, 2.h02, 3", r, asm("vsub2.u32.s32.s32.add %0.h0, %1.h13, %2.h02, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vavrg2.s32.u32.u32", r, asm("vavrg2.s32.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vavrg2.s32.s32.u32.sat", r, asm("vavrg2.s32.s32.u32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vavrg2.s32.s32.s32.add", r, asm("vavrg2.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vavrg2.s32.u32.s32.sat 0.h0, 1.h22, 2.h13, 3", r, asm("vavrg2.s32.u32.s32.sat %0.h0, %1.h22, %2.h13, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff2.s32.s32.s32", r, asm("vabsdiff2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff2.u32.u32.s32.sat", r, asm("vabsdiff2.u32.u32.s32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff2.u32.s32.s32.add", r, asm("vabsdiff2.u32.s32.s32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff2.s32.s32.s32.add 0.h0, 1.h03, 2.h31, 3", r, asm("vabsdiff2.s32.s32.s32.add %0.h0, %1.h03, %2.h31, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin2.u32.u32.s32 0.h1, 1.h21, 2.h30, 3", r, asm("vmin2.u32.u32.s32 %0.h1, %1.h21, %2.h30, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin2.s32.s32.u32.sat", r, asm("vmin2.s32.s32.u32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin2.s32.u32.s32.add", r, asm("vmin2.s32.u32.s32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin2.s32.u32.s32.add 0.h0, 1.h30, 2.h01, 3", r, asm("vmin2.s32.u32.s32.add %0.h0, %1.h30, %2.h01, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax2.s32.s32.s32", r, asm("vmax2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax2.s32.u32.u32.sat 0.h1, 1.h01, 2.h12, 3", r, asm("vmax2.s32.u32.u32.sat %0.h1, %1.h01, %2.h12, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax2.u32.s32.u32.add", r, asm("vmax2.u32.s32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax2.u32.u32.s32.sat 0.h0, 1.h03, 2.h32, 3", r, asm("vmax2.u32.u32.s32.sat %0.h0, %1.h03, %2.h32, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset2.s32.u32.ge 0.h0, 1.h32, 2.h12, 3", r, asm("vset2.s32.u32.ge %0.h0, %1.h32, %2.h12, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset2.u32.s32.lt", r, asm("vset2.u32.s32.lt %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset2.u32.u32.lt.add 0.h1, 1.h31, 2.h20, 3", r, asm("vset2.u32.u32.lt.add %0.h1, %1.h31, %2.h20, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset2.s32.u32.eq.add 0.h1, 1.h13, 2.h10, 3", r, asm("vset2.s32.u32.eq.add %0.h1, %1.h13, %2.h10, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd4.u32.u32.s32", r, asm("vadd4.u32.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd4.s32.s32.u32.sat", r, asm("vadd4.s32.s32.u32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd4.s32.u32.s32.add", r, asm("vadd4.s32.u32.s32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vadd4.s32.s32.u32.add 0.b320, 1.b6666, 2.b0252, 3", r, asm("vadd4.s32.s32.u32.add %0.b320, %1.b6666, %2.b0252, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub4.u32.s32.u32", r, asm("vsub4.u32.s32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub4.u32.s32.u32.sat", r, asm("vsub4.u32.s32.u32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub4.s32.u32.s32.add", r, asm("vsub4.s32.u32.s32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vsub4.s32.s32.u32.add 0.b310, 1.b3150, 2.b0261, 3", r, asm("vsub4.s32.s32.u32.add %0.b310, %1.b3150, %2.b0261, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vavrg4.u32.s32.u32", r, asm("vavrg4.u32.s32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vavrg4.s32.u32.s32.sat", r, asm("vavrg4.s32.u32.s32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vavrg4.u32.u32.s32.add 0.b20, 1.b6237, 2.b0003, 3", r, asm("vavrg4.u32.u32.s32.add %0.b20, %1.b6237, %2.b0003, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vavrg4.u32.s32.s32.add 0.b1, 1.b0650, 2.b4771, 3", r, asm("vavrg4.u32.s32.s32.add %0.b1, %1.b0650, %2.b4771, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff4.s32.u32.u32", r, asm("vabsdiff4.s32.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff4.s32.u32.s32.sat", r, asm("vabsdiff4.s32.u32.s32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff4.u32.u32.s32.add 0.b10, 1.b3700, 2.b1152, 3", r, asm("vabsdiff4.u32.u32.s32.add %0.b10, %1.b3700, %2.b1152, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vabsdiff4.u32.u32.u32.add 0.b21, 1.b1440, 2.b4623, 3", r, asm("vabsdiff4.u32.u32.u32.add %0.b21, %1.b1440, %2.b4623, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin4.u32.u32.s32", r, asm("vmin4.u32.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin4.s32.u32.s32.sat 0.b310, 1.b7311, 2.b1017, 3", r, asm("vmin4.s32.u32.s32.sat %0.b310, %1.b7311, %2.b1017, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin4.u32.s32.u32.add", r, asm("vmin4.u32.s32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmin4.u32.s32.u32.add 0.b30, 1.b3453, 2.b7125, 3", r, asm("vmin4.u32.s32.u32.add %0.b30, %1.b3453, %2.b7125, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax4.s32.u32.u32 0.b1, 1.b7275, 2.b0264, 3", r, asm("vmax4.s32.u32.u32 %0.b1, %1.b7275, %2.b0264, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax4.u32.s32.s32.sat", r, asm("vmax4.u32.s32.s32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax4.s32.s32.u32.add", r, asm("vmax4.s32.s32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vmax4.s32.s32.s32.add 0.b0, 1.b4206, 2.b2541, 3", r, asm("vmax4.s32.s32.s32.add %0.b0, %1.b4206, %2.b2541, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset4.u32.u32.eq", r, asm("vset4.u32.u32.eq %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset4.u32.u32.eq 0.b2, 1.b0161, 2.b7613, 3", r, asm("vset4.u32.u32.eq %0.b2, %1.b0161, %2.b7613, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset4.u32.s32.gt.add", r, asm("vset4.u32.s32.gt.add %0, %1, %2, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));
  CASE("vset4.u32.u32.eq.add 0.b30, 1.b2311, 2.b1661, 3", r, asm("vset4.u32.u32.eq.add %0.b30, %1.b2311, %2.b1661, %3;" : "=r"(r) : "r"(r1), "r"(r2), "r"(r3)));

  // Shared memory, and atomics on narrow types
  CASE("cvta to shared", r, fill(own, l1, l2); asm volatile("{ .reg .u64 a; .reg .u32 b; cvta.to.shared.u64 a, %1; cvt.u32.u64 b, a; ld.shared.u32 %0, [b+12]; }" : "=r"(r) : "l"(own) : "memory"));
  CASE("cvta from shared", l, fill(own, l1, l2); asm volatile("{ .reg .u64 a; cvt.u64.u32 a, %1; cvta.shared.u64 a, a; ld.u64 %0, [a+8]; }" : "=l"(l) : "r"(place) : "memory"));
  CASE("ld.shared of 64 bits", l, fill(own, l1, l2); asm volatile("ld.volatile.shared.u64 %0, [%1];" : "=l"(l) : "l"(__cvta_generic_to_shared(own)) : "memory"));
  CASE("ld.shared.v2", r + 3ull * q, fill(own, l1, l2); asm volatile("ld.shared::cta.v2.u32 {%0, %1}, [%2+-8];" : "=r"(r), "=r"(q) : "r"(place + 16) : "memory"));
  CASE("ld.shared.s8", r, fill(own, l1, l2); asm volatile("ld.shared.s8 %0, [%1+%2];" : "=r"(r) : "r"(place ^ 4), "n"(3) : "memory"));
  CASE("st.shared.v4", own[0] + 3 * own[1], fill(own, l1, l2); asm volatile("st.shared.v4.b32 [%0], {%1, %2, %3, %1};" :: "r"(place), "r"(r1), "r"(r2), "r"(r3) : "memory"));
  CASE("atom.shared.max", own[0] + 3 * own[1] + r, fill(own, l1, l2); asm volatile("atom.shared.max.s32 %0, [%1+4], %2;" : "=r"(r) : "r"(place), "r"(r3) : "memory"));
  CASE("atom.shared.cas.b16", own[0] + 3 * own[1] + h, fill(own, l1, l2); asm volatile("atom.shared.cas.b16 %0, [%1], %2, %3;" : "=h"(h) : "r"(place), "h"(s1), "h"(s3) : "memory"));
  CASE("red.shared.add", own[0] + 3 * own[1], fill(own, l1, l2); asm volatile("red.release.cta.shared.add.u64 [%0], %1;" :: "r"(place), "l"(l3) : "memory"));
  CASE("isspacep", r, asm("{ .reg .pred p; isspacep.shared p, %1; selp.u32 %0, 1, 0, p; isspacep.global p, %1; @p add.u32 %0, %0, 2; isspacep.local p, %1; @p add.u32 %0, %0, 4; }" : "=r"(r) : "l"(r1 & 1 ? own : cell)));
  CASE("cp.async", own[0] + 3 * own[1], fill(own, l1, l2); fill(cell, l3, l1); asm volatile("cp.async.ca.shared.global [%0], [%1], 8; cp.async.wait_all;" :: "r"(place), "l"(__cvta_generic_to_global(cell)) : "memory"));
  CASE("cp.async or zeros", own[0] + 3 * own[1], fill(own, l1, l2); asm volatile("{ .reg .pred p; setp.lt.s32 p, %2, 0; cp.async.cg.shared.global [%0], [%1], 16, p; cp.async.wait_all; }" :: "r"(place), "l"(cell), "r"(r1) : "memory"));
  CASE("cp.async with a policy", own[0] + 3 * own[1], fill(own, l1, l2); asm volatile("{ .reg .b64 p; createpolicy.fractional.L2::evict_first.b64 p, 1.0; cp.async.cg.shared.global.L2::cache_hint [%0], [%1], 16, %2, p; cp.async.wait_all; }" :: "r"(place), "l"(cell), "r"(r1 % 17) : "memory"));
  CASE("ld with a policy", l, fill(cell, l1, l2); asm volatile("{ .reg .b64 p; createpolicy.fractional.L2::evict_last.b64 p; ld.global.L2::cache_hint.u64 %0, [%1], p; }" : "=l"(l) : "l"(cell) : "memory"));
  CASE("atom.add.noftz.f16", halves(cell[0]) + 3 * half(h), fill(cell, hh1, 0); asm volatile("atom.add.noftz.f16 %0, [%1+2], %2;" : "=h"(h) : "l"(cell), "h"(h3) : "memory"));
  CASE("red.shared.add.noftz.bf16x2", brains(own[0]), fill(own, bb1, 0); asm volatile("red.shared.add.noftz.bf16x2 [%0], %1;" :: "r"(place), "r"(bb3) : "memory"));
  CASE("red.add.v2.f32", cell[0], fill(cell, 0x3f80000040000000, 0); asm volatile("red.global.add.v2.f32 [%0], {%1, %2};" :: "l"(cell), "f"(float(r1)), "f"(float(r2)) : "memory"));
  CASE("atom.add.v2.f32", cell[0] + r + 3ull * q, asm volatile("atom.global.add.v2.f32 {%0, %1}, [%2], {%3, %4};" : "=r"(r), "=r"(q) : "l"(cell), "f"(float(r1)), "f"(float(r2)) : "memory"));
  CASE("red.add.v2.f16x2", halves(cell[0]) + 3 * halves(cell[0] >> 32), fill(cell, hh1 * 0x100000001ull, 0); asm volatile("red.global.add.noftz.v2.f16x2 [%0], {%1, %2};" :: "l"(cell), "r"(hh2), "r"(hh3) : "memory"));
  CASE("atom.add.v2.bf16", brains(cell[0]) + brain(h), fill(cell, bb1, 0); asm volatile("{ .reg .b16 t; atom.global.add.noftz.v2.bf16 {t, %0}, [%1], {%2, %3}; }" : "=h"(h) : "l"(cell), "h"(b2), "h"(b3) : "memory"));

  // Labels, warps and hints
  CASE("loop", r, asm("{ .reg .pred p; .reg .u32 n; and.b32 n, %1, 7; mov.u32 %0, %2; AGAIN: setp.eq.u32 p, n, 0; @p bra $DONE; mad.lo.u32 %0, %0, 3, n; sub.u32 n, n, 1; bra AGAIN; $DONE: }" : "=r"(r) : "r"(r1), "r"(r2)));
  CASE("labels of one name", r, r = r1; asm("{ .reg .pred p; setp.lt.s32 p, %1, 0; { @p bra DONE; add.u32 %0, %0, 5; DONE: } { @!p bra DONE; .reg .b16 a, b; mov.b32 {a, b}, %0; mov.b32 %0, {b, a}; DONE: } }" : "+r"(r) : "r"(r2)));
  CASE("match.all", r, asm("match.all.sync.b32 %0, %1, -1;" : "=r"(r) : "r"(threadIdx.x / 48)));
  CASE("match.all with a predicate", r, asm("{ .reg .pred p; match.all.sync.b64 %0|p, %1, -1; @p xor.b32 %0, %0, 5; }" : "=r"(r) : "l"(threadIdx.x / 48ull)));
  CASE("elect", r, asm("{ .reg .pred p; elect.sync %0|p, -1; @p add.u32 %0, %0, 64; }" : "=r"(r)));
  CASE("%globaltimer", l < 1ull << 36, asm volatile("{ .reg .u64 t; mov.u64 t, %%globaltimer; mov.u64 %0, %%globaltimer; sub.u64 %0, %0, t; }" : "=l"(l)));
  CASE("fence.acquire", r1, asm volatile("fence.acquire.gpu; fence.release.sys;" ::: "memory"));
  CASE("griddepcontrol", r1, asm volatile("griddepcontrol.wait; griddepcontrol.launch_dependents;" ::: "memory"));
}

int main(int argc, char** argv) {
  std::vector<Results> host(1);
  std::vector<u64> hashes(kMostCases);
  Results* results;
  cudaMalloc(&results, sizeof *results);
  cudaMemset(results, 0, sizeof *results);
  for (int round = 0; round < (argc > 1 ? atoi(argv[1]) : 8); ++round) {
    exercise<<<kThreads / 256, 256>>>(results, round);
    if (cudaMemcpy(host.data(), results, sizeof *results, cudaMemcpyDeviceToHost) != cudaSuccess)
      return 1;
    if (argc > 2)
      fwrite(host.data(), sizeof *results, 1, stdout);
    for (int number = 0; number < kMostCases; ++number) {
      for (const u64 value : host[0].values[number])
        hashes[number] = (hashes[number] ^ hashes[number] >> 29) * 0x9e3779b97f4a7c15 + value;
    }
  }
  for (int number = 0; argc <= 2 && host[0].names[number][0] != 0; ++number)
    printf("%016llx %s\n", hashes[number], host[0].names[number]);
}
