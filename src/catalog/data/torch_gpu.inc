// What PyTorch declares for CUDA alone: streams, guards, the device's properties, checks and atomics.
#include <__hipshift/blaslt.h>
#include <__hipshift/sparse.h>
#define C10_CUDA_CHECK(call) do { const cudaError_t __status = call; } while (0)
#define C10_CUDA_CHECK_WARN C10_CUDA_CHECK
#define C10_CUDA_IGNORE_ERROR C10_CUDA_CHECK
#define C10_CUDA_ERROR_HANDLED(call) call
#define C10_CUDA_KERNEL_LAUNCH_CHECK() C10_CUDA_CHECK(cudaGetLastError())
#define AT_CUDA_CHECK C10_CUDA_CHECK
#define AT_CUDA_DRIVER_CHECK(call) do { call; } while (0)
#define TORCH_CUDABLAS_CHECK AT_CUDA_DRIVER_CHECK
#define TORCH_CUDASPARSE_CHECK AT_CUDA_DRIVER_CHECK
#define CUDA_KERNEL_LOOP_TYPE(i, n, Index)                                                                   \
  for (Index i = blockIdx.x * blockDim.x + threadIdx.x; i < (n); i += blockDim.x * gridDim.x)

namespace c10::cuda {
struct CUDAStream {
  operator cudaStream_t() const;
  cudaStream_t stream() const;
  Device device() const;
  DeviceIndex device_index() const;
  int64_t id() const;
  bool query() const;
  void synchronize() const;
};
CUDAStream getCurrentCUDAStream(DeviceIndex = -1), getDefaultCUDAStream(DeviceIndex = -1), getStreamFromPool(Any = {}, Any = {}),
    getStreamFromExternal(cudaStream_t, DeviceIndex);
using CUDAGuard = Guard;
using OptionalCUDAGuard = Guard;
using CUDAStreamGuard = Guard;
using OptionalCUDAStreamGuard = Guard;
DeviceIndex current_device(), device_count();
void set_device(DeviceIndex), setCurrentCUDAStream(CUDAStream), device_synchronize();
cudaError_t GetDevice(DeviceIndex*), SetDevice(DeviceIndex), MaybeSetDevice(DeviceIndex);
namespace CUDACachingAllocator {
Allocator* get();
void *raw_alloc(size_t), raw_delete(void*), emptyCache(), recordStream(Any, Any);
}
}

namespace at {
struct PhiloxCudaState {};
struct CUDAGeneratorImpl {
  std::mutex mutex_;
  PhiloxCudaState philox_cuda_state(uint64_t);
  std::pair<uint64_t, uint64_t> philox_engine_inputs(uint64_t);
};
namespace cuda {
cudaDeviceProp *getCurrentDeviceProperties(), *getDeviceProperties(DeviceIndex);
int warp_size();
int64_t getNumGPUs();
bool check_device(Any);
cublasHandle_t getCurrentCUDABlasHandle();
cublasLtHandle_t getCurrentCUDABlasLtHandle();
cusparseHandle_t getCurrentCUDASparseHandle();
struct CUDAEvent {
  CUDAEvent(unsigned = 0);
  operator cudaEvent_t() const;
  void record(Any = {}), block(Any), synchronize() const;
};
C10_HOST_DEVICE unsigned getLaneId(), getLaneMaskLt(), getLaneMaskLe(), getLaneMaskGt(), getLaneMaskGe();
template <class T> C10_HOST_DEVICE T ATenCeilDiv(T, T);
namespace philox { C10_HOST_DEVICE std::tuple<uint64_t, uint64_t> unpack(PhiloxCudaState); }
namespace detail {
const Generator& getDefaultCUDAGenerator(DeviceIndex = -1);
constexpr int CUDA_NUM_THREADS = 1024;
int GET_BLOCKS(int64_t, int64_t = CUDA_NUM_THREADS);
bool canUse32BitIndexMath(Any, Any = {});
template <class T, class Index> struct TensorInfo {
  T* data;
  Index sizes[25], strides[25];
  int dims;
  void reduceDim(int);
  int collapseDims(int = -1);
};
template <class T, class Index> TensorInfo<T, Index> getTensorInfo(const Tensor&);
template <class T, class Index, int> struct IndexToOffset { C10_HOST_DEVICE static Index get(Index, const TensorInfo<T, Index>&); };
}
}
}

#ifdef __CUDACC__
// As templates, these give way to a project's own.
template <class T> using __TorchOperand = typename std::enable_if<true, T>::type;
template <class T>
__device__ std::enable_if_t<std::is_class_v<T> ? std::is_convertible_v<T, float> : std::is_integral_v<T>, T>
atomicAdd(T*, __TorchOperand<T>, ...);
#define __HIPSHIFT_TORCH_ATOMIC(name) template <class T> __device__ T name(T*, __TorchOperand<T>, ...);
__HIPSHIFT_TORCH_ATOMIC(gpuAtomicAdd) __HIPSHIFT_TORCH_ATOMIC(gpuAtomicAddNoReturn) __HIPSHIFT_TORCH_ATOMIC(gpuAtomicMul)
__HIPSHIFT_TORCH_ATOMIC(gpuAtomicMax) __HIPSHIFT_TORCH_ATOMIC(gpuAtomicMin)
namespace at::native {
template <class T, class Index> __device__ void fastAtomicAdd(T*, Index, Index, T, bool);
}
#endif
#define CUDA_KERNEL_LOOP(i, n) CUDA_KERNEL_LOOP_TYPE(i, n, int)
