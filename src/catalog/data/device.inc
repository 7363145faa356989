// The catalog's rows go here.
#ifdef __CUDACC__
extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
extern const __device__ int warpSize;
__host__ __device__ void sincos(float, float*, float*);
__host__ __device__ float exp10(float), j0(float), j1(float), jn(int, float), y0(float), y1(float), yn(int, float);

#define __HIPSHIFT_MIN_MAX(Result, A, B)                                                                     \
  __host__ __device__ Result min(A, B);                                                                      \
  __host__ __device__ Result max(A, B);
#define __HIPSHIFT_MIXED_MIN_MAX(Narrow, Wide)                                                               \
  __HIPSHIFT_MIN_MAX(Narrow, Narrow, Narrow)                                                                 \
  __HIPSHIFT_MIN_MAX(Wide, Wide, Wide)                                                                       \
  __HIPSHIFT_MIN_MAX(Wide, Narrow, Wide)                                                                     \
  __HIPSHIFT_MIN_MAX(Wide, Wide, Narrow)
__HIPSHIFT_MIXED_MIN_MAX(int, unsigned)
__HIPSHIFT_MIXED_MIN_MAX(long, unsigned long)
__HIPSHIFT_MIXED_MIN_MAX(long long, unsigned long long)
__HIPSHIFT_MIXED_MIN_MAX(float, double)
#endif
