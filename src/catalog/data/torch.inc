// PyTorch's C++ interface, as far as it decides the types that kernels get. Arguments are not checked.
// hipshift lists the other functions and methods that a unit calls in two macros, and each returns a tensor.
#include <array>
#include <cassert>
#include <cmath>
#include <complex>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>
#ifdef __CUDACC__
#include <__hipshift/bfloat16.h>
#define C10_HOST_DEVICE __host__ __device__
#define C10_DEVICE __device__
#define C10_HOST __host__
#define C10_LAUNCH_BOUNDS_0
#define C10_LAUNCH_BOUNDS_1(threads) __launch_bounds__(threads)
#define C10_LAUNCH_BOUNDS_2(threads, blocks) __launch_bounds__(threads, blocks)
#else
#define C10_HOST_DEVICE
#define C10_DEVICE
#define C10_HOST
#endif

#define TORCH_VERSION_MAJOR 2
#define TORCH_VERSION_MINOR 14
#define TORCH_VERSION_PATCH 0
#define C10_WARP_SIZE 32
#define C10_WARP_SIZE_LOWER_BOUND 32
#define C10_WARP_SIZE_UPPER_BOUND 32
#define C10_API
#define C10_EXPORT
#define C10_HIDDEN
#define TORCH_API
#define TORCH_CUDA_CPP_API
#define TORCH_CUDA_CU_API
#define C10_UNUSED
#define C10_NODISCARD
#define C10_NOINLINE
#define C10_ALWAYS_INLINE inline
#define C10_RESTRICT __restrict
#define C10_LIKELY(x) (x)
#define C10_UNLIKELY(x) (x)
#define C10_STRINGIZE(x) #x
#define C10_DIAGNOSTIC_PUSH_AND_IGNORED_IF_DEFINED(warning)
#define C10_DIAGNOSTIC_POP()
#define __HIPSHIFT_JOIN(a, b) a##b
#define C10_CONCATENATE(a, b) __HIPSHIFT_JOIN(a, b)

#define __HIPSHIFT_CHECK(condition, ...) if (!(condition)) { ::c10::fail(__VA_ARGS__); }
#define TORCH_CHECK __HIPSHIFT_CHECK
#define TORCH_CHECK_INDEX __HIPSHIFT_CHECK
#define TORCH_CHECK_VALUE __HIPSHIFT_CHECK
#define TORCH_CHECK_TYPE __HIPSHIFT_CHECK
#define TORCH_CHECK_ARG __HIPSHIFT_CHECK
#define TORCH_CHECK_NOT_IMPLEMENTED __HIPSHIFT_CHECK
#define TORCH_INTERNAL_ASSERT __HIPSHIFT_CHECK
#define TORCH_INTERNAL_ASSERT_DEBUG_ONLY __HIPSHIFT_CHECK
#define STD_TORCH_CHECK __HIPSHIFT_CHECK
#define AT_ASSERT(...) do { __HIPSHIFT_CHECK(__VA_ARGS__) } while (false)
#define AT_ASSERTM AT_ASSERT
#define AT_ERROR(...) do { ::c10::fail(__VA_ARGS__); } while (false)
#define C10_THROW_ERROR(kind, message) ::c10::fail(message)
#define TORCH_WARN(...) ::c10::str(__VA_ARGS__);
#define TORCH_WARN_ONCE TORCH_WARN
#define TORCH_CHECK_EQ(a, b) if ((a) != (b)) std::cerr
#define TORCH_CHECK_NE TORCH_CHECK_EQ
#define TORCH_CHECK_LE TORCH_CHECK_EQ
#define TORCH_CHECK_LT TORCH_CHECK_EQ
#define TORCH_CHECK_GE TORCH_CHECK_EQ
#define TORCH_CHECK_GT TORCH_CHECK_EQ
#define CUDA_KERNEL_ASSERT(condition) if (!(condition)) {}
#define CUDA_KERNEL_ASSERT_MSG(condition, message) if (!(condition)) {}
#define RECORD_FUNCTION(...)
#define LOG(severity) std::cerr

// Projects declare this one themselves.
namespace at { class Tensor; }
namespace c10 {
using at::Tensor;
struct Any {
  Any() {}
  template <class T> Any(const T&) {}
  Any(std::initializer_list<Any>) {}
};
#define __HIPSHIFT_ANY                                                                                       \
  ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {},      \
  ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}
#define __HIPSHIFT_FUNCTION(name) ::c10::Tensor(name)(__HIPSHIFT_ANY);
#define __HIPSHIFT_METHOD(name) ::c10::Tensor(name)(__HIPSHIFT_ANY) const;
#ifndef __HIPSHIFT_TORCH_FUNCTIONS
#define __HIPSHIFT_TORCH_FUNCTIONS
#define __HIPSHIFT_TENSOR_METHODS
#endif
namespace called { __HIPSHIFT_TORCH_FUNCTIONS }
using namespace called;
struct CalledMethods { __HIPSHIFT_TENSOR_METHODS };

template <class... T> [[noreturn]] void fail(const T&...);
template <class... T> std::string str(const T&...);
struct Error : std::exception { std::string msg() const; };
using std::make_optional, std::nullopt, std::nullopt_t, std::optional, std::string_view;

#define __HIPSHIFT_TORCH_OPERATOR(Type, op)                                                                  \
  C10_HOST_DEVICE Type operator op(const Type&, const Type&);                                                \
  C10_HOST_DEVICE Type& operator op##=(Type&, const Type&);                                                  \
  C10_HOST_DEVICE float& operator op##=(float&, const Type&);                                                \
  C10_HOST_DEVICE float operator op(Type, float), operator op(float, Type);                                  \
  C10_HOST_DEVICE double operator op(Type, double), operator op(double, Type);                               \
  C10_HOST_DEVICE Type operator op(Type, int), operator op(int, Type);                                       \
  C10_HOST_DEVICE Type operator op(Type, int64_t), operator op(int64_t, Type);
#define __HIPSHIFT_TORCH_FLOAT(Type, Bits, conversions)                                                      \
  struct Type {                                                                                              \
    Bits x;                                                                                                  \
    struct from_bits_t {};                                                                                   \
    C10_HOST_DEVICE static constexpr from_bits_t from_bits() { return {}; }                                  \
    Type() = default;                                                                                        \
    C10_HOST_DEVICE constexpr Type(Bits bits, from_bits_t) : x(bits) {}                                      \
    C10_HOST_DEVICE Type(float);                                                                             \
    C10_HOST_DEVICE operator float() const;                                                                  \
    conversions                                                                                              \
  };                                                                                                         \
  C10_HOST_DEVICE Type operator-(const Type&);                                                               \
  __HIPSHIFT_TORCH_OPERATOR(Type, +) __HIPSHIFT_TORCH_OPERATOR(Type, -)                                      \
  __HIPSHIFT_TORCH_OPERATOR(Type, *) __HIPSHIFT_TORCH_OPERATOR(Type, /)
#ifdef __CUDACC__
__HIPSHIFT_TORCH_FLOAT(Half, unsigned short, C10_HOST_DEVICE Half(const __half&); C10_HOST_DEVICE operator __half() const;)
__HIPSHIFT_TORCH_FLOAT(BFloat16, unsigned short,
                       C10_HOST_DEVICE BFloat16(const __nv_bfloat16&); explicit C10_HOST_DEVICE operator __nv_bfloat16() const;)
__device__ Half __ldg(const Half*);
__device__ BFloat16 __ldg(const BFloat16*);
#else
__HIPSHIFT_TORCH_FLOAT(Half, unsigned short, )
__HIPSHIFT_TORCH_FLOAT(BFloat16, unsigned short, )
#endif
__HIPSHIFT_TORCH_FLOAT(Float8_e4m3fn, unsigned char, )
__HIPSHIFT_TORCH_FLOAT(Float8_e4m3fnuz, unsigned char, )
__HIPSHIFT_TORCH_FLOAT(Float8_e5m2, unsigned char, )
__HIPSHIFT_TORCH_FLOAT(Float8_e5m2fnuz, unsigned char, )

#define __HIPSHIFT_COMPLEX_OPERATOR(op)                                                                      \
  template <class U> C10_HOST_DEVICE complex& operator op##=(const U&);                                      \
  friend C10_HOST_DEVICE complex operator op(const complex& a, const complex&) { return a; }
template <class T> struct alignas(2 * sizeof(T)) complex {
  using value_type = T;
  T real_ = T(), imag_ = T();
  constexpr complex() = default;
  C10_HOST_DEVICE constexpr complex(const T& real, const T& imag = T()) : real_(real), imag_(imag) {}
  template <class U> C10_HOST_DEVICE complex(const complex<U>&);
  template <class U> C10_HOST_DEVICE explicit complex(const std::complex<U>&);
  C10_HOST_DEVICE T real() const, imag() const;
  C10_HOST_DEVICE void real(T), imag(T);
  C10_HOST_DEVICE complex operator-() const;
  C10_HOST_DEVICE bool operator==(const complex&) const, operator!=(const complex&) const;
  __HIPSHIFT_COMPLEX_OPERATOR(+) __HIPSHIFT_COMPLEX_OPERATOR(-) __HIPSHIFT_COMPLEX_OPERATOR(*) __HIPSHIFT_COMPLEX_OPERATOR(/)
};

#define __HIPSHIFT_SCALAR_TYPES(each)                                                                        \
  each(Byte, uint8_t) each(Char, int8_t) each(Short, int16_t) each(Int, int) each(Long, int64_t)             \
  each(Half, c10::Half) each(Float, float) each(Double, double) each(ComplexHalf, complex<c10::Half>)        \
  each(ComplexFloat, complex<float>) each(ComplexDouble, complex<double>) each(Bool, bool)                   \
  each(BFloat16, c10::BFloat16) each(Float8_e5m2, c10::Float8_e5m2) each(Float8_e4m3fn, c10::Float8_e4m3fn)  \
  each(Float8_e5m2fnuz, c10::Float8_e5m2fnuz) each(Float8_e4m3fnuz, c10::Float8_e4m3fnuz)                    \
  each(UInt16, uint16_t) each(UInt32, uint32_t) each(UInt64, uint64_t)
#define __HIPSHIFT_ENUMERATOR(name, Type) name,
enum class ScalarType : int8_t { __HIPSHIFT_SCALAR_TYPES(__HIPSHIFT_ENUMERATOR) Undefined };
template <class T> struct CppTypeToScalarType;
namespace impl {
template <ScalarType> struct ScalarTypeToCPPType;
template <ScalarType type> using ScalarTypeToCPPTypeT = typename ScalarTypeToCPPType<type>::type;
}
#define __HIPSHIFT_SCALAR_TYPE(name, Type)                                                                   \
  constexpr ScalarType k##name = ScalarType::name;                                                           \
  template <> struct impl::ScalarTypeToCPPType<k##name> { using type = Type; };                              \
  template <> struct CppTypeToScalarType<Type> : std::integral_constant<ScalarType, k##name> {};
__HIPSHIFT_SCALAR_TYPES(__HIPSHIFT_SCALAR_TYPE)
constexpr ScalarType kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort, kInt32 = kInt, kInt64 = kLong, kFloat16 = kHalf,
                     kFloat32 = kFloat, kFloat64 = kDouble, kU8 = kByte, kI8 = kChar, kI16 = kShort, kI32 = kInt,
                     kI64 = kLong, kF16 = kHalf, kF32 = kFloat, kF64 = kDouble;
using Dtype = ScalarType;
struct TypeMeta {
  operator ScalarType() const;
  ScalarType toScalarType() const, scalarType() const;
  size_t itemsize() const;
  std::string name() const;
  bool is_cuda() const;
};
std::ostream& operator<<(std::ostream&, ScalarType);
const char* toString(Any);
size_t elementSize(ScalarType);
bool isFloatingType(ScalarType), isComplexType(ScalarType), isIntegralType(ScalarType, bool);
ScalarType typeMetaToScalarType(Any), promoteTypes(Any, Any), result_type(Any, Any), toOpMathType(Any), toRealValueType(Any);

template <class T> struct OpMathType { using type = std::conditional_t<std::is_class_v<T> && sizeof(T) <= 2, float, T>; };
template <class T> using opmath_type = typename OpMathType<T>::type;
template <class T, bool onGpu> struct AccumulateType {
  using type = std::conditional_t<
      std::is_integral_v<T> && !std::is_same_v<T, bool>, int64_t,
      std::conditional_t<std::is_same_v<T, float> && !onGpu, double, opmath_type<T>>>;
};
template <class T, bool onGpu> using acc_type = typename AccumulateType<T, onGpu>::type;
template <class T> struct numeric_limits { C10_HOST_DEVICE static T lowest(), max(), lower_bound(), upper_bound(); };
template <class T> C10_HOST_DEVICE T ceil_div(T, T);
template <class T> C10_HOST_DEVICE T round_up(T, T);
template <class To, class From> C10_HOST_DEVICE To convert(From);

template <class T> struct ArrayRef {
  using value_type = T;
  ArrayRef();
  ArrayRef(const T&);
  ArrayRef(const T*, size_t);
  ArrayRef(const T*, const T*);
  ArrayRef(std::initializer_list<T>);
  template <class List, class = decltype(std::size(std::declval<const List&>()) + std::data(std::declval<const List&>()))>
  ArrayRef(const List&);
  const T *begin() const, *end() const, *data() const, &front() const, &back() const, &operator[](size_t) const, &at(size_t) const;
  size_t size() const;
  bool empty() const, equals(ArrayRef) const, operator==(ArrayRef) const, operator!=(ArrayRef) const;
  ArrayRef slice(size_t, size_t = 0) const;
  std::vector<T> vec() const;
};
template <class T> std::ostream& operator<<(std::ostream&, ArrayRef<T>);
template <class T, unsigned = 0> struct SmallVector : std::vector<T> {
  using std::vector<T>::vector;
  SmallVector(ArrayRef<T>);
  void append(__HIPSHIFT_ANY);
};
template <class T> struct List : std::vector<T> {
  using std::vector<T>::vector;
  T get(size_t) const;
  std::vector<T> vec() const;
};
template <class Key, class Value> using Dict = std::map<Key, Value>;
using IntArrayRef = ArrayRef<int64_t>;
using IntList = IntArrayRef;
using SymInt = int64_t;
using SymIntArrayRef = IntArrayRef;
using OptionalIntArrayRef = optional<IntArrayRef>;
using DimVector = SmallVector<int64_t>;
using TensorList = ArrayRef<Tensor>;
template <class T> ArrayRef<T> irange(T);
template <class From, class T> ArrayRef<T> irange(From, T);
int64_t multiply_integers(Any, Any = {}), maybe_wrap_dim(Any, Any, Any = {});

enum class DeviceType : int8_t { CPU, CUDA, HIP, XPU, MPS, Meta, PrivateUse1 };
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA, kHIP = DeviceType::HIP, kMeta = DeviceType::Meta;
using DeviceIndex = int8_t;
struct Device {
  using Type = DeviceType;
  Device(DeviceType, DeviceIndex = -1);
  Device(const std::string&);
  DeviceType type() const;
  DeviceIndex index() const;
  bool is_cuda() const, is_cpu() const, has_index() const, operator==(const Device&) const, operator!=(const Device&) const;
  std::string str() const;
};
std::ostream& operator<<(std::ostream&, const Device&);
enum class Layout { Strided, Sparse };
constexpr Layout kStrided = Layout::Strided, kSparse = Layout::Sparse;
enum class MemoryFormat { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };
struct TensorOptions {
  TensorOptions();
  template <class T> TensorOptions(const T&);
  TensorOptions dtype(Any) const, device(Any, Any = {}) const, device_index(Any) const, layout(Any) const,
      requires_grad(Any) const, pinned_memory(Any) const, memory_format(Any) const;
  template <class T> TensorOptions dtype() const;
  TypeMeta dtype() const;
  Device device() const;
};
TensorOptions dtype(Any), device(Any), requires_grad(bool = true), CUDA(ScalarType), CPU(ScalarType);
template <class T> TensorOptions dtype();
struct Scalar {
  Scalar();
  template <class T, class = std::enable_if_t<std::is_convertible_v<T, double>>> Scalar(T);
  template <class T> T to() const;
  float toFloat() const;
  double toDouble() const;
  int toInt() const;
  int64_t toLong() const;
  bool toBool() const;
};
struct Guard {
  Guard(__HIPSHIFT_ANY);
  void set_device(Any), set_index(Any), reset_device(Any), reset_stream(Any);
};
using DeviceGuard = Guard;
using OptionalDeviceGuard = Guard;
using NoGradGuard = Guard;
using AutoGradMode = Guard;
using InferenceMode = Guard;
using AutoDispatchBelowADInplaceOrView = Guard;
using TensorArg = Guard;
using CheckedFrom = const char*;
struct GradMode { static bool is_enabled(); };
optional<Device> device_of(Any);
void checkAllSameGPU(__HIPSHIFT_ANY), checkAllSameType(__HIPSHIFT_ANY);
template <class Body> void parallel_for(int64_t, int64_t, int64_t, const Body&) {}
int get_num_threads();
namespace internal { constexpr int64_t GRAIN_SIZE = 32768; }

template <class T> struct DefaultPtrTraits { using PtrType = T*; };
template <class T> struct RestrictPtrTraits { using PtrType = T* __restrict__; };
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
struct TensorAccessor {
  T* data_;
  const Index *sizes_, *strides_;
  using Element = std::conditional_t<N == 1, T&, TensorAccessor<T, N - 1, Traits, Index>>;
  C10_HOST_DEVICE Element operator[](Index) const;
  C10_HOST_DEVICE Index size(Index) const, stride(Index) const;
  C10_HOST_DEVICE T* data() const;
};
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
struct GenericPackedTensorAccessor {
  T* data_;
  Index sizes_[N], strides_[N];
  C10_HOST_DEVICE typename TensorAccessor<T, N, Traits, Index>::Element operator[](Index) const;
  C10_HOST_DEVICE Index size(Index) const, stride(Index) const;
  C10_HOST_DEVICE T* data() const;
};
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
using PackedTensorAccessor = GenericPackedTensorAccessor<T, N, Traits, Index>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor32 = GenericPackedTensorAccessor<T, N, Traits, int32_t>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor64 = GenericPackedTensorAccessor<T, N, Traits, int64_t>;

using TensorPair = std::tuple<Tensor, Tensor>;
#define __HIPSHIFT_TENSOR_OPERATOR(op)                                                                       \
  Tensor operator op(const Tensor&, const Tensor&), operator op(const Tensor&, Scalar), operator op(Scalar, const Tensor&);
} // namespace c10

namespace at {
using namespace c10;
class Tensor : public CalledMethods {
public:
  Tensor();
  ~Tensor();
  int64_t size(int64_t) const, stride(int64_t) const, sym_size(int64_t) const, dim() const, ndimension() const, numel() const,
      sym_numel() const, element_size() const, get_device() const, storage_offset() const, _nnz() const;
  size_t nbytes() const, itemsize() const;
  IntArrayRef sizes() const, strides() const, sym_sizes() const;
  bool defined() const, is_cuda() const, is_cpu() const, is_meta() const, is_sparse() const, is_pinned() const, is_complex() const,
      is_floating_point() const, requires_grad() const, has_storage() const, is_non_overlapping_and_dense() const,
      is_contiguous(Any = {}) const, is_same(Any) const, is_same_size(Any) const, equal(Any) const, allclose(__HIPSHIFT_ANY) const;
  ScalarType scalar_type() const;
  TypeMeta dtype() const, type() const;
  Device device() const;
  Layout layout() const;
  MemoryFormat suggest_memory_format() const;
  TensorOptions options() const;
  std::string toString() const;
  void *data_ptr() const, *mutable_data_ptr() const;
  const void* const_data_ptr() const;
  Tensor data() const;
  template <class T> T* data_ptr() const;
  template <class T> T* mutable_data_ptr() const;
  template <class T> const T* const_data_ptr() const;
  template <class T> T* data() const;
  Scalar item() const;
  template <class T> T item() const;
  template <class T, size_t N> TensorAccessor<T, N> accessor() const;
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
  GenericPackedTensorAccessor<T, N, Traits, Index> packed_accessor() const;
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
  GenericPackedTensorAccessor<T, N, Traits, Index> generic_packed_accessor() const;
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
  PackedTensorAccessor32<T, N, Traits> packed_accessor32() const;
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
  PackedTensorAccessor64<T, N, Traits> packed_accessor64() const;
  Tensor max() const, min() const, operator[](Any) const, operator-() const, operator~() const;
  Tensor &operator+=(Any), &operator-=(Any), &operator*=(Any), &operator/=(Any);
  TensorPair max(int64_t, bool = false) const, min(int64_t, bool = false) const, sort(__HIPSHIFT_ANY) const, topk(__HIPSHIFT_ANY) const;
  std::vector<Tensor> split(__HIPSHIFT_ANY) const, chunk(__HIPSHIFT_ANY) const, unbind(Any = {}) const;
};
} // namespace at

namespace c10 {
__HIPSHIFT_TENSOR_OPERATOR(+) __HIPSHIFT_TENSOR_OPERATOR(-) __HIPSHIFT_TENSOR_OPERATOR(*) __HIPSHIFT_TENSOR_OPERATOR(/)
__HIPSHIFT_TENSOR_OPERATOR(%) __HIPSHIFT_TENSOR_OPERATOR(&) __HIPSHIFT_TENSOR_OPERATOR(|) __HIPSHIFT_TENSOR_OPERATOR(<)
__HIPSHIFT_TENSOR_OPERATOR(>) __HIPSHIFT_TENSOR_OPERATOR(<=) __HIPSHIFT_TENSOR_OPERATOR(>=) __HIPSHIFT_TENSOR_OPERATOR(==)
__HIPSHIFT_TENSOR_OPERATOR(!=)
std::ostream& operator<<(std::ostream&, const Tensor&);
using TensorBase = Tensor;
Tensor max(const Tensor&), min(const Tensor&), max(const Tensor&, const Tensor&), min(const Tensor&, const Tensor&);
TensorPair max(const Tensor&, int64_t, bool = false), min(const Tensor&, int64_t, bool = false);
TensorPair sort(const Tensor&, __HIPSHIFT_ANY), topk(const Tensor&, __HIPSHIFT_ANY);
bool equal(const Tensor&, const Tensor&), allclose(const Tensor&, __HIPSHIFT_ANY);
namespace indexing {
using Slice = Guard;
extern const Guard None, Ellipsis;
}

template <class T> struct intrusive_ptr : std::shared_ptr<T> { using std::shared_ptr<T>::shared_ptr; };
template <class T, class... A> intrusive_ptr<T> make_intrusive(A&&...);
struct intrusive_ptr_target {};
struct CustomClassHolder {};
struct IValue {
  IValue(Any = {});
  template <class T> IValue(const T&);
  template <class T> T to() const;
  int64_t toInt() const;
  double toDouble() const;
  bool toBool() const, isNone() const;
  Tensor toTensor() const;
  List<int64_t> toIntList() const;
  std::vector<int64_t> toIntVector() const;
};
struct DataPtr { void *get() const, *mutable_get(); };
struct Allocator { DataPtr allocate(size_t); void *raw_allocate(size_t), raw_deallocate(void*); };
struct Generator {
  std::mutex& mutex();
  template <class T> T* get() const;
};
template <class T> T* get_generator_or_default(Any, Any);
template <class T> T* check_generator(Any);

// What bindings are written with. Each call gives the object back.
struct Binder {
  Binder(__HIPSHIFT_ANY);
  template <class T> Binder& operator=(const T&);
  Binder &def(__HIPSHIFT_ANY), &def_static(__HIPSHIFT_ANY), &def_readwrite(__HIPSHIFT_ANY), &def_readonly(__HIPSHIFT_ANY),
      &def_property(__HIPSHIFT_ANY), &def_property_readonly(__HIPSHIFT_ANY), &def_pickle(__HIPSHIFT_ANY),
      &def_submodule(__HIPSHIFT_ANY), &impl(__HIPSHIFT_ANY), &op(__HIPSHIFT_ANY), &value(__HIPSHIFT_ANY), &attr(Any), &doc(),
      &export_values(), &set_python_module(__HIPSHIFT_ANY);
  template <class T> Binder& class_(__HIPSHIFT_ANY);
};
template <class...> struct TypedBinder : Binder { using Binder::Binder; };
namespace cuda {}
} // namespace c10

namespace at {
namespace cuda { using namespace c10::cuda; }
namespace native {}
}
namespace caffe2 { using c10::TypeMeta; }
namespace pybind11 {
using module = c10::Binder;
using module_ = c10::Binder;
using arg = c10::Binder;
using none = c10::Binder;
using module_local = c10::Binder;
using gil_scoped_release = c10::Guard;
using gil_scoped_acquire = c10::Guard;
template <class... T> using class_ = c10::TypedBinder<T...>;
template <class... T> using enum_ = c10::TypedBinder<T...>;
template <class... T> using call_guard = c10::TypedBinder<T...>;
template <class...> c10::Binder init(__HIPSHIFT_ANY);
}
namespace py = pybind11;
namespace torch {
using namespace at;
using pybind11::arg, pybind11::class_, pybind11::init;
using Library = c10::Binder;
using RegisterOperators = c10::Binder;
namespace cuda { bool is_available(); void synchronize(int64_t = -1); size_t device_count(); }
namespace autograd {
using Variable = Tensor;
using variable_list = std::vector<Tensor>;
using tensor_list = variable_list;
struct AutogradContext {
  std::map<std::string, IValue> saved_data;
  void save_for_backward(variable_list), mark_dirty(const variable_list&), mark_non_differentiable(const variable_list&),
      set_materialize_grads(bool);
  variable_list get_saved_variables() const;
  bool needs_input_grad(size_t) const;
};
template <class T> struct Function {
  template <class Own = T, class... A> static auto apply(A&&... all) -> decltype(Own::forward(nullptr, all...));
};
}
}
#define __HIPSHIFT_BINDING(m) static void C10_CONCATENATE(__hipshift_binding, __COUNTER__)(::c10::Binder& m)
#define PYBIND11_MODULE(name, m, ...) __HIPSHIFT_BINDING(m)
#define TORCH_LIBRARY(name, m) __HIPSHIFT_BINDING(m)
#define TORCH_LIBRARY_FRAGMENT(name, m) __HIPSHIFT_BINDING(m)
#define TORCH_LIBRARY_IMPL(name, key, m) __HIPSHIFT_BINDING(m)
#define TORCH_FN(function) function
#define TORCH_SELECTIVE_NAME(name) name
#define TORCH_SELECTIVE_SCHEMA(schema) schema

#define __HIPSHIFT_TORCH_LIMITS(Type)                                                                        \
  template <> struct std::numeric_limits<c10::Type> {                                                        \
    static constexpr bool is_specialized = true, is_signed = true, is_integer = false, has_infinity = true;  \
    static constexpr c10::Type min() { return {}; }                                                          \
    static constexpr c10::Type max() { return {}; }                                                          \
    static constexpr c10::Type lowest() { return {}; }                                                       \
    static constexpr c10::Type epsilon() { return {}; }                                                      \
    static constexpr c10::Type infinity() { return {}; }                                                     \
    static constexpr c10::Type quiet_NaN() { return {}; }                                                    \
  };
__HIPSHIFT_TORCH_LIMITS(Half) __HIPSHIFT_TORCH_LIMITS(BFloat16)

#define AT_DISPATCH_SWITCH(type, name, ...)                                                                  \
  [&] { switch (static_cast<::c10::ScalarType>(type)) { __VA_ARGS__ default: ::c10::fail(name); } }()
#define AT_PRIVATE_CASE_TYPE_USING_HINT(type, alias, ...)                                                    \
  case type: { using alias = ::c10::impl::ScalarTypeToCPPTypeT<type>; return __VA_ARGS__(); }
#define AT_DISPATCH_CASE(type, ...) AT_PRIVATE_CASE_TYPE_USING_HINT(type, scalar_t, __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES(...) AT_DISPATCH_CASE(::c10::kDouble, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kFloat, __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND_HALF(...) AT_DISPATCH_CASE_FLOATING_TYPES_AND(::c10::kHalf, __VA_ARGS__)
#define AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(...)                                                         \
  AT_DISPATCH_CASE(::c10::kHalf, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kBFloat16, __VA_ARGS__)
#define AT_DISPATCH_CASE_COMPLEX_TYPES(...)                                                                  \
  AT_DISPATCH_CASE(::c10::kComplexDouble, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kComplexFloat, __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)                                                                 \
  AT_DISPATCH_CASE(::c10::kByte, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kChar, __VA_ARGS__)                    \
  AT_DISPATCH_CASE(::c10::kInt, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kLong, __VA_ARGS__)                     \
  AT_DISPATCH_CASE(::c10::kShort, __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES(...) AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND_COMPLEX(...) AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE_COMPLEX_TYPES(__VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_AND_COMPLEX_TYPES(...)                                                     \
  AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE_COMPLEX_TYPES(__VA_ARGS__)
#define AT_DISPATCH_INDEX_TYPES(type, name, ...)                                                             \
  AT_DISPATCH_SWITCH(type, name, AT_PRIVATE_CASE_TYPE_USING_HINT(::c10::kInt, index_t, __VA_ARGS__)          \
                                     AT_PRIVATE_CASE_TYPE_USING_HINT(::c10::kLong, index_t, __VA_ARGS__))

// The second form takes its types after the body.
#define AT_WRAP(...) __VA_ARGS__
#define AT_EXPAND(...) __VA_ARGS__
#define AT_FLOATING_TYPES ::c10::kDouble, ::c10::kFloat
#define AT_COMPLEX_TYPES ::c10::kComplexDouble, ::c10::kComplexFloat
#define AT_INTEGRAL_TYPES ::c10::kByte, ::c10::kChar, ::c10::kInt, ::c10::kLong, ::c10::kShort
#define AT_BAREBONES_UNSIGNED_TYPES ::c10::kUInt16, ::c10::kUInt32, ::c10::kUInt64
#define AT_FLOAT8_TYPES ::c10::kFloat8_e5m2, ::c10::kFloat8_e5m2fnuz, ::c10::kFloat8_e4m3fn, ::c10::kFloat8_e4m3fnuz
#define AT_INTEGRAL_TYPES_V2 AT_INTEGRAL_TYPES, AT_BAREBONES_UNSIGNED_TYPES
#define AT_ALL_TYPES AT_INTEGRAL_TYPES, AT_FLOATING_TYPES
#define AT_ALL_TYPES_AND_COMPLEX AT_ALL_TYPES, AT_COMPLEX_TYPES
#define __HIPSHIFT_PARENTHESES ()
#define __HIPSHIFT_AGAIN() __HIPSHIFT_CASES
#define __HIPSHIFT_CASES(body, type, ...)                                                                    \
  AT_DISPATCH_CASE(type, AT_EXPAND body) __VA_OPT__(__HIPSHIFT_AGAIN __HIPSHIFT_PARENTHESES(body, __VA_ARGS__))
#define __HIPSHIFT_SCAN(...) AT_WRAP(AT_WRAP(AT_WRAP(AT_WRAP(__VA_ARGS__))))
#define AT_DISPATCH_V2(type, name, body, ...)                                                                \
  AT_DISPATCH_SWITCH(type, name, __HIPSHIFT_SCAN(__HIPSHIFT_SCAN(__HIPSHIFT_SCAN(__HIPSHIFT_SCAN(__HIPSHIFT_CASES((body), __VA_ARGS__))))))
