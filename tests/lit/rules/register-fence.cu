// RUN: %check-port
#define KEEP(x) asm volatile("" : "+r"(x))
// CHECK: #define KEEP(x) asm volatile("" : "+v"(x))
__host__ __device__ int both(int x) { asm volatile("" : "+r"(x)); return x; }
// CHECK-NEXT: asm volatile("" : "+" HIPSHIFT_REGISTER("r")(x));
int host(int x) { asm volatile("" : "+r"(x)); return both(x); }
// CHECK-NEXT: int host(int x) { asm volatile("" : "+r"(x));
__global__ void kernel(double* out, float f, short h) {
  int lane = both(threadIdx.x);
  KEEP(lane);
  asm volatile("// keep" : "+f"(f), "=d"(*out) : "h"(h), "l"(out), "n"(1) : "memory");
  // CHECK: asm volatile("// keep" : "+v"(f), "=v"(*out) : "v"(h), "v"(out), "n"(1) : "memory");
  out[lane] = f;
}
