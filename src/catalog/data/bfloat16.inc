__HIPSHIFT_SMALL_FLOAT(__nv_bfloat16, __nv_bfloat162, __half)
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
