// What only the generated code can show.
// RUN: rm -rf %t && mkdir -p %t/cuda && cp %s %t/cuda && hipshift %t/cuda -o-dir %t/hip
// DEFINE: %{assembly} = clang++-22 -x hip --rocm-path=$ROCM_PATH -isystem $ROCM_PATH/include -O3 -S -o - \
// DEFINE:   --cuda-device-only %t/hip/instructions.cu --offload-arch
// RUN: %{assembly}=gfx90a | FileCheck %s
// RUN: %{assembly}=gfx942 | FileCheck %s
// RUN: %{assembly}=gfx950 | FileCheck %s
// RUN: %{assembly}=gfx1100 | FileCheck %s
// RUN: %{assembly}=gfx1201 | FileCheck %s
#include <cuda_fp16.h>

extern "C" {

// The control: operators are fused, and HIP's own intrinsics are those operators.
// CHECK-LABEL: {{^}}fused:
// CHECK: {{[sv]}}_fma
__global__ void fused(float* x) { x[0] = x[1] * x[2] + x[3]; }

// CHECK-LABEL: {{^}}unfused:
// CHECK-NOT: {{[sv]_(pk_|dual_)?}}fma
// CHECK: s_endpgm
__global__ void unfused(float* x, double* y) {
  x[0] = __fmul_rn(x[1], x[2]) + x[3];
  x[4] = __fadd_rn(x[5] * x[6], x[7]);
  x[8] = __fsub_rn(x[9] * x[10], x[11]);
  y[0] = __dmul_rn(y[1], y[2]) + y[3];
  y[4] = __dadd_rn(y[5] * y[6], y[7]);
  y[8] = __dsub_rn(y[9] * y[10], y[11]);
}

// The hardware's root is approximate, and has to be corrected.
// CHECK-LABEL: {{^}}root:
// CHECK: v_{{(s_)?}}sqrt_f32
// CHECK: {{[sv]}}_fma
// CHECK: s_endpgm
__global__ void root(float* x) { *x = __fsqrt_rn(*x); }

// CHECK-LABEL: {{^}}dot:
// CHECK-NOT: v_perm
// CHECK: v_dot4
__global__ void dot(int* x) { x[0] = __dp4a(x[1], x[2], x[3]); }

// Each load stays in its loop, and passes the first cache.
// CHECK-LABEL: {{^}}poll:
// CHECK: Inner Loop Header
// CHECK-NOT: s_cbranch
// CHECK: global_load_{{.*}}{{glc|sc1|SCOPE_DEV}}
// CHECK: Inner Loop Header
// CHECK-NOT: s_cbranch
// CHECK: global_load_{{.*}}{{glc|sc0 sc1|SCOPE_SYS}}
__global__ void poll(const __half* ready, const int* done) {
  while (__half_as_short(__ldcg(ready)) == 0) {
  }
  while (__ldcv(done) == 0) {
  }
}

// CHECK-LABEL: {{^}}rest:
// CHECK: s_sleep 1
__global__ void rest(unsigned time) { __nanosleep(time); }

// CHECK-LABEL: {{^}}stop:
// CHECK-DAG: s_trap 3
// CHECK-DAG: s_trap 2
__global__ void stop(int fault) {
  __brkpt();
  if (fault)
    __trap();
}
}
