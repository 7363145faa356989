// bfloat16.inc declares its types through the same macros.
#define __HIPSHIFT_CONVERTS(Type, Other)                                                                     \
  __host__ __device__ Type(Other);                                                                           \
  __host__ __device__ operator Other() const;
#define __HIPSHIFT_ARITHMETIC(Type, op)                                                                      \
  __host__ __device__ Type operator op(const Type&, const Type&);                                            \
  __host__ __device__ Type& operator op##=(Type&, const Type&);
#define __HIPSHIFT_COMPARISON(Type, op) __host__ __device__ bool operator op(const Type&, const Type&);
#define __HIPSHIFT_OPERATORS(Type)                                                                           \
  __HIPSHIFT_ARITHMETIC(Type, +) __HIPSHIFT_ARITHMETIC(Type, -)                                              \
  __HIPSHIFT_ARITHMETIC(Type, *) __HIPSHIFT_ARITHMETIC(Type, /)                                              \
  __HIPSHIFT_COMPARISON(Type, ==) __HIPSHIFT_COMPARISON(Type, !=) __HIPSHIFT_COMPARISON(Type, <)             \
  __HIPSHIFT_COMPARISON(Type, <=) __HIPSHIFT_COMPARISON(Type, >) __HIPSHIFT_COMPARISON(Type, >=)             \
  __host__ __device__ Type operator+(const Type&);                                                           \
  __host__ __device__ Type operator-(const Type&);                                                           \
  __host__ __device__ Type& operator++(Type&);                                                               \
  __host__ __device__ Type& operator--(Type&);                                                               \
  __host__ __device__ Type operator++(Type&, int);                                                           \
  __host__ __device__ Type operator--(Type&, int);
#define __HIPSHIFT_SMALL_FLOAT(One, Two, Other)                                                              \
  struct One##_raw { unsigned short x; };                                                                    \
  struct alignas(4) Two##_raw { unsigned short x, y; };                                                      \
  struct One {                                                                                               \
    unsigned short __x;                                                                                      \
    One() = default;                                                                                         \
    __host__ __device__ constexpr One(One##_raw raw) : __x(raw.x) {}                                         \
    __host__ __device__ operator One##_raw() const volatile;                                                 \
    __host__ __device__ operator One##_raw() const;                                                          \
    __HIPSHIFT_CONVERTS(One, float)                                                                          \
    __HIPSHIFT_CONVERTS(One, short) __HIPSHIFT_CONVERTS(One, unsigned short)                                 \
    __HIPSHIFT_CONVERTS(One, int) __HIPSHIFT_CONVERTS(One, unsigned)                                         \
    __HIPSHIFT_CONVERTS(One, long) __HIPSHIFT_CONVERTS(One, unsigned long)                                   \
    __HIPSHIFT_CONVERTS(One, long long) __HIPSHIFT_CONVERTS(One, unsigned long long)                         \
    __host__ __device__ explicit One(Other);                                                                 \
    __host__ __device__ One(double);                                                                         \
    __host__ __device__ operator bool() const;                                                               \
    __host__ __device__ operator char() const;                                                               \
    __host__ __device__ operator signed char() const;                                                        \
    __host__ __device__ operator unsigned char() const;                                                      \
    __host__ __device__ explicit operator double() const;                                                    \
    template <class T> __host__ __device__ void operator=(const T&) volatile;                                \
    template <class T> __host__ __device__ One& operator=(const T&);                                         \
  };                                                                                                         \
  struct alignas(4) Two {                                                                                    \
    One x, y;                                                                                                \
    Two() = default;                                                                                         \
    __host__ __device__ Two(const One&, const One&);                                                         \
    __HIPSHIFT_CONVERTS(Two, Two##_raw)                                                                      \
  };

struct __nv_bfloat16;
__HIPSHIFT_SMALL_FLOAT(__half, __half2, __nv_bfloat16)
#ifndef __CUDA_NO_HALF_OPERATORS__
__HIPSHIFT_OPERATORS(__half)
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
__HIPSHIFT_OPERATORS(__half2)
#endif
typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;
