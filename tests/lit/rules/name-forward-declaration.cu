// Forward declarations of types that have no tag in the port.
// RUN: %check-port
//--- lean.h
#pragma once
struct float3;
struct uint4;
float length(const struct float3& v, const uint4* w);
// CHECK: #include <hip/hip_runtime_api.h>
// CHECK-NOT: struct
// CHECK: float length(const float3& v, const uint4* w);
//--- host.cpp
#include "lean.h"
float twice(const float3& v) { return 2 * length(v, nullptr); }
//--- traits.cu
#include <cuda_runtime.h>
struct __half; struct __nv_fp8_e4m3; struct int2;
// CHECK: struct __half;{{ *$}}
template <class T> struct Id { static constexpr int value = 0; friend struct int2; };
// CHECK-NEXT: friend int2; };
template <> struct Id<struct __nv_fp8_e4m3> { static constexpr int value = 3; };
// CHECK-NEXT: template <> struct Id<hipshift::nv_fp8_e4m3>
#include <cuda_fp8.h>
#include "lean.h"
static_assert(Id<__nv_fp8_e4m3>::value == 3 && Id<__half>::value == 0, "");
namespace own { struct float2; }
// CHECK: namespace own { struct float2; }
