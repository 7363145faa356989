// RUN: %check-port
__global__ void none() {}
__global__ void count(int, int) {}
__global__ void sum_int(int) {}
template <class T, int N> __global__ void fill(T) {}
namespace space { __global__ void inner() {} }

#define LAUNCH(k, g, b, ...) k<<<g, b>>>(__VA_ARGS__);
// CHECK: #define LAUNCH(k, g, b, ...) hipLaunchKernelGGL(k, g, b, 0, 0, __VA_ARGS__);
#define NAMED(k, arguments...) k<<<1, 1>>>(arguments)
// CHECK-NEXT: #define NAMED(k, arguments...) hipLaunchKernelGGL(k, 1, 1, 0, 0, arguments)
#define PASTED(type, ...) sum_##type<<<1, 1>>>(1, ##__VA_ARGS__)
// CHECK-NEXT: #define PASTED(type, ...) hipLaunchKernelGGL(sum_##type, 1, 1, 0, 0, 1, ##__VA_ARGS__)
#define TWICE(...) do { __VA_ARGS__; __VA_ARGS__; (void)#__VA_ARGS__; } while (0)
#define NESTED(k) TWICE(TWICE(k<<<1, 1>>>()))
// CHECK: #define NESTED(k) TWICE(TWICE(hipLaunchKernelGGL(k, 1, 1, 0, 0)))
#define OUTER(k) NESTED(k)
#define FILL fill<int, 2>
#define ANY_KERNEL(k) k<<<1, 1>>>(1)
// CHECK: #define ANY_KERNEL(k) hipLaunchKernelGGL(HIP_KERNEL_NAME(k), 1, 1, 0, 0, 1)
#define SHAPE 1, 1, 0
#define WITH_SHAPE(shape) none<<<shape>>>()
// CHECK: #define WITH_SHAPE(shape) hipLaunchKernelGGL(none, shape, 0)
#define IN_SPACE space::

void rewritten() {
  LAUNCH((count), 1, 2, 3, 4)
  // CHECK: {{^}} LAUNCH((count), 1, 2, 3, 4)
  LAUNCH(none, 1, 2)
  NAMED(none);
  PASTED(int);
  OUTER(none);
  TWICE(count<<<1, 2>>>(3, 4));
  // CHECK: TWICE(hipLaunchKernelGGL(count, 1, 2, 0, 0, 3, 4));
  WITH_SHAPE(SHAPE);
  IN_SPACE inner<<<1, 1>>>();
  // CHECK: hipLaunchKernelGGL(IN_SPACE inner, 1, 1, 0, 0);
  ANY_KERNEL(sum_int);
#ifdef OTHER
  ANY_KERNEL(FILL);
#endif
}

#define SOMETIMES_VALUE() none<<<1, 1>>>()
// CHECK: #define SOMETIMES_VALUE() none<<<1, 1>>>()
// FINDING: :[[@LINE-2]]:31: warning: {{.*}} used as an expression
#define VALUE_WHEN_OFF() none<<<1, 1>>>()
// FINDING: :[[@LINE-1]]:30: warning: {{.*}} used as an expression
#define INDIRECT VALUE_WHEN_OFF()
#define ANY_SHAPE(...) none<<<__VA_ARGS__>>>()
// FINDING: :[[@LINE-1]]:28: warning: {{.*}} the number of its launch parameters
#define APPLY(k, arguments) k<<<1, 1>>> arguments
// FINDING: :[[@LINE-1]]:30: warning: {{.*}} spelled in different macros
#define AFTER(k) k<<<1, 1>>>()
// FINDING: :[[@LINE-1]]:19: warning: {{.*}} spelled in different macros
#define REJOIN(left, right) left, right
#define THEN_CHECK(...) (__VA_ARGS__, cudaGetLastError())
#ifdef OTHER
#define CONFIGURED 1, 1, 0, 0
#else
#define CONFIGURED 1, 1
#endif

void kept(bool flag) {
  SOMETIMES_VALUE();
  flag ? SOMETIMES_VALUE() : void();
  VALUE_WHEN_OFF();
  ANY_SHAPE(1, 1);
  APPLY(count, (1, 2));
  AFTER(flag = true; none);
  REJOIN(none<<<1, 1>>>());
  // CHECK: REJOIN(none<<<1, 1>>>());
  // FINDING: :[[@LINE-2]]:14: warning: {{.*}} spelled in different macros
  THEN_CHECK(none<<<1, 1>>>());
  // FINDING: :[[@LINE-1]]:18: warning: {{.*}} used as an expression
  none<<<CONFIGURED>>>();
  // FINDING: :[[@LINE-1]]:7: warning: {{.*}} the number of its launch parameters
#ifdef OTHER
  ANY_SHAPE(1, 1, 0);
  THEN_CHECK(none<<<1, 1>>>());
  // FINDING: :[[@LINE-1]]:18: warning: {{.*}} used as an expression
  TWICE(none<<<1, 1>>>());
  // CHECK: TWICE(hipLaunchKernelGGL(none, 1, 1, 0, 0));
  return INDIRECT;
#endif
}
