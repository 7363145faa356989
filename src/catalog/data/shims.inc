// What shims declare beside the names in their tables. Each part starts with its shim's name.
//--- bfloat16_host.h -
//--- capability.h
inline cudaError_t hipshiftGetDeviceProperties(cudaDeviceProp*, int);
inline cudaError_t hipshiftDeviceGetCapability(int*, cudaDeviceAttr, int);
inline cudaError_t hipshiftDeviceComputeCapability(int*, int*, int);
//--- checked_access.h
namespace hipshift {
template <class T> struct Checked { __host__ __device__ auto at(__SIZE_TYPE__) const -> decltype(((T*)0)->at(0)); __host__ __device__ const Checked* operator->() const; };
template <class T> __host__ __device__ Checked<T> checked(T&);
template <class T> __host__ __device__ Checked<const T> checked(const T&);
template <class T> __host__ __device__ Checked<T> checked(T*&);
}
//--- clamped_cast.h
namespace hipshift { template <class To, class From> __host__ __device__ constexpr To clampedCast(From x) { return (To)x; } }
namespace hipshift {
template <class T> struct Clamping { __host__ __device__ T &operator+=(double) const, &operator-=(double) const, &operator*=(double) const, &operator/=(double) const; };
template <class T> __host__ __device__ Clamping<T> clamping(T&);
}
//--- contexts.h driver
cudaError_t hipshiftCtxCreateWithParams(CUcontext*, const void*, unsigned, CUdevice);
//--- cooperative_groups.h groups
namespace hipshift { namespace cooperative_groups = ::cooperative_groups; }
//--- groups.h groups
namespace hipshift { namespace cooperative_groups = ::cooperative_groups; }
//--- cub_host.h -
//--- cub_scratch.h
#define HIPSHIFT_ALIGNED(space, bytes) space, bytes
//--- device_address.h
typedef unsigned long long hipshiftDeviceAddress;
//--- dimensions.h
namespace hipshift {
template <class T> __host__ __device__ dim3 toDim3(const T&);
template <class T> __host__ __device__ uint3 toUint3(const T&);
}
//--- distinct.h
namespace hipshift {
template <class T> struct Distinct { T value; constexpr explicit Distinct(T value) : value(value) {} constexpr operator T() const { return value; } };
}
//--- driver_result.h driver
namespace hipshift { using DriverResult = CUresult; }
//--- first_blas.h first_blas
//--- glm_device.h -
//--- half_raw.h half
namespace hipshift {
template <class T> __host__ __device__ constexpr T&& raw_bits(T&& member) { return static_cast<T&&>(member); }
__host__ __device__ constexpr unsigned short raw_member(unsigned short bits) { return bits; }
}
//--- handles.h
#define __HIPSHIFT_HANDLE(Cudas, Own, name) struct Cudas; namespace hipshift { using Own = Cudas; using name = Cudas*; }
__HIPSHIFT_HANDLE(cublasContext, BlasHandle, blasHandle_t)
__HIPSHIFT_HANDLE(cublasLtContext, BlasLtHandle, blasLtHandle_t)
__HIPSHIFT_HANDLE(CUexternalMemory_st, ExternalMemory, ExternalMemory_t)
__HIPSHIFT_HANDLE(CUexternalSemaphore_st, ExternalSemaphore, ExternalSemaphore_t)
__HIPSHIFT_HANDLE(cusolverDnParams, SolverDnParams, solverDnParams_t)
__HIPSHIFT_HANDLE(gesvdjInfo, SolverGesvdjInfo, solverGesvdjInfo_t)
__HIPSHIFT_HANDLE(cusolverDnContext, SolverHandle, solverHandle_t)
__HIPSHIFT_HANDLE(cusolverRfCommon, SolverRfHandle, solverRfHandle_t)
__HIPSHIFT_HANDLE(cusolverSpContext, SolverSpHandle, solverSpHandle_t)
__HIPSHIFT_HANDLE(syevjInfo, SolverSyevjInfo, solverSyevjInfo_t)
__HIPSHIFT_HANDLE(cusparseColorInfo, SparseColorInfo, sparseColorInfo_t)
__HIPSHIFT_HANDLE(cusparseDnMatDescr, SparseDnMatDescr, sparseDnMatDescr_t)
__HIPSHIFT_HANDLE(cusparseDnVecDescr, SparseDnVecDescr, sparseDnVecDescr_t)
__HIPSHIFT_HANDLE(cusparseContext, SparseHandle, sparseHandle_t)
__HIPSHIFT_HANDLE(cusparseMatDescr, SparseMatDescr, sparseMatDescr_t)
__HIPSHIFT_HANDLE(cusparseSpVecDescr, SparseSpVecDescr, sparseSpVecDescr_t)
namespace hipshift {
using sparseConstDnMatDescr_t = const SparseDnMatDescr*;
using sparseConstDnVecDescr_t = const SparseDnVecDescr*;
using sparseConstSpVecDescr_t = const SparseSpVecDescr*;
}
//--- host_use.h
#define HIPSHIFT_HOST_USES(variable) static inline void hipshift_host_uses_##variable() { (void)&(variable); }
//--- host_call.h
namespace hipshift { template <class T> __host__ __device__ T never(); }
#define HIPSHIFT_HOST_CALL(...) hipshift::never<decltype((__VA_ARGS__))>()
//--- libcu.h cuda
//--- libcu_atomic.h cuda
//--- libcu_barrier.h cuda
//--- libcu_pipeline.h cuda
//--- libcu_std.h cuda
//--- libcu_stream.h cuda
//--- managed_atomics.h
#ifdef __CUDACC__
namespace hipshift { namespace managed {
using ::atomicAnd; using ::atomicDec; using ::atomicInc; using ::atomicMax; using ::atomicMin; using ::atomicOr; using ::atomicXor;
} }
#endif
//--- own_shuffles.h
#define __HIPSHIFT_SHUFFLE(T, name, Lane) template <class = void> __device__ T __##name##_(T, Lane, int = 32); template <class = void> __device__ T __##name##_sync_(unsigned, T, Lane, int = 32);
#define __HIPSHIFT_SHUFFLES(T) __HIPSHIFT_SHUFFLE(T, shfl, int) __HIPSHIFT_SHUFFLE(T, shfl_up, unsigned) __HIPSHIFT_SHUFFLE(T, shfl_down, unsigned) __HIPSHIFT_SHUFFLE(T, shfl_xor, int)
__HIPSHIFT_SHUFFLES(int) __HIPSHIFT_SHUFFLES(unsigned) __HIPSHIFT_SHUFFLES(long) __HIPSHIFT_SHUFFLES(unsigned long)
__HIPSHIFT_SHUFFLES(long long) __HIPSHIFT_SHUFFLES(unsigned long long) __HIPSHIFT_SHUFFLES(float) __HIPSHIFT_SHUFFLES(double)
//--- min_max.h
#ifdef __CUDACC__
namespace hipshift {
using ::max;
using ::min;
namespace or_std { using ::max; using ::min; using std::max; using std::min; }
}
#endif
//--- named_barriers.h
namespace hipshift {
__device__ void openBarriers(), bar_arrive(unsigned, unsigned), bar_sync(unsigned, unsigned);
__device__ unsigned bar_popc(unsigned, unsigned, bool);
__device__ bool bar_or(unsigned, unsigned, bool), bar_and(unsigned, unsigned, bool);
}
//--- npp_numbers.h npp
//--- nvcuda.h wmma
namespace hipshift { namespace nvcuda = ::nvcuda; }
//--- nvml_queries.h nvml
//--- nvtx.h nvtx
//--- plain_modes.h blas
template <class T> T hipshiftPlainMath(T);
template <class T> T hipshiftPlainCompute(T);
//--- preferred.h
#define HIPSHIFT_PREFERRED
//--- queries.h
inline cudaError_t hipshiftDeviceGetAttribute(int*, cudaDeviceAttr, int);
//--- rand_in_c.h -
//--- random_fill.h -
//--- random_generators.h rand
//--- random_parts.h rand
//--- random_states.h rand
#define hipshiftRandStateXORWOW curandStateXORWOW
#define hipshiftRandStatePhilox4_32_10 curandStatePhilox4_32_10
//--- register.h
#define HIPSHIFT_REGISTER(elsewhere) "r"
//--- shifts.h
namespace hipshift {
struct ShiftCount { unsigned value; };
template <class Count> __host__ __device__ constexpr ShiftCount anyCount(Count count) { return {(unsigned)count}; }
template <class T> __host__ __device__ constexpr auto operator<<(T x, ShiftCount n) -> decltype(x << 1) { return n.value < 8 * sizeof(x << 1) ? x << n.value : 0; }
template <class T> __host__ __device__ constexpr auto operator>>(T x, ShiftCount n) -> decltype(x >> 1) { return n.value < 8 * sizeof(x >> 1) ? x >> n.value : 0; }
template <class T> __host__ __device__ T& operator<<=(T&, ShiftCount);
template <class T> __host__ __device__ T& operator>>=(T&, ShiftCount);
}
//--- sides.h
#ifdef __CUDACC__
#define HIPSHIFT_ON_HOST __attribute__((host))
#define HIPSHIFT_ON_DEVICE __attribute__((device))
#else
#define HIPSHIFT_ON_HOST
#define HIPSHIFT_ON_DEVICE
#endif
//--- signed_char.h
namespace hipshift { template <class T> __host__ __device__ T&& signed_char(T&&); }
//--- small_calls.h
inline cudaError_t hipshiftMallocHost(void**, size_t);
//--- small_float_casts.h half
namespace hipshift {
template <class T> __host__ __device__ constexpr const T& saturating(const T& x) { return x; }
template <class To, class From> __host__ __device__ To convert(const From&);
template <class T> __host__ __device__ T&& assignable(T&&);
}
//--- texture_references.h
namespace hipshift { template <class T> T* changing(T&); }
template <class... Any> cudaError_t hipshiftGetTextureAlignmentOffset(const Any&...);
template <class... Any> cudaError_t hipshiftGetTextureReference(const Any&...);
//--- textures_in_c.h -
//--- thrust_host.h -
//--- turns.h
namespace hipshift {
__host__ __device__ void inStep();
template <class Work> __host__ __device__ auto inTurns(Work work) -> decltype(work());
template <class Work> __host__ __device__ auto warpsInTurns(Work work) -> decltype(work());
}
//--- uninitialized.h
namespace hipshift { template <class T> struct Uninitialized { __host__ __device__ T& get(); }; }
//--- warp.h
namespace hipshift {
constexpr int warpSize = 32;
__device__ unsigned laneId();
}
//--- wrapped_namespaces.h -
//--- wmma.h wmma
namespace hipshift { namespace wmma = ::nvcuda::wmma; }
//--- torch_capability.h
namespace hipshift { inline cudaDeviceProp* withCapability(const cudaDeviceProp*); }
//--- torch_floats.h torch
//--- torch_names.h -
//--- torch_warp.h torch_warp
namespace hipshift {
using ::ACTIVE_MASK, ::WARP_BALLOT, ::WARP_SYNC, ::WARP_SHFL, ::WARP_SHFL_XOR, ::WARP_SHFL_UP, ::WARP_SHFL_DOWN;
using namespace ::at::native::cuda_utils;
}
