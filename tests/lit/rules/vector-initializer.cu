// RUN: %check-port
#define ZERO {0}
constexpr float4 part = {1, 2}, whole = {1, 2, 3, 4}, none = {}, fromMacro = ZERO;
// CHECK: #define ZERO {0, 0, 0, 0}
// CHECK: part = {1, 2, 0, 0}, whole = {1, 2, 3, 4}, none = {}, fromMacro = ZERO;
constexpr int4 named = {.y = 2, .w = 4};
constexpr int2 flat[] = {1, 2, 3};
// CHECK: flat[] = {{[{][{]}}1, 2}, {3, 0}};
constexpr int1 single = {5};
struct Body { float3 position; int id; };
constexpr Body body = {1, 2, 3, 4};
static_assert(part.y == 2 && part.w == 0 && named.x == 0 && named.y == 2 && named.z == 0 && named.w == 4, "");
static_assert(flat[1].x == 3 && flat[1].y == 0 && single.x == 5 && body.position.z == 3 && body.id == 4, "");
#include <cuda_fp16.h>
__device__ void clear(half2& pair) { pair = {}; }
// CHECK: pair = __half2{};
#ifdef UNPORTABLE
template <class V> V first() { return {1}; }
// FINDING: :[[@LINE-1]]:39: error: HIP's vectors are not aggregates{{.*}} [different-type]
float sum() { return first<float2>().x + first<float3>().x; }
#endif
struct Wrapped { int2 items[2]; } wrapped = {1, 2, 3};
// CHECK: wrapped = {int2{1, 2}, int2{3, 0}};
