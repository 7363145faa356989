// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// HIP declares functions and operators that CUDA leaves to the program. One that is marked HIPSHIFT_PREFERRED
// stands beside HIP's own of the same parameters, and is the one that a call chooses.
#ifndef HIPSHIFT_PREFERRED_H
#define HIPSHIFT_PREFERRED_H

#if defined(__clang__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define HIPSHIFT_PREFERRED __attribute__((enable_if(true, "")))
#else
#define HIPSHIFT_PREFERRED
#endif

#endif
