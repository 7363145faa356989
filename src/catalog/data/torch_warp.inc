// PyTorch's helpers for warps. Many projects have copies of their own, so only their headers declare these.
#ifdef __CUDACC__
__device__ unsigned ACTIVE_MASK(), WARP_BALLOT(int, unsigned = 0);
__device__ void WARP_SYNC(unsigned = 0);
#define __HIPSHIFT_TORCH_SHUFFLE(name) template <class T> __device__ T name(T, int, int = 32, unsigned = 0);
__HIPSHIFT_TORCH_SHUFFLE(WARP_SHFL) __HIPSHIFT_TORCH_SHUFFLE(WARP_SHFL_XOR)
__HIPSHIFT_TORCH_SHUFFLE(WARP_SHFL_UP) __HIPSHIFT_TORCH_SHUFFLE(WARP_SHFL_DOWN)
template <class T> __device__ T doLdg(const T*);
namespace at::native::cuda_utils {
constexpr int kCUDABlockReduceNumThreads = 512;
constexpr int kCUDABlockReduceMaxThreads() { return 1024; }
struct Block1D {};
struct Block2D {};
template <class T> __device__ T WarpReduceSum(T);
template <class T> __device__ T WarpReduceMax(T);
template <class T, class Operation> __device__ T WarpReduce(T, const Operation&);
template <class T, class = Block1D> __device__ T BlockReduceSum(T, T*);
template <class T, class = Block1D> __device__ T BlockReduceMax(T, T*);
template <class T, class Operation, class = Block1D> __device__ T BlockReduce(T, const Operation&, const T&, T*);
}
#endif
