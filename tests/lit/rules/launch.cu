// RUN: %check-port
#include <utility>

__global__ void none() {}
__global__ void one(int) {}
__global__ void one(float*) {}
template <class T, int N> __global__ void two(T, T) {}
template <class T> struct Box { static constexpr int size = 1; };
template <class A, class B> int pick(int n) { return n; }
namespace deep::er { __global__ void kernel() {} }
struct Table { void (*entry)(int); void (*many[2])(int); };
void (*choose(int))(int);

void parameters(cudaStream_t s, int n, int m) {
  none<<<1, 2>>>();
  // CHECK: hipLaunchKernelGGL(none, 1, 2, 0, 0);
  one<<<1, 2, 3>>>(4);
  // CHECK-NEXT: hipLaunchKernelGGL(one, 1, 2, 3, 0, 4);
  one<<<dim3(1, 2), 2, 3, s>>>(nullptr);
  // CHECK-NEXT: hipLaunchKernelGGL(one, dim3(1, 2), 2, 3, s, nullptr);
  one<<<1, 2, 0, cudaStreamPerThread>>>(cudaSuccess);
  // CHECK-NEXT: hipLaunchKernelGGL(one, 1, 2, 0, hipStreamPerThread, hipSuccess);
  none<<<dim3{1, 2}, pick<int, char>(n)>>>();
  // CHECK-NEXT: hipLaunchKernelGGL(none, (dim3{1, 2}), (pick<int, char>(n)), 0, 0);
  none<<<n < 4 ? 1 : 2, m > (3) ? n >> 1 : n << 1, 8>>>();
  // CHECK-NEXT: hipLaunchKernelGGL(none, n < 4 ? 1 : 2, m > (3) ? n >> 1 : n << 1, 8, 0);
  none<<<Box<Box<Box<int>>>::size, pick<int, Box<Box<int>>>(1)>>>();
  // CHECK-NEXT: hipLaunchKernelGGL(none, Box<Box<Box<int>>>::size, (pick<int, Box<Box<int>>>(1)), 0, 0);
}

void kernels(Table table, Table* pointer, bool flag) {
  two<int, 3><<<1, 1>>>(1, 2);
  // CHECK: hipLaunchKernelGGL(HIP_KERNEL_NAME(two<int, 3>), 1, 1, 0, 0, 1, 2);
  ::deep::er::kernel<<<1, 1>>>();
  // CHECK-NEXT: hipLaunchKernelGGL(::deep::er::kernel, 1, 1, 0, 0);
  table.entry<<<1, 1>>>(1);
  // CHECK-NEXT: hipLaunchKernelGGL(table.entry, 1, 1, 0, 0, 1);
  pointer->many[1]<<<1, 1>>>(1);
  // CHECK-NEXT: hipLaunchKernelGGL(pointer->many[1], 1, 1, 0, 0, 1);
  if (flag) (*table.entry)<<<1, 1>>>(1);
  // CHECK-NEXT: if (flag) hipLaunchKernelGGL((*table.entry), 1, 1, 0, 0, 1);
  else ::none<<<1, 1>>>();
  // CHECK-NEXT: else hipLaunchKernelGGL(::none, 1, 1, 0, 0);
  choose(2)<<<1, 1>>>(1);
  // CHECK-NEXT: hipLaunchKernelGGL(choose(2), 1, 1, 0, 0, 1);
  switch (int(flag)) { case 1 ? 1 : 2: none<<<1, 1>>>(); }
  // CHECK-NEXT: case 1 ? 1 : 2: hipLaunchKernelGGL(none, 1, 1, 0, 0); }
}

void layout() {
  none <<< 1, 1 >>> ( );
  // CHECK: hipLaunchKernelGGL(none, 1, 1, 0, 0);
  one << <1, 1 >> > (1);
  // CHECK-NEXT: hipLaunchKernelGGL(one, 1, 1, 0, 0, 1);
  one /* a */ <<< /* b */ 1, 1 /* c */ >>> /* d */ (/* e */ 1);
  // CHECK-NEXT: hipLaunchKernelGGL(one /* a */, /* b */ 1, 1 /* c */, 0, 0, /* d */ /* e */ 1);
  one
      <<<1, 1>>>
      (1);
  // CHECK-NEXT: hipLaunchKernelGGL(one,{{$}}
  // CHECK-NEXT: {{^}} 1, 1, 0, 0,{{$}}
  // CHECK-NEXT: {{^}} 1);
  one<\
<<1, 1>>\
>(1);
  // CHECK-NEXT: hipLaunchKernelGGL(one,\
  // CHECK-NEXT: 1, 1, 0, 0,\
  // CHECK-NEXT: 1);
}

template <class... Sizes> void dependent(Sizes... sizes) {
  none<<<sizeof...(sizes), 1>>>();
  // CHECK: hipLaunchKernelGGL(none, sizeof...(sizes), 1, 0, 0);
}

void kept(bool flag) {
  dependent(1, 2);
  (void)none << <1, 1>> >();
  // CHECK: (void)none <<<1, 1>>>();
  // FINDING: :[[@LINE-2]]:14: warning: {{.*}} used as an expression
  none<<<{1, 2}, 1>>>();
  // CHECK-NEXT: hipLaunchKernelGGL(none, dim3(1, 2), 1, 0, 0);
#ifdef OTHER
  flag ? void() : none<<<1, 1>>>();
  // CHECK: flag ? void() : none<<<1, 1>>>();
  // FINDING: :[[@LINE-2]]:23: warning: {{.*}} used as an expression
  two<int, 1><<<pick<int, int>(1), 2>>>(1, 2);
  // CHECK-NEXT: hipLaunchKernelGGL(HIP_KERNEL_NAME(two<int, 1>), (pick<int, int>(1)), 2, 0, 0, 1, 2);
#endif
  return
#ifndef OTHER
      void();
#else
      none<<<1, 1>>>();
  // CHECK: {{^}} none<<<1, 1>>>();
  // FINDING: :[[@LINE-2]]:11: warning: {{.*}} used as an expression
#endif
}

template <class T> int operator<<(Box<T>, int);
template <> int operator<< <int>(Box<int>, int);
// CHECK: template <> int operator<< <int>(Box<int>, int);
