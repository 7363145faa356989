// What shims declare beside the names in their tables. Each part starts with its shim's name.
//--- capability.h
inline cudaError_t hipshiftGetDeviceProperties(cudaDeviceProp*, int);
inline cudaError_t hipshiftDeviceGetCapability(int*, cudaDeviceAttr, int);
inline cudaError_t hipshiftDeviceComputeCapability(int*, int*, int);
//--- cooperative_groups.h groups
namespace hipshift { namespace cooperative_groups = ::cooperative_groups; }
//--- cub_scratch.h
#define HIPSHIFT_ALIGNED(space, bytes) space, bytes
//--- device_address.h
typedef unsigned long long hipshiftDeviceAddress;
//--- dimensions.h
namespace hipshift {
template <class T> __host__ __device__ dim3 toDim3(const T&);
template <class T> __host__ __device__ uint3 toUint3(const T&);
}
//--- driver_result.h driver
namespace hipshift { using DriverResult = CUresult; }
//--- half_raw.h half
namespace hipshift {
template <class T> __host__ __device__ constexpr T&& raw_bits(T&& member) { return static_cast<T&&>(member); }
__host__ __device__ constexpr unsigned short raw_member(unsigned short bits) { return bits; }
}
//--- host_call.h
namespace hipshift { template <class T> __host__ __device__ T never(); }
#define HIPSHIFT_HOST_CALL(...) hipshift::never<decltype((__VA_ARGS__))>()
//--- min_max.h
#ifdef __CUDACC__
namespace hipshift {
using ::max;
using ::min;
namespace or_std { using ::max; using ::min; using std::max; using std::min; }
}
#endif
//--- nvcuda.h wmma
namespace hipshift { namespace nvcuda = ::nvcuda; }
//--- preferred.h
#define HIPSHIFT_PREFERRED
//--- queries.h
inline cudaError_t hipshiftDeviceGetAttribute(int*, cudaDeviceAttr, int);
//--- signed_char.h
namespace hipshift { template <class T> __host__ __device__ T&& signed_char(T&&); }
//--- small_float_casts.h half
namespace hipshift {
template <class T> __host__ __device__ constexpr const T& saturating(const T& x) { return x; }
template <class To, class From> __host__ __device__ To convert(const From&);
template <class T> __host__ __device__ T&& assignable(T&&);
}
//--- uninitialized.h
namespace hipshift { template <class T> struct Uninitialized { __host__ __device__ T& get(); }; }
//--- warp.h
namespace hipshift {
constexpr int warpSize = 32;
__device__ unsigned laneId();
}
//--- wmma.h wmma
namespace hipshift { namespace wmma = ::nvcuda::wmma; }
