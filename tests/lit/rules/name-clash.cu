// RUN: %check-port
static int hipMalloc = 1, hipMalloc_ = 2;
// CHECK: static int hipMalloc__ = 1, hipMalloc_ = 2;
#define hipEventRecord(x) (x)
// CHECK-NEXT: #define hipEventRecord_(x) (x)
struct Pool {
  int hipStreamDefault;
  // CHECK: int hipStreamDefault_;
  void hipFree(void* p) { cudaFree(p); }
  // CHECK-NEXT: void hipFree(void* p) { ::hipFree(p); }
};

int run(void** p, bool flag) {
  int hipSuccess = hipEventRecord(hipMalloc);
  // CHECK: int hipSuccess = hipEventRecord_(hipMalloc__);
  return cudaMalloc(p, 4) == (flag?cudaErrorUnknown:cudaSuccess) ? hipSuccess : 0;
  // CHECK-NEXT: return hipMalloc(p, 4) == (flag?hipErrorUnknown: ::hipSuccess) ? hipSuccess : 0;
}

#ifdef WITHOUT_GPU
#define hipMemcpy cudaMemcpy
// FINDING: :[[@LINE-1]]:9: error: 'hipMemcpy' is a name in HIP's headers too [name-clash]
#endif
