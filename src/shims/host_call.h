// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// nvcc lets a __host__ __device__ function call a host function, as long as only the host gets there. HIP's
// compiler does not, so the device's version of such a call stops the kernel.
#ifndef HIPSHIFT_HOST_CALL_H
#define HIPSHIFT_HOST_CALL_H

#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)

namespace hipshift {
template <class T> __attribute__((device)) T never() { __builtin_trap(); }
} // namespace hipshift

#define HIPSHIFT_HOST_CALL(...) hipshift::never<decltype((__VA_ARGS__))>()

#else
#define HIPSHIFT_HOST_CALL(...) (__VA_ARGS__)
#endif

#endif
