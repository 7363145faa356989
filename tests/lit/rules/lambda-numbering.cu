// RUN: %check-port
// The kernels that the host registers are those that the device defines.
// RUN: %python -c "import rocm; print(rocm.clang('%t/hip/lambda-numbering.cu', '--cuda-device-only', '-S', '-emit-llvm', '-o', '-'))" | grep amdgpu_kernel | grep -o '_Z5apply[A-Za-z0-9_]*' | sort -u > %t/device
// RUN: %python -c "import rocm; print(rocm.clang('%t/hip/lambda-numbering.cu', '--cuda-host-only', '-S', '-emit-llvm', '-o', '-'))" | grep -o 'c"_Z5apply[A-Za-z0-9_]*' | cut -c3- | sort -u > %t/host
// RUN: count 4 < %t/host && diff %t/host %t/device

template <class F> __global__ void apply(int* v, F f) { *v = f(*v); }

#define ON_DEVICE [] __device__
#define TWICE(x) [](int y) { return 2 * y; }(x)

void hostOnly(int* v) {
#ifndef __CUDA_ARCH__
  // CHECK: #ifndef HIPSHIFT_NVIDIA_ARCH
  int start = 1;
#endif
#if !defined(__CUDA_ARCH__)
  // CHECK: #if !defined(HIPSHIFT_NVIDIA_ARCH)
  auto upload = [&](int x) { cudaMemcpy(v, &x, sizeof x, cudaMemcpyHostToDevice); };
  upload(start);
#endif
  auto step = [] __device__(int x) {
#if __CUDA_ARCH__ >= 700
    // CHECK: #if HIPSHIFT_CUDA_ARCH >= 700
    x = [](int y) { return y + 1; }(x);
#endif
    return x;
  };
  apply<<<1, 1>>>(v, step);
}

void deviceOnly(int* v) {
#if __CUDA_ARCH__ >= 700
  // CHECK: #if HIPSHIFT_NVIDIA_ARCH >= 700
  auto unused = [](int x) { return x; };
#endif
  apply<<<1, 1>>>(v, [] __device__(int x) { return x + 1; });
}

void throughMacros(int* v, int n) {
  for (int i = 0; i < n; ++i) {
#ifndef __CUDA_ARCH__
    // CHECK: #ifndef HIPSHIFT_NVIDIA_ARCH
    n = TWICE(n) / 2;
#endif
  }
  apply<<<1, 1>>>(v, ON_DEVICE(int x) { return x + 1; });
}

void comesLater(int* v) {
  apply<<<1, 1>>>(v, [] __device__(int x) { return x + 1; });
#ifndef __CUDA_ARCH__
  // CHECK: #ifndef __HIP_DEVICE_COMPILE__
  [](int) {}(1);
#endif
}

#ifdef UNPORTABLE
#ifdef __CUDA_ARCH__
#define CHECKED(x) (x)
#else
#define CHECKED(x) [](int y) { return y; }(x)
int hostHelper(int x) { return x; }
#endif

void sidedMacro(int* v) {
  CHECKED(1);
  // FINDING-DAG: :[[@LINE-1]]:3: error: only one pass of the compiler sees this lambda{{.*}} [lambda-numbering]
  apply<<<1, 1>>>(v, [] __device__(int x) { return x + 1; });
}

void needsHostDeclaration(int* v) {
#ifndef __CUDA_ARCH__
  [](int x) { hostHelper(x); }(1);
  // FINDING-DAG: :[[@LINE-1]]:3: error: {{.*}} [lambda-numbering]
#endif
  apply<<<1, 1>>>(v, [] __device__(int x) { return x + 1; });
}

__host__ __device__ auto onBothSides() {
#ifndef __CUDA_ARCH__
  [](int) {}(1);
  // FINDING-DAG: :[[@LINE-1]]:3: error: {{.*}} [lambda-numbering]
#endif
  return [] __device__(int x) { return x + 1; };
}
#endif
