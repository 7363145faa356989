// The members and operators of half, bfloat16 and the vectors, and the atomics and math functions that
// the generated calls cannot reach.
// RUN: env GPUS=gfx950,gfx1201 %python %S/check.py %s %t
#include "small_floats.h"

#include <cstddef>
#include <cuComplex.h>
#include <cstdint>
#include <type_traits>

template <class To, class From> __host__ __device__ To converted(From x) { return static_cast<To>(x); }

template <class One> __host__ __device__ void conversions_of(Log& log, const Operands& in, One a) {
  log("cast<char>(a)", static_cast<char>(a));
  log("cast<int8_t>(a)", static_cast<int8_t>(a));
  log("uint8_t(a)", uint8_t(a));
  log("(short)a", (short)a);
  log("(unsigned short)a", (unsigned short)a);
  log("cast<int>(a)", static_cast<int>(a));
  log("cast<unsigned>(a)", static_cast<unsigned>(a));
  log("cast<long>(a)", static_cast<long>(a));
  log("cast<unsigned long>(a)", static_cast<unsigned long>(a));
  log("cast<long long>(a)", static_cast<long long>(a));
  log("cast<unsigned long long>(a)", static_cast<unsigned long long>(a));
  log("cast<bool>(a)", static_cast<bool>(a));
  log("cast<float>(a)", static_cast<float>(a));
  const short unasked = a;
  log("unasked", unasked);
  log("converted<uint8_t>(a)", converted<uint8_t>(a));
  log("converted<float>(a)", converted<float>(a));
  log("converted<One>(a)", converted<One>(a));
  log("One(single[0])", One(in.single[0]));
  log("One(dual[0])", One(in.dual[0]));
  log("One(cast<short>(word[0]))", One(static_cast<short>(in.word[0])));
  log("One(cast<unsigned short>(word[0]))", One(static_cast<unsigned short>(in.word[0])));
  log("One(cast<signed char>(word[0]))", One(static_cast<signed char>(in.word[0])));
  // Above 2^24, HIP rounds a 32-bit integer twice on its way to bfloat16.
  log("One(cast<int>(word[0]))", One(static_cast<int>(in.word[0]) >> 8));
  log("One(word[0])", One(in.word[0] >> 8));
  log("One(cast<long>(wide[0]))", One(static_cast<long>(in.wide[0])));
  log("(One) cast<unsigned long>(wide[0])", (One) static_cast<unsigned long>(in.wide[0]));
  log("cast<One>(cast<long long>(wide[0]))", static_cast<One>(static_cast<long long>(in.wide[0])));
  log("One{wide[0]}", One{in.wide[0]});
  log("converted<One>(wide[0])", converted<One>(in.wide[0]));
  One assigned;
  log("assigned = single[1]", assigned = in.single[1]);
  log("assigned = dual[1]", assigned = in.dual[1]);
  log("assigned = cast<short>(word[1])", assigned = static_cast<short>(in.word[1]));
}

template <class Number> __host__ __device__ void operators_of(Log& log, Number a, Number b) {
  log("a + b", a + b);
  log("a - b", a - b);
  log("a * b", a * b);
  log("a / b", a / b);
  log("+a", +a);
  log("-a", -a);
  log("a == b", a == b);
  log("a != b", a != b);
  log("a < b", a < b);
  log("a <= b", a <= b);
  log("a > b", a > b);
  log("a >= b", a >= b);
  Number c[] = {a, a, a, a, a, a, a, a};
  log("c[0] += b", c[0] += b);
  log("c[1] -= b", c[1] -= b);
  log("c[2] *= b", c[2] *= b);
  log("c[3] /= b", c[3] /= b);
  log("++c[4]", ++c[4]);
  log("--c[5]", --c[5]);
  log("c[6]++", c[6]++);
  log("c[7]--", c[7]--);
  log("c[6]", c[6]);
  log("c[7]", c[7]);
  log("sizeof(Number) * 100 + alignof(Number)", sizeof(Number) * 100 + alignof(Number));
}

struct Limits {
  __half_raw least, most;
};

__host__ __device__ void raw_forms(Log& log, const Operands& in) {
  const unsigned short low = in.half_bits[0], high = in.half_bits[1];
  const __half_raw one = {low}, table[] = {{0x3c00}, {high}};
  const Limits limits = {{0xfbff}, {0x7bff}};
  log("half(one)", __half(one));
  log("half(half_raw{high})", __half(__half_raw{high}));
  log("half(table[low % 2])", __half(table[low % 2]));
  log("half(low % 2 ? limits.least : limits.most)", __half(low % 2 ? limits.least : limits.most));
  log("cast<half_raw>(as<half>(low)).x", static_cast<__half_raw>(as<__half>(low)).x);
  __half2_raw pair = {low, high};
  log("half2(pair)", __half2(pair));
  pair.y = in.half_bits[2];
  pair.x ^= 0x8000;
  log("half2(pair)", __half2(pair));
  pair = __half2(as<__half>(high), as<__half>(low));
  log("pair.x + 3 * pair.y", pair.x + 3 * pair.y);
  log("bfloat16(bfloat16_raw{low})", __nv_bfloat16(__nv_bfloat16_raw{low}));
  log("bfloat162(bfloat162_raw{low, high})", __nv_bfloat162(__nv_bfloat162_raw{low, high}));
  log("cast<bfloat16_raw>(as<bfloat16>(low)).x", static_cast<__nv_bfloat16_raw>(as<__nv_bfloat16>(low)).x);
  const __nv_bfloat162_raw brains = as<__nv_bfloat162>(low + 0x10000u * high);
  log("brains.x + 3 * brains.y", brains.x + 3 * brains.y);
}

__host__ __device__ int signedness(char) { return 0; }
__host__ __device__ int signedness(signed char) { return 1; }
__host__ __device__ void negate(int8_t& x) { x = -x; }
template <class T> __host__ __device__ T larger(const T& a, const T& b) { return a < b ? b : a; }

__host__ __device__ void bytes_of_vectors(Log& log, const Operands& in) {
  char4 q = as<char4>(in.word[0]);
  negate(q.x);
  int8_t* const second = &q.y;
  int8_t& third = q.z;
  *second = third = larger(q.w, int8_t{5});
  auto copy = q.x;
  log("signedness(q.x) + signedness(copy)", signedness(q.x) + signedness(copy));
  log("q.x + 2 * q.y + 3 * q.z", q.x + 2 * q.y + 3 * q.z);
}

template <class Element, class Member> __host__ __device__ bool holds(Member&) {
  return std::is_same<Element, Member>::value;
}

// HIP aligns vectors of four 64-bit values to 32 bytes, which is a finding where it matters.
template <class Element, class V1, class V2, class V3, class V4> __host__ __device__ Bits layout() {
  V1 one{};
  V2 two{};
  V3 three{};
  V4 four{};
  const size_t facts[] = {sizeof one,      sizeof two,      sizeof three,
                          sizeof four,     alignof(V1),     alignof(V2),
                          alignof(V3),     sizeof(Element) == 8 ? 0 : alignof(V4),
                          offsetof(V2, y), offsetof(V3, z), offsetof(V4, w)};
  return 2 * bytes(facts) +
         (holds<Element>(one.x) && holds<Element>(two.y) && holds<Element>(three.z) && holds<Element>(four.w));
}

__host__ __device__ void on_both(Log& log, const Operands& in) {
  const __half h[] = {as<__half>(in.half_bits[0]), as<__half>(in.half_bits[1]), as<__half>(in.half_bits[2])};
  const __nv_bfloat16 b[] = {as<__nv_bfloat16>(in.brain_bits[0]), as<__nv_bfloat16>(in.brain_bits[1]),
                             as<__nv_bfloat16>(in.brain_bits[2])};
  log("converted<float>(wide[0])", converted<float>(in.wide[0]));
  log("half(b[0])", __half(b[0]));
  log("bfloat16(h[0])", __nv_bfloat16(h[0]));
  __nv_bfloat16 count = in.wide[1];
  log("count", count);
  log("count = cast<long long>(wide[2])", count = static_cast<long long>(in.wide[2]));
  log("half", 0);
  conversions_of(log, in, h[0]);
  operators_of(log, h[0], h[1]);
  log("half2", 0);
  operators_of(log, __half2(h[0], h[1]), __half2(h[1], h[2]));
  log("bfloat16", 0);
  conversions_of(log, in, b[0]);
  operators_of(log, b[0], b[1]);
  log("bfloat162", 0);
  operators_of(log, __nv_bfloat162(b[0], b[1]), __nv_bfloat162(b[1], b[2]));
  raw_forms(log, in);
  bytes_of_vectors(log, in);
  log("chars", layout<signed char, char1, char2, char3, char4>());
  log("uchars", layout<unsigned char, uchar1, uchar2, uchar3, uchar4>());
  log("shorts", layout<short, short1, short2, short3, short4>());
  log("ushorts", layout<unsigned short, ushort1, ushort2, ushort3, ushort4>());
  log("ints", layout<int, int1, int2, int3, int4>());
  log("uints", layout<unsigned, uint1, uint2, uint3, uint4>());
  log("longs", layout<long, long1, long2, long3, long4>());
  log("ulongs", layout<unsigned long, ulong1, ulong2, ulong3, ulong4>());
  log("longlongs", layout<long long, longlong1, longlong2, longlong3, longlong4>());
  log("ulonglongs", layout<unsigned long long, ulonglong1, ulonglong2, ulonglong3, ulonglong4>());
  log("floats", layout<float, float1, float2, float3, float4>());
  log("doubles", layout<double, double1, double2, double3, double4>());
  log("dim3", sizeof(dim3) * 100 + alignof(dim3) + dim3().z);
}

// Functions with a second result, through the overloads of the standard library.
template <class Real> __device__ void second_results(Log& log, Real x, Real y, double tolerance) {
  int number = 0;
  Real other = 0, sine = 0;
  log("std::frexp(x, &number)", std::frexp(x, &number));
  log("std::isfinite(x) ? number : 0", std::isfinite(x) ? number : 0);
  log("std::modf(x, &other)", std::modf(x, &other));
  log("other", other);
  const Real rest = std::remquo(x, y, &number);
  log("rest", rest);
  log("rest == rest ? number % 8 : 0", rest == rest ? number % 8 : 0);
  log("std::ilogb(x)", std::ilogb(x));
  log("std::lround(x)", std::lround(x));
  sincos(x, &sine, &other);
  log.edges("sine of sincos", sine, tolerance);
  log.edges("cosine of sincos", other, tolerance);
  log.edges("integer power", pow(x, 3), tolerance);
}

// Each returns what the one before it left.
template <class Integer> __device__ void atomics_of(Log& log, Integer a, Integer b, Integer c) {
  Integer* const place = static_cast<Integer*>(log.scratch);
  *place = a;
  log("atomicMax", atomicMax(place, b));
  log("atomicMin", atomicMin(place, c));
  log("atomicMax_system", atomicMax_system(place, a));
  __threadfence_block();
  log("atomicMin_system", atomicMin_system(place, b));
  __threadfence();
  log("left", *place);
}

template <class Integer> __device__ void exchanges_of(Log& log, Integer a, Integer b, Integer c) {
  Integer* const place = static_cast<Integer*>(log.scratch);
  *place = a;
  log("atomicCAS", atomicCAS(place, b, c));
  log("atomicCAS_system", atomicCAS_system(place, a, b));
  log("atomicExch", atomicExch(place, c));
  log("atomicExch_system", atomicExch_system(place, a));
  __threadfence_system();
  log("left", *place);
}

static_assert(std::is_same<nv_half, __nv_half>::value && std::is_same<nv_half2, __nv_half2>::value, "");
static_assert(sizeof(__nv_half_raw) == 2 && sizeof(__nv_half2_raw) == 4 && alignof(__nv_half2_raw) == 4, "");
static_assert(sizeof(nv_bfloat16) == 2 && sizeof(nv_bfloat162) == 4, "");
static_assert(std::is_same<cuComplex, float2>::value && std::is_same<cuFloatComplex, float2>::value &&
                  std::is_same<cuDoubleComplex, double2>::value, "");

__device__ void on_device(Log& log, const Operands& in) {
  atomics_of<int>(log, in.word[0], in.word[1], in.word[2]);
  atomics_of<unsigned>(log, in.word[0], in.word[1], in.word[2]);
  atomics_of<long long>(log, in.wide[0], in.wide[1], in.wide[2]);
  atomics_of<unsigned long long>(log, in.wide[0], in.wide[1], in.wide[2]);
  exchanges_of<int>(log, in.word[0], in.word[1], in.word[2]);
  exchanges_of<unsigned long long>(log, in.wide[0], in.wide[1], in.wide[2]);
  unsigned* const counter = static_cast<unsigned*>(log.scratch);
  *counter = in.word[0];
  log("atomicInc", atomicInc(counter, in.word[1]));
  log("atomicDec", atomicDec(counter, in.word[2]));
  log("atomicSub", atomicSub(counter, in.word[1]));
  log("atomicSub_system", atomicSub_system(counter, in.word[2]));
  log("left", *counter);
  log("syncthreads_count", __syncthreads_count(in.word[1] & 6));
  log("syncthreads_and", __syncthreads_and(in.word[1] & 6) != 0);
  log("syncthreads_or", __syncthreads_or(in.word[1] & 6) != 0);
  log("gridDim", gridDim.x + 100 * gridDim.y);
  second_results(log, in.single[0], in.single[1], 2e-6);
  second_results(log, in.dual[0], in.dual[1], 4e-15);
}

int main(int count, char**) { return run(count > 1); }
