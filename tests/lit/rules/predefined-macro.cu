// RUN: %check-port
// A host compiler takes the shared header, and finds no CUDA in it.
// RUN: clang++-22 -std=c++14 -Wall -Werror -fsyntax-only %t/hip/plain.cc

//--- shared.h
#pragma once
#ifdef CUDART_VERSION
// CHECK: #ifdef HIP_VERSION
constexpr int kRuntime = CUDART_VERSION;
// CHECK: constexpr int kRuntime = HIPSHIFT_CUDART_VERSION;
#else
constexpr int kRuntime = 0;
#endif
#if CUDART_VERSION >= 9000
// CHECK: #if (defined(HIP_VERSION) ? HIPSHIFT_CUDART_VERSION : 0) >= 9000
constexpr bool kRecent = true;
#else
constexpr bool kRecent = false;
#endif
#if defined(__CUDACC__) && !defined(__clang__)
// CHECK: #if defined(__HIPCC__) && !defined(HIPSHIFT_HOST_CLANG)
constexpr bool kNvcc = true;
#else
constexpr bool kNvcc = false;
#endif
#if defined(__NVCC__) || defined(__clang__)
// CHECK: #if defined(__HIPCC__) || defined(__clang__)
#endif
#ifdef __DRIVER_TYPES_H__
constexpr bool kTypes = true;
#else
constexpr bool kTypes = false;
#endif

//--- plain.cc
#include "shared.h"
static_assert(kRuntime == 0 && !kRecent && !kNvcc && !kTypes, "");

//--- main.cu
#include "shared.h"
static_assert(kRuntime == 13000 && kRecent && kTypes);
#ifdef __HIP__
static_assert(kNvcc && __CUDA_ARCH_LIST__ == 900);
#endif
static_assert(__CUDACC_VER_MAJOR__ == 13 && __CUDACC_VER_MINOR__ == 0);

// Nothing includes cuda.h, so this is undefined under nvcc too.
#if CUDA_VERSION >= 11000 || defined(__CUDA_ARCH_SPECIFIC__)
// CHECK: #if CUDA_VERSION >= 11000 || defined(__CUDA_ARCH_SPECIFIC__)
#error
#endif

#define HAS_TENSOR_CORES (__CUDA_ARCH__ >= 700)
// CHECK: #define HAS_TENSOR_CORES (HIPSHIFT_CUDA_ARCH >= 700)
#ifdef __CUDA_ARCH__
// CHECK: #ifdef __HIP_DEVICE_COMPILE__
static_assert(__CUDA_ARCH__ == 900 && HAS_TENSOR_CORES);
#elif HAS_TENSOR_CORES || __CUDA_ARCH__ != 0
#error
#endif

#if __CUDA_ARCH__ < 600
// CHECK: #if HIPSHIFT_DEVICE_ARCH < 600
__device__ double atomicAdd(double* sum, double value) { return *sum += value; }
#endif
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
// CHECK: #if !defined(__HIP_DEVICE_COMPILE__) || HIPSHIFT_CUDA_ARCH >= 600
#else
__device__ double atomicAdd(double* sum, double value) { return *sum += value; }
#endif

__global__ void kernel(double* sum) {
#if __CUDA_ARCH__ >= 700
  // CHECK: #if HIPSHIFT_DEVICE_ARCH >= 700
  atomicAdd(sum, 1.0);
#else
  asm("pmevent 1;");
#endif
}

// Its author has chosen for HIP.
#if defined(__NVCC__) && !defined(__HIPCC__)
// CHECK: #if defined(__NVCC__) && !defined(__HIPCC__)
static_assert(__CUDACC_VER_MAJOR__ > 99);
// CHECK: static_assert(__CUDACC_VER_MAJOR__ > 99);
#endif

void neverSelected() {
#if CUDART_VERSION < 9000
  cudaTeleport();
#endif
#ifndef __CUDACC__
  cudaTeleport();
#endif
#if defined(UNPORTABLE) && CUDART_VERSION >= 9000
  cudaTeleport();
  // FINDING: main.cu:[[@LINE-1]]:3: error: 'cudaTeleport'
#endif
}

#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ 0
#endif
#ifdef UNPORTABLE
#define __CUDA_ARCH__ 350
// FINDING: main.cu:[[@LINE-1]]:9: error: the port does not see this definition of '__CUDA_ARCH__' [predefined-macro]
#endif

//--- driver.cpp
#include <cuda.h>
#if !defined(CUDA_VERSION) || CUDA_VERSION != 13000
// CHECK: #if !defined(HIPSHIFT_CUDA_VERSION) || HIPSHIFT_CUDA_VERSION != 13000
#error
#endif

#if defined(__CUDA__) || defined(__NVCC__)
int forEitherCompiler;
#endif
int* either = &forEitherCompiler;
