__HIPSHIFT_SMALL_FLOAT(__nv_bfloat16, __nv_bfloat162, __half)
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
__HIPSHIFT_OPERATORS(__nv_bfloat16)
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
__HIPSHIFT_OPERATORS(__nv_bfloat162)
#endif
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
