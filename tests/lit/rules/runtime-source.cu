// RUN: %check-port
//--- literal.cpp
#include <nvrtc.h>
const char* plain = "extern \"C\" __global__ void k(cudaTextureObject_t t) {\n"
                    "  float pi = CUDART_PI_F; // cudaFree\n"
                    "}\n";
// CHECK: void k(hipTextureObject_t t)
// CHECK-NEXT: float pi = HIP_PI_F; // cudaFree
const char* raw = R"(__global__ void k(int* v) {
  *v = __shfl_sync(~0u, *v, 0);
})";
// FINDING-DAG: literal.cpp:[[@LINE-2]]:8: error: '__shfl_sync' in source for NVRTC {{.*}} [runtime-source]
const char* options[] = {"--gpu-architecture=compute_80", "--fmad=false", "--std=c++17", "--include-path=a", "-G"};
// CHECK: {"-O3", "-ffp-contract=off", "--std=c++17", "-Ia", "-g"};
const char* format = "--gpu-architecture=compute_%d";
// FINDING-DAG: literal.cpp:[[@LINE-1]]:22: error: hipRTC does not know NVRTC's {{.*}} [runtime-source]
const char* space = "-default-device";
// FINDING-DAG: literal.cpp:[[@LINE-1]]:21: error: NVRTC's '-default-device' has no counterpart in hipRTC
bool debugs(const char* argument) { return __builtin_strcmp(argument, "-G") == 0; }
// CHECK: (argument, "-G") == 0
const char* message = "cudaFree failed in a __global__ function";
// CHECK: "cudaFree failed
void build(nvrtcProgram* p) { nvrtcCreateProgram(p, plain, "k.cu", 0, nullptr, nullptr); }
//--- loaded.cpp
#include <nvrtc.h>
void build(nvrtcProgram* p, const char* text) { nvrtcCreateProgram(p, text, "k.cu", 0, nullptr, nullptr); }
// FINDING-DAG: loaded.cpp:[[@LINE-1]]:49: error: the source that NVRTC compiles here is not in a string literal
