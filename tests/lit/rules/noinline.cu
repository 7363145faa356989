// RUN: %check-port
#define NEVER_INLINE __attribute__((__noinline__))
// CHECK: #define NEVER_INLINE __attribute__((noinline))
#define ATTRIBUTE(name) __attribute__((name))
#define QUALIFIER __noinline__
// CHECK: #define QUALIFIER __noinline__
#define SPELLING __noinline__
// CHECK-NEXT: #define SPELLING noinline
#if __has_attribute(__noinline__)
// CHECK-NEXT: #if __has_attribute(noinline)
NEVER_INLINE void a() {}
#endif
ATTRIBUTE(__noinline__) void b() {}
// CHECK: ATTRIBUTE(noinline) void b() {}
[[gnu::__noinline__]] void c() {}
// CHECK-NEXT: gnu::noinline]] void c() {}
__attribute__((cold, SPELLING)) void d() {}
__device__ __noinline__ void e() {}
// CHECK: __device__ __noinline__ void e() {}
__device__ QUALIFIER void f() {}
