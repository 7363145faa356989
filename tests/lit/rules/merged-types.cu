// RUN: %check-port
//--- handles.cu
#include <cublas_v2.h>
#include <cusparse.h>
#include <memory>
#include <type_traits>
struct Deleter {
  void operator()(cublasHandle_t handle) const { cublasDestroy(handle); }
  // CHECK: void operator()(hipshift::blasHandle_t handle) const { hipblasDestroy(handle); }
  void operator()(void* memory) const { cudaFree(memory); }
};
template <class Handle> struct Traits { static constexpr int id = 0; };
template <> struct Traits<cusparseHandle_t> { static constexpr int id = 1; };
template <class T> constexpr bool isVector() { return std::is_same<T, cusparseDnVecDescr_t>::value; }
static_assert(Traits<cusparseHandle_t>::id == 1 && Traits<cusparseMatDescr_t>::id == 0, "");
// CHECK: Traits<hipshift::sparseHandle_t>::id == 1 && Traits<hipsparseMatDescr_t>::id == 0
static_assert(isVector<cusparseDnVecDescr_t>() && !isVector<cusparseDnMatDescr_t>(), "");
void run() {
  cublasHandle_t handle;
  cublasCreate(&handle);
  // CHECK: hipblasCreate((hipblasHandle_t*)&handle);
  std::unique_ptr<cublasContext, Deleter> owner(handle);
  // CHECK-NEXT: std::unique_ptr<hipshift::BlasHandle, Deleter> owner(handle);
  cusparseMatDescr_t matrix;
  cusparseCreateMatDescr(&matrix);
  // CHECK: hipsparseCreateMatDescr(&matrix);
}
#ifdef UNPORTABLE
struct Both {
  operator cusparseSpVecDescr_t() const;
  // FINDING: handles.cu:[[@LINE-1]]:3: error: ROCm has one type for this{{.*}} [merged-overload]
  operator void*() const;
};
auto create = &cusparseCreate;
// FINDING: handles.cu:[[@LINE-1]]:16: error: this function fills in a 'void*' under ROCm{{.*}} [merged-overload]
#endif
//--- others.cu
#include <cuda.h>
constexpr int side(CUarray) { return 1; }
// CHECK: constexpr int side(hipshift::Distinct<hipArray_t>)
constexpr int side(cudaArray_t) { return 2; }
static_assert(side(CUarray{}) == 1 && side(cudaArray_t{}) == 2, "");
struct Error {
  constexpr Error(CUresult) : side(1) {}
  constexpr Error(const cudaError_t&) : side(2) {}
  int side;
};
static_assert(Error(CUDA_SUCCESS).side == 1 && Error(cudaSuccess).side == 2, "");
template <class Text> constexpr int report(CUresult, Text) { return 1; }
template <class Text> constexpr int report(cudaError_t, Text) { return 2; }
static_assert(report(CUDA_SUCCESS, "") == 1 && report(cudaSuccess, "") == 2, "");
#ifdef UNPORTABLE
template <class Status> struct Name {};
template <> struct Name<CUresult> {};
// FINDING: others.cu:[[@LINE-1]]:20: error: ROCm has one type for this and another of CUDA's{{.*}} [merged-overload]
Name<cudaError_t> name;
template <class Array> struct Owner { Array array; int get() { return side(array); } };
// FINDING: others.cu:[[@LINE-1]]:76: error: this argument chooses an overload{{.*}} [merged-overload]
int sum = Owner<CUarray>().get() + Owner<cudaArray_t>().get();
#endif
