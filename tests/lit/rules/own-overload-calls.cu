// Each static_assert holds only if the program's own operator or function is the one that is called.
// RUN: %check-port
#include <algorithm>
#include <type_traits>
#define BOTH __host__ __device__ constexpr

template <class V> using IfPair = std::enable_if_t<std::is_same<V, double2>::value, V>;
template <class V> BOTH IfPair<V> operator*(V a, V b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
template <class V> BOTH IfPair<V> operator+(V a, V b) { return {a.x + b.x + 100, 0}; }
template <class V> BOTH IfPair<V> operator-(V a) { return {a.x, -a.y}; }
constexpr double2 i{0, 1};
static_assert((i * i + -i).x == 99, "");
// CHECK: (::operator+<double2>(::operator*<double2>(i, i), ::operator-(i))).x == 99

template <class V> constexpr V square(const V& value) { return value * value; }
// CHECK: { return ::operator*<V>(value, value); }
static_assert(square(i).x == -1, "");

__device__ unsigned operator^(uint3 a, dim3 b) { return a.x * b.x; }
__device__ unsigned scaled(uint3 a) { return a ^ blockDim; }
// CHECK: return a ^ (dim3)blockDim;

template <class Real> BOTH int operator+=(float2& z, Real r) { return 7; }
template <class Real> constexpr int shifted(Real r) { float2 z{1, 2}; return z += r; }
// CHECK: return ::operator+=(z, r); }
static_assert(shifted(1) == 7 && shifted(1.0) == 7, "");

namespace math {
template <class A, class B> BOTH auto operator%(const A& a, const B& b) -> decltype(a.z + b.z) { return 5; }
}
using namespace math;
static_assert(int3{1, 1, 1} % int4{1, 1, 1, 1} == 5, "");
// CHECK: math::operator%(int3{1, 1, 1}, int4{1, 1, 1, 1}) == 5

struct Vec {
  BOTH Vec(float3 v) : x(v.x) {}
  BOTH float operator-(const Vec& other) const { return x + other.x; }
  template <class Other> BOTH float operator/(const Other& other) const { return 8; }
  friend BOTH bool operator==(const Vec&, const Vec&) { return true; }
  float x;
};
constexpr float3 v{1, 2, 3};
constexpr Vec vec(v);
static_assert(vec - v == 2 && *&vec / v == 8 && v == vec, "");
// CHECK: vec - (Vec)v == 2 && (*&vec).operator/(v) == 8 && (Vec)v == vec

struct Point { BOTH operator int2() const { return {1, 2}; } };
struct Cell : int2 { BOTH Cell() : int2{3, 4} {} };
BOTH int operator&(const int2& a, const int2& b) { return a.x * b.y; }
BOTH int operator&(const int2&, const float3&) { return 9; }
static_assert((Cell() & Point()) == 6 && (int2{1, 1} & v) == 9, "");
// CHECK: ((const int2&)Cell() & (int2)Point()) == 6 && (int2{1, 1} & v) == 9

struct Edge { int weight, to; BOTH bool operator<(const Edge& other) const { return weight < other.weight; } };
template <class T> BOTH const T& min(const T& a, const T& b) { return b < a ? b : a; }
// CHECK: const T& HIPSHIFT_PREFERRED min(
template <class A, class B> BOTH A max(A a, B b) { return a; }
template <class T> __device__ T least(T a, T b) { return min(a, b); }
// CHECK: { return min(a, b); }
template <class T> __device__ constexpr int atomicMax(T*, T) { return 7; }
namespace { __device__ constexpr int powi(double, unsigned) { return 7; } }
__global__ void kernel(unsigned* count) {
  static_assert(min(Edge{1, 1}, Edge{1, 2}).to == 1 && max(Edge{1, 1}, Edge{2, 2}).to == 1, "");
  // CHECK: min(Edge{1, 1}, Edge{1, 2}).to == 1 && max<Edge, Edge>(Edge{1, 1}, Edge{2, 2}).to == 1
  static_assert(atomicMax((float*)0, 1.0f) == 7 && powi(2.0, 3) == 7, "");
  // CHECK: atomicMax<>((float*)0, 1.0f) == 7 && powi(2.0, (unsigned int)3) == 7
  *count = least(1u, 2u) + least(Edge{}, Edge{}).to;
  using std::max;
  *count += max(Edge{1, 1}, Edge{1, 2}).to;
  // CHECK: *count += std::max(Edge{1, 1}, Edge{1, 2}).to;
}
