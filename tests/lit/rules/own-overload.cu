// Each static_assert holds only if the program's own operator or function is the one that is called.
// RUN: %check-port
#define BOTH __host__ __device__ constexpr
typedef float2 Complex;
BOTH Complex operator*(Complex a, Complex b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
// CHECK: BOTH Complex HIPSHIFT_PREFERRED operator*(Complex a, Complex b)
static_assert((float2{0, 1} * float2{0, 1}).x == -1, "");

BOTH int operator+=(int2& a, int2 b) { return 7; }
BOTH int2 operator+(int2 a, int2 b) { return {1, 1}; }
// CHECK: BOTH int2 operator+(int2 a, int2 b)
constexpr int added() { int2 a{1, 2}; return a += a; }
static_assert(added() == 7 && (int2{2, 2} + int2{2, 2}).x == 1, "");

BOTH int2 operator*(int2 a, float s) { return {int(a.x * s), int(a.y * s)}; }
static_assert((int2{10, 10} * 0.5).x == 5, "");
// CHECK: (int2{10, 10} * (float)0.5).x == 5
__device__ float2 operator*(float2 a, float s) { return make_float2(a.x * s, a.y * s); }
__device__ float2 twice(float2 a) { return a * 2; }
// CHECK: return a * 2;

__device__ constexpr int atomicMax(float*, float) { return 7; }
// CHECK: __device__ constexpr int HIPSHIFT_PREFERRED atomicMax(float*, float)
__device__ void both(int* i) { static_assert(atomicMax((float*)0, 1.0f) == 7, ""); atomicMax(i, 1); }
__device__ float2 fminf(float2 a, float2 b) { return a; }
// CHECK: __device__ float2 fminf(
__device__ float2 make_float2(float both) { return {both, both}; }
// CHECK: __device__ float2 make_float2(
template <class T> __device__ T fma(T, T, T, T);
template <> __device__ float fma(float a, float, float, float) { return a; }
// CHECK: template <> __device__ float fma(

namespace own {
__device__ constexpr int atomicSub(float*, float) { return 7; }
// CHECK: __device__ constexpr int HIPSHIFT_PREFERRED atomicSub(float*, float)
template <class T> __device__ constexpr int atomicExch(T*, T) { return 7; }
}
using own::atomicExch;
using own::atomicSub;
__device__ void imported() { static_assert(atomicSub((float*)0, 1.0f) + atomicExch((double*)0, 1.0) == 14, ""); }
// CHECK: atomicExch<>((double*)0, 1.0)

#ifdef OTHER
BOTH float3 operator/(const float3& a, const float3& b) { return {9, 9, 9}; }
static_assert((float3{1, 1, 1} / float3{1, 1, 1}).x == 9, "");
__device__ double atomicMin(double* p, double v) { return v; }
// CHECK: double HIPSHIFT_PREFERRED atomicMin(
#endif

#ifdef UNPORTABLE
template <class T> T operator/(T a, T b) { return a; }
template <class T> T divided(T a) { return a / a; }
// FINDING: :[[@LINE-1]]:46: error: HIP has an overload for these operands too{{.*}} [different-meaning]
int4 quotient = divided(int4{1, 1, 1, 1}) / int4{1, 1, 1, divided(1)};
template <class T> struct Triple { using type = float3; };
template <class T> float operator-(typename Triple<T>::type a, T b) { return b; }
float difference = float3{1, 1, 1} - 1.0f;
// FINDING: :[[@LINE-1]]:36: error: HIP has an overload for these operands too{{.*}} [different-meaning]
template <class T> __device__ T min(T a, T b) { return b.x < a.x ? b : a; }
template <> __device__ int2 min(int2 a, int2 b) { return a; }
// FINDING: :[[@LINE-1]]:29: error: this names your template, and one of HIP's as well [name-clash]
__device__ int3 (*least)(int3, int3) = min;
// FINDING: :[[@LINE-1]]:40: error: this names your template, and one of HIP's as well [name-clash]
#endif
