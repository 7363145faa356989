// RUN: %check-port

#if __CUDA_ARCH__ >= 800
// CHECK: #if HIPSHIFT_CUDA_ARCH >= 800 && defined(__HIP_PLATFORM_NVIDIA__)
__device__ void copyLater(int* to, const int* from) { asm("cp.async.ca.shared.global [%0], [%1], 4;" ::"l"(to), "l"(from)); }
#endif

__device__ void copy(int* to, const int* from) {
#if __CUDA_ARCH__ >= 800
  // FINDING-DAG: :[[@LINE-1]]:1: warning: a current NVIDIA build takes this branch, and the port takes another, as AMD lacks what line [[@LINE+2]] needs [portable-branch]
  // CHECK: #if HIPSHIFT_CUDA_ARCH >= 800 && defined(__HIP_PLATFORM_NVIDIA__)
  copyLater(to, from);
#else
  *to = *from;
#endif
}

__device__ float newestThatWorks(float x) {
#if __CUDA_ARCH__ == 900 || __CUDA_ARCH__ == 1000
  // FINDING-DAG: :[[@LINE-1]]:1: warning: {{.*}} [portable-branch]
  // CHECK: #if (HIPSHIFT_CUDA_ARCH == 900 || HIPSHIFT_CUDA_ARCH == 1000) && defined(__HIP_PLATFORM_NVIDIA__)
  asm("cvt.rna.tf32.f32 %0, %0;" : "+f"(x));
#elif __CUDA_ARCH__ == 700
  // CHECK: #elif HIPSHIFT_CUDA_ARCH == 700 || (defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__))
  x = __uint_as_float(__float_as_uint(x) + 0x1000 & ~0x1fff);
#endif
  return x;
}

__device__ unsigned portableFirst(unsigned x) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
  // CHECK: #if (defined(__HIP_DEVICE_COMPILE__) && HIPSHIFT_CUDA_ARCH < 700) || !defined(__HIP_PLATFORM_NVIDIA__)
  x = x >> 1;
#else
  // FINDING-DAG: :[[@LINE-1]]:1: warning: {{.*}} [portable-branch]
  asm("vshr.u32.u32.u32.clamp %0, %0, 1;" : "+r"(x));
#endif
  return x;
}

__host__ __device__ unsigned hostBranch(unsigned x) {
#ifdef __CUDA_ARCH__
  // FINDING-DAG: :[[@LINE-1]]:1: warning: {{.*}} [portable-branch]
  // CHECK: #if defined(__HIP_DEVICE_COMPILE__) && defined(__HIP_PLATFORM_NVIDIA__)
  asm("vshr.u32.u32.u32.clamp %0, %0, 1;" : "+r"(x));
#else
  x = x >> 1;
#endif
  return x;
}

#if __CUDA_ARCH__ >= 700
// CHECK: #if HIPSHIFT_CUDA_ARCH >= 700 && defined(__HIP_PLATFORM_NVIDIA__)
#include <cuda/barrier>
#endif

__device__ void header(int* v) {
#if __CUDA_ARCH__ >= 700
  // FINDING-DAG: :[[@LINE-1]]:1: warning: {{.*}} [portable-branch]
  cuda::memcpy_async(v, v + 1, 4, *reinterpret_cast<cuda::barrier<cuda::thread_scope_block>*>(v + 2));
#else
  v[0] = v[1];
#endif
}

// A test on the project's own macro counts as the test that defines it.
#if __CUDACC_VER_MAJOR__ >= 11
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
// CHECK: #if !defined(__HIP_DEVICE_COMPILE__) || HIPSHIFT_CUDA_ARCH >= 800{{$}}
#define HAS_ASYNC_COPY
#define HAS_FNS 1
#else
#define HAS_FNS 0
#endif
#endif

__device__ void features(int* v) {
#ifdef HAS_ASYNC_COPY
  // FINDING-DAG: :[[@LINE-1]]:1: warning: {{.*}} [portable-branch]
  // CHECK: #if defined(HAS_ASYNC_COPY) && defined(__HIP_PLATFORM_NVIDIA__)
  asm("cp.async.ca.shared.global [%0], [%1], 4;" ::"l"(v), "l"(v + 1));
#else
  v[0] = v[1];
#endif
#if !HAS_FNS
  // CHECK: #if !HAS_FNS{{$}}
  asm("pmevent 1;");
#endif
}

// What can be translated stays selected.
__device__ float translated(float x) {
#if __CUDA_ARCH__ >= 750
  // CHECK: #if HIPSHIFT_CUDA_ARCH >= 750{{$}}
  asm("tanh.approx.f32 %0, %0;" : "+f"(x));
#else
  x = tanhf(x);
#endif
  return x;
}

int olderToolkit(int device) {
#if CUDART_VERSION >= 12020
  // FINDING-DAG: :[[@LINE-1]]:1: warning: {{.*}} [portable-branch]
  // CHECK: #if HIPSHIFT_CUDART_VERSION >= 12020 && defined(__HIP_PLATFORM_NVIDIA__)
  return cudaTeleport(device);
#else
  return cudaSetDevice(device);
#endif
}

// None of these has a branch that does the job.
#ifdef UNPORTABLE
__host__ __device__ unsigned noOtherWay(unsigned x, unsigned* p) {
#if __CUDA_ARCH__ >= 800
  asm("fns.b32 %0, %0, 0, 1;" : "+r"(x));
  // FINDING-DAG: :[[@LINE-1]]:3: error: {{.*}} 'fns.b32'
#endif
#if __CUDA_ARCH__ >= 800
  asm("fns.b32 %0, %0, 0, 1;" : "+r"(x));
  // FINDING-DAG: :[[@LINE-1]]:3: error: {{.*}} 'fns.b32'
#else
  printf("%u needs Ampere\n", x);
#endif
#if __CUDA_ARCH__ >= 800
  asm("fns.b32 %0, %1, 0, 1;" : "=r"(x) : "r"(*p));
  // FINDING-DAG: :[[@LINE-1]]:3: error: {{.*}} 'fns.b32'
#else
  (void)p;
  x = 0;
#endif
#ifdef __CUDA_ARCH__
  asm("red.shared.add.u32 [%0], %1;" ::"l"(p), "r"(x));
  // FINDING-DAG: :[[@LINE-1]]:3: error: {{.*}} 'red.shared.add.u32'
#else
  *p += x;
#endif
  return x;
}

#if __CUDA_ARCH__ >= 800
__device__ void stillNeeded() { asm("pmevent 1;"); }
// FINDING-DAG: :[[@LINE-1]]:33: error: {{.*}} 'pmevent'
#endif
__global__ void needs() {
#if __CUDA_ARCH__ >= 800
  stillNeeded();
#endif
}
#endif
