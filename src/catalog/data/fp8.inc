#define __HIPSHIFT_TINY_FLOAT(Type, Storage)                                                                 \
  struct Type {                                                                                              \
    Storage __x;                                                                                             \
    Type() = default;                                                                                        \
    template <class... T> __host__ __device__ explicit Type(const T&...);                                    \
    template <class T> __host__ __device__ explicit operator T() const;                                      \
  };
#define __HIPSHIFT_TINY_FLOATS(bits, encoding)                                                               \
  __HIPSHIFT_TINY_FLOAT(__nv_fp##bits##_##encoding, unsigned char)                                           \
  __HIPSHIFT_TINY_FLOAT(__nv_fp##bits##x2_##encoding, unsigned short)                                        \
  __HIPSHIFT_TINY_FLOAT(__nv_fp##bits##x4_##encoding, unsigned)
__HIPSHIFT_TINY_FLOATS(8, e4m3)
__HIPSHIFT_TINY_FLOATS(8, e5m2)
__HIPSHIFT_TINY_FLOATS(8, e8m0)
__HIPSHIFT_TINY_FLOATS(6, e2m3)
__HIPSHIFT_TINY_FLOATS(6, e3m2)
__HIPSHIFT_TINY_FLOATS(4, e2m1)
