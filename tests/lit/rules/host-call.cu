// RUN: %check-port
#include <iostream>
#include <string>
int onHost(int);
__host__ __device__ int both(int a) { return onHost(a) + abs(a); }
// CHECK: { return HIPSHIFT_HOST_CALL(onHost(a)) + abs(a); }
__host__ __device__ void say(int a) { std::cout << a << std::endl; }
// CHECK: { HIPSHIFT_HOST_CALL(std::cout << a << std::endl); }
inline __host__ __device__ int neverOnDevice(int a) { return onHost(a); }
// CHECK: { return onHost(a); }
__host__ __device__ int guarded(int a) {
#ifndef __CUDA_ARCH__
  a = onHost(a);
  // CHECK: a = onHost(a);
#endif
  return a;
}
__host__ __device__ int declared(int);
int declared(int a) { return a; }
__host__ __device__ float onBothSides(float a) { return declared(1) + exp10f(a) + std::sqrt(a) + lgammaf(a) + j0f(a); }
// CHECK: { return declared(1) + exp10f(a) + std::sqrt(a) + lgammaf(a) + j0f(a); }
#ifdef UNPORTABLE
__host__ __device__ void makesText() { std::string text("a"); }
// FINDING: :[[@LINE-1]]:52: error: HIP's compiler rejects this call of a host function [parse-error]
#endif
